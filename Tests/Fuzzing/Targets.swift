import DocgenContent
import DocgenDataFormats
import DocgenDiagnostics
import DocgenDiagrams
import DocgenDialects
import DocgenHighlighting
import DocgenLanguages
import DocgenMarkdown
import DocgenMustache
import DocgenOpenAPI
import DocgenPatterns
import DocgenPlatform
import DocgenSearch
import DocgenSettings
import DocgenText
import DocgenTraffic

/// What `scripts/fuzz.sh` can fuzz. Each must end without a crash, and some also check what they get.
enum Target: String {
    case info, output, mustache, diagram, highlighter, search, json, yaml, toml, markdown, dialect, code
    case wire, exchange, openapi

    private static let languages = """
        swift kotlin js ts python ruby php c cs java go rust sql css json toml dockerfile sh console yaml http html diff
        """.components(" ")

    private static let dialectSettings = Dialect.allCases.map { dialect in
        let file = SourceFile(path: Path("/nowhere/docgen.yml"), bytes: Array("{title: A, dialect: \(dialect)}".utf8))
        guard let settings = try? Settings(reading: file) else { fatalError("the settings of \(dialect) are refused") }
        return settings
    }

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
        case .markdown:
            var extensions = Extensions()
            extensions.readsMath = true
            _ = try? Document(parsing: source, extensions: extensions)
        case .toml: _ = try? Node(toml: source)
        case .dialect: translate(source)
        case .code: readCode(source.text)
        case .wire: relay(source)
        case .exchange: readExchanges(source)
        case .openapi: describe(source)
        }
    }

    private func translate(_ source: SourceFile) {
        for settings in Self.dialectSettings {
            for name in settings.dialect == .vitepress ? ["page.md", "page.mdx"] : ["page.md"] {
                let page = SourceFile(path: settings.content / name, bytes: source.bytes)
                var files = IncludedFiles(boundary: Boundary(settings), cache: IncludeCache(), stamps: [:])
                guard let translation = try? Translation(of: page, firstLine: 1, settings: settings, files: &files)
                else { continue }
                _ = try? Document(parsing: translation.text, extensions: translation.extensions)
            }
        }
    }

    /// The same text is read as each language.
    private func readCode(_ code: String) {
        let withAllForms = ResultComments(in: code, language: .swift, forms: .all(outerVariables: ["x"]))
        for comments in [withAllForms] + Language.builtIn.map({ ResultComments(in: code, language: $0) }) {
            let lines = comments.addingReporters(for: comments.reported, to: code.lines)
            precondition(!lines.joined().contains("\n"), "a reporter must not move a line")
        }
        for language in Language.builtIn {
            let rules = language.source
            _ = (rules.declaredNames(code), rules.usedNames(code), rules.runsNothing(code), rules.hasTests(code))
            var program = Program(steps: [code.lines, code.lines], in: language)
            _ = language.recipe?.arrange(&program, Recipe.Purpose(.answering, isForTests: false))
            _ = try? language.recipe?.batch?.member(code, "member")
            _ = TerminalSession.Kind(language.form).map { try? TerminalSession(parsing: code.lines, as: $0) }
        }
    }

    /// `~` stands for the end of a line on the wire, and `<<<` starts what comes back.
    private func relay(_ source: SourceFile) {
        let (sent, received) = source.text.replacing("~", with: "\r\n").cut(at: "<<<") ?? (source.text, "")
        let sample = try? JSONPattern(parsing: [#"{"id": "sample"}"#], varying: ["id"])
        let values =
            sample?.compare(with: Array(#"{"id": "the real"}"#.utf8), remembering: VariedValues()).learned
            ?? VariedValues()
        var rewriter = SampleRewriter()
        let bytes = Array(sent.utf8)
        let halves = [bytes.prefix(bytes.count / 2), bytes.dropFirst(bytes.count / 2)]
        let passed = halves.flatMap { rewriter.pass(Array($0), replacing: values).bytes } + rewriter.flush().bytes
        precondition(passed == bytes || passed.offset(of: "real") != nil, "only a sample may change")
        var conversation = Conversation()
        conversation.noteSent(passed)
        conversation.noteReceived(Array(received.utf8))
        conversation.close(isClean: true)
        let exchanges = conversation.take().map(\.exchange)
        _ = RequestComparison.differences(of: exchanges, from: exchanges.reversed(), varying: ["id"])
    }

    @discardableResult private func readExchanges(_ source: SourceFile) -> [HTTPExchange] {
        let lines = source.text.lines
        return HTTPConversation.turns(in: lines).compactMap { turn in
            guard let request = try? HTTPRequest(parsing: Array(lines[turn.request])) else { return nil }
            let pattern = turn.response.flatMap { try? ResponsePattern(parsing: Array(lines[$0]), varying: ["id"]) }
            if let pattern { _ = pattern.compare(with: pattern.asShown, remembering: VariedValues()) }
            return HTTPExchange(request: request.replacing(VariedValues()), response: pattern?.asShown)
        }
    }

    /// A description, an empty line, and some exchanges.
    private func describe(_ source: SourceFile) {
        let parts = (source.text.cut(at: "\n\n").map { [$0, $1] } ?? [source.text, ""]).map {
            SourceFile(path: source.path, bytes: Array($0.utf8))
        }
        guard let root = try? Node(yaml: parts[0]),
            let description = try? APIDescription(
                root, reading: { (_, place) throws(Diagnostic) in throw .tooDeep(at: place) })
        else { return }
        for page in APIReference(of: description, in: "api").pages {
            precondition(!ForeignMarkdown.html(of: page.description ?? "").contains("<script"), "HTML must stay text")
        }
        for exchange in readExchanges(parts[1]) { _ = Conformance(of: exchange, to: description, isShown: true) }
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
