import DocgenText

/// The run of backticks or tildes that opens a code block.
package struct FenceMarker: Equatable, Sendable {
    package static let usual = FenceMarker(character: UInt8(ascii: "`"), length: 3)

    package let character: UInt8
    package let length: Int

    /// Nil unless the text starts with three or more of one of them.
    package init?(startOf text: some Collection<UInt8>) {
        guard let first = text.first, first.is("`") || first.is("~") else { return nil }
        self.init(character: first, length: text.prefix { $0 == first }.count)
        guard length >= 3 else { return nil }
    }

    /// Nil unless a line without its margin opens a code block. With a further backtick, it starts a code span.
    package init?(opening line: String) {
        self.init(startOf: line.utf8)
        guard character.is("~") || !line.utf8.dropFirst(length).contains(character) else { return nil }
    }

    private init(character: UInt8, length: Int) {
        self.character = character
        self.length = length
    }

    package var text: String { String(bytes: repeatElement(character, count: length)) }

    /// Whether it is of the same character as another, and at least as long.
    func covers(_ other: FenceMarker) -> Bool { character == other.character && length >= other.length }

    /// Whether a line can close the block, however far it is indented.
    package func isClosed(by line: String) -> Bool {
        run(in: line) >= length && line.utf8.drop(while: \.isBlank).drop { $0 == character }.allSatisfy(\.isBlank)
    }

    /// The marker, changed as little as it takes to open a block with these options that none of the lines closes.
    package func fitting(_ lines: [String], info: String = "") -> FenceMarker {
        let marker = FenceMarker(character: info.contains("`") ? UInt8(ascii: "~") : character, length: length)
        let longest = lines.reduce(0) { max($0, marker.run(in: $1)) }
        return FenceMarker(character: marker.character, length: max(length, longest + 1))
    }

    private func run(in line: String) -> Int { line.utf8.drop(while: \.isBlank).prefix { $0 == character }.count }
}
