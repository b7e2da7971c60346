import DocgenText

/// The indentation and the list markers that a line starts with.
struct Margin {
    /// In bytes.
    private(set) var length = 0
    /// The column where the text starts.
    private(set) var width = 0
    /// For each list item or footnote that starts on the line, the column of its content.
    private(set) var itemColumns: [Int] = []

    init(of text: String) {
        var rest = Array(text.utf8)[...]
        take(rest.prefix(while: \.isBlank), from: &rest)
        while let marker = Self.listMarker(of: rest) {
            take(rest.prefix(marker), from: &rest)
            take(rest.prefix(while: \.isBlank), from: &rest)
            itemColumns.append(width)
        }
        if rest.starts(with: "[^".utf8), rest.drop(while: { !$0.is("]") }).starts(with: "]:".utf8) {
            itemColumns.append(width + 4)
        }
    }

    /// What keeps a line inside the list items and quotes that some text opens; empty if it holds anything else.
    static func below(_ start: String) -> String {
        guard start.components(">").allSatisfy({ Margin(of: $0).length == $0.utf8.count }) else {
            return start.indentation
        }
        return String(bytes: start.utf8.map { $0.isBlank || $0.is(">") ? $0 : .space })
    }

    private mutating func take(_ bytes: ArraySlice<UInt8>, from rest: inout ArraySlice<UInt8>) {
        length += bytes.count
        width = bytes.reduce(width, SourceLine.column)
        rest = rest[bytes.endIndex...]
    }

    private static func listMarker(of text: ArraySlice<UInt8>) -> Int? {
        let digits = text.prefix(9).prefix(while: \.isDigit).count
        let rest = text.dropFirst(digits)
        guard let sign = rest.first, (digits > 0 ? ".)" : "-+*").utf8.contains(sign),
            rest.dropFirst().first?.isBlank == true
        else { return nil }
        return digits + 1
    }
}
