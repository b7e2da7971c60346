import DocgenContent
import DocgenDiagnostics
import DocgenJudging
import DocgenMarkdown
import DocgenText

/// Writes a code block of a page's Markdown copy, inside the same lists and quotes as in the source.
struct CopiedCodeBlock {
    private let fence: Fence
    /// What stands before the opening fence, such as a list item's bullet, and before each further line.
    private let firstMargin: String
    private let margin: String

    init(_ fence: Fence, in source: SourceFile) {
        self.fence = fence
        let start = source.line(fence.line).prefix(fence.column - 1)
        firstMargin = String(bytes: start)
        let isFootnote = start.contains { $0.is("^") }
        let closing = fence.closingLine.map { source.line($0).prefix { $0 != fence.marker?.character } }
        margin = String(
            bytes: (isFootnote ? closing : nil) ?? start.map { $0.isBlank || $0.is(">") ? $0 : .space }[...])
    }

    /// What replaces a hidden code block: an empty line, which keeps the blocks around it apart.
    var remains: String { firstMargin.trimmedEnd + "\n" }

    func text(of listing: Listing, example: JudgedExample?) -> String {
        let lines = listing.publishedLines
        let info = [
            listing.language, listing.outputKind == .json ? "output" : "", word("title", listing.options.title),
            word("save", listing.options.save),
            word("tab", listing.options.tab),
        ]
        .filter { !$0.isEmpty }.joined(separator: " ")
        let marker = (fence.marker ?? .usual).fitting(lines, info: info).text
        var text = ByteBuffer(capacity: lines.count * 48 + 64)
        text.append(firstMargin)
        if let notice = Self.notice(for: listing, example: example) { text.append("\(notice)\n\(margin)") }
        text.append(marker + info + "\n")
        for line in lines + [marker] {
            text.append(line.isEmpty ? margin.trimmedEnd : margin)
            text.append(line)
            text.append(UInt8.newline)
        }
        return text.string
    }

    /// A warning to put above code that is wrong on purpose, or that was not checked.
    private static func notice(for listing: Listing, example: JudgedExample?) -> String? {
        if listing.isMistake, example?.pass != nil {
            return "**Wrong on purpose: this change is a mistake, and a check catches it. Do not make it.**"
        }
        if listing.options.isWrong {
            let miss = example?.pass?.vectorResults?.cases.first { !$0.isRight }.map {
                "In case \($0.id) it gives \"\($0.actual.madeVisible)\" instead of \"\($0.expected.madeVisible)\"."
            }
            return "**Wrong on purpose: this is a mistake, do not use it.**"
                + (miss.map { " " + $0.escapedForMarkdown } ?? "")
        }
        if listing.options.isBackground { return "*Leave this running in another terminal.*" }
        if listing.options.skip != nil || example?.level == .unchecked {
            let reason = example?.skipReason ?? listing.options.skip ?? ""
            return reason.isEmpty ? "*Not checked.*" : "*Not checked:* " + reason.escapedForMarkdown
        }
        return switch listing.options.mode {
        case .compileFail: "**This does not compile, on purpose.**"
        case .shouldFail: "**This fails when it runs, on purpose.**"
        default: nil
        }
    }

    private func word(_ name: String, _ value: String?) -> String {
        value.map { "\(name)=\($0.doubleQuoted)" } ?? ""
    }
}
