import DocgenContent
import DocgenDiagnostics
import DocgenMarkdown
import DocgenText

/// Writes the vector values of a page's Markdown copy, so that Markdown reads each as the text that the page shows.
struct ValueInsertion {
    let page: Page

    var edits: [MarkdownCopy.Edit] { page.substitutions.flatMap(edits) }

    private func edits(for value: Substitution) -> [MarkdownCopy.Edit] {
        let text: String
        switch page.document.substitutionPlaces[value.range.lowerBound] {
        case nil:
            let startsBlock = lineBefore(value).allSatisfy { $0.isBlank || $0.isDigit || ">-+*.)".utf8.contains($0) }
            let precedesLink = page.text.bytes[value.range.upperBound...].first?.is("[") == true
            text = value.text.asMarkdownText(startsBlock: startsBlock, alsoEscaping: precedesLink ? "!" : "")
        case .linkTitle: text = value.text.asMarkdownText(alsoEscaping: "\"'()")
        case .linkDestination: text = value.text.asURL.percentEncoded { !"();".utf8.contains($0) }
        case .html: text = value.text.escapedForMarkup(includingApostrophes: true).replacingLineEnds(with: "&#10;")
        case .indentedCode:
            let margin = lineBefore(value).prefix { $0.isBlank || $0.is(">") }
            text = value.text.replacingLineEnds(with: "\n" + String(bytes: margin))
        case .codeSpan(let span):
            let code = value.text.replacingLineEnds(with: " ")
            return [(value.range, span.isInTable ? code.replacing("|", with: "\\|") : code)]
                + (code.contains("`") ? longerDelimiters(of: span, around: value.range) : [])
        }
        return [(value.range, text)]
    }

    private func lineBefore(_ value: Substitution) -> ArraySlice<UInt8> {
        let before = page.text.bytes[..<value.range.lowerBound]
        return before[(before.lastIndex(of: .newline).map { $0 + 1 } ?? 0)...]
    }

    /// Nothing can be escaped in a code span, so it gets delimiters that no backticks inside it match.
    private func longerDelimiters(of span: Substitution.CodeSpan, around value: Range<Int>) -> [MarkdownCopy.Edit] {
        let source = page.text.bytes
        let isBacktick = { (index: Int) in source[index].is("`") }
        let before = (0..<value.lowerBound).reversed().lazy.filter(isBacktick).dropFirst(span.backticksBefore)
        let after = (value.upperBound..<source.count).lazy.filter(isBacktick).dropFirst(span.backticksAfter)
        guard let openingEnd = before.first.map({ $0 + 1 }), let closingStart = after.first else { return [] }
        let length = source[closingStart...].prefix { $0.is("`") }.count
        let delimiter = String(repeating: "`", count: span.longestRun + 1)
        let padding = source[openingEnd] == .space && source[closingStart - 1] == .space ? "" : " "
        return [
            (max(openingEnd - length, 0)..<openingEnd, delimiter + padding),
            (closingStart..<closingStart + length, padding + delimiter),
        ]
    }
}

extension String {
    fileprivate func replacingLineEnds(with text: String) -> String {
        replacing("\r\n", with: "\n").replacing("\r", with: "\n").replacing("\n", with: text)
    }
}
