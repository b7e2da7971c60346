import DocgenContent
import DocgenDiagnostics
import DocgenPlatform
import DocgenProcesses
import DocgenText

/// Shell scripts, under `bash -e -o pipefail`.
struct Shell: Language {
    let identity: ToolchainIdentity
    private let bash: [String]
    private let commandFolders: [String]

    static func names(usedBy call: String) -> Names {
        let words = call.utf8.split { !isNamePart($0) }.map { String(bytes: $0) }
        return Names(free: Set(words + words.flatMap { $0.components("-") }))
    }

    static func names(declaredIn code: String) -> Names {
        var names = Names()
        for line in code.lines where !line.trimmed.hasPrefix("#") {
            for command in line.utf8.split(whereSeparator: { $0.is(";") || $0.is("&") }) {
                let text = String(bytes: command).trimmed
                let declaration = ["function ", "export ", "readonly "].lazy.compactMap(text.removingPrefix).first
                let start = (declaration ?? text).trimmed.utf8
                let name = start.prefix(while: isNamePart)
                let rest = start.dropFirst(name.count)
                if declaration != nil || rest.first?.is("=") == true
                    || rest.drop(while: \.isBlank).first?.is("(") == true
                {
                    names.free.insert(String(bytes: name))
                }
            }
        }
        return names
    }

    private static func isNamePart(_ byte: UInt8) -> Bool { byte.isWordPart || byte.is("-") }

    init(_ setup: ToolchainSetup) throws(MissingToolchain) {
        let command = try setup.command(usually: "bash")
        let version = String(bytes: try setup.ask(command + ["-c", "echo $BASH_VERSION"]).output).trimmed
        bash = command + ["-e", "-o", "pipefail"] + setup.flags
        commandFolders = setup.paths
        try setup.requireRunning("echo $((127 * 337))", named: "main.sh", by: bash)
        let name = version.isEmpty ? Path(command[0]).name : "Bash " + version.components("(")[0]
        identity = ToolchainIdentity(name: name, fingerprint: version)
    }

    func instrumented(_ trial: Trial) -> Program {
        let start = "\(Self.printing(trial.marks.start)); \(Self.printing(trial.marks.start)) >&2"
        var program = Program(trial.example, separator: trial.example.isRun ? start : "")
        guard let call = trial.example.call, let set = trial.example.vectors else { return program }
        program.append(harness: "\n\(Self.printing(trial.marks.calls))\n__docgen_call() {")
        program.append(call: call)
        program.append(harness: "}")
        // A function may read any field, so all are bound.
        let fields = trial.example.visibleFields.filter {
            $0.utf8.allSatisfy { $0.isASCII && $0.isWordPart } && $0.utf8.first?.isDigit == false
        }
        for item in set.cases {
            let bindings = fields.map { "\($0)=\(ShellWords.quoted(item.values[$0] ?? "")); " }.joined()
            // The status is tested apart: `||` would turn `-e` off inside the call.
            program.append(
                harness: """
                    (set -e -o pipefail; \(bindings)__docgen_call) >> \(trial.answerFile)
                    __docgen_status=$?; [ $__docgen_status = 0 ] || builtin exit $__docgen_status
                    \(Self.printing(trial.marks.answer)) >> \(trial.answerFile)
                    """)
        }
        return program
    }

    func build(_ trial: Trial) throws(Diagnostic) -> Build {
        let watcher = "unset BASH_ENV; trap 'echo \"$? $LINENO\" >| \(trial.folder)/failure' ERR\n"
        let program = instrumented(trial)
        try trial.write(["main.sh": program.text, "watch.sh": watcher])

        // Parsed without the calls, which could finish a command that the example leaves open.
        var written = program
        written.lines.removeLast(program.lines.reversed().prefix { !$0.origin.isOwn }.count)
        if let complaint = try unclosedDocument(in: written.text, trial) { return .rejected([complaint]) }
        guard trial.example.mode != .run || trial.example.vectors != nil else { return .succeeded }
        return Build(try parse(written.text, trial), rejectionStatus: 2) { text in
            text.lines.compactMap { line in
                guard let (place, message) = line.removingPrefix("written.sh: line ")?.cut(at: ": ") else { return nil }
                // After an error, bash quotes the line that holds it.
                return message.hasPrefix("`") ? nil : Build.Complaint(line: Int(place), message: message)
            }
        }
    }

    private func parse(_ script: String, _ trial: Trial) throws(Diagnostic) -> ProcessResult {
        try trial.write(["written.sh": script])
        return try trial.host.runTool(bash + ["-O", "extglob", "-n", "written.sh"], in: trial.folder)
    }

    /// Bash takes the rest of the script for the text of such a document, and exits 0 without running it.
    private func unclosedDocument(in script: String, _ trial: Trial) throws(Diagnostic) -> Build.Complaint? {
        guard script.contains("<<") else { return nil }
        // This line is a syntax error anywhere else.
        let run = try parse(script + "( )\n", trial)
        guard run.succeeded else { return nil }
        return Build.Complaint(
            line: run.text.lines.last?.number(after: "here-document at line "),
            message: "this here-document is never closed: its last word must stand alone, with no spaces around it")
    }

    func launch(_ trial: Trial) -> Command {
        var command = trial.command(
            bash + ["\(trial.folder)/main.sh"], adding: ["BASH_ENV": "\(trial.folder)/watch.sh"])
        command.environment["PATH"] = (commandFolders + [command.environment["PATH"] ?? ""]).joined(separator: ":")
        return command
    }

    func lineStyle(of trial: Trial) -> LineStyle? {
        LineStyle(fileName: "\(trial.folder)/main.sh", separator: ": line ")
    }

    func failingLine(of trial: Trial, run: ProcessResult) -> Int? {
        let noted = String(bytes: (try? Files.read(trial.folder / "failure", limit: 64)) ?? []).trimmed.components(" ")
        if noted.count == 2, Int32(noted[0]).map(ProcessResult.Ending.exited) == run.ending { return Int(noted[1]) }
        return String(bytes: run.errors).lines.last?.number(after: "main.sh: line ")
    }

    /// `set -x` echoes each command.
    func messages(in errors: [String], of trial: Trial) -> [String] {
        errors.filter { !($0.hasPrefix("+") && $0.drop { $0 == "+" }.hasPrefix(" ")) }
    }

    func value(ofAnswer answer: [UInt8]) -> [UInt8] { answer.last == .newline ? answer.dropLast() : answer }

    private static func printing(_ mark: String) -> String { "builtin printf '\\036\(mark)'" }
}
