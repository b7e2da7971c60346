import DocgenContent
import DocgenDiagnostics
import DocgenPlatform
import DocgenProcesses
import DocgenText

/// JavaScript, as an ES module under Node.
struct JavaScript: Language {
    let identity: ToolchainIdentity
    private let node: [String]
    private let packageFolders: [Path]

    static func names(usedBy call: String) -> Names { Names(usedBy: Lexer(call, dialect: .javascript).tokens) }

    static func names(declaredIn code: String) -> Names {
        let tokens = Lexer(code, dialect: .javascript).tokens
        var names = Names(declaredIn: tokens, by: ["function", "class", "const", "let", "var"])
        names.addImports(in: tokens)
        for (index, token) in tokens.enumerated() where token.kind == .word {
            if tokens.text(at: index - 1) == "*", tokens.text(at: index - 2) == "function", token.depth == 0 {
                names.free.insert(token.text)
            } else if tokens.isMember(at: index), tokens.text(at: index + 1) == "=" {
                if tokens.text(at: index - 2) == "globalThis" { names.free.insert(token.text) }
                if token.depth == 0 { names.members.insert(token.text) }
            }
        }
        return names
    }

    /// A module may import a name only once, yet each example should show its own imports.
    static func join(_ program: inout Program) {
        var earlier: Set<String> = []
        var current: Set<String> = []
        let imports = Set(program.leadingLines(where: { $0.hasPrefix("import ") }, past: { $0.hasPrefix("//") }))
        for index in program.lines.indices {
            if case .harness = program.lines[index].origin { earlier.formUnion(current) }
            guard imports.contains(index), let (clause, rest) = program.lines[index].text.cut(at: " from "),
                let module = ShellWords.split(rest.replacing(";", with: " ")).first, ShellWords.split(rest).count == 1
            else { continue }
            let list = String(clause.dropFirst("import".count)).trimmed
            let isNamed = list.hasPrefix("{") && list.hasSuffix("}")
            let bindings = isNamed ? String(list.dropFirst().dropLast()).components(",").map(\.trimmed) : [list]
            let fresh = bindings.filter { !earlier.contains("\(isNamed) \($0) \(module)") }
            current.formUnion(bindings.map { "\(isNamed) \($0) \(module)" })
            guard fresh.count < bindings.count else { continue }
            program.lines[index].text = fresh.isEmpty ? "" : "import { \(fresh.joined(separator: ", ")) } from \(rest)"
        }
    }

    init(_ setup: ToolchainSetup) throws(MissingToolchain) {
        let command = try setup.command(usually: "node")
        let question = "process.execPath + '\\n' + process.versions.node"
        let answer = String(bytes: try setup.ask(command + ["-p", question]).output).lines.suffix(2)
        let direct = setup.settings.command == nil ? answer.first.flatMap(setup.host.locate) : nil
        node = (direct.map { [$0.string] } ?? command) + setup.flags
        try setup.requireRunning("console.log(127 * 337)", named: "main.mjs", by: node)
        identity = ToolchainIdentity(name: "Node \(answer.last ?? "")", fingerprint: answer.last ?? "")
        packageFolders = setup.settings.paths.map(\.path)
    }

    func instrumented(_ trial: Trial) -> Program {
        // An import cannot be part of another statement, so unfinished code before it stays an error.
        let start = """
            import { stdout as __docgenOut, stderr as __docgenErr } from 'node:process';
            for (const stream of [__docgenOut, __docgenErr]) stream.write('\\x1e\(trial.marks.start)');
            """
        var program = Program(trial.example, separator: trial.example.isRun ? start : "")
        // A module whose imports fail never starts, which is no failure of its own code.
        if case .shouldFail = trial.example.mode, trial.example.used.isEmpty { program.prepend(harness: start) }
        guard let call = trial.example.call else { return program }
        program.append(
            harness: """
                import { answerCases as __docgenAnswerCases } from './docgen-calls.mjs';
                await __docgenAnswerCases(async (\(trial.boundFields.joined(separator: ", "))) => (
                """)
        program.append(call: call)
        program.append(harness: "));")
        return program
    }

    func build(_ trial: Trial) throws(Diagnostic) -> Build {
        var files = ["main.mjs": instrumented(trial).text]
        if trial.example.vectors != nil { files["docgen-calls.mjs"] = Self.caller(trial) }
        try trial.write(files)
        try linkPackages(into: trial.folder / "node_modules")
        guard trial.example.mode != .run else { return .succeeded }
        return Build(try trial.host.runTool(node + ["--check", "main.mjs"], in: trial.folder)) { text in
            let message = text.lines.last { $0.hasPrefix("SyntaxError: ") }
            return message.map { [Build.Complaint(line: text.number(after: "main.mjs:"), message: $0)] } ?? []
        }
    }

    func launch(_ trial: Trial) -> Command { trial.command(node + ["\(trial.folder)/main.mjs"]) }

    func lineStyle(of trial: Trial) -> LineStyle? { LineStyle(fileName: "\(trial.folder)/main.mjs") }

    func withoutNoise(_ errors: [String], of trial: Trial) -> [String] {
        errors.filter { line in
            let isForeign = ["node:internal", "docgen-calls.mjs"].contains(where: line.contains)
            return !(line.hasPrefix("    at ") && isForeign) && !line.hasPrefix("Node.js v")
        }
    }

    /// Node prints the place, the source line and a caret before an uncaught error, and the frames after it.
    func messages(in errors: [String], of trial: Trial) -> [String] {
        let isPlace = errors.map { line in
            ["file://", "node:", "/"].contains(where: line.hasPrefix) && Int(line.components(":").last ?? "") != nil
        }
        let source = Set(trial.example.listing.code.lines.map(\.text.trimmed))
        return errors.indices.filter { index in
            let line = errors[index]
            let isQuoted = line.hasPrefix("  ") && source.contains { $0 == line.trimmed || $0 == line.trimmed + ";" }
            return !isPlace[index] && !(index > 0 && isPlace[index - 1]) && !line.hasPrefix("    at ") && !isQuoted
        }.map { errors[$0] }
    }

    /// ES modules ignore `NODE_PATH`, and look for packages only in a `node_modules` above the importing file.
    private func linkPackages(into folder: Path) throws(Diagnostic) {
        guard packageFolders.count > 1 else {
            if let only = packageFolders.first { symlink(only.string, folder.string) }
            return
        }
        try reporting { () throws(FileError) in
            for source in packageFolders {
                for name in try Files.names(in: source) {
                    let packages =
                        name.hasPrefix("@") ? try Files.names(in: source / name).map { "\(name)/\($0)" } : [name]
                    for package in packages {
                        try Files.makeFolder((folder / package).parent)
                        symlink((source / package).string, (folder / package).string)
                    }
                }
            }
        }
    }

    private static func caller(_ trial: Trial) -> String {
        """
        import { appendFileSync } from 'node:fs';
        import { format } from 'node:util';

        export async function answerCases(call) {
          // What the example has left for the next turn of the event loop is still its own output.
          await new Promise((resolve) => setTimeout(resolve));
          process.stdout.write('\\x1e\(trial.marks.calls)');
          for (const row of '\(trial.encodedCases)'.split(';').slice(0, -1)) {
            const value = await call(...row.split(',').slice(0, -1).map((text) => Buffer.from(text, 'hex').toString()));
            appendFileSync('\(trial.answerFile)', format(value) + '\\x1e\(trial.marks.answer)');
          }
        }

        """
    }
}
