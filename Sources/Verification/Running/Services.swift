import DocgenContent
import DocgenDiagnostics
import DocgenPlatform
import DocgenProcesses
import DocgenText

/// The site's services. Each starts when an example first needs it, and only once.
struct Services: Sendable {
    private static let startSeconds = 60

    private let host: Host
    private let servers: [String: Once<Server, Diagnostic>]

    init(host: Host) {
        self.host = host
        servers = host.settings.services.mapValues { _ in Once() }
    }

    /// The variables that give an example the addresses of these services.
    func addresses(of services: [Service]) throws(Diagnostic) -> [String: String] {
        var variables: [String: String] = [:]
        for service in services {
            let server = try servers[service.name]?.value { () throws(Diagnostic) in try start(service) }
            variables[service.variable] = server.map { "http://127.0.0.1:\($0.port)" }
        }
        return variables
    }

    /// What an example did beside a service that has died says nothing of the example.
    func requireRunning(_ services: [Service]) throws(Diagnostic) {
        for service in services {
            guard let server = servers[service.name]?.existing, server.hasStopped else { continue }
            throw Self.failure(of: service, "stopped while examples needed it", server)
        }
    }

    func stop() {
        for server in servers.values { server.existing?.stop() }
    }

    private func start(_ service: Service) throws(Diagnostic) -> Server {
        let supervisor = try host.supervisor()
        let temporary = try host.makeFolder()
        let log = try host.freshPath()
        let command = Command(
            ["/bin/sh", "-c", service.command], environment: host.environment(temporary: temporary),
            folder: host.settings.root)
        let server = try reporting { () throws(FileError) in try Server(command, log: log, supervisor: supervisor) }
        guard let ending = server.awaitPort(seconds: Self.startSeconds) else { return server }
        server.stop()
        let what =
            ending == .timedOut
            ? "did not answer on 127.0.0.1:$PORT within \(Self.startSeconds) s" : "\(ending.phrase) before it listened"
        throw Self.failure(of: service, what, server)
    }

    private static func failure(of service: Service, _ what: String, _ server: Server) -> Diagnostic {
        .error(
            .exampleFailed, "the service '\(service.name)' \(what)", at: service.location,
            details: Excerpt.of(server.output.lines),
            fault: .setup)
    }
}
