import DocgenChecks
import DocgenDiagnostics
import DocgenMachine
import DocgenPatterns
import DocgenPlatform
import DocgenProcesses
import DocgenText

/// Terminal sessions. Bash runs them as it would at a prompt, so with no `-e`.
struct ConsoleToolchain: SessionToolchain {
    private let bash: Bash
    private let machine: Machine
    private let packagePrograms: @Sendable () throws(Diagnostic) -> Path?
    private let packageFolder = Once<Path?, Diagnostic>()

    var identity: ToolchainIdentity { bash.tool.identity }

    init(_ setup: ToolchainSetup, packagePrograms: @escaping @Sendable () throws(Diagnostic) -> Path?)
        throws(ToolchainError)
    {
        self.packagePrograms = packagePrograms
        bash = try Bash(setup.orBase)
        machine = setup.machine
    }

    func launch(in folders: ExampleFolders) throws(Diagnostic) -> (Command, toolchainPaths: [Path]) {
        var environment = machine.environment.ofExample(in: folders)
        let executables = try packageFolder.value(packagePrograms).map { [$0.string] } ?? []
        environment["PATH"] = (executables + bash.commandFolders + [environment["PATH"] ?? ""]).joined(separator: ":")
        // At a terminal, Python's two outputs come in the order in which they were written.
        environment["PYTHONUNBUFFERED"] = "1"
        let words = bash.words + ["-O", "expand_aliases", "-s"]
        return (Command(words, environment: environment, folder: folders.working), bash.tool.installation)
    }

    func source(of command: String) -> String { bash.leniency.addingWarning(to: command) }

    /// The subshell gives `$?` the status of the command before, and `&& :` keeps that from ending a shell with `-e`.
    func instruction(source: Path, output: Path, status: Path) -> String {
        """
        IFS= builtin read -r -d '' __docgen_source < \(source) || :; (builtin exit ${__docgen_status:-0}) && :; \
        builtin eval -- "$__docgen_source" > \(output) 2>&1 < /dev/null; \
        __docgen_status=$?; builtin echo $__docgen_status > \(status)
        """
    }

    /// A shell that is not interactive names its own file and a line in each message.
    func tidying(_ output: [UInt8]) -> [UInt8] {
        let prefix = bash.words[0] + ": "
        let lines = output.split(separator: .newline, omittingEmptySubsequences: false).map { line in
            guard line.starts(with: prefix.utf8) else { return line }
            let rest = String(bytes: line.dropFirst(prefix.utf8.count))
            let message = (rest.removingPrefix("eval: ") ?? rest).removingPrefix("line ")?.cut(at: ": ")?.after
            return ArraySlice("bash: \(message ?? rest)".utf8)
        }
        return Array(lines.joined(separator: [.newline]))
    }
}
