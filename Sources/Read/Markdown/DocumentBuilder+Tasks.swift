import DocgenDiagnostics
import DocgenText

extension DocumentBuilder {
    /// Whether a list item's box is ticked; nil if it has none. The box is taken out of the item's text.
    ///
    /// This goes by the source. cmark-gfm ticks a box if `[x]` is anywhere on its line, and finds no box after a
    /// quote mark or a second bullet.
    func takeCheckbox(of item: CMarkNode) -> Bool? {
        let line = source.line(item.startLine + input.lineOffset)
        guard let start = line.indices.first(where: { line[$0...].startsWithCheckbox }) else {
            return item.isTask ? false : nil
        }
        let isTicked = line[start + 1] != .space
        if item.isTask { return isTicked }
        let isEscaped = line[..<start].contains { $0.is("\\") || $0.is("&") }
        guard !isEscaped, let paragraph = item.firstChild, paragraph.kind == .paragraph,
            let text = paragraph.firstChild, text.kind == .text, text.literal.starts(with: line[start...].prefix(3))
        else { return nil }
        text.setLiteral(String(bytes: text.literal.dropFirst(3).drop(while: \.isBlank)))
        return isTicked
    }
}

extension ArraySlice<UInt8> {
    fileprivate var startsWithCheckbox: Bool {
        first?.is("[") == true && ["[ ]", "[x]", "[X]"].contains { starts(with: $0.utf8) }
            && dropFirst(3).first?.isBlank == true
    }
}
