import DocgenContent
import DocgenDataFormats
import DocgenDiagnostics
import DocgenDiagrams
import DocgenHighlighting
import DocgenMarkdown
import DocgenMustache
import DocgenPatterns
import DocgenSearch
import DocgenText

/// What `scripts/fuzz.sh` can fuzz. Each must end without a crash, and some also check what they get.
enum Target: String {
    case info, output, mustache, diagram, highlighter, search, json, yaml, markdown

    private static let languages = """
        swift kotlin js ts python ruby php c cs java go rust sql css json toml dockerfile sh console yaml http html diff
        """.components(" ")

    func run(on source: SourceFile) {
        switch self {
        case .info: readWords(source)
        case .output: matchOutput(source)
        case .mustache: fillTemplate(source)
        case .diagram: draw(source)
        case .highlighter: highlight(source)
        case .search: index(source)
        case .json: _ = try? Node(json: source)
        case .yaml: _ = try? Node(yaml: source)
        case .markdown: _ = try? Document(parsing: source)
        }
    }

    private func readWords(_ source: SourceFile) {
        var reader = FenceOptionsReader()
        for (index, line) in source.text.lines.prefix(2).enumerated() {
            reader.add(InfoString(line, startsWithLanguage: index == 0), at: source.location(line: 1, column: 1))
        }
        _ = reader.finish()
    }

    private func matchOutput(_ source: SourceFile) {
        let (shown, printed) = source.text.cut(at: "\n\n") ?? (source.text, "")
        let pattern = OutputPattern(shown.lines)
        precondition(pattern.matches(Array(shown.utf8)), "a pattern must match its own text")
        let shownLines = OutputPattern.lines(of: Array(shown.utf8))
        let printedLines = OutputPattern.lines(of: Array(printed.utf8))
        if pattern.matches(Array(printed.utf8)), !shown.contains("[..]"), !shown.contains("...") {
            precondition(shownLines == printedLines, "without wildcards, only the same lines may match")
        }
    }

    private func fillTemplate(_ source: SourceFile) {
        guard let template = try? Template(parsing: source) else { return }
        var output = ByteBuffer()
        try? template.render(
            [["a": ["<", ["a": false, "b": "'"]], "b": ["a": true]]], partials: ["a": template], into: &output)
    }

    private func draw(_ source: SourceFile) {
        guard let svg = try? SequenceDiagram(parsing: ["sequenceDiagram"] + source.text.lines).svg else { return }
        let tags = ["svg ", "title>", "desc>", "rect ", "path ", "text ", "/svg>", "/title>", "/desc>", "/text>"]
        for piece in svg.components("<").dropFirst() {
            precondition(tags.contains { piece.removingPrefix($0) != nil }, "a label must stay text")
        }
    }

    /// The first byte chooses the language.
    private func highlight(_ source: SourceFile) {
        guard let choice = source.bytes.first, choice.isASCII else { return }
        let code = Array(source.bytes.dropFirst())
        var position = 0
        for token in Highlighter.tokens(in: code, language: Self.languages[Int(choice) % Self.languages.count]) {
            precondition(token.range.lowerBound == position && !token.range.isEmpty, "tokens must follow each other")
            precondition(!UTF8.isContinuation(code[position]), "a token must not split a character")
            position = token.range.upperBound
        }
        precondition(position == code.count, "tokens must cover the code")
    }

    private func index(_ source: SourceFile) {
        var page = SearchPage(url: "page.html", title: source.text.lines.first ?? "")
        for line in source.text.lines {
            if line.hasPrefix("#") { page.startSection(heading: line, anchor: line) } else { page.text.append(line) }
        }
        SearchIndex.write([page], jobs: 1) { _, script in
            precondition(String(bytes: script).utf8.elementsEqual(script), "a script must be UTF-8")
        }
    }
}
