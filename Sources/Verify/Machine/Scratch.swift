import DocgenDiagnostics
import DocgenPlatform
import DocgenProcesses

/// The temporary folder of one run, and the supervisor of its processes. Neither is made until it is needed.
package final class Scratch: Sendable {
    private let cancellation: Cancellation
    private let lazySupervisor = Once<Supervisor, FileError>()
    private let pathCount = Locked(0)

    init(cancellation: Cancellation) { self.cancellation = cancellation }

    package func supervisor() throws(Diagnostic) -> Supervisor {
        do {
            return try lazySupervisor.value { () throws(FileError) in try Supervisor(cancellation: cancellation) }
        } catch {
            var problem = Diagnostic(error)
            problem.hint = "examples are built under TMPDIR; set it to a folder that can be written"
            throw problem
        }
    }

    /// Stops the processes and removes the folder.
    package func finish() { lazySupervisor.existing?.finish() }

    /// A path in the temporary folder that nothing else uses.
    package func freshPath() throws(Diagnostic) -> Path {
        let number = pathCount.withLock { count in
            count += 1
            return count
        }
        return try supervisor().folder / String(number)
    }

    package func makeFolder(containing files: [String: String] = [:]) throws(Diagnostic) -> Path {
        let folder = try freshPath()
        try Files.write(files, in: folder)
        return folder
    }

    /// Runs a command outside the sandbox.
    package func run(_ command: Command, within limit: TimeLimit, outputLimit: Int) throws(Diagnostic) -> ProcessResult
    {
        let supervisor = try supervisor()
        return try reporting { () throws(FileError) in
            try supervisor.run(command, within: limit, outputLimit: outputLimit)
        }
    }
}

extension Files {
    /// Writes texts by their names, and makes the folder if there is none.
    package static func write(_ texts: [String: String], in folder: Path) throws(Diagnostic) {
        try reporting { () throws(FileError) in
            try makeFolder(folder)
            for (name, text) in texts { try write(Array(text.utf8), to: folder / name) }
        }
    }
}

/// Runs `body`, and turns a `FileError` into a `Diagnostic` that blames the setup.
package func reporting<Value>(_ body: () throws(FileError) -> Value) throws(Diagnostic) -> Value {
    do { return try body() } catch { throw Diagnostic(error) }
}
