import DocgenPlatform

/// A piece of an example's code. Comments, and the text inside strings, leave none.
struct CodeToken: Equatable, Sendable {
    enum Kind: Sendable { case word, number, symbol, open, close, stringStart, stringEnd, pattern }

    let kind: Kind
    /// For an interpolation, the `open` token is the language's own opener, such as `\(`.
    let text: String
    /// Where it starts, in bytes.
    let offset: Int
    /// How many brackets and strings enclose it. A bracket is outside itself.
    let depth: Int
    /// The indentation of its line, if it is the line's first token.
    let indent: Int?

    var startsLine: Bool { indent != nil }
}

extension [CodeToken] {
    /// The text of the token at an index; empty past either end.
    func text(at index: Int) -> String { indices.contains(index) ? self[index].text : "" }

    /// Whether the word at an index is reached through a dot.
    func isMember(at index: Int) -> Bool { [".", "?.", "!."].contains(text(at: index - 1)) }

    /// The index of the bracket that closes the one at an index, or of the last token.
    func closer(of index: Int) -> Int {
        self[(index + 1)...].firstIndex { $0.depth <= self[index].depth } ?? count - 1
    }
}
