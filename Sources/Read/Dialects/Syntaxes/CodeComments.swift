import DocgenDiagnostics
import DocgenText

/// The comments that highlight lines: VitePress's `// [!code focus]`, and Docusaurus's `// highlight-next-line`.
enum CodeComments {
    private static let highlighting = ["highlight", "hl", "focus", "++", "error", "warning"]
    private static let commentStarts = ["<!--", "{/*", "//", "/*", "--", "#", ";", "%"]

    static func translate(in fence: inout FenceDraft) {
        guard fence.body.contains(where: { $0.text.contains("[!code ") || $0.text.contains("highlight-") }) else {
            return
        }
        var body: [SourceLine] = []
        var ranges: [String] = []
        var rangeStart: Int?
        for line in fence.body {
            let next = body.count + 1
            switch wholeComment(line.text) {
            case "highlight-next-line": ranges.append("\(next)")
            case "highlight-start": rangeStart = next
            case "highlight-end":
                if let start = rangeStart, start < next { ranges.append("\(start)-\(next - 1)") }
            default:
                if ["++", "focus", "error", "warning"].contains(where: { line.text.contains("[!code " + $0) }) {
                    let message = "docgen gives a line with a [!code] comment an ordinary highlight"
                    fence.problems.append(.note(.unsupportedSyntax, message, at: line.location))
                }
                guard let (code, count) = highlightedCode(in: line.text) else {
                    if line.text.contains("[!code ") {
                        let message = "docgen cannot render this [!code] comment, and shows it as it is"
                        fence.problems.append(.warning(.unsupportedSyntax, message, at: line.location))
                    }
                    body.append(line.rewritten(as: line.text))
                    continue
                }
                ranges.append("\(next)-\(next + count - 1)")
                if !code.trimmed.isEmpty { body.append(line.rewritten(as: code)) }
            }
        }
        fence.body = body
        fence.opening.marks.insert(.rewritten)
        fence.highlight(ranges)
    }

    private static func wholeComment(_ line: String) -> String? {
        commentStarts.lazy.compactMap(line.trimmed.removingPrefix).first?.firstWord.word
    }

    /// The line without its mark, and how many lines that highlights.
    private static func highlightedCode(in line: String) -> (code: String, count: Int)? {
        guard let (before, rest) = line.cut(at: "[!code "), let (mark, after) = rest.cut(at: "]"),
            ["", "-->", "*/", "*/}"].contains(after.trimmed)
        else { return nil }
        let (name, count) = mark.cut(at: ":") ?? (mark, "1")
        guard highlighting.contains(name.trimmed), let count = Int16(count), count > 0 else { return nil }
        let code = before.trimmedEnd
        // A comment that says more than the mark stays.
        guard let start = commentStarts.first(where: code.hasSuffix) else { return (code + after, Int(count)) }
        return (String(code.dropLast(start.count)).trimmedEnd, Int(count))
    }
}
