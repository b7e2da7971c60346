import DocgenDiagnostics
import DocgenLexing
import DocgenMarkdown
import DocgenPlatform
import DocgenSettings
import DocgenText

/// What MDX adds to Markdown: imports, comments and components. docgen runs none of its JavaScript.
struct MDX: Sendable {
    /// A tag or an expression may take this many lines.
    private static let longestTag = 100

    /// The Markdown files that the page imports, by the names of their components.
    private var partials: [String: Include] = [:]

    /// `siteFolder` is what `@site` stands for.
    init(_ page: SourceFile, siteFolder: Path) {
        var fences = FenceTracker()
        for line in Self.withoutWrappers(SourceLine.all(in: page)) where !fences.pass(line.text) {
            guard let (name, source) = line.text.removingPrefix("import ")?.cut(at: " from ") else { continue }
            let written = String(source.trimmed.dropLast { $0 == ";" }).withoutQuotes
            let path =
                written.removingPrefix("@site/").map { Path($0, from: siteFolder) }
                ?? Path(written, from: page.path.parent)
            guard path.isMarkdown else { continue }
            partials[name.components(",")[0].trimmed] = Include(
                name: written, paths: [path],
                hint: "its path starts at the page's own folder, or with @site at the site's",
                dropsFrontMatter: true)
        }
    }

    /// Reads `<Partial />`.
    func inclusion(in line: SourceLine) -> Inclusion? {
        let text = ArraySlice(line.text.trimmed.utf8)
        guard !partials.isEmpty, let tag = JSXTag(text), let end = tag.end, let include = partials[tag.name],
            String(bytes: text[end...]) == (tag.isSelfClosing ? "" : "</\(tag.name)>")
        else { return nil }
        return Inclusion(before: line.text.indentation, includes: [(include, line)], isProseOnly: true)
    }

    /// Also puts each tag on one line, where Markdown can recognize it.
    func unwrap(_ lines: [SourceLine]) -> [SourceLine] {
        var fences = FenceTracker()
        var rest = Self.withoutWrappers(lines)[...]
        var result: [SourceLine] = []
        while var line = rest.popFirst() {
            let isOpen = { (text: String) in ProseLine(text: text).tags.last.map { $0.tag.end == nil } == true }
            if !fences.pass(line.text, inclusion: line.inclusion), isOpen(line.text) {
                var joined = line.text.trimmedEnd
                for (count, next) in zip(1..., rest.prefix(Self.longestTag).prefix(while: Self.canContinue)) {
                    joined += " " + next.text.trimmed
                    guard !isOpen(joined) else { continue }
                    if ProseLine(text: joined).tags.count >= ProseLine(text: line.text).tags.count {
                        line = line.with(text: joined)
                        rest.removeFirst(count)
                    }
                    break
                }
            }
            result.append(line)
        }
        return result
    }

    /// A code block must never be taken for a part of something else.
    private static func canContinue(_ line: SourceLine) -> Bool { FenceMarker(startOf: line.text.trimmed.utf8) == nil }

    /// Docusaurus hides MDX from other tools in `mdx-code-block` code blocks.
    private static func withoutWrappers(_ lines: [SourceLine]) -> [SourceLine] {
        var fences = FenceTracker()
        var wrapper: FenceDraft?
        return lines.map { line in
            if let open = wrapper {
                guard open.isClosed(by: line) else { return line }
                wrapper = nil
                return line.with(text: "")
            }
            if !fences.isOpen, let fence = FenceDraft(opening: line.dedented(by: line.indent)),
                fence.language == "mdx-code-block"
            {
                wrapper = fence
                return line.with(text: "")
            }
            _ = fences.pass(line.text, inclusion: line.inclusion)
            return line
        }
    }

    func block(in scanner: inout BlockScanner) -> Block? {
        let text = scanner.text
        if text.hasPrefix("{/*") { return comment(in: &scanner) }
        if text.hasPrefix("{"), let code = Self.code(in: &scanner, until: { $0.hasSuffix("}") }) {
            let tokens = Lexer(code, rules: .javascript).tokens
            if tokens.count > 2, JSXTag.constant(code) == nil { scanner.leaveOut("an expression") }
            return .markdown([scanner.opening.with(text: JSXTag.constant(code) ?? "")])
        }
        if scanner.marginWidth == 0, Self.isStatement(text) {
            if text.hasPrefix("export") { scanner.leaveOut("an export") }
            if Self.code(in: &scanner, until: { _ in true }) == nil {
                scanner.warn("docgen cannot tell where this statement ends", id: .unclosedBlock)
                scanner.requireEnd()
            }
            _ = scanner.take { !$0.isBlank && $0.indent > 0 && Self.canContinue($0) }
            return .markdown([])
        }
        let bytes = ArraySlice(text.utf8)
        guard let tag = JSXTag(bytes), let end = tag.end, ["Tabs", "TabItem"].contains(tag.name) else { return nil }
        let after = String(bytes: bytes[end...]).trimmed
        let first = after.enclosed(by: "", "</\(tag.name)>") ?? after
        var body = first == after && !tag.isSelfClosing ? Self.lines(upTo: tag.name, in: &scanner).dedented : []
        if !first.isEmpty { body.insert(scanner.opening.rewritten(as: first), at: 0) }
        guard tag.name == "Tabs" else {
            return .container(
                .tab(startsGroup: false), title: (tag["label"] ?? tag["value"] ?? "").escapedForMarkdown, body: body)
        }
        // Two groups with nothing between them would be taken for one.
        return .markdown(body.map { Self.labelling($0, in: tag) } + ["", "<!-- -->"].map(scanner.opening.with))
    }

    /// Takes the lines up to the first at which all brackets are closed, if that is whole; otherwise it takes none.
    private static func code(in scanner: inout BlockScanner, until isWhole: (String) -> Bool) -> String? {
        var trial = scanner
        var lines = [scanner.text]
        var depth = bracketsOpened(by: scanner.text)
        while depth > 0 {
            guard let next = trial.take(1).first, canContinue(next) else { return nil }
            lines.append(next.text.trimmedEnd)
            depth += bracketsOpened(by: next.text)
        }
        let code = lines.joined(separator: "\n")
        guard isWhole(code) else { return nil }
        scanner = trial
        return code
    }

    /// Those in strings do not count. A lexer would take the apostrophe in `<p>Don't</p>` for the start of one.
    private static func bracketsOpened(by line: String) -> Int {
        var rest = Array(line.utf8)[...]
        var count = 0
        var isAfterWord = false
        while let byte = rest.popFirst() {
            if !isAfterWord, "\"'".utf8.contains(byte), let end = rest.firstIndex(of: byte) {
                rest = rest[(end + 1)...]
            }
            count += "{([".utf8.contains(byte) ? 1 : "})]".utf8.contains(byte) ? -1 : 0
            isAfterWord = byte.isLetter || byte.isDigit
        }
        return count
    }

    func adapt(_ line: inout ProseLine) {
        let tags = line.tags.compactMap { start, tag in tag.end.map { (range: start..<$0, tag: tag) } }
        var changes = tags.map { (range: $0.range, text: $0.tag.html.text) }
        if let lossy = tags.first(where: { !$0.tag.html.isWhole && $0.tag.name.first?.isLowercase == true }) {
            line.warnings.append("docgen leaves out an attribute of this <\(lossy.tag.name)>, which is JavaScript")
        }
        let bytes = Array(line.text.utf8)
        let markup = line.markup
        for start in line.ranges(from: "{", to: "").map(\.lowerBound)
        where !changes.contains(where: { $0.range.contains(start) }) {
            let isComment = bytes[(start + 1)...].drop(while: \.isBlank).starts(with: "/*".utf8)
            guard let inner = isComment ? bytes.offset(of: "*/", from: start) : start,
                let brace = markup.offset(of: "}", from: inner)
            else {
                // A comment that goes on below must not be published either.
                if isComment { changes.append((start..<start + 1, "<!--")) }
                continue
            }
            let code = String(bytes: bytes[start...brace])
            let id = code.cut(at: "/* #")?.after.leadingName ?? ""
            if let text = isComment
                ? (line.text.hasPrefix("#") && !id.isEmpty ? "{#\(id)}" : "") : JSXTag.constant(code)?.asMarkdownText()
            {
                changes.append((start..<brace + 1, text))
            } else if code.contains("props.") || code.contains("frontMatter.") || code.hasSuffix(")}") {
                line.warnings.append("docgen cannot evaluate '\(code.prefix(40))', and shows it as it is")
            }
        }
        line.text = line.text.splicing(changes)
        line.text = line.text.splicing(line.ranges(from: "*/}", to: "").map { ($0, "-->") })
        // Markdown goes on right below a tag.
        let text = line.text.trimmed
        let name = (text.removingPrefix("</") ?? text.removingPrefix("<"))?.leadingName ?? ""
        line.endsBlock =
            text.hasSuffix(">") && (name.first?.isUppercase == true || ["details", "summary", "div"].contains(name))
    }

    private func comment(in scanner: inout BlockScanner) -> Block? {
        var lines = [scanner.opening]
        if !scanner.text.contains("*/}") { lines += scanner.take { !$0.text.contains("*/}") } + scanner.take(1) }
        guard let last = lines.last, let (inside, after) = last.text.cut(at: "*/}") else {
            scanner.warn("this comment is never closed with '*/}'", id: .unclosedBlock)
            scanner.requireEnd()
            return .markdown([])
        }
        let words = (lines.dropLast().map(\.text) + [inside]).joined(separator: " ").dropFirst(3)
        if String(words).trimmed.hasPrefix("docgen") { return .verbatim([last.with(text: "<!--\(words)-->\(after)")]) }
        return .markdown([last.with(text: after.trimmed)])
    }

    /// Prose may start with either word too.
    private static func isStatement(_ line: String) -> Bool {
        if let rest = line.removingPrefix("export ") {
            return ["const", "let", "function", "default", "async", "class"].contains(rest.leadingName)
                || rest.hasPrefix("{")
        }
        guard let rest = line.removingPrefix("import ")?.trimmed else { return false }
        return rest.hasSuffix("{") || ["{", "*", "'", "\""].contains(where: rest.hasPrefix) || rest.contains(" from '")
            || rest.contains(" from \"")
    }

    /// The closing tag may follow text on its line.
    private static func lines(upTo name: String, in scanner: inout BlockScanner) -> [SourceLine] {
        let end = "</\(name)>"
        let lines = scanner.takeUntilClosed(by: end) { line in
            (line.removingPrefix("<")?.leadingName == name ? 1 : 0) - (line.hasSuffix(end) ? 1 : 0)
        }
        guard let closing = scanner.closing, let text = closing.text.trimmedEnd.enclosed(by: "", end) else {
            return lines
        }
        return lines + [closing.with(text: text)]
    }

    /// A tab's label may stand in the `values` of its group.
    private static func labelling(_ line: SourceLine, in group: JSXTag) -> SourceLine {
        guard let tab = JSXTag(ArraySlice(line.text.trimmed.utf8)), tab.name == "TabItem", tab["label"] == nil,
            let value = tab["value"]
        else { return line }
        let entries = (group[written: "values"] ?? "").components("{").compactMap {
            $0.cut(at: "}").map { JSXTag.members(of: "{\($0.before)}") }
        }
        guard
            let label = entries.first(where: { $0.contains { $0 == ("value", value) } })?.first(where: {
                $0.key == "label"
            })?.value,
            let quote = ["\"", "'"].first(where: { !label.contains($0) })
        else { return line }
        return line.with(text: line.text.replacing("<TabItem ", with: "<TabItem label=\(quote)\(label)\(quote) "))
    }
}
