import DocgenDiagnostics
import DocgenText

/// A line that starts with `[label]:`. Only Markdown knows whether it defines a link or a footnote, or is code or text.
struct Definition {
    let line: Int
    /// The offset of its bracket.
    let start: Int
    /// Where a link's destination starts, inside any angle brackets; nil for a footnote.
    let destination: Int?

    static func all(in source: SourceFile, firstLine: Int) -> [Definition] {
        guard source.bytes.offset(of: "]:", from: 0) != nil else { return [] }
        return source.lineNumbers(from: firstLine).compactMap { Definition(on: $0, of: source) }
    }

    private init?(on line: Int, of source: SourceFile) {
        let text = source.line(line).drop { $0.isBlank || $0.isDigit || ">-+*.)".utf8.contains($0) }
        guard text.first?.is("[") == true else { return nil }
        self.line = line
        start = text.startIndex
        let bytes = source.bytes
        guard let end = Self.unescaped("[]", in: bytes[(start + 1)...].prefix(1001)),
            bytes[end...].starts(with: "]:".utf8)
        else { return nil }
        if bytes[start + 1].is("^"), end > start + 2, !bytes[start..<end].contains(where: \.isWhitespace) {
            destination = nil
            return
        }
        let rest = Self.skippingSpace(bytes[(end + 2)...])
        guard let first = rest.first, first != .newline else { return nil }
        // On the next line, anything else may start a block.
        let isBelow = bytes[end..<rest.startIndex].contains(.newline)
        guard !isBelow || first.isLetter || first.is("/") || first.is(".") else { return nil }
        destination = rest.startIndex + (first.is("<") ? 1 : 0)
    }

    /// The end of its last line, if it is a definition. `blockStarts` are the lines where the page's blocks start.
    func end(in source: SourceFile, blockStarts: Set<Int>, footnoteLines: Set<Int>) -> Int {
        if let destination { return Self.endOfLink(from: destination, in: source.bytes) }
        let column = start - source.line(line).startIndex
        var last = line
        for number in source.lineNumbers(from: line + 1) {
            let text = source.line(number)
            let margin = text.prefix { $0.isBlank || $0.is(">") }
            guard !blockStarts.contains(number) else { break }
            guard margin.count < text.count else { continue }
            let isIndented = margin.count >= max(column + 1, 4) || margin.contains(.tab)
            guard !footnoteLines.contains(number), number == last + 1 || isIndented else { break }
            last = number
        }
        return source.line(last).endIndex
    }

    private static func endOfLink(from destination: Int, in bytes: [UInt8]) -> Int {
        let endOfLine = { (offset: Int) in bytes[offset...].firstIndex(of: .newline) ?? bytes.count }
        let afterDestination =
            bytes[destination - 1].is("<")
            ? unescaped(">", in: bytes[destination...]).map { $0 + 1 }
            : bytes[destination...].firstIndex(where: \.isWhitespace)
        let title = skippingSpace(bytes[(afterDestination ?? bytes.count)...])
        guard let opening = title.first, "\"'(".utf8.contains(opening),
            let closing = unescaped(opening.is("(") ? ")" : String(bytes: [opening]), in: title.dropFirst()),
            bytes[closing + 1..<endOfLine(closing)].allSatisfy(\.isBlank)
        else { return endOfLine(destination) }
        return endOfLine(closing)
    }

    /// Skips blanks, and one line end with the margin after it.
    private static func skippingSpace(_ text: ArraySlice<UInt8>) -> ArraySlice<UInt8> {
        let rest = text.drop(while: \.isBlank)
        return rest.first == .newline ? rest.dropFirst().drop { $0.isBlank || $0.is(">") } : rest
    }

    /// The offset of the first of some marks that follows no backslash, unless an empty line comes first.
    private static func unescaped(_ marks: String, in text: ArraySlice<UInt8>) -> Int? {
        var index = text.startIndex
        while index < text.endIndex, !marks.utf8.contains(text[index]) {
            if text[index] == .newline, skippingSpace(text[index...]).first == .newline { return nil }
            index += text[index].is("\\") ? 2 : 1
        }
        return index < text.endIndex ? index : nil
    }
}
