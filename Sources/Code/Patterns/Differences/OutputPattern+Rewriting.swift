import DocgenText

extension OutputPattern.Line {
    /// A word or a sign of a pattern, or with no bytes, a wildcard. A word beside a wildcard may be part of a longer one.
    private struct Part {
        let bytes: ArraySlice<UInt8>
        var isOpenAtStart = false
        var isOpenAtEnd = false

        func matches(_ word: ArraySlice<UInt8>) -> Bool {
            word == bytes || (isOpenAtEnd && word.starts(with: bytes))
                || (isOpenAtStart && word.suffix(bytes.count) == bytes)
        }
    }

    /// The pattern for a changed text. It keeps its wildcards if a part of the text around them is still there.
    func rewritten(as text: [UInt8]) -> String {
        guard case .pieces(let pieces) = self, pieces.count > 1 else { return String(bytes: text) }
        var parts: [Part] = []
        for (index, piece) in pieces.enumerated() {
            if index > 0 { parts.append(Part(bytes: [])) }
            parts += Self.words(of: piece).map {
                Part(
                    bytes: $0, isOpenAtStart: index > 0 && $0.startIndex == 0,
                    isOpenAtEnd: index < pieces.count - 1 && $0.endIndex == piece.count)
            }
        }
        let words = Self.words(of: text)
        let steps = Alignment.steps(
            from: parts.indices, to: words.indices, isWildcard: { parts[$0].bytes.isEmpty },
            matches: { parts[$0].matches(words[$1]) }, likeness: { _, _ in 0 })
        var rewritten: [UInt8] = []
        var isRecognized = false
        for step in steps {
            switch step {
            case .matched(let part, _):
                rewritten += parts[part].bytes
                if parts[part].bytes != [.space] { isRecognized = true }
            case .wildcard: rewritten += "[..]".utf8
            case .changed(_, let word), .added(let word): rewritten += words[word]
            case .removed: break
            }
        }
        return String(bytes: isRecognized && Self(String(bytes: rewritten)).matches(text) ? rewritten : text)
    }

    private static func words(of text: [UInt8]) -> [ArraySlice<UInt8>] {
        var words: [ArraySlice<UInt8>] = []
        var rest = text[...]
        while !rest.isEmpty {
            let word = rest.prefix(max(rest.prefix(while: \.isWordPart).count, 1))
            words.append(word)
            rest = rest[word.endIndex...]
        }
        return words
    }
}

extension String {
    /// A value of a page as it should be for the real one, with the wildcards that still match.
    func rewritten(as actual: String) -> String { OutputPattern.Line(self).rewritten(as: Array(actual.utf8)) }
}
