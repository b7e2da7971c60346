import DocgenDiagnostics
import DocgenMachine
import DocgenPatterns
import DocgenPlatform
import DocgenProcesses
import DocgenSettings
import DocgenText
import DocgenTraffic

/// Processes of the site's services. Each serves one check at a time, and is started when none is free.
package final class ServicePool: Sendable {
    /// A process of a service, with the recorder that stands before it.
    struct Instance {
        let server: Server
        let recorder: Recorder

        func stop() {
            recorder.stop()
            server.stop()
        }
    }

    /// One check's use of a process.
    final class Lease {
        let service: Service
        let instance: Instance
        private let pool: ServicePool
        private var isDiscarded = false

        fileprivate init(pool: ServicePool, service: Service, instance: Instance) {
            self.pool = pool
            self.service = service
            self.instance = instance
        }

        var server: Server { instance.server }

        /// Throws if the service has died, so that the example is not blamed for it.
        func requireRunning() throws(Diagnostic) {
            if server.hasStopped { throw pool.fail(service, "stopped while examples needed it", server) }
        }

        /// Keeps the process from serving another check.
        func discard() { isDiscarded = true }

        func end() {
            guard service.reset != .restart, !isDiscarded else { return instance.stop() }
            pool.state.withLock { $0.free[service.name, default: []].append(instance) }
        }
    }

    private struct State {
        var free: [String: [Instance]] = [:]
        /// A service that has failed is not tried again, so that it is reported once and waited for once.
        var failures: [String: Diagnostic] = [:]
    }

    private static let startSeconds = 60

    private let machine: Machine
    private let state = Locked(State())

    package init(machine: Machine) { self.machine = machine }

    /// A process of the service, which has been reset if the service says how. Throws a warning if an optional one
    /// cannot start.
    func lease(_ service: Service) throws(Diagnostic) -> Lease {
        if let failure = state.withLock({ $0.failures[service.name] }) { throw failure }
        let free = state.withLock { $0.free[service.name]?.popLast() }
        let instance = if let free { free } else { try start(service) }
        let server = instance.server
        if case .post(let path) = service.reset {
            let status = server.post(to: path, seconds: Self.startSeconds)
            guard let status, (200..<300).contains(status) else {
                instance.stop()
                let answer = status.map { "answered with status \($0)" } ?? "did not answer"
                throw fail(service, "\(answer) to the POST to \(path) that should reset it", server)
            }
        }
        return Lease(pool: self, service: service, instance: instance)
    }

    package func stop() {
        let servers = state.withLock { state in
            defer { state.free = [:] }
            return state.free.values.joined()
        }
        for server in servers { server.stop() }
    }

    private func start(_ service: Service) throws(Diagnostic) -> Instance {
        let supervisor = try machine.scratch.supervisor()
        let log = try machine.scratch.freshPath()
        let command = Command(
            ["/bin/sh", "-c", service.command ?? ""],
            environment: machine.environment.ofTool(temporary: try machine.scratch.makeFolder()),
            folder: machine.settings.root)
        let noPort = Diagnostic(FileError("cannot find a free port", command.folder, code: EADDRINUSE))
        guard let listener = Server.spareListener() else { throw noPort }
        // A sandbox with a network of its own shows the recorder at the service's own port.
        let publicPort = machine.launcher.hasOwnNetwork ? nil : listener.port
        let server = try reporting { () throws(FileError) in
            try Server(command, publicPort: publicPort, log: log, supervisor: supervisor)
        }
        guard let recorder = Recorder(on: listener, forwardingTo: server.port) else {
            server.stop()
            throw noPort
        }
        let instance = Instance(server: server, recorder: recorder)
        guard let ending = server.awaitPort(seconds: Self.startSeconds) else { return instance }
        instance.stop()
        let what =
            ending == .timedOut
            ? "did not answer on 127.0.0.1:$PORT within \(Self.startSeconds) s" : "\(ending.phrase) before it listened"
        guard service.isOptional else { throw fail(service, what, server) }
        throw fail(service, "\(what), so its examples cannot be checked", server, severity: .warning)
    }

    private func fail(_ service: Service, _ what: String, _ server: Server, severity: Diagnostic.Severity = .error)
        -> Diagnostic
    {
        var failure = Diagnostic.error(
            .serviceFailed, "the service '\(service.name)' \(what)", at: service.location,
            details: Excerpt.of(server.output().lines), fault: severity == .error ? .setup : .content)
        failure.severity = severity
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
        // The answer is read to its end, since a service may send its status before it has done the work.
        let request = SentRequest(
            method: "POST", target: path, headers: [HTTPHeader(name: "Connection", value: "close")])
        return HTTPClient(connectingTo: port, asPort: port)
            .send(request, within: TimeLimit(seconds: Double(seconds), watching: [process])) { false }.exchange
            .response?.status
    }
}
