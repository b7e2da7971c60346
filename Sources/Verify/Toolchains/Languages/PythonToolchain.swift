import DocgenChecks
import DocgenDiagnostics
import DocgenLanguages
import DocgenLexing
import DocgenMachine
import DocgenPlatform
import DocgenProcesses
import DocgenSettings
import DocgenText

struct PythonToolchain: Toolchain {
    private static let parser = """
        import sys
        try:
            compile(open("main.py", "rb").read(), "main.py", "exec")
        except SyntaxError as error:
            sys.exit(f"main.py:{error.lineno or 1}:{error.offset or 1}: error: {type(error).__name__}: {error.msg}")
        """

    /// Where the watcher goes, beside the script that loads it.
    static let startupFolder = "docgen_startup"

    private(set) var identity: ToolchainIdentity
    let interpreter: [String]
    let installation: [Path]
    let variables: [String: String]
    /// Whether the site gives Python no flag, and starts it through no other program.
    private let isPlain: Bool

    init(_ setup: ToolchainSetup) throws(ToolchainError) {
        let python = try setup.select(.python)
        installation =
            python.installation + python.answer.lines.compactMap { $0.removingPrefix("prefix: ") }.map { Path($0) }
        interpreter = python.words + setup.flags
        isPlain = interpreter.count == 1
        let printed = try setup.requireRunning("print(127 * 337, __debug__)", named: "main.py", by: interpreter)

        identity = python.identity
        if printed.contains("False") { identity.flagAgainstAssertions = "-O" }
        let optimization = setup.machine.environment.ofTool(temporary: setup.machine.settings.root)["PYTHONOPTIMIZE"]
        if let optimization, optimization != "", optimization != "0" {
            identity.flagAgainstAssertions = "PYTHONOPTIMIZE"
        }

        // Python checks `.pyc` files against a time in whole seconds, so one could hide a quick edit to a library.
        var variables = ["PYTHONDONTWRITEBYTECODE": "1", "PYTHONHASHSEED": "0"]
        if !setup.paths.isEmpty { variables["PYTHONPATH"] = setup.paths.joined(separator: ":") }
        self.variables = variables.merging(python.variables) { $1 }
    }

    /// A program that looks at its own bytecode, or has a library do so, would see the probes.
    private static func readsBytecode(_ program: String) -> Bool {
        let tokens = Lexer(program, rules: .python).tokens
        return tokens.logicalLines.contains { line in
            let isImport = ["import", "from"].contains(tokens[line.lowerBound].text)
            let words = isImport ? ["dis", "cloudpickle", "dill", "joblib", "numba"] : ["__code__", "f_code"]
            return tokens[line].contains { words.contains($0.text) }
        }
    }

    func build(in workspace: Workspace) throws(Diagnostic) -> Build {
        let executable = try write(exampleIn: workspace)
        if workspace.check.needsParsing {
            let parsing = try workspace.machine.runTool(
                interpreter + ["-c", Self.parser], in: workspace.folder, adding: variables)
            let result = BuildResult(parsing) {
                CompilerMessage.errors(in: $0, of: executable.program, fileName: "main.py")
            }
            guard result == .succeeded, workspace.check.action == .run else { return Build(result) }
        }
        try write(harnessIn: workspace, measuring: executable.isSlowedByMeasuring)
        return Build(.succeeded, executable: executable)
    }

    func work(for workspaces: [Workspace]) -> [Work] {
        guard isPlain else {
            return Work.alone(workspaces, because: "Python has a command or flags that rule out batches")
        }
        return PythonBatch(python: self).work(for: workspaces)
    }

    func write(harnessIn workspace: Workspace, measuring: Bool) throws(Diagnostic) {
        try workspace.write(HarnessFile.pythonMain.file)
        try Files.write(HarnessFile.pythonWatcher.file, in: workspace.folder / Self.startupFolder)
        if measuring { try workspace.write(HarnessFile.pythonLines.file) }
    }

    func command(in workspace: Workspace) -> Command {
        workspace.command(interpreter + ["-u", "\(workspace.folder)/docgen_main.py"], adding: variables)
    }

    func write(exampleIn workspace: Workspace) throws(Diagnostic) -> Executable {
        let check = workspace.check
        let mark = "b'\\x1e\(Mark.start.rawValue)'"
        // A child of `multiprocessing` reads the script again, under another name.
        let program = workspace.program(
            markingStartWith:
                "for _docgen in (1, 2) * (__name__ == '__main__'): __import__('os').write(_docgen, \(mark))"
        )
        try workspace.write(["main.py": program.text])
        if let call = check.call {
            let fields = workspace.boundFields.joined(separator: " ")
            try workspace.write(["call": call.expression, "fields": fields, "cases": workspace.encodedCases])
        }
        let measures = check.measuresLines && !Self.readsBytecode(program.text)
        if measures { try LineTable.prepare(for: program, in: workspace) }
        var executable = Executable(
            command: command(in: workspace), program: program, fileName: "main.py", toolchainPaths: installation,
            isSlowedByMeasuring: measures
        ) { run, _ in
            run.coverage = LineTable.coverage(of: program, in: workspace)
        }
        executable.variablesOfReruns = ["PYTHONHASHSEED": "random"]
        return executable
    }
}
