import DocgenChecks
import DocgenDiagnostics
import DocgenLanguages
import DocgenMachine
import DocgenPatterns
import DocgenPlatform
import DocgenProcesses
import DocgenText

/// Terminal sessions. Bash runs them as it would at a prompt, so with no `-e`, but with `pipefail`.
struct ConsoleToolchain: SessionToolchain {
    private let bash: Bash
    private let machine: Machine
    private let packagePrograms: @Sendable () throws(Diagnostic) -> Path?
    private let packageFolder = Once<Path?, Diagnostic>()

    private let programs: SessionPrograms
    let identity: ToolchainIdentity

    init(_ setup: ToolchainSetup, packagePrograms: @escaping @Sendable () throws(Diagnostic) -> Path?)
        throws(ToolchainError)
    {
        self.packagePrograms = packagePrograms
        bash = try Bash(setup.orBase)
        machine = setup.machine
        programs = try SessionPrograms(of: setup)
        identity = programs.adding(to: bash.tool.identity)
    }

    func launch(in folders: ExampleFolders, for check: Check) throws(Diagnostic) -> (Command, toolchainPaths: [Path]) {
        var environment = machine.environment.ofExample(in: folders)
        let executables = try packageFolder.value(packagePrograms).map { [$0.string] } ?? []
        environment["PATH"] =
            (executables + bash.commandFolders + (try programs.install(in: folders)) + [environment["PATH"] ?? ""])
            .joined(separator: ":")
        // At a terminal, Python's two outputs come in the order in which they were written.
        environment["PYTHONUNBUFFERED"] = "1"
        try Files.write(HarnessFile.shellSession.file, in: folders.root)
        environment["BASH_ENV"] = (folders.root / HarnessFile.shellSession.rawValue).string
        if check.measuresLines {
            try Self.measure(check.projectStep?.measuredLanguages ?? [], in: folders, environment: &environment)
        }
        let words = bash.words + ["-O", "expand_aliases", "-s"]
        return (
            Command(words, environment: environment, folder: folders.working),
            bash.tool.installation + programs.installation
        )
    }

    /// Has Python and Node load the harness that measures the lines of saved files.
    private static func measure(_ languages: [String], in folders: ExampleFolders, environment: inout [String: String])
        throws(Diagnostic)
    {
        func add(_ value: String, to name: String, separator: String) {
            environment[name] = ([value] + [environment[name]].compactMap(\.self)).joined(separator: separator)
        }
        let folder = folders.root / "saved"
        if languages.contains(Language.python.name) {
            try Files.write(HarnessFile.pythonLines.file, in: folder)
            try Files.write(["sitecustomize.py": HarnessFile.pythonSavedLines.text], in: folder / "startup")
            add((folder / "startup").string, to: "PYTHONPATH", separator: ":")
        }
        if languages.contains(Language.javascript.name) {
            try Files.write(HarnessFile.nodeLines.file.merging(HarnessFile.nodeSavedLines.file) { $1 }, in: folder)
            add("--require \(folder / HarnessFile.nodeSavedLines.rawValue)", to: "NODE_OPTIONS", separator: " ")
        }
    }

    /// The command, changed so that it notes each job that it starts, and so that a writer whose reader has finished does
    /// not fail its pipeline.
    func source(of command: String) -> String {
        guard let outline = ShellOutline(command) else { return bash.leniency.addingWarning(to: command) }
        // These would find nothing to list in a further subshell.
        let writers = outline.pipelines.flatMap { $0.commands.dropLast() }.filter {
            !["jobs", "trap"].contains($0.words.first)
        }
        let forgiving = ") || builtin exit $(($? == \(128 + SIGPIPE) ? 0 : $?)); }"
        let noting = #" __docgen_jobs+=" $!:$__docgen_number" __docgen_last_start=$SECONDS;"#
        let insertions =
            outline.backgroundSigns.map { ($0, noting) }
            + writers.flatMap { [($0.range.lowerBound, "{ ( "), ($0.range.upperBound, forgiving)] }
        let ending = outline.commands.contains { $0.words.first == "exec" } ? "\n__docgen_require_own_output" : ""
        return command.splicing(insertions.map { ($0..<$0, $1) }) + ending
    }

    func source(ofPrelude code: String) -> String { code }

    var closingSource: String { "__docgen_finish" }

    /// `&& :` keeps the status of the command before from ending a shell with `-e`. Bash reads a pipe byte by byte, so the
    /// rest is in the harness, which knows the other two files by name.
    func instruction(_ number: Int, source: Path, output: Path, status: Path) -> String {
        #"__docgen_begin \#(number) && :; builtin eval -- "$__docgen_source" >\#(output) 2>&1 </dev/null; __docgen_end"#
    }

    /// A shell that is not interactive names its own file and a line in each message.
    func tidying(_ output: [UInt8]) -> [UInt8] {
        let prefix = bash.words[0] + ": "
        let lines = output.split(separator: .newline, omittingEmptySubsequences: false).map { line in
            guard line.starts(with: prefix.utf8) else { return line }
            let rest = String(bytes: line.dropFirst(prefix.utf8.count))
            let message = (rest.removingPrefix("eval: ") ?? rest).removingPrefix("line ")?.cut(at: ": ")?.after
            return ArraySlice((message.flatMap(Self.nameOfSignal) ?? "bash: \(message ?? rest)").utf8)
        }
        return Array(lines.joined(separator: [.newline]))
    }

    /// At a prompt, Bash says only `Aborted` where it here says `4711 Aborted   the command`.
    private static func nameOfSignal(in message: String) -> String? {
        let (process, rest) = message.firstWord
        guard Int(process) != nil else { return nil }
        return ProcessEnding.signalNames.values.first(where: rest.hasPrefix)
    }
}
