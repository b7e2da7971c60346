import DocgenDiagnostics
import DocgenLexing
import DocgenText

/// A `///` or `/** */` comment of a Swift file, as Markdown.
struct DocComment {
    /// Counted from 1.
    let firstLine: Int
    private(set) var lines: [String]

    var lineNumbers: Range<Int> { firstLine..<firstLine + lines.count }

    static func all(in file: SourceFile) -> [DocComment] {
        var comments: [DocComment] = []
        var runEnd = 0
        for comment in Lexer(file.text, rules: .swift).comments {
            let text = String(bytes: file.bytes[comment.range])
            let line = file.location(offset: comment.range.lowerBound).line ?? 1
            if let rest = text.removingPrefix("///") {
                if line == runEnd {
                    comments[comments.count - 1].lines.append(rest)
                } else {
                    comments.append(DocComment(firstLine: line, lines: [rest]))
                }
                runEnd = line + 1
            } else if let inside = text.enclosed(by: "/**", "*/") {
                comments.append(DocComment(firstLine: line, lines: withoutStars(inside.components("\n"))))
                runEnd = 0
            }
        }
        return comments.map { DocComment(firstLine: $0.firstLine, lines: dedented($0.lines)) }
    }

    /// The first line has no margin of its own, so it gets that of the others.
    private static func withoutStars(_ lines: [String]) -> [String] {
        var rest = Array(lines.dropFirst())
        let filled = rest.filter { !$0.trimmed.isEmpty }
        if filled.allSatisfy({ $0.trimmed.hasPrefix("*") }) { rest = rest.map { $0.cut(at: "*")?.after ?? "" } }
        return [lines[0].trimmed]
            + dedented(rest, atMost: lines[0].trimmed.isEmpty ? .max : (lines.last?.indentation.utf8.count ?? 0) + 3)
    }

    /// Four spaces more than prose start code, also in a comment that has no prose.
    private static func dedented(_ lines: [String], atMost limit: Int = 3) -> [String] {
        let shared = lines.filter { !$0.trimmed.isEmpty }.map { $0.utf8.prefix { $0 == .space }.count }.min() ?? 0
        return lines.map { String(bytes: $0.utf8.dropFirst(shared <= limit ? shared : min(shared, 1))) }
    }
}
