import DocgenChecks
import DocgenContent
import DocgenDiagnostics
import DocgenMarkdown
import DocgenPlatform
import DocgenText

/// The last stage of verification: a change to a source file, as a value.
package struct Edit: Equatable, Sendable {
    package let file: Path
    /// The lines to replace, counted from 1.
    package let lines: Range<Int>
    package let replacement: [String]

    package init(file: Path, lines: Range<Int>, replacement: [String]) {
        self.file = file
        self.lines = lines
        self.replacement = replacement
    }

    /// The edits that put new lines into the code blocks of these pages.
    package static func edits(for corrections: [Correction], in pages: [Page]) -> [Edit] {
        let byFence = Dictionary(grouping: corrections, by: \.fence)
        let files = Set(corrections.map(\.fence.file))
        return pages.filter { files.contains($0.source.path) }.flatMap { page in
            zip(page.listings, page.document.fences).flatMap { listing, fence in
                let own = listing.code.isTranslated ? [] : byFence[listing.location] ?? []
                // A whole body cannot be written into a doc comment, whose margin Markdown does not know.
                guard let body = own.first(where: { $0.comment == nil }), fence.docComment == nil else {
                    return own.compactMap { edit(ofCommentBy: $0, in: page.source) }
                }
                return edits(filling: fence.moved(to: listing.location), with: body.lines, in: page.source)
            }
        }
    }

    private static func edit(ofCommentBy correction: Correction, in source: SourceFile) -> Edit? {
        guard let comment = correction.comment else { return nil }
        let start = String(bytes: source.line(comment.lines.lowerBound).dropLast(comment.tail))
        return Edit(file: source.path, lines: comment.lines, replacement: correction.lines.map { start + $0 })
    }

    /// The fence is lengthened if a new line would close it.
    private static func edits(filling fence: Fence, with body: [String], in source: SourceFile) -> [Edit] {
        let marker = fence.marker ?? .usual
        let length = marker.fitting(body).length
        let lengthened = [fence.line, fence.closingLine].compactMap { number -> Edit? in
            guard let number else { return nil }
            var line = Array(source.line(number))
            let start = line.offset(of: Array(marker.text.utf8)) ?? 0
            let missing = length - line[start...].prefix { $0 == marker.character }.count
            guard missing > 0 else { return nil }
            line.insert(contentsOf: repeatElement(marker.character, count: missing), at: start)
            return Edit(file: source.path, lines: number..<number + 1, replacement: [String(bytes: line)])
        }
        let margin = margin(below: source.line(fence.line).prefix(fence.column - 1))
        let filling = Edit(
            file: source.path, lines: fence.line + 1..<fence.line + 1 + fence.body.count,
            replacement: body.map { $0.isEmpty ? margin.trimmedEnd : margin + $0 })
        return lengthened + [filling]
    }

    /// What keeps a line inside the quotes, list items and footnote that the opening fence stands in.
    private static func margin(below opening: ArraySlice<UInt8>) -> String {
        var text = String(bytes: opening)
        if let (before, rest) = text.cut(at: "[^"), let after = rest.cut(at: "]:")?.after {
            text = before + "    " + after.drop { $0 == " " }
        }
        let margin = String(bytes: text.utf8.map { $0.isBlank || $0.is(">") ? $0 : .space })
        return margin.hasSuffix(">") ? margin + " " : margin
    }
}
