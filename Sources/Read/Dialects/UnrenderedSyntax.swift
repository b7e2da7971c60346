import DocgenDiagnostics
import DocgenMarkdown
import DocgenSettings
import DocgenText

/// Finds other generators' constructs that came out as raw text, so that no page is garbled in silence.
package struct UnrenderedSyntax {
    private struct Sign {
        let dialect: Dialect
        let text: String
    }

    /// What no ordinary line of prose starts with.
    private static let lineStarts: [(String, Dialect)] = [
        ("!!! ", .mkdocs), ("??? ", .mkdocs), ("???+ ", .mkdocs), ("=== \"", .mkdocs), ("--8<--", .mkdocs),
        ("===+ \"", .mkdocs), ("/// ", .mkdocs), (":::", .vitepress), ("<<< ", .vitepress), ("[[toc]]", .vitepress),
        ("{{#", .mdbook),
        ("@Metadata", .docc), ("@Options", .docc), ("@Comment", .docc), ("@Row", .docc), ("@TabNavigator", .docc),
        ("@Snippet(", .docc), ("@Image(", .docc), ("@Video(", .docc), ("@Links", .docc), ("@Small", .docc),
    ]
    /// What plugins add to a dialect. Without one, these may well be plain text.
    private static let pluginStarts: [(String, Dialect)] = [
        ("{% ", .mkdocs), ("{%- ", .mkdocs), ("{!", .mkdocs), ("{* ", .mkdocs),
        ("import ", .vitepress), ("export const ", .vitepress), ("{/*", .vitepress),
    ]
    private static let includes = [
        Sign(dialect: .mkdocs, text: "--8<-- "), Sign(dialect: .mdbook, text: "{{#include "),
        Sign(dialect: .mdbook, text: "{{#rustdoc_include "),
    ]
    private static let firstBytes = Set(lineStarts.compactMap(\.0.utf8.first))

    private let dialect: Dialect?
    private var signs: [Sign] = []

    /// With no dialect, one note that names the likely one. With one, a warning for each kind of construct.
    package static func problems(in document: Document, text: SourceFile, dialect: Dialect?) -> [Diagnostic] {
        var finder = UnrenderedSyntax(dialect: dialect)
        finder.scan(document)
        let found = finder.signs.lazy.compactMap { sign in place(of: sign, in: document, text: text).map { (sign, $0) }
        }
        guard let dialect else {
            return (found.first ?? include(amongFencesOf: document, text: text)).map { sign, place in
                let message =
                    "'\(sign.text.trimmed)' is \(sign.dialect.title) syntax, which comes out as plain text here"
                return [.note(.otherDialect, message, at: place, hint: "set 'dialect: \(sign.dialect)' in docgen.yml")]
            } ?? []
        }
        return found.map { sign, place in
            .warning(
                .unsupportedSyntax, "docgen cannot render '\(sign.text.trimmed)' under the \(dialect) dialect",
                at: place,
                hint: "it may belong to a plugin or a theme; write it as plain Markdown or HTML")
        }
    }

    /// The first code block that starts with an include. One in a markup language is likely to explain includes.
    private static func include(amongFencesOf document: Document, text: SourceFile) -> (Sign, Location)? {
        for fence in document.fences {
            guard let line = fence.body.first, let sign = includes.first(where: { line.hasPrefix($0.text) }),
                !["", "text", "md", "markdown", "hbs", "handlebars"].contains(fence.info.firstWord.word)
            else { continue }
            return (sign, text.location(line: fence.line + 1))
        }
        return nil
    }

    private init(dialect: Dialect?) { self.dialect = dialect }

    private mutating func scan(_ document: Document) {
        var startsLine = false
        for (index, event) in document.events.enumerated() {
            switch event {
            case .text(let span):
                let text = document[span]
                if startsLine { scanStart(text) }
                if dialect != nil { scanInside(String(bytes: text)) }
            case .htmlBlock(let span, _), .inlineHTML(let span, _): scanHTML(document[span])
            case .open(.link(let index)) where dialect != .docc:
                if document.links[Int(index)].destination.utf8.starts(with: "doc:".utf8) { add("<doc:", of: .docc) }
            case .open(.strikethrough) where dialect == .mkdocs:
                // A subscript, as in `H~2~O`, stands inside a word.
                guard index > 0, case .text(let before) = document.events[index - 1], let last = document[before].last,
                    last.isLetter,
                    case .text(let inside) = document.events[index + 1]
                else { break }
                add(String(bytes: [last]) + "~" + String(bytes: document[inside]) + "~", of: .mkdocs)
            case .open(.paragraph), .softBreak, .lineBreak:
                startsLine = true
                continue
            default: break
            }
            startsLine = false
        }
    }

    private mutating func scanStart(_ text: ArraySlice<UInt8>) {
        guard let first = text.first, dialect != nil || (!first.isLetter && Self.firstBytes.contains(first)) else {
            return
        }
        for (start, owner) in Self.lineStarts + Self.pluginStarts.filter({ $0.1 == dialect })
        where text.starts(with: start.utf8) && (start != "import " || String(bytes: text).contains(" from ")) {
            add(start, of: owner)
        }
    }

    private mutating func scanInside(_ text: String) {
        guard let dialect else { return }
        if dialect == .mdbook, text.contains("{{#") { add("{{#", of: dialect) }
        if dialect == .docc, text.contains("@Comment {") { add("@Comment", of: dialect) }
        guard dialect == .mkdocs || dialect == .vitepress else { return }
        if text.cut(at: "{{")?.after.contains("}}") == true || text.contains("{{ ") {
            add(text.contains("{{ ") ? "{{ " : "{{", of: dialect)
        }
        if dialect == .mkdocs, text.cut(at: "{%")?.after.contains("%}") == true {
            add(text.contains("{% ") ? "{% " : "{%", of: dialect)
        }
        for mark in dialect == .mkdocs ? ["^^", "=="] : [] {
            guard let inside = text.cut(at: mark)?.after.cut(at: mark)?.before, inside.trimmed == inside,
                inside.contains(" ") || mark == "^^", !inside.isEmpty
            else { continue }
            add(mark + inside + mark, of: dialect)
        }
        if dialect == .mkdocs, Self.hasSymbolLink(text) { add("][", of: dialect) }
        guard text.contains(":") || text.contains("++") || text.contains("==") else { return }
        for word in text.utf8.split(whereSeparator: " ,.;!?()".utf8.contains).map(String.init(bytes:)) {
            let isEmoji = word.enclosed(by: ":", ":").map(Self.isName) == true
            let isKeyOrMark = ["++", "=="].contains { word.enclosed(by: $0, $0).map(Self.isName) == true }
            // One warning stands for all the icons of a page.
            let isLikeIt = { (sign: Sign) in sign.text.last == word.last && sign.text != ":::" }
            if isEmoji || (isKeyOrMark && dialect == .mkdocs), !signs.contains(where: isLikeIt) {
                add(word, of: dialect)
            }
        }
    }

    private mutating func scanHTML(_ html: ArraySlice<UInt8>) {
        for start in ["<!--@include:", "<!-- @include:"] where html.starts(with: start.utf8) {
            add(start, of: .vitepress)
        }
        // A browser shows nothing for a component of Vue or React.
        let name = html.drop(while: \.isBlank).dropFirst().prefix(while: \.isLetter)
        let isComponent = name.first.map { $0 & 0x20 == 0 } == true && name.contains { $0 & 0x20 != 0 }
        if dialect == .vitepress, isComponent || (!name.isEmpty && html[name.endIndex...].first?.is("-") == true) {
            add("<" + String(bytes: html[name.startIndex...]).leadingName, of: .vitepress)
        }
    }

    /// Whether the text has a link such as `[title][package.name]` or `[name][]`, which mkdocstrings resolves.
    private static func hasSymbolLink(_ text: String) -> Bool {
        guard let name = text.cut(at: "][")?.after.cut(at: "]")?.before else { return false }
        return name.isEmpty || (name.contains(".") && name.components(".").allSatisfy(isName))
    }

    private static func isName(_ text: String) -> Bool {
        text.utf8.first?.isLetter == true && text.utf8.allSatisfy { $0.isNamePart || $0.is("+") }
    }

    private mutating func add(_ text: String, of dialect: Dialect) {
        if signs.count < 20, !signs.contains(where: { $0.text == text }) {
            signs.append(Sign(dialect: dialect, text: text))
        }
    }

    /// Nil if the author has escaped it wherever it stands.
    private static func place(of sign: Sign, in document: Document, text: SourceFile) -> Location? {
        let fences = document.fences.sorted { $0.line < $1.line }
        for number in text.lineNumbers() {
            let line = ProseLine(text: String(bytes: text.line(number)))
            guard line.text.contains(sign.text), !line.ranges(from: sign.text, to: "").isEmpty else { continue }
            let next = fences.partitionPoint { $0.line > number }
            if next == 0 || fences[next - 1].lastLine < number { return text.location(line: number) }
        }
        return nil
    }
}
