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

    /// Starts the program with a free port in `PORT`, and in `PUBLIC_URL` the address at which its clients reach it.
    package init(_ command: Command, publicPort: UInt16?, log: Path, supervisor: Supervisor) throws(FileError) {
        guard let free = Self.reservePort() else { throw FileError("cannot find a free port", command.folder) }
        port = free
        var command = command
        command.environment["PORT"] = String(port)
        command.environment.merge(["PUBLIC_URL": Loopback.url(of: publicPort ?? port)]) { own, _ in own }
        self.supervisor = supervisor
        self.log = log
        process = try supervisor.start(command, log: log)
    }

    /// How many bytes it has printed.
    package var outputSize: Int { Files.status(of: log)?.size ?? 0 }

    /// The end of what it has printed since then.
    package func output(since size: Int = 0) -> String {
        let descriptor = open(log.string, O_RDONLY | O_CLOEXEC)
        defer { close(descriptor) }
        var bytes = [UInt8](repeating: 0, count: 1 << 16)
        let count = pread(descriptor, &bytes, bytes.count, off_t(max(size, outputSize - bytes.count)))
        return String(bytes: bytes.prefix(max(count, 0)))
    }

    /// A socket that listens on a port which no server is about to take.
    package static func spareListener() -> (socket: Int32, port: UInt16)? {
        while let free = Loopback.listening(on: 0) {
            guard reservedPorts.withLock({ $0.contains(free.port) }) else { return free }
            close(free.socket)
        }
        return nil
    }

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
