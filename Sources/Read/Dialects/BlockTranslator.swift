import DocgenDiagnostics
import DocgenText

/// Walks the blocks of a page, and offers each to a dialect. It knows just enough Markdown to leave code alone.
struct BlockTranslator {
    let syntax: any Syntax
    var expander: IncludeExpander
    private(set) var problems: [Diagnostic] = []
    private(set) var imageWidths: [String: String] = [:]
    private var depth = 0
    private var unclosedFences = 0

    init(syntax: any Syntax, expander: IncludeExpander) {
        self.syntax = syntax
        self.expander = expander
    }

    mutating func translate(_ lines: [SourceLine], isCodeGroup: Bool = false) throws(Diagnostic) -> [SourceLine] {
        depth += 1
        defer { depth -= 1 }
        if depth > Limits.nesting + 1, let first = lines.first { throw .tooDeep(at: first.location) }
        var result: [SourceLine] = []
        var rest = lines[...]
        var itemColumns: [Int] = []
        var isInParagraph = false
        while var line = rest.popFirst()?.indentedWithSpaces {
            guard !line.isBlank else {
                result.append(line)
                isInParagraph = false
                continue
            }
            let margin = Margin(of: line.text)
            let base = itemColumns.last { $0 <= line.indent } ?? 0
            let opening = line.replacingStart(margin.length, with: "")
            let isFence = FenceDraft(opening: opening) != nil
            let isTooDeep = line.indent >= base + 4
            if isTooDeep, syntax.hasIndentedCode, !isFence || !syntax.takesIndentedFences {
                result += isInParagraph ? prose(line) : [line]
                continue
            }
            var scanner = BlockScanner(opening: opening, marginWidth: margin.width, rest: rest)
            let block = try block(in: &scanner, isCodeGroup: isCodeGroup)
            if block != nil || !isInParagraph || !margin.itemColumns.isEmpty {
                itemColumns = itemColumns.filter { $0 <= base } + margin.itemColumns
            }
            isInParagraph = block == nil && opening.text.utf8.first?.is("#") != true
            guard let block else {
                if isTooDeep { line = line.dedented(by: line.indent - base) }
                result += prose(line)
                continue
            }
            rest = scanner.rest
            problems += scanner.problems
            let start = String(
                bytes: line.text.utf8.prefix(margin.length).dropFirst(isTooDeep ? line.indent - base : 0))
            result += Self.indent(block, after: start)
        }
        return result
    }

    /// The lines that stand for a code block, a comment, a quote or a construct of the dialect; nil for anything else.
    private mutating func block(in scanner: inout BlockScanner, isCodeGroup: Bool) throws(Diagnostic) -> [SourceLine]? {
        let opening = scanner.opening
        if var fence = FenceDraft(opening: opening) {
            fence.isInCodeGroup = isCodeGroup
            fence.body = scanner.take { !fence.isClosed(by: $0) || $0.indent >= 4 }
            // Markdown decides where an unclosed code block ends, and it is reported there.
            guard let closing = scanner.take(1).first else {
                unclosedFences += 1
                return [opening] + fence.body
            }
            return finish(fence, closedBy: closing)
        }
        if opening.text.hasPrefix("$$"), !opening.text.dropFirst(2).contains("$$") {
            // No dialect's syntax counts inside math.
            var trial = scanner
            let lines =
                trial.take { !$0.isBlank && !$0.text.contains("$$") && FenceDraft(opening: $0) == nil } + trial.take(1)
            if lines.last?.text.trimmedEnd.hasSuffix("$$") == true {
                scanner = trial
                return [opening] + lines
            }
        }
        if let block = syntax.block(in: &scanner) { return try lines(of: block, at: opening, isCodeGroup: isCodeGroup) }
        if opening.text.hasPrefix(">") {
            let quoted = [opening] + scanner.take { $0.isQuoted }
            return try translate(quoted.map(\.unquoted)).map { $0.prefixed(with: "> ") }
        }
        let rawEnds = [("<!--", "-->"), ("<pre", "</pre>"), ("<script", "</script>"), ("<style", "</style>")]
        guard let end = rawEnds.first(where: { opening.text.hasPrefix($0.0) })?.1 else { return nil }
        let lines =
            opening.text.contains(end)
            ? [opening] : [opening] + scanner.take { !$0.text.contains(end) } + scanner.take(1)
        // A remark between two code blocks would split their group.
        let isRemark =
            end == "-->" && lines[lines.count - 1].text.trimmedEnd.hasSuffix(end)
            && !lines.contains { $0.text.contains("docgen") }
        return isCodeGroup && isRemark ? [] : lines
    }

    private mutating func lines(of block: Block, at opening: SourceLine, isCodeGroup: Bool) throws(Diagnostic)
        -> [SourceLine]
    {
        let blank = opening.with(text: "")
        switch block {
        case .markdown(let body):
            return try [blank] + translate(body) + [blank]
        case .verbatim(let lines): return lines
        case .codeGroup(let body):
            let unclosedBefore = unclosedFences
            let group = try [blank] + translate(body, isCodeGroup: true) + [blank]
            // Two groups with nothing between them would be taken for one. An open code block would show the mark.
            return group + (unclosedFences == unclosedBefore ? [opening.with(text: "<!-- -->"), blank] : [])
        case .container(let container, let title, let body):
            var first = opening.with(text: title.trimmed.isEmpty ? "<!-- -->" : Self.bold(title.trimmed))
            first = prose(first)[0]
            first.container = container
            let quoted = try [first, blank] + translate(body)
            return [blank] + quoted.map { $0.prefixed(with: "> ") } + [blank]
        case .listing(let info, let include):
            guard var fence = FenceDraft(opening: opening.rewritten(as: "~~~ " + info)) else { return [] }
            fence.isInCodeGroup = isCodeGroup
            fence.body = try expander.lines(of: include, askedForBy: opening, asCode: true)
            return finish(fence, closedBy: opening)
        }
    }

    private mutating func finish(_ fence: FenceDraft, closedBy closing: SourceLine) -> [SourceLine] {
        var fence = fence
        syntax.adapt(&fence)
        problems += fence.problems
        return fence.lines(closedBy: closing)
    }

    private mutating func prose(_ line: SourceLine) -> [SourceLine] {
        var prose = ProseLine(text: line.text)
        syntax.adapt(&prose)
        problems += prose.losses.map { .note(.unsupportedSyntax, $0, at: line.location) }
        problems += prose.warnings.map { .warning(.unsupportedSyntax, $0, at: line.location) }
        imageWidths.merge(prose.imageWidths) { first, _ in first }
        return [line.with(text: prose.text)] + (prose.endsBlock ? [line.with(text: "")] : [])
    }

    /// An asterisk with no partner, or a backslash at the end, would take a part of the marks around the title.
    private static func bold(_ title: String) -> String {
        let markup = ProseLine(text: title).markup
        let stars = markup.indices.filter { markup[$0].is("*") && ($0 == 0 || !markup[$0 - 1].is("\\")) }
        let escapes = stars.count.isMultiple(of: 2) ? [] : stars.map { (range: $0..<$0, text: "\\") }
        let endsOpen = !markup.suffix { $0.is("\\") }.count.isMultiple(of: 2)
        return "**" + title.splicing(escapes) + (endsOpen ? "\\**" : "**")
    }

    /// Puts a block back into its list item. The item's marker must not be followed by a blank line.
    private static func indent(_ block: [SourceLine], after start: String) -> [SourceLine] {
        guard !start.isEmpty else { return block }
        let lines = start.trimmed.isEmpty ? block[...] : block.drop(while: \.isBlank)
        let below = String.spaces(Margin(of: start).width)
        return lines.enumerated().map { $1.prefixed(with: $0 == 0 ? start : below) }
    }
}
