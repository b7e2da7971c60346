import DocgenDiagnostics
import DocgenPlatform
import DocgenText

extension Edit {
    private typealias StoredLine = (text: [UInt8], end: [UInt8])

    /// A file's stored bytes with its edits made. Its encoding, its line ends and every other byte stay as they are.
    package static func apply(_ edits: [Edit], to stored: [UInt8], of file: Path) throws(Diagnostic) -> [UInt8] {
        let encoding = TextEncoding(detectedIn: stored)
        var lines = storedLines(of: try encoding.decode(stored, of: file))
        let usualEnd = lines.first { !$0.end.isEmpty }?.end ?? [.newline]
        // From the bottom up, so that no edit moves the lines of another.
        let ordered = edits.sorted { ($0.lines.lowerBound, $0.lines.count) > ($1.lines.lowerBound, $1.lines.count) }
        for edit in ordered {
            let range = edit.lines.lowerBound - 1..<edit.lines.upperBound - 1
            let above = max(range.lowerBound - 1, 0)
            if range.lowerBound > 0, lines[above].end.isEmpty { lines[above].end = usualEnd }
            var new = edit.replacement.map { StoredLine(Array($0.utf8), lines[above].end) }
            if !new.isEmpty, let last = lines[range].last { new[new.count - 1].end = last.end }
            lines.replaceSubrange(range, with: new)
        }
        return encoding.encode(lines.flatMap { $0.text + $0.end })
    }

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
}
