import DocgenText

/// Every word of the site, with its postings.
struct WordLists {
    /// A word with a longer list has a file to itself.
    private static let pieceSizeLimit = 16_000

    private var vocabulary = Vocabulary()
    private var lists: [[UInt8]] = []
    private var lastPassages: [Int32] = []

    /// Batches must come in the order of their passages.
    mutating func append(_ batch: Batch) {
        batch.vocabulary.forEachWord { word, numberInBatch in
            let number = vocabulary.number(of: word)
            let list = batch.lists[numberInBatch]
            if number == lists.count {
                lists.append([])
                lastPassages.append(-1)
            }
            list.first.append(to: &lists[number], after: lastPassages[number])
            lists[number].append(contentsOf: batch.encoded[list.rest])
            lastPassages[number] = list.lastPassage
        }
    }

    /// The words' numbers, file by file. They are sorted, so the words with a prefix lie together.
    func pieces() -> [[Int]] {
        var pieces: [[Int]] = []
        var size = Self.pieceSizeLimit
        for number in vocabulary.sortedNumbers() {
            let added = vocabulary.spelling(of: number).count + lists[number].count + 8
            if size + added > Self.pieceSizeLimit {
                pieces.append([])
                size = 0
            }
            pieces[pieces.count - 1].append(number)
            size += added
        }
        return pieces
    }

    func spelling(of number: Int) -> String { String(bytes: vocabulary.spelling(of: number)) }

    /// The words alone, in a file for each length, so that three files hold every word that is one typo from another.
    func spellingScripts() -> [(length: Int, script: IndexFile)] {
        var spellings = [[UInt8]](repeating: [], count: Word.lengthLimit + 1)
        vocabulary.forEachWord { word, _ in
            let length = word.bytes.count { !UTF8.isContinuation($0) }
            if !spellings[length].isEmpty { spellings[length].append(.space) }
            spellings[length].append(contentsOf: word.bytes)
        }
        return (3..<Word.lengthLimit).filter { !spellings[$0].isEmpty }.map { length in
            let script = IndexFile(named: "spellings-\(length)", capacity: spellings[length].count + 100) { output in
                spellings[length].withUnsafeBufferPointer { output.append(jsonString: $0, controlsAsSpaces: true) }
            }
            return (length, script)
        }
    }

    /// Holds `[word, postings]` for each word. Neither has a character that needs an escape.
    func script(of words: [Int], number: Int) -> IndexFile {
        IndexFile(named: "words-\(number)", capacity: Self.pieceSizeLimit + 100) { output in
            output.append("[")
            for word in words {
                output.append(#"[""#)
                output.append(vocabulary.spelling(of: word))
                output.append(#"",""#)
                output.append(lists[word])
                output.append(#""],"#)
            }
            output.append("]")
        }
    }
}
