import DocgenContent
import DocgenDiagnostics
import DocgenPlatform
import DocgenProcesses
import DocgenText

struct Python: Language {
    let identity: ToolchainIdentity
    private let interpreter: [String]
    private let variables: [String: String]

    static func names(usedBy call: String) -> Names { Names(usedBy: Lexer(call, dialect: .python).tokens) }

    static func names(declaredIn code: String) -> Names {
        var names = Names()
        var statements: [[CodeToken]] = []
        for token in Lexer(code, dialect: .python).tokens {
            if statements.isEmpty || (token.startsLine && token.depth == 0 && token.kind != .close) {
                statements.append([])
            }
            statements[statements.count - 1].append(token)
        }
        var bodyBelow: Int?
        for statement in statements {
            let indent = statement[0].indent ?? 0
            if let outer = bodyBelow, indent > outer { continue }
            bodyBelow = nil
            if let keyword = statement.prefix(2).firstIndex(where: { ["def", "class"].contains($0.text) }) {
                names.free.insert(statement.text(at: keyword + 1))
                bodyBelow = indent
                continue
            }
            names.addImports(in: statement)
            for part in statement.split(whereSeparator: { $0.text == ";" }) {
                guard let sign = part.lastIndex(where: { $0.depth == 0 && $0.text.hasPrefix("=") && $0.text != "==" })
                else { continue }
                names.free.formUnion(part[..<sign].prefix { $0.text != ":" }.filter { $0.kind == .word }.map(\.text))
            }
        }
        return names
    }

    /// A future import must come before every other statement.
    static func join(_ program: inout Program) {
        let futures = program.leadingLines(
            where: { $0.hasPrefix("from __future__ import ") && !$0.contains("(") }, past: { $0.hasPrefix("#") })
        if program.lines.contains(where: \.origin.isUsed) { program.hoist(futures) }
    }

    init(_ setup: ToolchainSetup) throws(MissingToolchain) {
        let command = try setup.command(usually: "python3")
        let question = "import sys; print(sys.executable); print(sys.version.split()[0], sys.implementation.name)"
        let answer = String(bytes: try setup.ask(command + ["-c", question]).output).lines.suffix(2)
        let version = answer.last ?? ""
        // A version manager's shim is slow, and could choose another Python in the example's own folder.
        let direct = setup.settings.command == nil ? answer.first.flatMap(setup.host.locate) : nil
        interpreter = (direct.map { [$0.string] } ?? command) + setup.flags
        try setup.requireRunning("print(127 * 337)", named: "main.py", by: interpreter)
        identity = ToolchainIdentity(name: "Python " + version.components(" ")[0], fingerprint: version)
        // Compiled copies go by the second, and would hide an edit to a library that is made within one.
        var variables = ["PYTHONDONTWRITEBYTECODE": "1"]
        if !setup.paths.isEmpty { variables["PYTHONPATH"] = setup.paths.joined(separator: ":") }
        self.variables = variables
    }

    func instrumented(_ trial: Trial) -> Program {
        let start = "for __docgen in (1, 2): __import__('os').write(__docgen, b'\\x1e\(trial.marks.start)')"
        var program = Program(trial.example, separator: trial.example.isRun ? start : "")
        guard trial.example.vectors != nil else { return program }
        program.append(harness: "\n__import__('runpy').run_path('\(trial.folder)/docgen_calls.py')")
        return program
    }

    func build(_ trial: Trial) throws(Diagnostic) -> Build {
        var files = ["main.py": instrumented(trial).text]
        if let call = trial.example.call {
            files.merge(["docgen_calls.py": Self.caller(trial), "call": call, "cases": trial.encodedCases]) { $1 }
        }
        try trial.write(files)
        guard trial.example.mode != .run else { return .succeeded }
        let run = try trial.host.runTool(interpreter + ["-c", Self.parser], in: trial.folder, adding: variables)
        return Build(run) { $0.lines.compactMap { Build.Complaint($0, in: "main.py") } }
    }

    func launch(_ trial: Trial) -> Command {
        trial.command(interpreter + ["-u", "\(trial.folder)/main.py"], adding: variables)
    }

    func lineStyle(of trial: Trial) -> LineStyle? {
        LineStyle(fileName: "\(trial.folder)/main.py", separator: "\", line ", endsWithInnermost: true)
    }

    func withoutNoise(_ errors: [String], of trial: Trial) -> [String] {
        let (program, start) = (instrumented(trial), "\(trial.folder)/main.py\", line ")
        var isInHarness = false
        return errors.filter { line in
            if line.hasPrefix("  File \"") {
                let origin = line.number(after: start).map(program.origin)
                isInHarness =
                    origin.map { !$0.isOwn && !$0.isUsed }
                    ?? ["runpy", "docgen_calls.py"].contains(where: line.contains)
            } else if !line.hasPrefix("    ") {
                isInHarness = false
            }
            return !isInHarness
        }
    }

    /// A traceback names each frame and indents its source below it. So does a warning.
    func messages(in errors: [String], of trial: Trial) -> [String] {
        var quotingBelow: Int?
        return errors.filter { line in
            let margin = line.utf8.prefix { $0.isBlank || $0.is("|") }.count
            if let outer = quotingBelow, margin > outer { return false }
            let isFrame = line.dropFirst(margin).hasPrefix("File \"")
            quotingBelow = isFrame || (line.contains(".py:") && line.contains("Warning: ")) ? margin : nil
            return !isFrame
        }
    }

    private static let parser = """
        import sys
        try:
            compile(open("main.py", "rb").read(), "main.py", "exec")
        except SyntaxError as error:
            sys.exit(f"main.py:{error.lineno or 1}:{error.offset or 1}: error: {type(error).__name__}: {error.msg}")
        """

    /// A file of its own, so that no name of the example's can get in its way.
    private static func caller(_ trial: Trial) -> String {
        """
        import ast, inspect, os, sys

        async def settled(value):
            while inspect.isawaitable(value):
                value = await value
            return value

        sys.stdout.flush()
        os.write(1, b"\\x1e\(trial.marks.calls)")
        source = open("\(trial.folder)/call", encoding="utf-8").read().strip()
        call = compile(source, "<call>", "eval", flags=ast.PyCF_ALLOW_TOP_LEVEL_AWAIT)
        for case in open("\(trial.folder)/cases").read().split(";")[:-1]:
            values = [bytes.fromhex(text).decode() for text in case.split(",")[:-1]]
            fields = dict(zip("\(trial.boundFields.joined(separator: " "))".split(), values))
            value = eval(call, {**vars(sys.modules["__main__"]), **fields})
            if inspect.isawaitable(value):
                import asyncio
                value = asyncio.run(settled(value))
            text = str(value).lower() if isinstance(value, bool) else str(value)
            with open("\(trial.answerFile)", "ab") as answers:
                answers.write(text.encode("utf-8", "surrogatepass") + b"\\x1e\(trial.marks.answer)")

        """
    }
}
