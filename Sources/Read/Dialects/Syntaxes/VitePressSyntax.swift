import DocgenDiagnostics
import DocgenMarkdown
import DocgenPlatform
import DocgenSettings
import DocgenText

/// VitePress and Docusaurus.
struct VitePressSyntax: Syntax {
    private static let alerts = ["note", "info", "tip", "success", "important", "warning", "caution", "danger"]

    /// What `@` stands for in a path.
    let content: Path
    /// Nil unless the page is MDX.
    let mdx: MDX?

    var hasIndentedCode: Bool { mdx == nil }

    func unwrap(_ lines: [SourceLine]) -> [SourceLine] { mdx?.unwrap(lines) ?? lines }

    func adapt(_ line: inout ProseLine) { mdx?.adapt(&line) }

    func block(in scanner: inout BlockScanner) -> Block? {
        if let block = mdx?.block(in: &scanner) { return block }
        let text = scanner.text
        if let reference = text.removingPrefix("<<<"), !reference.hasPrefix("<"), !reference.trimmed.isEmpty {
            return listing(of: reference.trimmed, in: scanner.opening)
        }
        // The theme shows the headings of every page.
        if text.lowercased() == "[[toc]]" { return .markdown([]) }
        if text.hasPrefix("<script setup") {
            scanner.leaveOut("a Vue script")
            if !text.contains("</script>") {
                _ = scanner.takeUntilClosed(by: "</script>") { $0.contains("</script>") ? -1 : 0 }
            }
            scanner.requireEnd()
            return .markdown([])
        }
        return text.hasPrefix(":::") ? container(in: &scanner) : nil
    }

    private func container(in scanner: inout BlockScanner) -> Block? {
        let head = String(bytes: scanner.text.utf8.drop { $0.is(":") || $0.isBlank })
        let name = head.leadingName
        guard !name.isEmpty else { return nil }
        var title = String(bytes: head.utf8.dropFirst(name.utf8.count))
        let isOpen = title.hasSuffix("{open}")
        if isOpen { title = String(title.dropLast(6)) }
        // Docusaurus lets classes follow the title.
        if title.hasPrefix("["), let (label, _) = title.cut(at: "]{") { title = label + "]" }
        title = (title.enclosed(by: "[", "]") ?? title).trimmed
        let body = scanner.takeUntilClosed(byRunOf: ":")
        switch name.lowercased() {
        case "code-group": return .codeGroup(body)
        case "raw", "v-pre": return .markdown(body)
        case "details":
            return .container(.disclosure(.note, isOpen: isOpen), title: title.isEmpty ? "Details" : title, body: body)
        case let kind:
            if !Self.alerts.contains(kind) {
                scanner.warn("docgen does not know the container '\(name)', and shows it as a note")
            }
            return .container(
                .alert(AlertKind(resembling: kind)), title: title.isEmpty ? name.withCapital : title, body: body)
        }
    }

    /// Reads `path#region{1,3-4 language} [label]`.
    private func listing(of reference: String, in line: SourceLine) -> Block {
        let labelled = reference.cut(at: " [") ?? (reference.hasSuffix("]") ? reference.cut(at: "[") : nil)
        let (target, label) = labelled.map { ($0.before.trimmed, "[" + $0.after) } ?? (reference, "")
        let (path, options) =
            target.cut(at: "{").map { ($0.before.trimmed, String($0.after.dropLast())) } ?? (target, "")
        var include = include(of: path, in: line)
        include.dedents = include.part != .whole
        let words = options.components(" ").filter { !$0.isEmpty && !$0.hasPrefix(":") }
        let file = include.paths[0]
        let language = words.first { $0.leadingNumber == nil } ?? file.fileExtension
        let lines = words.first { $0.leadingNumber != nil }.map { "{\($0)}" } ?? ""
        return .listing(info: "\(language) \(lines) \(label.isEmpty ? "[\(file.name)]" : label)", include)
    }

    /// Reads `<!--@include: path#region{3,8}-->`.
    func inclusion(in line: SourceLine, following: inout ArraySlice<SourceLine>) -> Inclusion? {
        guard line.text.contains("@include:") else { return mdx?.inclusion(in: line) }
        let bytes = Array(line.text.utf8)
        for range in ProseLine(text: line.text).ranges(from: "<!--", to: "-->") {
            let comment = String(bytes: bytes[range].dropFirst(4).dropLast(3)).trimmed
            guard let reference = comment.removingPrefix("@include:")?.trimmed else { continue }
            let (path, lines) = reference.cut(at: "{") ?? (reference, "")
            var include = include(of: path, in: line)
            if let span = Include.Span(String(lines.dropLast()), separator: ",", loneNumberIsOneLine: true),
                !lines.isEmpty
            {
                include.part =
                    if case .region(let name, _) = include.part { .region(name, span) } else { .lines([span]) }
            }
            include.dropsFrontMatter = include.part == .whole && include.paths[0].isMarkdown
            return Inclusion(
                before: String(bytes: bytes[..<range.lowerBound]), after: String(bytes: bytes[range.upperBound...]),
                includes: [(include, line)])
        }
        return nil
    }

    func regionMarker(in line: String) -> RegionMarker? {
        guard line.contains("egion") else { return nil }
        let text = ["REM ", "@REM ", "rem "].lazy.compactMap(line.trimmed.removingPrefix).first ?? line
        let sign = text.utf8.prefix { !$0.isLetter }
        let words = String(bytes: text.utf8[sign.endIndex...])
        let phrase = (words.removingPrefix("pragma ") ?? words).replacing("End Region", with: "endregion")
        let keyword = String(bytes: phrase.utf8.prefix(while: \.isLetter)).lowercased()
        let rest = phrase.utf8.dropFirst(keyword.utf8.count)
        guard sign.contains(where: { $0.is("#") || $0.is("/") }), ["region", "endregion"].contains(keyword),
            rest.first.map({ $0.isBlank || "-*".utf8.contains($0) }) != false
        else { return nil }
        let name = ["-->", "*/}", "*/", "*)"].reduce(String(bytes: rest)) { $0.cut(at: $1)?.before ?? $0 }
        return RegionMarker(name: name.firstWord.word.withoutQuotes, isStart: keyword == "region")
    }

    /// A heading of a Markdown file, up to the next one that is not below it.
    func sections(in lines: [SourceLine]) -> [String: Range<Int>] {
        guard let file = lines.first?.origin.file, file.isMarkdown else { return [:] }
        var extensions = Extensions()
        extensions.headingIDs = .vitepress
        let text = SourceFile(path: file, bytes: Array(lines.map(\.text).joined(separator: "\n").utf8))
        let headings = (try? Document(parsing: text, extensions: extensions).headings) ?? []
        let sections = headings.enumerated().map { index, heading in
            let next = headings[(index + 1)...].first { $0.level <= heading.level }
            return (heading.id, heading.line..<(next.map { $0.line - 1 } ?? lines.count))
        }
        return Dictionary(sections) { first, _ in first }
    }

    private func include(of reference: String, in line: SourceLine) -> Include {
        let (name, region) = reference.cut(at: "#") ?? (reference, "")
        let fromContent = name.removingPrefix("@").map { Path("./" + $0, from: content) }
        return Include(
            name: name, paths: [fromContent ?? Path(name, from: line.origin.file.parent)],
            hint: "its path starts at the file that includes it, or with @ at the content folder",
            part: region.isEmpty ? .whole : .region(region), joinsRegions: true)
    }

    func adapt(_ fence: inout FenceDraft) {

        var label: String?
        let unquoted = fence.info.utf8.prefix { !$0.is("\"") && !$0.is("'") }
        if let start = Array(unquoted).firstIndex(where: { $0.is("[") }),
            let end = Array(fence.info.utf8).lastIndex(where: { $0.is("]") }), end > start
        {
            label = String(bytes: Array(fence.info.utf8)[start + 1..<end])
            fence.info = fence.info.splicing([(start..<end + 1, .spaces(end + 1 - start))])
        }
        for suffix in [":line-numbers", ":no-line-numbers", "-vue"] {
            guard let (before, after) = fence.info.cut(at: suffix), !before.contains("=") else { continue }
            let number = after.utf8.prefix { $0.is("=") || $0.isDigit }.count
            fence.info = before + .spaces(suffix.utf8.count + number) + String(bytes: after.utf8.dropFirst(number))
            if suffix == ":line-numbers" {
                fence.numberLines(from: String(bytes: after.utf8.prefix(number).dropFirst()))
            }
        }
        for option in fence.takeOptions(where: { $0.key == "showLineNumbers" }) {
            fence.numberLines(from: option.value)
        }
        // An output block is shown in the tab of its example.
        if fence.isInCodeGroup, fence.language != "output" {
            fence.add(option: "tab", label ?? (fence.language.isEmpty ? "Text" : fence.language))
        } else if let label, !label.isEmpty {
            fence.add(option: "title", label)
        }
        CodeComments.translate(in: &fence)
    }
}
