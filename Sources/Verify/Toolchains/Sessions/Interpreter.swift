import DocgenChecks
import DocgenDiagnostics
import DocgenMachine
import DocgenPatterns
import DocgenPlatform
import DocgenProcesses
import DocgenSandbox
import DocgenServices
import DocgenText

/// The process that runs all the terminal sessions of one page. It is steered through named pipes in its own folder,
/// which work from inside the sandbox too.
package final class Interpreter {
    private let toolchain: any SessionToolchain
    private let folder: Path
    private let instructions: NamedPipe
    private let statuses: NamedPipe
    /// Those of earlier commands that left a process running. It would block if nobody read what it prints.
    private var lingering: [NamedPipe] = []
    private let cancellation = Cancellation()
    private let outcome = Locked<Result<ProcessResult, Diagnostic>?>(nil)
    private let process = Locked<pid_t?>(nil)
    private var worker: Worker?
    private var commandCount = 0

    /// Any of the page's sessions will do for the check, since they all have the same services and ports.
    package init(_ toolchain: any SessionToolchain, for check: Check, machine: Machine, beside services: LeasedServices)
        throws(Diagnostic)
    {
        try machine.ports.requireFree(for: check)
        self.toolchain = toolchain
        let folder = try machine.scratch.makeFolder()
        self.folder = folder
        let folders = ExampleFolders(root: folder)
        try folders.create()
        instructions = try NamedPipe(at: folder / "instructions", staysOpen: true)
        statuses = try NamedPipe(at: folder / "statuses", staysOpen: true)
        var (command, toolchainPaths) = try toolchain.launch(in: folders)
        command.words = ["/bin/sh", "-c", "exec \"$@\" < \(instructions.path)", "sh"] + command.words
        command.environment.merge(services.variables) { $1 }
        command.cancellation = cancellation
        command.onStart = { [process] id in process.withLock { $0 = id } }
        let permissions = Sandbox.Permissions(
            writing: [folder], reading: toolchainPaths, network: .init(of: check, services: services.ports))
        worker = Worker { [command, outcome] in
            let result = Result { () throws(Diagnostic) in
                try machine.launcher.run(
                    command, with: permissions, within: TimeLimit(seconds: .infinity), outputLimit: Limits.outputBytes)
            }
            outcome.withLock { $0 = result }
        }
        if worker == nil { throw Diagnostic(FileError("cannot start a thread for", folder, code: EAGAIN)) }
    }

    private var isRunning: Bool { worker != nil }

    /// Ends it, and whatever its commands left running.
    package func stop() {
        cancellation.cancel()
        worker?.join()
        worker = nil
        Files.removeTree(folder)
    }

    /// Runs the commands of one listing, which share its limits of time and output.
    package func play(_ commands: [String], of check: Check, beside services: LeasedServices) throws(Diagnostic)
        -> [CommandResult]
    {
        var timeLimit = services.timeLimit(of: check)
        var room = Limits.outputBytes
        var results: [CommandResult] = []
        for command in commands where isRunning {
            let source = services.withRealAddresses(toolchain.source(of: command))
            let (ending, output) = try run(source, within: &timeLimit, room: room)
            room -= output.count
            let shown = services.withShownAddresses(toolchain.tidying(output).asShownByTerminal)
            results.append(CommandResult(ending: ending, output: shown, endedSession: !isRunning))
        }
        return results
    }

    private func run(_ source: String, within timeLimit: inout TimeLimit, room: Int) throws(Diagnostic) -> (
        ProcessEnding, [UInt8]
    ) {
        commandCount += 1
        let file = folder / "source"
        try reporting { () throws(FileError) in try Files.write(Array(source.utf8), to: file) }
        let pipe = try NamedPipe(at: folder / "output-\(commandCount)", staysOpen: false)
        instructions.write(toolchain.instruction(source: file, output: pipe.path, status: statuses.path) + "\n")
        var output: [UInt8] = []
        while true {
            let processResult = try outcome.withLock { $0 }?.get()
            let status = Int32(String(bytes: statuses.read(waitingMilliseconds: 2).bytes).trimmed)
            lingering.removeAll { !$0.read().hasWriters }
            let (bytes, hasWriters) = pipe.read()
            output += bytes
            if let status, output.count <= room {
                if hasWriters { lingering.append(pipe) }
                return (.exited(status), output)
            }
            if let id = process.withLock({ $0 }) { timeLimit.watch(id) }
            let limit: ProcessEnding? = output.count > room ? .printedTooMuch : timeLimit.isReached() ? .timedOut : nil
            guard let ending = limit ?? processResult?.ending else { continue }
            stop()
            return (ending, output + (output.isEmpty ? processResult?.errors ?? [] : []))
        }
    }
}

/// A shell or a Python that can take a page's commands one at a time.
package protocol SessionToolchain: Toolchain {
    /// Writes what it needs to the folder, and returns a program that reads instructions from standard input.
    func launch(in folders: ExampleFolders) throws(Diagnostic) -> (Command, toolchainPaths: [Path])
    /// What the program is given to run for a command.
    func source(of command: String) -> String
    /// One line that has the program run the source, write what it prints to `output`, and then a line with its
    /// status to `status`.
    func instruction(source: Path, output: Path, status: Path) -> String
    /// The output as a person at a terminal would have seen it.
    func tidying(_ output: [UInt8]) -> [UInt8]
}

extension SessionToolchain {
    package func build(in workspace: Workspace) -> Build { Build(.succeeded, performer: .interpreter(self)) }
}
