import DocgenDiagnostics
import DocgenMarkdown
import DocgenPlatform
import DocgenSettings
import DocgenText

/// The articles of a DocC catalog. Links and images that go by name are found with the site's other links.
struct DocCSyntax: Syntax {
    let root: Path

    func block(in scanner: inout BlockScanner) -> Block? {
        if scanner.text.hasPrefix(">") { return aside(in: &scanner) }
        guard let directive = DocCDirective(in: &scanner) else { return nil }
        let body = directive.body + directive.tail
        switch directive.name {
        case "Metadata", "Options", "Comment", "Redirected":
            scanner.requireEnd()
            if directive.name != "Comment" { scanner.note("docgen does not follow @\(directive.name)") }
            return .markdown(directive.tail)
        case "TabNavigator":
            // Two groups with nothing between them would be taken for one.
            return .markdown(body + ["", "<!-- -->"].map(scanner.opening.with))
        case "Tab":
            return .container(.tab(startsGroup: false), title: directive.arguments[""] ?? "", body: body)
        case "Row": return .container(.row, title: "", body: body)
        case "Column": return .container(.column, title: "", body: body)
        case "Small", "Links": return .markdown(body)
        case "Image":
            let image = "![\(directive.arguments["alt"] ?? "")](<\(directive.arguments["source"] ?? "")>)"
            return .markdown([image, ""].map(scanner.opening.with) + body)
        case "Snippet":
            return .markdown(snippet(directive, at: scanner.opening))
        default:
            scanner.leaveOut("the directive @\(directive.name)")
            return .markdown(body)
        }
    }

    /// Reads `> Tag: text`.
    private func aside(in scanner: inout BlockScanner) -> Block? {
        let first = scanner.opening.unquoted
        guard let (tag, after) = first.text.cut(at: ":"), tag.utf8.first?.isLetter == true,
            after.utf8.first?.isBlank != false,
            tag.utf8.allSatisfy({ $0.isNamePart || $0.isBlank })
        else { return nil }
        var isInParagraph = true
        let rest = scanner.take { line in
            defer { isInParagraph = !line.unquoted.isBlank }
            return line.isQuoted || (isInParagraph && line.text.utf8.first?.isWordPart == true)
        }
        var start = first.replacingStart(tag.utf8.count + 1 + after.indentation.utf8.count, with: "")
        // `--update` would take the tag for the margin of a code block that opens here.
        start.marks.insert(.rewritten)
        let title = tag == "SeeAlso" ? "See Also" : tag.withCapital
        return .container(.alert(AlertKind(resembling: tag)), title: title, body: [start] + rest.map(\.unquoted))
    }

    /// A snippet's path starts with the name of its package, and has no extension.
    private func snippet(_ directive: DocCDirective, at line: SourceLine) -> [SourceLine] {
        let page = line.origin.file
        let name = (directive.arguments["path"] ?? "").components("/").dropFirst().joined(separator: "/")
        let file = Path(name + ".swift", from: Settings.package(of: page) ?? root).relative(to: page.parent)
        guard var fence = FenceDraft(opening: line.rewritten(as: "~~~swift")) else { return [] }
        fence.add(option: "file", file + (directive.arguments["slice"].map { "#" + $0 } ?? ""))
        return fence.lines(closedBy: line)
    }

    /// Shows `- term Name: text` with its name in bold.
    func adapt(_ line: inout ProseLine) {
        if !line.ranges(from: "``", to: "``").isEmpty {
            line.losses.append("docgen shows a link to a symbol as plain code")
        }
        guard line.text.contains("erm ") else { return }
        let margin = Margin(of: line.text)
        let text = line.markup[margin.length...]
        guard !margin.itemColumns.isEmpty, String(bytes: text.prefix(5)).lowercased() == "term ",
            let colon = text.indices.first(where: { text[$0].is(":") && text[($0 + 1)...].first?.isBlank != false })
        else { return }
        let keyword = text.prefix(5).count + text.dropFirst(5).prefix(while: \.isBlank).count
        line.text = line.text.splicing([(margin.length..<margin.length + keyword, "**"), (colon..<colon + 1, ":**")])
    }
}
