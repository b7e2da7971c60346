import DocgenChecks
import DocgenDiagnostics
import DocgenMachine
import DocgenPatterns
import DocgenPlatform
import DocgenProcesses
import DocgenText

/// Terminal sessions. Bash runs them as it would at a prompt, so with no `-e`.
struct ConsoleToolchain: SessionToolchain {
    let identity: ToolchainIdentity
    private let bash: [String]
    private let installation: [Path]
    private let leniency: BashLeniency
    private let commandFolders: [String]
    private let machine: Machine
    private let packagePrograms: @Sendable () throws(Diagnostic) -> Path?
    private let packageFolder = Once<Path?, Diagnostic>()

    init(_ setup: ToolchainSetup, packagePrograms: @escaping @Sendable () throws(Diagnostic) -> Path?)
        throws(ToolchainError)
    {
        self.packagePrograms = packagePrograms
        let setup = setup.orBase
        let tool = try setup.selectBash()
        identity = tool.identity
        bash = tool.words + setup.flags
        installation = tool.installation
        leniency = BashLeniency(of: tool)
        commandFolders = setup.paths
        machine = setup.machine
    }

    func launch(in folders: ExampleFolders) throws(Diagnostic) -> (Command, toolchainPaths: [Path]) {
        var environment = machine.environment.ofExample(in: folders)
        let executables = try packageFolder.value(packagePrograms).map { [$0.string] } ?? []
        environment["PATH"] = (executables + commandFolders + [environment["PATH"] ?? ""]).joined(separator: ":")
        // At a terminal, Python's two outputs come in the order in which they were written.
        environment["PYTHONUNBUFFERED"] = "1"
        let words = bash + ["-O", "expand_aliases", "-s"]
        return (Command(words, environment: environment, folder: folders.working), installation)
    }

    func source(of command: String) -> String { leniency.addingWarning(to: command) }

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
        let lines = output.split(separator: .newline, omittingEmptySubsequences: false).map { line in
            guard line.starts(with: (bash[0] + ": ").utf8),
                let rest = String(bytes: line).removingPrefix(bash[0] + ": ")
            else { return line }
            let message = (rest.removingPrefix("eval: ") ?? rest).removingPrefix("line ")?.cut(at: ": ")?.after
            return ArraySlice("bash: \(message ?? rest)".utf8)
        }
        return Array(lines.joined(separator: [.newline]))
    }
}
