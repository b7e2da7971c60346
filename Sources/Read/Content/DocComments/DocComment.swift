import DocgenDiagnostics
import DocgenLexing
import DocgenMarkdown
import DocgenText

/// A `///` or `/** */` comment of a Swift file, as Markdown.
struct DocComment {
    var place: DocCommentPlace
    private(set) var lines: [String]
    /// The lines of plain comments inside it, which the compiler passes over. They are blank in `lines`.
    private(set) var plainLines: [Int] = []
    /// Where it ends, in bytes.
    private(set) var end: Int

    var lineNumbers: Range<Int> { place.line..<place.line + lines.count }

    static func all(in file: SourceFile) -> [DocComment] {
        var comments: [DocComment] = []
        // The line on which the last `///` comment can go on.
        var runEnd = 0
        for comment in Lexer(file.text, rules: .swift).comments {
            let text = String(bytes: file.bytes[comment.range])
            let line = file.location(offset: comment.range.lowerBound).line ?? 1
            let end = comment.range.upperBound
            let goesOn = line == runEnd && file.line(line).drop(while: \.isBlank).startIndex == comment.range.lowerBound
            if let rest = text.removingPrefix("///") {
                if goesOn {
                    comments[comments.count - 1].append(rest, at: line, endingAt: end)
                } else {
                    comments.append(DocComment(place: .init(line: line, margin: "///"), lines: [rest], end: end))
                }
                runEnd = line + 1
            } else if let inside = text.enclosed(by: "/**", "*/") {
                comments.append(
                    DocComment(
                        place: .init(line: line, margin: ""), lines: withoutStars(inside.components("\n")), end: end))
                runEnd = 0
            } else if goesOn {
                runEnd += text.lines.count
            }
        }
        for index in comments.indices { comments[index].lines = dedented(comments[index].lines) }
        return comments
    }

    private mutating func append(_ text: String, at line: Int, endingAt end: Int) {
        let skipped = lineNumbers.upperBound..<line
        plainLines += skipped
        lines += skipped.map { _ in "" } + [text]
        self.end = end
    }

    /// The first line has no margin of its own, so it gets that of the others.
    private static func withoutStars(_ lines: [String]) -> [String] {
        var rest = Array(lines.dropFirst())
        let filled = rest.filter { !$0.trimmed.isEmpty }
        if filled.allSatisfy({ $0.trimmed.hasPrefix("*") }) { rest = rest.map { $0.cut(at: "*")?.after ?? "" } }
        return [lines[0].trimmed]
            + dedented(rest, atMost: lines[0].trimmed.isEmpty ? .max : (lines.last?.indentation.utf8.count ?? 0) + 3)
    }

    /// Four spaces more than prose start code, also in a comment that has no prose. A tab counts as one, as it does for
    /// the compiler.
    private static func dedented(_ lines: [String], atMost limit: Int = 3) -> [String] {
        let shared = lines.filter { !$0.trimmed.isEmpty }.map(\.indentation.utf8.count).min() ?? 0
        return lines.map { String(bytes: $0.utf8.dropFirst(shared <= limit ? shared : min(shared, 1))) }
    }
}
