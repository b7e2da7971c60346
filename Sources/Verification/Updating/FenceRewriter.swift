import DocgenContent
import DocgenDiagnostics
import DocgenMarkdown
import DocgenPlatform
import DocgenText

/// Puts new bodies into a page's fences, and changes no other byte.
enum FenceRewriter {
    /// Rewrites the page's file, whole. `bodies` go by the line of the opening fence.
    static func rewrite(_ page: Page, bodies: [Int: [String]]) throws(Diagnostic) {
        let path = page.source.path
        let stored = try SourceFile.storedBytes(at: path)
        guard try SourceFile(path: path, decoding: stored).bytes == page.source.bytes else {
            throw .error(
                .exampleFailed, "the file changed while docgen ran, so it was not updated", at: Location(path),
                fault: .setup)
        }
        let encoding = TextEncoding(detectedIn: stored)
        var lines = storedLines(of: try encoding.decode(stored, of: path))
        for fence in page.document.fences.sorted(by: { $0.line > $1.line }) {
            if let body = bodies[fence.line] { replaceBody(of: fence, with: body, in: &lines) }
        }
        let bytes = encoding.encode(lines.flatMap { $0.text + $0.end })
        try reporting { () throws(FileError) in try Files.replace(path.resolved ?? path, with: bytes) }
    }

    private typealias StoredLine = (text: [UInt8], end: [UInt8])

    private static func storedLines(of text: [UInt8]) -> [StoredLine] {
        var lines: [StoredLine] = []
        var rest = text[...]
        while !rest.isEmpty {
            let line = rest.prefix { $0 != .newline && $0 != 0x0D }
            rest = rest[line.endIndex...]
            let end = rest.prefix(rest.starts(with: [0x0D, .newline]) ? 2 : 1)
            lines.append((Array(line), Array(end)))
            rest = rest[end.endIndex...]
        }
        return lines
    }

    private static func replaceBody(of fence: Fence, with body: [String], in lines: inout [StoredLine]) {
        let opening = fence.line - 1
        let character = Array(fence.marker.utf8)[0]
        let longestRun = body.map { $0.utf8.drop(while: \.isBlank).prefix { $0 == character }.count }.max() ?? 0
        for index in [opening] + (fence.closingLine.map { [$0 - 1] } ?? []) {
            let start = lines[index].text.offset(of: Array(fence.marker.utf8)) ?? 0
            let length = lines[index].text[start...].prefix { $0 == character }.count
            lines[index].text.insert(
                contentsOf: repeatElement(character, count: max(longestRun + 1 - length, 0)), at: start)
        }
        if lines[opening].end.isEmpty { lines[opening].end = lines[0].end.isEmpty ? [.newline] : lines[0].end }
        let margin = margin(below: lines[opening].text.prefix(fence.column - 1))
        let end = lines[opening].end
        lines[fence.line..<fence.line + fence.body.count] =
            body.map { (Array(($0.isEmpty ? margin.trimmedEnd : margin + $0).utf8), end) }[...]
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
