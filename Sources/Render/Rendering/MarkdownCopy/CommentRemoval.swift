import DocgenContent
import DocgenDiagnostics
import DocgenMarkdown
import DocgenText

/// Takes HTML comments and unused definitions out of a Markdown copy, and leaves the blocks around them as they are.
struct CommentRemoval {
    let page: Page

    var edits: [MarkdownCopy.Edit] {
        let unused = UnusedDefinitions(in: page.text, firstLine: page.firstLine, substitutions: page.substitutions)
        return (page.document.comments + unused.comments).map {
            $0.role == .endOfList ? ($0.range, "<!-- -->") : (range(removing: $0), "")
        }
    }

    private func range(removing comment: HTMLComment) -> Range<Int> {
        let source = page.text.bytes
        let margin = source[..<comment.range.lowerBound].reversed().prefix { $0.isBlank || $0.is(">") }
        let start = comment.range.lowerBound - margin.count
        let end = source[comment.range.upperBound...].prefix(while: \.isBlank).endIndex
        guard start == 0 || source[start - 1] == .newline, source[end...].first == .newline else {
            return comment.range
        }
        // An empty line would end the paragraph or the HTML that holds the comment.
        guard comment.role == .block else { return start..<end + 1 }
        let standsApart = margin.isEmpty && start > 1 && source[start - 2] == .newline
        guard standsApart else { return comment.range }
        return start..<(source[(end + 1)...].first == .newline ? end + 2 : end + 1)
    }
}
