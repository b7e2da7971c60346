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
///
/// Its harness appends a record to the file `failures` for each failure that no status shows: the number of the
/// command to blame or 0 for the current one, a space, a message and `Mark.lead`. With `-` before it, a record takes
/// back the same one.
package final class Interpreter {
    private static let closingSeconds = 3.0

    let toolchain: any SessionToolchain
    let folder: Path
    var files: SavedFiles
    var backgrounds: [BackgroundCommand] = []
    var lateFindings: [LateFinding] = []
    private let instructions: NamedPipe
    private let statuses: NamedPipe
    /// Those of earlier commands that left a process running. It would block if nobody read what it prints.
    private var lingering: [Int: NamedPipe] = [:]
    /// One that nothing writes to any more. Making a pipe costs as much as a short command.
    private var idlePipe: NamedPipe?
    /// The end of what each of those has printed.
    private var lateOutput: [Int: [UInt8]] = [:]
    private let cancellation = Cancellation()
    private let outcome = Locked<Result<ProcessResult, Diagnostic>?>(nil)
    private let process = Locked<pid_t?>(nil)
    private var worker: Worker?
    private var commandCount = 0
    /// Which command of which check each number stands for.
    private var places: [Int: (check: Check.ID, command: Int)] = [:]

    private var recordCount = 0
    private var failures: [(record: String, finding: LateFinding)] = []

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
        files = SavedFiles(in: folders, measuringLines: check.measuresLines)
        instructions = try NamedPipe(at: folder / "instructions", staysOpen: true)
        statuses = try NamedPipe(at: folder / "statuses", staysOpen: true)
        do { try files.give(check.projectStep?.givenFiles ?? [], beside: services) } catch { throw Diagnostic(error) }
        var (command, toolchainPaths) = try toolchain.launch(in: folders, for: check)
        command.input = instructions.path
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
        if let prelude = check.prelude { try run(prelude, for: check, beside: services) }
    }

    private func run(_ prelude: Check.Step, for check: Check, beside services: LeasedServices) throws(Diagnostic) {
        var timeLimit = services.timeLimit(of: check)
        let source = toolchain.source(ofPrelude: services.withRealAddresses(prelude.code.joined(separator: "\n")))
        let (ending, output) = try run(source, within: &timeLimit, room: Limits.outputBytes)
        guard !ending.isSuccess || !isRunning || !takeInnerStatuses().isEmpty else { return }
        stop()
        throw .error(
            .exampleFailed, "the prelude fails, so no session can run", at: Location(prelude.example.location.file),
            details: Excerpt.of(String(bytes: toolchain.tidying(output)).lines))
    }

    var isRunning: Bool { worker != nil }

    /// Ends it, and returns what showed only after its steps had finished.
    package func finish() -> [LateFinding] {
        var timeLimit = TimeLimit(seconds: Self.closingSeconds)
        if isRunning { _ = try? run(toolchain.closingSource, within: &timeLimit, room: Limits.outputBytes) }
        stopBackgrounds { _ in true }
        stop()
        return failures.map(\.finding) + lateFindings + files.lines
    }

    /// Ends it, and whatever its commands left running.
    private func stop() {
        cancellation.cancel()
        worker?.join()
        worker = nil
        readFailures()
    }

    deinit { Files.removeTree(folder) }

    /// Runs the commands of one listing, which share its limits of time and output.
    package func play(_ commands: [String], of check: Check, beside services: LeasedServices) throws(Diagnostic)
        -> [CommandResult]
    {
        var timeLimit = services.timeLimit(of: check)
        var room = Limits.outputBytes
        var results: [CommandResult] = []
        for command in commands where isRunning {
            let source = services.withRealAddresses(toolchain.source(of: command))
            places[commandCount + 1] = (check.id, results.count)
            let requestCount = services.requestCount
            let (ending, output) = try run(source, within: &timeLimit, room: room)
            readFailures()
            room -= output.count
            var result = CommandResult(
                ending: ending, output: shown(output, beside: services), endedSession: !isRunning)
            result.innerStatuses = takeInnerStatuses()
            result.hasSentRequest = services.requestCount > requestCount
            results.append(result)
        }
        return results
    }

    /// What a reader would see of some output.
    func shown(_ output: [UInt8], beside services: LeasedServices) -> [UInt8] {
        services.asShown(toolchain.tidying(output).asShownByTerminal)
    }

    /// The output of the last command, if that left a process running.
    func takeLingeringPipe() -> NamedPipe? { lingering.removeValue(forKey: commandCount) }

    func isPast(_ timeLimit: inout TimeLimit) -> Bool {
        if let id = process.withLock({ $0 }) { timeLimit.watch(id) }
        return timeLimit.isReached() || outcome.withLock { $0 != nil }
    }

    private func takeInnerStatuses() -> [Int32] {
        guard let noted = try? Files.read(folder / "inner", limit: Limits.outputBytes) else { return [] }
        Files.removeTree(folder / "inner")
        return String(bytes: noted).lines.compactMap { Int32($0) }.uniqued()
    }

    private func readFailures() {
        for record in Workspace.records(in: folder / "failures").dropFirst(recordCount) {
            recordCount += 1
            if let withdrawn = record.removingPrefix("-") {
                if let index = failures.firstIndex(where: { $0.record == withdrawn }) { failures.remove(at: index) }
                continue
            }
            let number = record.leadingNumber.flatMap { $0 > 0 ? $0 : nil } ?? places.keys.max() ?? 0
            guard let (check, command) = places[number] else { continue }
            let printed = String(bytes: toolchain.tidying(lateOutput[number] ?? []).asShownByTerminal)
            let message = (record.cut(at: " ")?.after ?? record) + "\n" + printed
            failures.append((record, LateFinding(.failure(message, command: command), of: check)))
        }
    }

    func run(_ source: String, within timeLimit: inout TimeLimit, room: Int) throws(Diagnostic) -> (
        ProcessEnding, [UInt8]
    ) {
        commandCount += 1
        let file = folder / "source"
        try reporting { () throws(FileError) in try Files.write(Array(source.utf8), to: file, oftenRewritten: true) }
        let pipe =
            if let idle = idlePipe.take() { idle } else {
                try NamedPipe(at: folder / "output-\(commandCount)", staysOpen: false)
            }
        instructions.write(
            toolchain.instruction(commandCount, source: file, output: pipe.path, status: statuses.path) + "\n")
        var output: [UInt8] = []
        while true {
            let processResult = try outcome.withLock { $0 }?.get()
            let status = Int32(String(bytes: statuses.read(waitingMilliseconds: 2).bytes).trimmed)
            for (number, pipe) in lingering {
                let (bytes, hasWriters) = pipe.read()
                lateOutput[number] = (lateOutput[number, default: []] + bytes).suffix(2048)
                if !hasWriters { lingering[number] = nil }
            }
            for background in backgrounds { background.drain() }
            let (bytes, hasWriters) = pipe.read()
            output += bytes
            if let status, output.count <= room {
                if hasWriters { lingering[commandCount] = pipe } else { idlePipe = pipe }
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
