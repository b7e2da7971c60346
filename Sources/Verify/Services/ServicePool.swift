import DocgenDiagnostics
import DocgenMachine
import DocgenPlatform
import DocgenProcesses
import DocgenSettings
import DocgenText

/// Processes of the site's services. Each serves one check at a time, and is started when none is free.
package final class ServicePool: Sendable {
    /// One check's use of a process.
    final class Lease {
        let service: Service
        private let pool: ServicePool
        private let server: Server
        private var isDiscarded = false

        fileprivate init(pool: ServicePool, service: Service, server: Server) {
            self.pool = pool
            self.service = service
            self.server = server
        }

        var port: UInt16 { server.port }
        var process: pid_t { server.process }
        var address: String { "http://127.0.0.1:\(port)" }

        /// Throws if the service has died, so that the example is not blamed for it.
        func requireRunning() throws(Diagnostic) {
            if server.hasStopped { throw pool.fail(service, "stopped while examples needed it", server) }
        }

        /// Keeps the process from serving another check.
        func discard() { isDiscarded = true }

        func end() {
            guard service.reset != .restart, !isDiscarded else { return server.stop() }
            pool.state.withLock { $0.free[service.name, default: []].append(server) }
        }
    }

    private struct State {
        var free: [String: [Server]] = [:]
        /// A service that has failed is not tried again, so that it is reported once and waited for once.
        var failures: [String: Diagnostic] = [:]
    }

    private static let startSeconds = 60

    private let machine: Machine
    private let state = Locked(State())

    package init(machine: Machine) { self.machine = machine }

    /// A process of the service, which has been reset if the service says how.
    func lease(_ service: Service) throws(Diagnostic) -> Lease {
        if let failure = state.withLock({ $0.failures[service.name] }) { throw failure }
        let free = state.withLock { $0.free[service.name]?.popLast() }
        let server = if let free { free } else { try start(service) }
        if case .post(let path) = service.reset {
            let status = server.post(to: path, seconds: Self.startSeconds)
            guard let status, (200..<300).contains(status) else {
                server.stop()
                let answer = status.map { "answered with status \($0)" } ?? "did not answer"
                throw fail(service, "\(answer) to the POST to \(path) that should reset it", server)
            }
        }
        return Lease(pool: self, service: service, server: server)
    }

    package func stop() {
        let servers = state.withLock { state in
            defer { state.free = [:] }
            return state.free.values.joined()
        }
        for server in servers { server.stop() }
    }

    private func start(_ service: Service) throws(Diagnostic) -> Server {
        let supervisor = try machine.scratch.supervisor()
        let log = try machine.scratch.freshPath()
        let command = Command(
            ["/bin/sh", "-c", service.command],
            environment: machine.environment.ofTool(temporary: try machine.scratch.makeFolder()),
            folder: machine.settings.root)
        let server = try reporting { () throws(FileError) in try Server(command, log: log, supervisor: supervisor) }
        guard let ending = server.awaitPort(seconds: Self.startSeconds) else { return server }
        server.stop()
        let what =
            ending == .timedOut
            ? "did not answer on 127.0.0.1:$PORT within \(Self.startSeconds) s" : "\(ending.phrase) before it listened"
        throw fail(service, what, server)
    }

    private func fail(_ service: Service, _ what: String, _ server: Server) -> Diagnostic {
        let failure = Diagnostic.error(
            .serviceFailed, "the service '\(service.name)' \(what)", at: service.location,
            details: Excerpt.of(server.output.lines), fault: .setup)
        return state.withLock { state in
            let first = state.failures[service.name] ?? failure
            state.failures[service.name] = first
            return first
        }
    }
}

extension Server {
    /// Sends the empty POST that resets a service. Returns the status; nil if the service gives none in time.
    fileprivate func post(to path: String, seconds: Int) -> Int? {
        guard let socket = Loopback.connected(to: port) else { return nil }
        defer { close(socket) }
        let head = ["POST \(path) HTTP/1.1", "Host: 127.0.0.1:\(port)", "Content-Length: 0", "Connection: close"]
        guard Files.send(Array((head + ["", ""]).joined(separator: "\r\n").utf8), to: socket) == nil else { return nil }

        // The answer is read to its end, since a service may send its status before it has done the work.
        var limit = TimeLimit(seconds: Double(seconds), watching: [process])
        var answer: [UInt8] = []
        var chunk = [UInt8](repeating: 0, count: 4096)
        while !limit.isReached() {
            var request = pollfd(fd: socket, events: Int16(POLLIN), revents: 0)
            guard poll(&request, 1, 100) > 0 else { continue }
            let count = read(socket, &chunk, chunk.count)
            guard count > 0 else { break }
            if answer.count < chunk.count { answer += chunk[..<count] }
        }
        return String(bytes: answer).removingPrefix("HTTP/")?.number(after: " ")
    }
}
