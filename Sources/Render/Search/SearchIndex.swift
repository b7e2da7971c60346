import DocgenPlatform
import DocgenText

/// Writes the files that the scripts in `templates/search-engine` read.
///
/// `search/index.js` says which `words-N.js` holds a word and which `text-N.js` holds a passage, so a query loads only
/// a few small files however large the site is. `spellings-N.js` is loaded only to correct a typo.
/// They are scripts and not JSON, because a browser can load a script when the site is opened from disk.
package enum SearchIndex {
    private static let piecesPerBatch = 32

    /// Calls `emit` from up to `jobs` threads, with each file's path from the site's root. The order of the pages
    /// breaks ties between results; the number of jobs changes no byte.
    package static func write(
        _ pages: [SearchPage], synonyms: [[String]] = [], jobs: Int,
        to emit: @escaping @Sendable (_ name: String, _ bytes: [UInt8]) -> Void
    ) {
        let texts = TextPiece.all(of: pages)
        let (lists, version) = index(texts, of: pages, jobs: jobs, emit: emit)
        let wordPieces = Array(lists.pieces().enumerated()).parallelMap(jobs: jobs) { number, words in
            let script = lists.script(of: words, number: number)
            emit(script.path, script.bytes)
            return (firstWord: lists.spelling(of: words[0]), size: script.bytes.count)
        }
        let spellings = lists.spellingScripts()
        for (_, script) in spellings { emit(script.path, script.bytes) }
        let fields: KeyValuePairs = [
            "version": "\"\(String(version, radix: 36))\"",
            "lengthLimit": String(Word.lengthLimit),
            "ignored": "/[_\(characterClass(Folding.ignored))]/u",
            "unspaced": "/([\(characterClass(Folding.unspaced))]+)/u",
            "variants": list(PlainLetters.variants.map { #"["\#($0.plain)","\#($0.characters)"]"# }),
            "firstWords": list(wordPieces.map { "\"\($0.firstWord)\"" }),
            "sizes": list(wordPieces.map(\.size)),
            "lengths": list(spellings.map(\.length)),
            "synonyms": list(synonyms.map { list($0.map(quoted)) }),
            "starts": list(texts.map(\.firstPassage)),
            "count": String(texts.reduce(0) { $0 + $1.passages.count }),
        ]
        let contents = IndexFile(named: "index", capacity: 4000) { output in
            output.append("{" + fields.map { "\($0):\($1)" }.joined(separator: ",\n") + "}")
        }
        emit(contents.path, contents.bytes)
    }

    /// Writes each text while it is in the cache for indexing.
    private static func index(
        _ texts: [TextPiece], of pages: [SearchPage], jobs: Int, emit: @escaping @Sendable (String, [UInt8]) -> Void
    ) -> (WordLists, version: UInt64) {
        let groups = stride(from: 0, to: texts.count, by: piecesPerBatch).map {
            Array(texts[$0...].prefix(piecesPerBatch))
        }
        var batches = groups.parallelMap(jobs: jobs) { pieces in
            let fingerprints = pieces.map { piece in
                let script = piece.script(of: pages)
                emit(script.path, script.bytes)
                return script.fingerprint
            }
            return (index: Batch(pieces, of: pages), fingerprints: fingerprints)
        }
        let version = batches.flatMap(\.fingerprints).reduce(0, IndexFile.mix)
        var lists = WordLists()
        // Each batch is freed as soon as it is merged.
        batches.reverse()
        while let batch = batches.popLast() { lists.append(batch.index) }
        return (lists, version)
    }

    private static func list(_ items: [some CustomStringConvertible]) -> String {
        "[" + items.map(\.description).joined(separator: ",") + "]"
    }

    private static func quoted(_ text: String) -> String {
        var output = ByteBuffer()
        output.append(jsonString: text, controlsAsSpaces: true)
        return output.string
    }

    /// The inside of a regular expression's `[…]`.
    private static func characterClass(_ ranges: [ClosedRange<UInt32>]) -> String {
        let escaped = { (value: UInt32) in "\\u{\(String(value, radix: 16))}" }
        return ranges.map { escaped($0.lowerBound) + "-" + escaped($0.upperBound) }.joined()
    }
}
