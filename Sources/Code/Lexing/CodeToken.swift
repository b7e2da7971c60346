import DocgenText

/// A token of an example's code. Comments, and the text inside strings, produce no tokens.
package struct CodeToken: Equatable, Sendable {
    package enum Kind: Sendable { case word, number, symbol, open, close, stringStart, stringEnd, pattern }

    package let kind: Kind
    /// For an interpolation, the `open` token is the language's own opener, such as `\(`.
    package let text: String
    /// Where it starts, in bytes.
    package let offset: Int
    /// How many brackets and strings enclose it. A bracket does not count as enclosing itself.
    package let depth: Int
    /// The indentation of its line, if it is the line's first token.
    package let indent: Int?

    package var startsLine: Bool { indent != nil }

    /// Where it ends, in bytes.
    package var end: Int { offset + text.utf8.count }

    /// Its text, without the backticks that Swift allows around a name.
    package var name: String {
        kind == .word && text.utf8.first?.is("`") == true ? String(bytes: text.utf8.dropFirst().dropLast()) : text
    }
}

extension [CodeToken] {
    /// The text of the token at an index; empty past either end.
    package func text(at index: Int) -> String { indices.contains(index) ? self[index].text : "" }

    /// Whether the word at an index is reached through a dot.
    package func isMember(at index: Int) -> Bool { [".", "?.", "!."].contains(text(at: index - 1)) }

    /// The index of the bracket that closes the one at an index, or of the last token.
    package func closer(of index: Int) -> Int {
        self[(index + 1)...].firstIndex { $0.depth <= self[index].depth } ?? count - 1
    }

    /// The index of the innermost bracket or quote that encloses a token.
    package func opener(around index: Int) -> Int? { self[..<index].lastIndex { $0.depth < self[index].depth } }

    /// The text between the quotes of the string that starts at an index; nil if none does, or if it interpolates.
    package func plainString(at index: Int, in code: [UInt8]) -> String? {
        guard index + 1 < count, self[index].kind == .stringStart, self[index + 1].kind == .stringEnd else {
            return nil
        }
        return String(bytes: code[self[index].end..<self[index + 1].offset])
    }

    /// The first token with this text that no bracket of the range encloses.
    package func firstOuter(_ text: String, in range: Range<Int>) -> Int? {
        range.first { self[$0].text == text && self[$0].depth == self[range.lowerBound].depth }
    }

    /// Whether no space stands between a token and the next.
    package func touchesNext(_ index: Int) -> Bool {
        index >= 0 && index + 1 < count && self[index].end == self[index + 1].offset
    }

    /// For each token, the index of its line in the code that the tokens came from.
    package func lineIndexes(in code: String) -> [Int] {
        let lines = LineIndex([UInt8](code.utf8))
        return map { lines.line(at: $0.offset) }
    }
}
