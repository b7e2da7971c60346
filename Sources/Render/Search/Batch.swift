import DocgenText

/// The index of some consecutive passages: one thread's work, small enough to stay in the processor's cache.
struct Batch {
    /// A word's postings. The first is kept apart, since its encoding depends on the batches before.
    struct List {
        let first: Posting
        let rest: Range<Int>
        let lastPassage: Int32
    }

    let vocabulary: Vocabulary
    /// By the words' numbers.
    private(set) var lists: [List] = []
    private(set) var encoded: [UInt8] = []

    init(_ pieces: [TextPiece], of pages: [SearchPage]) {
        let passages = pieces.lazy.flatMap(\.passages)
        var counter = Counter(byteCount: passages.reduce(0) { $0 + $1.text.count + $1.code.count })
        var tokenizer = Tokenizer()
        for piece in pieces {
            for (offset, passage) in piece.passages.enumerated() {
                counter.startPassage(piece.firstPassage + offset)
                counter.count(passage, of: pages[passage.page], with: &tokenizer)
            }
        }
        vocabulary = counter.vocabulary
        let (postings, ends) = counter.postingsByWord()
        encoded.reserveCapacity(postings.count * 2)
        var start = 0
        for end in ends {
            let restStart = encoded.count
            for index in start + 1..<end { postings[index].append(to: &encoded, after: postings[index - 1].passage) }
            lists.append(
                List(first: postings[start], rest: restStart..<encoded.count, lastPassage: postings[end - 1].passage))
            start = end
        }
    }
}

/// Counts the words of one passage after another.
private struct Counter {
    private struct Hit {
        let word: Int32
        let passage: Int32
        /// Outside code blocks.
        var occurrences: UInt8 = 0
        var nextInitial: UInt8 = 0
        var headingRank: Posting.Rank?
        var isInCode = false

        var rank: Posting.Rank {
            if let headingRank { return headingRank }
            if occurrences == 0, isInCode { return .inCode(nextInitial: nextInitial) }
            return .inText(occurrences: occurrences, nextInitial: nextInitial)
        }
    }

    private(set) var vocabulary = Vocabulary()
    private var hits: [Hit] = []
    /// For each word, its latest place in `hits`.
    private var latestHits: [Int] = []
    private var passage: Int32 = 0
    private var firstHitOfPassage = 0

    /// Room that is never used costs nothing, and growing would copy every hit.
    init(byteCount: Int) { hits.reserveCapacity(byteCount / 4) }

    mutating func startPassage(_ number: Int) {
        passage = Int32(number)
        firstHitOfPassage = hits.count
    }

    mutating func count(_ passage: Passage, of page: SearchPage, with tokenizer: inout Tokenizer) {
        page.text.bytes[passage.text].withUnsafeBufferPointer { count($0, isCode: false, with: &tokenizer) }
        page.code.bytes[passage.code].withUnsafeBufferPointer { count($0, isCode: true, with: &tokenizer) }
        let section = page.sections[passage.section]
        for (var heading, isTitle) in [(page.title, true), (section.heading, false)] {
            let isOwn = passage.startsSection && isTitle == (passage.section == 0)
            let rank = isOwn ? Posting.Rank.inHeading(heading, isTitle: isTitle) : nil
            heading.withUTF8 { text in
                tokenizer.scan(text) { word in
                    let index = hit(for: word)
                    if let rank { hits[index].headingRank = rank }
                }
            }
        }
    }

    private mutating func count(_ text: UnsafeBufferPointer<UInt8>, isCode: Bool, with tokenizer: inout Tokenizer) {
        var previous: Int?
        tokenizer.scan(text) { word in
            let index = hit(for: word)
            if let previous { hits[previous].nextInitial = word.bytes[0] }
            if isCode {
                hits[index].isInCode = true
            } else {
                hits[index].occurrences = min(hits[index].occurrences, 100) + 1
            }
            // Code does not overwrite the hint that a word has from the text.
            previous = isCode && hits[index].occurrences > 0 ? nil : index
        }
    }

    /// The postings in the order of their words' numbers, and where each word's postings end. A counting sort.
    func postingsByWord() -> (postings: [Posting], ends: [Int]) {
        var places = [Int](repeating: 0, count: vocabulary.count)
        for hit in hits { places[Int(hit.word)] += 1 }
        var total = 0
        for word in places.indices {
            let hitCount = places[word]
            places[word] = total
            total += hitCount
        }
        var postings = [Posting](repeating: Posting(), count: total)
        for hit in hits {
            postings[places[Int(hit.word)]] = Posting(passage: hit.passage, rank: hit.rank)
            places[Int(hit.word)] += 1
        }
        return (postings, places)
    }

    /// The index in `hits` for a word in the current passage.
    @inline(__always) private mutating func hit(for word: Word) -> Int {
        let number = vocabulary.number(of: word)
        if number == latestHits.count { latestHits.append(-1) }
        if latestHits[number] < firstHitOfPassage {
            latestHits[number] = hits.count
            hits.append(Hit(word: Int32(number), passage: passage))
        }
        return latestHits[number]
    }
}
