import DocgenMarkdown
import DocgenPlatform
import DocgenSettings
import DocgenText

/// MkDocs, with the extensions that the Material theme recommends.
struct MkDocsSyntax: Syntax {
    let config: GeneratorConfig

    var takesIndentedFences: Bool { true }
    var appendix: [Include] { config.appendedFiles.map(include) }

    func block(in scanner: inout BlockScanner) -> Block? {
        let (marker, rest) = Self.marker(of: scanner.text)
        switch marker {
        case "!!!", "???", "???+":
            guard !rest.isEmpty else { return nil }
            let name = rest.hasPrefix("\"") ? "note" : rest.firstWord.word.cut(at: "\"")?.before ?? rest.firstWord.word
            let kind = AlertKind(resembling: name)
            let quoted = rest.cut(at: "\"").flatMap { title in
                title.after.lastIndex(of: "\"").map { String(title.after[..<$0]) }
            }
            let container = marker == "!!!" ? Container.alert(kind) : .disclosure(kind, isOpen: marker == "???+")
            // To MkDocs, further words without quotes are CSS classes. Many authors mean them as a title, so they are
            // shown as one.
            let words = rest.firstWord.rest.components(" ").filter { !["", "inline", "end"].contains($0) }
            let title = quoted ?? (words.isEmpty ? name.withCapital : words.joined(separator: " "))
            return .container(container, title: title, body: scanner.takeIndented())
        case "===", "===+", "===!", "===!+", "===+!":
            guard let label = rest.enclosed(by: "\"", "\"") else { return nil }
            return .container(.tab(startsGroup: marker.contains("!")), title: label, body: scanner.takeIndented())
        case _ where config.takesBracketedMath && scanner.text.hasPrefix("\\["): return bracketedMath(in: &scanner)
        case "[TOC]" where rest.isEmpty:
            // The theme shows the headings of every page.
            return .markdown([])
        case ":" where !rest.isEmpty:
            // A definition is shown as a list item under its term.
            return .markdown(
                [scanner.opening.replacingStart(1, with: "-")]
                    + scanner.takeIndented().map { $0.prefixed(with: "    ") })
        case _ where marker.hasPrefix("*[") && scanner.text.cut(at: "]")?.after.trimmed.hasPrefix(":") == true:
            scanner.note("docgen shows an abbreviation without its tooltip")
            return .markdown([])
        default:
            return marker.hasPrefix("///") ? slashBlock(in: &scanner) : markdownInHTML(in: &scanner)
        }
    }

    /// Reads the lines from `\[` to `\]`.
    private func bracketedMath(in scanner: inout BlockScanner) -> Block? {
        var trial = scanner
        let isClosing = { (line: SourceLine) in line.text.trimmedEnd.hasSuffix("\\]") }
        var lines = [scanner.opening.replacingStart(2, with: "$$")]
        if !isClosing(lines[0]) {
            lines += trial.take { !$0.isBlank && !isClosing($0) && FenceDraft(opening: $0) == nil } + trial.take(1)
        }
        guard let last = lines.popLast(), isClosing(last) else { return nil }
        scanner = trial
        return .verbatim(lines + [last.with(text: last.text.trimmedEnd.dropLast(2) + "$$")])
    }

    /// The first word and the rest. A note's kind may follow its marker without a space, as in `!!!note`.
    private static func marker(of text: String) -> (word: String, rest: String) {
        for marker in ["!!!", "???+", "???"] {
            if let rest = text.removingPrefix(marker), rest.firstWord.word.isName { return (marker, rest.trimmed) }
        }
        return text.firstWord
    }

    /// Reads a tag such as `<figure markdown>`, whose Markdown may follow on its line or be indented below it.
    private func markdownInHTML(in scanner: inout BlockScanner) -> Block? {
        guard scanner.text.hasPrefix("<"), let (tag, after) = scanner.text.cut(at: ">") else { return nil }
        let words = tag.components(" ")
        let others = words.filter { $0 != "markdown" && !$0.hasPrefix("markdown=") }
        let name = String(tag.firstWord.word.dropFirst())
        let blocks = ["div", "figure", "figcaption", "details", "section", "aside", "article"]
        guard others.count < words.count, blocks.contains(name) else { return nil }
        if after.trimmed.isEmpty, tag.contains("class="), !tag.ranges(ofWord: "grid").isEmpty,
            !tag.ranges(ofWord: "cards").isEmpty
        {
            let body = scanner.takeUntilClosed(byTag: name).dedented
            let startsList = body.first { !$0.isBlank }.map { !Margin(of: $0.text).itemColumns.isEmpty } == true
            return .markdown((startsList ? [scanner.opening.with(text: "<!-- docgen: cards -->")] : []) + body)
        }
        let end = "</\(name)>"
        let inside = after.enclosed(by: "", end).map { [$0.trimmed, "", end] } ?? [after.trimmed]
        let lines = [others.joined(separator: " ") + ">", ""] + inside
        return .markdown(lines.map(scanner.opening.with) + (inside.count == 1 ? scanner.takeIndented() : []))
    }

    /// Reads `/// name | Title`, whose options stand indented right below it.
    private func slashBlock(in scanner: inout BlockScanner) -> Block? {
        let head = String(bytes: scanner.text.utf8.drop { $0.is("/") })
        let name = (head.cut(at: "|")?.before ?? head).trimmed
        let title = head.cut(at: "|")?.after.trimmed
        guard name.isName else { return nil }
        let lines = scanner.takeUntilClosed(byRunOf: "/")
        let keys = ["type", "attrs", "open", "new", "select", "markdown"]
        let options = lines.prefix { line in
            // A deeper line belongs to the value of `attrs`.
            let key = line.text.cut(at: ":")?.before.trimmed ?? ""
            return line.indent >= 4 && (keys.contains(key) || (line.indent > 4 && key.isName))
        }
        func option(_ key: String) -> String? {
            options.lazy.compactMap { $0.text.trimmed.removingPrefix(key + ":")?.trimmed }.first
        }
        let body = Array(lines[options.endIndex...]).dedented
        let kind = AlertKind(resembling: option("type") ?? name)
        switch name {
        case "tab": return .container(.tab(startsGroup: option("new") == "true"), title: title ?? "", body: body)
        case "details":
            return .container(
                .disclosure(kind, isOpen: option("open") == "true"), title: title ?? "Details", body: body)
        case "html", "define", "caption", "figure-caption", "table-caption": return .markdown(body)
        default: return .container(.alert(kind), title: title ?? name.withCapital, body: body)
        }
    }

    func adapt(_ fence: inout FenceDraft) {
        var braceOffset: Int?
        // In `{ .python title="a.py" }` the language is one of the classes.
        if fence.info.trimmedEnd.hasSuffix("}"), let (before, after) = fence.info.trimmedEnd.cut(at: "{"),
            !before.contains("="), after.trimmed.utf8.first?.isDigit != true
        {
            let inside = String(after.dropLast())
            let (language, others) = before.trimmed.isEmpty ? Self.separatingLanguage(from: inside) : ("", inside)
            fence.info = before + language + " " + others
            braceOffset = (before + language).utf8.count
        }
        let taken = fence.takeOptions {
            ["hl_lines", "linenums", "anchor_linenums", "data-copy", "linenostep"].contains($0.key)
                || $0.key.hasPrefix(".") || $0.key.hasPrefix("#")
        }
        // The braces come back, since what stands in them may be another tool's.
        if let braceOffset, !fence.info.utf8.dropFirst(braceOffset).allSatisfy(\.isBlank) {
            fence.info = fence.info.splicing([(braceOffset..<braceOffset + 1, "{")]) + "}"
        }
        if let numbers = taken.first(where: { $0.key == "linenums" }), numbers.value != "0" {
            fence.numberLines(from: numbers.value?.firstWord.word)
        }
        fence.highlight(taken.first { $0.key == "hl_lines" }?.value?.components(" ").filter { !$0.isEmpty } ?? [])
    }

    /// Takes out the class that names a language. With that in front, the options after it keep their columns.
    private static func separatingLanguage(from attributes: String) -> (language: String, others: String) {
        let others = [".copy", ".no-copy", ".annotate", ".select", ".no-select"]
        let words = InfoString(attributes.trimmed, startsWithLanguage: false).words
        let found =
            words.first { $0.key.hasPrefix(".") && !others.contains($0.key) }
            ?? words.first.flatMap { $0.value == nil && $0.key.isName ? $0 : nil }
        guard let language = found else { return ("", attributes) }
        let start = attributes.indentation.utf8.count + language.offset
        return (
            language.key.removingPrefix(".") ?? language.key,
            attributes.splicing([(start..<start + language.key.utf8.count, "")])
        )
    }

    func adapt(_ line: inout ProseLine) {
        if config.takesBracketedMath {
            let formulas = line.ranges(from: "\\(", to: "\\)")
            line.text = line.text.splicing(formulas.flatMap { [($0.prefix(2), "$`"), ($0.suffix(2), "`$")] })
        }
        let level = line.text.utf8.prefix { $0.is("#") }.count
        if config.takesUnspacedHeadings, (1...6).contains(level),
            line.text.utf8.dropFirst(level).first?.isBlank == false
        {
            line.text = String(bytes: line.text.trimmedEnd.utf8.dropLast { $0.is("#") }).splicing([(level..<level, " ")]
            )
        }
        AttributeList.translateAll(in: &line)
        let text = line.text.trimmed
        line.endsBlock =
            text.hasPrefix("<") && text.hasSuffix(">")
            && (text.contains(" markdown>") || text.contains(" markdown=") || text.contains(" markdown "))
    }
}

// Snippets: `--8<-- "file"`, or a list of files between two lines of `--8<--`, which MkDocs calls scissors.
extension MkDocsSyntax {
    func inclusion(in line: SourceLine, following: inout ArraySlice<SourceLine>) -> Inclusion? {
        guard line.text.contains("-8<-") else { return nil }
        // A line that holds more than the marker is code or prose, which must not be lost.
        if regionMarker(in: line.text) != nil {
            return line.text.cut(at: "-8<-")?.before.utf8.contains(where: \.isWordPart) == true ? nil : Inclusion()
        }
        let margin = String(bytes: line.text.utf8.prefix { $0.isBlank || $0.is(">") })
        let text = String(bytes: line.text.utf8.dropFirst(margin.utf8.count))
        if let escaped = text.removingPrefix(";"), Self.afterScissors(String(escaped.drop { $0 == ";" })) != nil {
            return Inclusion(before: margin + escaped)
        }
        guard let argument = Self.afterScissors(text) else { return nil }
        let name = argument.withoutQuotes
        var names = [(name: name, line: line)]
        if argument.isEmpty {
            guard let end = following.firstIndex(where: { Self.afterScissors($0.text.trimmed) == "" }) else {
                return nil
            }
            names = following[..<end].map { ($0.text.trimmed, $0) }
            following = following[(end + 1)...]
        } else if name == argument || name.isAbsoluteURL && argument.contains("://") {
            return nil
        }
        let wanted = names.filter { !$0.name.isEmpty && !$0.name.hasPrefix(";") }
        return Inclusion(before: margin, includes: wanted.map { (include(of: $0.name), $0.line) })
    }

    func regionMarker(in line: String) -> RegionMarker? {
        guard let (before, after) = line.cut(at: "-8<-"), before.last(where: { $0 != "-" }) != ";",
            let inside = String(after.drop { $0 == "-" }).trimmed.removingPrefix("[")?.cut(at: "]")?.before,
            let (kind, name) = inside.cut(at: ":"), ["start", "end"].contains(kind.trimmed)
        else { return nil }
        return RegionMarker(name: name.trimmed, isStart: kind.trimmed == "start")
    }

    private static func afterScissors(_ text: String) -> String? {
        guard text.hasPrefix("-"), let rest = String(text.drop { $0 == "-" }).removingPrefix("8<-") else { return nil }
        return String(rest.drop { $0 == "-" }).trimmed
    }

    private func include(of reference: String) -> Include {
        let (name, selector) = reference.cut(at: ":") ?? (reference, "")
        var include = Include(
            name: name, paths: config.includeFolders.map { Path(name, from: $0) },
            hint: "its path starts at the folder of mkdocs.yml, or at a 'base_path' that is set there")
        guard !selector.isEmpty else { return include }
        let spans = selector.components(",").map { Include.Span($0, separator: ":", loneNumberIsOneLine: false) }
        include.part = spans.contains(nil) ? .region(selector) : .lines(spans.compactMap { $0 })
        include.dedents = config.dedentsIncludes
        return include
    }
}
