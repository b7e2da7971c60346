import DocgenChecks
import DocgenDiagnostics
import DocgenLanguages
import DocgenMachine
import DocgenPlatform
import DocgenProcesses
import DocgenText

/// Shell scripts, under `bash -e -o pipefail`.
struct BashToolchain: Toolchain {
    /// Prints the mark of a comment's place, unless the script has sent its output elsewhere.
    private static let marker = """
        exec 87>&1
        __docgen_mark() { local status=$?; [[ ! /dev/fd/1 -ef /dev/fd/87 ]] || builtin printf '\\036%s\\n' "$1"; return $status; }

        """

    private(set) var identity: ToolchainIdentity
    private let bash: Bash

    init(_ setup: ToolchainSetup) throws(ToolchainError) {
        bash = try Bash(setup, options: ["-e", "-o", "pipefail"])
        identity = bash.tool.identity
        let script = "echo $((127 * 337)); case $- in *e*) ;; *) echo lenient;; esac"
        let printed = try setup.requireRunning(script, named: "main.sh", by: bash.words)
        if printed.contains("lenient") { identity.flagAgainstAssertions = "+e" }
    }

    func build(in workspace: Workspace) throws(Diagnostic) -> Build {
        let mark = Self.printing(.start)
        var program = workspace.program(markingStartWith: "\(mark); \(mark) >&2")
        // Parsed without the calls, which could finish a command that the example leaves open.
        let result = try checkSyntax(of: program, in: workspace)
        if let call = workspace.check.call { Self.append(call, to: &program, answeringIn: workspace.answerFile) }

        let lastError = workspace.folder / "last-error"
        let watcher =
            "unset BASH_ENV; trap '{ echo \"$? $LINENO\" >| \(lastError); } 2>/dev/null' ERR\n"
            + (workspace.check.reportedResults.isEmpty ? "" : Self.marker)
        let lines = workspace.check.measuresLines ? ShellLines(of: program) : nil
        if lines != nil { try workspace.write([workspace.lineFile.name: ""]) }
        let (script, blindSpot) = bash.leniency.strictScript(of: program)
        try workspace.write([
            "main.sh": script, "watch.sh": watcher + ShellLines.recorder(writingTo: workspace.lineFile),
        ])
        var command = workspace.command(
            bash.words + ["\(workspace.folder)/main.sh"], adding: ["BASH_ENV": "\(workspace.folder)/watch.sh"])
        command.environment["PATH"] = (bash.commandFolders + [command.environment["PATH"] ?? ""]).joined(separator: ":")
        let executable = Executable(
            command: command, program: program, fileName: "main.sh", toolchainPaths: bash.tool.installation,
            isSlowedByMeasuring: lines != nil
        ) { [program] run, result in
            run.answers = run.answers.map { $0.last == .newline ? Data($0.dropLast()) : $0 }
            run.reportedFailures += MissingCommands.reported(by: result, of: program, folder: workspace.folder)
            run.blindSpot = blindSpot
            run.coverage = lines?.coverage(recordedIn: workspace.lineFile)
            run.failingPosition = Self.failingPosition(of: run, notedIn: lastError, program: program)
        }
        return Build(result, executable: executable)
    }

    private static func failingPosition(of run: ProgramRun, notedIn file: Path, program: Program) -> CodePosition? {
        let noted = String(bytes: (try? Files.read(file, limit: 64)) ?? []).trimmed.components(" ")
        guard noted.count == 2, Int32(noted[0]).map(ProcessEnding.exited) == run.ending else {
            return run.errors.last?.mention?.position
        }
        return program.origin(ofLine: Int(noted[1])).position
    }

    private static func append(_ call: Check.Call, to program: inout Program, answeringIn file: Path) {
        program.append(harness: "\n\(printing(.calls))\n__docgen_call() {")
        program.append(call: call.expression)
        program.append(harness: "}")
        // A function may read any field, so all are bound.
        let isName = call.fields.map { $0.utf8.allSatisfy { $0.isASCII && $0.isWordPart } && $0.leadingNumber == nil }
        for values in call.cases {
            let bindings = call.fields.indices.filter { isName[$0] }
                .map { "\(call.fields[$0])=\(ShellWords.quoted(values[$0])); " }.joined()
            // The status is tested apart: `||` would turn `-e` off inside the call.
            program.append(
                harness: """
                    (set -e -o pipefail; \(bindings)__docgen_call) >> \(file)
                    __docgen_status=$?; [ $__docgen_status = 0 ] || builtin exit $__docgen_status
                    \(printing(.answer)) >> \(file)
                    """)
        }
    }

    private func checkSyntax(of program: Program, in workspace: Workspace) throws(Diagnostic) -> BuildResult {
        if let error = try unclosedHereDocument(in: program, workspace) { return .rejected([error]) }
        let check = workspace.check
        guard check.needsParsing || check.call != nil else { return .succeeded }
        return BuildResult(try parse(program.text, in: workspace), rejectionStatus: 2) { log in
            log.compactMap { line in
                guard let (place, message) = line.removingPrefix("written.sh: line ")?.cut(at: ": ") else { return nil }
                // After an error, bash quotes the line that contains it.
                return message.hasPrefix("`") ? nil : CompilerError(message, at: program.origin(ofLine: Int(place)))
            }
        }
    }

    private func parse(_ script: String, in workspace: Workspace) throws(Diagnostic) -> ProcessResult {
        try workspace.write(["written.sh": script])
        return try workspace.machine.runTool(bash.words + ["-O", "extglob", "-n", "written.sh"], in: workspace.folder)
    }

    /// Bash takes the rest of the script for the text of such a document, and exits 0 without running it.
    private func unclosedHereDocument(in program: Program, _ workspace: Workspace) throws(Diagnostic) -> CompilerError?
    {
        let script = program.text
        guard script.contains("<<") else { return nil }
        // This line is a syntax error anywhere else.
        let result = try parse(script + "( )\n", in: workspace)
        guard result.succeeded else { return nil }
        return CompilerError(
            "this here-document is never closed: its last word must stand alone, with no spaces around it",
            at: program.origin(ofLine: result.text.lines.last?.number(after: "here-document at line ")))
    }

    private static func printing(_ mark: Mark) -> String { "builtin printf '\\036\(mark.rawValue)'" }
}

/// The site's Bash, which runs both scripts and terminal sessions.
struct Bash: Sendable {
    let tool: Tool
    /// The command that starts it, with the site's flags.
    let words: [String]
    let leniency: BashLeniency
    /// The site's folders of commands.
    let commandFolders: [String]

    init(_ setup: ToolchainSetup, options: [String] = []) throws(ToolchainError) {
        tool = try setup.select(.bash(alsoAsking: BashLeniency.question))
        words = tool.words + options + setup.flags
        leniency = BashLeniency(of: tool)
        commandFolders = setup.paths
    }
}
