import DocgenPlatform
import DocgenText

/// A program that runs in the background and listens on a loopback port.
package final class Server: Sendable {
    /// The ports that were given to servers, which look free until those have started.
    private static let reservedPorts = Locked<Set<UInt16>>([])

    package let port: UInt16
    /// The process that leads its group.
    package let process: pid_t
    private let supervisor: Supervisor
    private let log: Path
    private let ending = Locked<ProcessEnding?>(nil)

    /// Starts the program with a free port in `PORT`.
    package init(_ command: Command, log: Path, supervisor: Supervisor) throws(FileError) {
        guard let free = Self.reservePort() else { throw FileError("cannot find a free port", command.folder) }
        port = free
        var command = command
        command.environment["PORT"] = String(port)
        self.supervisor = supervisor
        self.log = log
        process = try supervisor.start(command, log: log)
    }

    /// All that it has printed, up to a megabyte.
    package var output: String { String(bytes: (try? Files.read(log, limit: 1 << 20)) ?? []) }

    /// Waits for the port to answer. Returns how the program ended if it never does.
    package func awaitPort(seconds: Int) -> ProcessEnding? {
        var limit = TimeLimit(seconds: Double(seconds), watching: [process])
        while !isListening {
            // A command may put the server in the background and succeed.
            if let ending = currentEnding, ending != .exited(0) || kill(-process, 0) != 0 { return ending }
            if limit.isReached() || supervisor.cancellation.isCancelled { return .timedOut }
            usleep(10_000)
        }
        return nil
    }

    package var hasStopped: Bool { currentEnding != nil && !isListening }

    /// Sends SIGTERM, waits up to a second, and then kills the whole process group.
    package func stop() {
        kill(-process, SIGTERM)
        for _ in 0..<200 where currentEnding == nil { usleep(5000) }
        supervisor.endGroup(of: process)
        if currentEnding == nil { waitpid(process, nil, 0) }
        Self.reservedPorts.withLock { _ = $0.remove(port) }
    }

    private static func reservePort() -> UInt16? {
        while let free = Loopback.listening(on: 0) {
            close(free.socket)
            if reservedPorts.withLock({ $0.insert(free.port).inserted }) { return free.port }
        }
        return nil
    }

    private var currentEnding: ProcessEnding? {
        ending.withLock { ending in
            var status: Int32 = 0
            if ending == nil, waitpid(process, &status, WNOHANG) == process {
                ending = ProcessEnding(waitStatus: status)
            }
            return ending
        }
    }

    private var isListening: Bool { Loopback.connected(to: port).map(close) != nil }
}
