import DocgenContent
import DocgenDiagnostics
import DocgenPlatform
import DocgenProcesses
import DocgenText

/// Swift. An example's verdict is that of its text compiled alone as `main.swift`.
struct SwiftLanguage: Language {
    static let declarationKeywords: Set<String> = [
        "let", "var", "func", "struct", "class", "enum", "actor", "protocol", "typealias",
    ]

    let compiler: SwiftCompiler
    var identity: ToolchainIdentity { compiler.identity }

    static func mode(for asked: FenceOptions.Mode) -> FenceOptions.Mode { asked }

    static func ownsEntryPoint(_ code: String) -> Bool {
        guard code.contains("@main") else { return false }
        let tokens = Lexer(code, dialect: .swift).tokens
        return zip(tokens, tokens.dropFirst()).contains { $0.text == "@" && $1.text == "main" }
    }

    static func names(usedBy call: String) -> Names { Names(usedBy: Lexer(call, dialect: .swift).tokens) }

    static func names(declaredIn code: String) -> Names {
        let tokens = Lexer(code, dialect: .swift).tokens.filter { $0.text != "`" }
        var names = Names(declaredIn: tokens, by: declarationKeywords)
        names.addImports(in: tokens)
        var extended: String?
        for (index, token) in tokens.enumerated() {
            let next = tokens.text(at: index + 1)
            if token.depth == 0, token.text == "extension" || token.text == "}" {
                extended = token.text == "}" ? nil : next
            } else if token.text == "func", next.utf8.first?.isWordPart == false {
                names.free.insert(next)
            } else if let extended, token.depth == 1 {
                if declarationKeywords.contains(token.text) { names.members.insert(next) }
                if token.text == "init" { names.free.insert(extended) }
            }
        }
        return names
    }

    init(_ setup: ToolchainSetup) throws(MissingToolchain) { compiler = try SwiftCompiler(setup) }

    func instrumented(_ trial: Trial) -> Program {
        var program = body(of: trial)
        if program.lines.count > Program(trial.example).lines.count {
            program.append(harness: SwiftRuntime.declarations)
        }
        return program
    }

    /// The program without the declarations that its harness needs, which a batch makes once for all.
    ///
    /// The harness starts with `let`, which cannot finish an expression that the example leaves open.
    func body(of trial: Trial) -> Program {
        // With @main there are no top-level statements, so what it uses has printed nothing.
        guard trial.example.isRun, !Self.ownsEntryPoint(trial.example.listing.code.text) else {
            return Program(trial.example)
        }
        var program = Program(trial.example, separator: "let _ = __docgen_mark(\"\(trial.marks.start)\", 1)")
        guard let call = trial.example.call else { return program }
        let bindings = trial.boundFields.enumerated().map { "let `\($1)` = __docgen_case[\($0)]; _ = `\($1)`\n" }
        program.append(
            harness: """
                let _ = __docgen_mark("\(trial.marks.calls)", 0)
                for __docgen_case in __docgen_cases("\(trial.encodedCases)") {
                _ = __docgen_case
                \(bindings.joined())try __docgen_answer("\(trial.answerFile)", "\(trial.marks.answer)",
                """)
        program.append(call: call)
        program.append(harness: ")}")
        return program
    }

    func build(_ trial: Trial) throws(Diagnostic) -> Build {
        let text = instrumented(trial).text
        try trial.write(["main.swift": text])
        let variant = SwiftCompiler.Variant(
            isLibrary: Self.ownsEntryPoint(text),
            importsPackage: trial.example.mode != .syntaxOnly && Self.importsMoreThanFoundation(text))
        return try compiler.build(in: trial.folder, variant, upTo: trial.example.mode == .syntaxOnly ? .parse : .link)
    }

    func omission(from trial: Trial) throws(Diagnostic) -> Omission? {
        guard trial.example.mode != .syntaxOnly, let probe = ConditionProbe(trial.example.listing.code.text) else {
            return nil
        }
        let importsPackage = Self.importsMoreThanFoundation(Program(trial.example).text)
        return try probe.omission(compiler: compiler, importsPackage: importsPackage, host: trial.host)
    }

    func jobs(for trials: [Trial], on bench: Bench) -> [Job] {
        compiler.prepare()
        return SwiftBatch.jobs(for: trials, language: self, bench: bench)
    }

    func launch(_ trial: Trial) -> Command { trial.command(["\(trial.folder)/main"], adding: SwiftRuntime.variables) }

    func lineStyle(of trial: Trial) -> LineStyle? { LineStyle(fileName: "main.swift", endsWithInnermost: true) }

    func withoutNoise(_ errors: [String], of trial: Trial) -> [String] {
        Array(errors.prefix { $0 != "Current stack trace:" })
    }

    /// A trap's message starts with its place.
    func messages(in errors: [String], of trial: Trial) -> [String] {
        errors.map { line in
            guard let (place, message) = line.cut(at: ": "), place.contains(".swift:"), !place.contains(" ") else {
                return line
            }
            return message
        }
    }

    private static func importsMoreThanFoundation(_ text: String) -> Bool {
        let tokens = Lexer(text, dialect: .swift).tokens
        return zip(tokens, tokens.dropFirst()).contains {
            $0.text == "canImport" || ($0.text == "import" && $1.text != "Foundation")
        }
    }
}
