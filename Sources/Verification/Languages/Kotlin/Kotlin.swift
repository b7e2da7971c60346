import DocgenContent
import DocgenDiagnostics
import DocgenPlatform
import DocgenProcesses
import DocgenText

/// Kotlin on the JVM. A program with top-level statements is compiled as a script, and any other as a plain file.
struct Kotlin: Language {
    let compiler: KotlinCompiler
    var identity: ToolchainIdentity { compiler.identity }

    static func mode(for asked: FenceOptions.Mode) -> FenceOptions.Mode { asked }

    static func names(usedBy call: String) -> Names { Names(usedBy: Lexer(call, dialect: .kotlin).tokens) }

    static func names(declaredIn code: String) -> Names {
        let tokens = Lexer(code, dialect: .kotlin).tokens
        var names = Names(declaredIn: tokens, by: ["class", "interface", "object", "typealias"])
        for (index, token) in tokens.enumerated() where token.depth == 0 && ["fun", "val", "var"].contains(token.text) {
            // Type parameters and a receiver may stand between the keyword and the name.
            let end = tokens[(index + 1)...].firstIndex {
                ["(", "=", "by", "get"].contains($0.text) || ($0.text == ":" && token.text != "fun") || $0.startsLine
            }
            guard let last = end.map({ $0 - 1 }) else { continue }
            if last == index {
                names.free.formUnion(tokens[(index + 1)...tokens.closer(of: index + 1)].map(\.text))
            } else if tokens.text(at: last - 1).hasSuffix(".") {
                names.members.insert(tokens[last].text)
            } else {
                names.free.insert(tokens[last].text)
            }
        }
        names.addImports(in: tokens)
        return names
    }

    /// The package and the imports must open the file.
    static func join(_ program: inout Program) {
        guard program.lines.contains(where: \.origin.isUsed) else { return }
        let starts = ["@file:", "package ", "import "]
        let header = program.leadingLines(
            where: { starts.contains(where: $0.hasPrefix) },
            past: { ["//", "/*", "*"].contains(where: $0.trimmed.hasPrefix) })
        program.hoist(starts.flatMap { start in header.filter { program.lines[$0].text.hasPrefix(start) } })
    }

    init(_ setup: ToolchainSetup) throws(MissingToolchain) { compiler = try KotlinCompiler(setup) }

    func instrumented(_ trial: Trial) -> Program {
        guard trial.example.isRun else { return Program(trial.example) }
        let mark = "\"\\u001e\(trial.marks.start)\""
        var program = Program(
            trial.example,
            separator: "private val docgenStart = listOf(System.out, System.err).map { it.print(\(mark)) }")
        let form = KotlinForm(trial.example)
        if let call = trial.example.call {
            let bindings = trial.boundFields.enumerated().map { "val `\($1)` = docgenCase[\($0)]\n" }.joined()
            program.append(
                harness: "public suspend fun docgenCall(docgenCase: List<String>): Any? {\n\(bindings)return (")
            program.append(call: call)
            program.append(harness: ")}")
        }
        program.append(harness: form.launcher(for: trial))
        return program
    }

    func build(_ trial: Trial) throws(Diagnostic) -> Build {
        let build = verdict(on: try compiler.compile(try stage(trial), in: trial.folder), for: trial)
        guard case .broke(let run) = build, run.succeeded else { return build }
        throw trial.host.settingsFailure("kotlinc exits 0 with these settings, but compiles nothing")
    }

    func jobs(for trials: [Trial], on bench: Bench) -> [Job] {
        guard let smallest = bench.batching?.smallest, trials.count >= smallest, compiler.canStayLoaded else {
            return trials.map { bench.job(alone: $0, with: self) }
        }
        // One JVM keeps two cores busy while it warms up.
        let size = max(25, min(200, trials.count / trials[0].host.jobs + 1))
        return stride(from: 0, to: trials.count, by: size).map { start in
            let share = Array(trials[start...].prefix(size))
            return Job(isLong: true) {
                let runs = (try? compiler.compileInTurn(share.map(stage))) ?? []
                return share.enumerated().map { index, trial in
                    guard index < runs.count else { return bench.job(alone: trial, with: self) }
                    let build = verdict(on: runs[index], for: trial)
                    if case .broke = build { return bench.job(alone: trial, with: self) }
                    return bench.job(finishing: trial, with: self) { build }
                }
            }
        }
    }

    func launch(_ trial: Trial) -> Command {
        let form = KotlinForm(trial.example)
        let launcher = form.packagePrefix + (form.isScript ? "Main$" : "") + "DocgenLauncher"
        return trial.command(
            compiler.java(classes: trial.folder / "classes", temporary: trial.workingFolder) + [launcher])
    }

    func lineStyle(of trial: Trial) -> LineStyle? { LineStyle(fileName: KotlinForm(trial.example).fileName) }

    func withoutNoise(_ errors: [String], of trial: Trial) -> [String] {
        errors.filter { !($0.hasPrefix("\tat ") && [".reflect.", "DocgenLauncher"].contains(where: $0.contains)) }
    }

    func messages(in errors: [String], of trial: Trial) -> [String] { errors.filter { !$0.hasPrefix("\tat ") } }

    /// Writes the program, and returns the compiler's arguments for it.
    private func stage(_ trial: Trial) throws(Diagnostic) -> [String] {
        let form = KotlinForm(trial.example)
        try trial.write([form.fileName: instrumented(trial).text, "cases": trial.encodedCases])
        let scriptFlags = form.isScript ? ["-Xallow-any-scripts-in-source-roots", "-Xuse-fir-lt=false"] : []
        return [
            "-Xrender-internal-diagnostic-names", "\(trial.folder)/\(form.fileName)", "-d", "\(trial.folder)/classes",
        ]
            + scriptFlags
    }

    /// kotlinc cannot stop after parsing, so for `syntax` its other errors are set aside.
    private func verdict(on run: ProcessResult, for trial: Trial) -> Build {
        // Even a file with only a comment leaves this folder.
        if run.succeeded, Files.status(of: trial.folder / "classes") == nil { return .broke(run) }
        let fileName = KotlinForm(trial.example).fileName
        let build = Build(run) { $0.lines.compactMap { Build.Complaint($0, in: fileName) } }
        guard case .rejected(let all) = build else { return build }
        let kept = all.filter { trial.example.mode != .syntaxOnly || $0.message.hasPrefix("[SYNTAX]") }.map {
            Build.Complaint(line: $0.line, column: $0.column, message: $0.message.cut(at: "] ")?.after ?? $0.message)
        }
        return kept.isEmpty ? .succeeded : .rejected(kept)
    }
}
