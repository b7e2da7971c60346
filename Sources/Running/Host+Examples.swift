import DocgenChecks
import DocgenContent
import DocgenDiagnostics
import DocgenPlatform
import DocgenProcesses
import DocgenSandbox

extension Host {
    /// Nil if it is turned off.
    func sandbox() throws(Diagnostic) -> Sandbox? {
        guard settings.examples.sandbox != .off else { return nil }
        return try lazySandbox.value { () throws(Diagnostic) in
            let project =
                [settings.project ?? settings.content, settings.content] + ExampleInputs.allPaths(of: settings)
            let supervisor = try supervisor()
            do throws(Diagnostic) {
                return try Sandbox(choosing: userEnvironment, reading: project, locate: locate, supervisor: supervisor)
            } catch var problem {
                problem.hint = [problem.hint, settings.examples.sandbox.wayOut].compactMap { $0 }.joined(
                    separator: "; ")
                throw problem
            }
        }
    }

    /// Nil unless an example has run in a sandbox.
    var sandboxName: String? { lazySandbox.existing?.name }

    /// Whether a check's fixed ports are the machine's own, which other programs and examples can take.
    func sharesPorts(with check: Check) -> Bool {
        !check.ports.isEmpty && (try? sandbox())?.hasOwnPorts(with: Sandbox.Network(of: check)) != true
    }

    /// An example would otherwise talk to whatever has the port, and might pass.
    func requireFreePorts(for check: Check) throws(Diagnostic) {
        guard sharesPorts(with: check) else { return }
        // An earlier example's server has been killed, but may not be gone yet.
        var limit = TimeLimit(seconds: 10)
        for port in usedPorts.withLock({ $0.intersection(check.ports) }) {
            while Loopback.isTaken(port), !limit.isReached() { usleep(5000) }
        }
        guard let port = check.ports.first(where: Loopback.isTaken) else {
            return usedPorts.withLock { $0.formUnion(check.ports) }
        }
        throw .error(
            .portTaken, "this listens on port \(port), but another program is using that port",
            at: check.subject.example.location, hint: "stop that program, or choose another port", fault: .setup)
    }

    /// Runs an example's program, inside the sandbox if there is one.
    func runExample(
        _ command: Command, with permissions: Sandbox.Permissions, within limit: TimeLimit, outputLimit: Int
    ) throws(Diagnostic) -> ProcessResult {
        guard let sandbox = try sandbox() else { return try run(command, within: limit, outputLimit: outputLimit) }
        return try sandbox.run(command, with: permissions, within: limit, outputLimit: outputLimit)
    }
}

extension Sandbox.Permissions {
    init(writing writable: [Path], reading readable: [Path], network: Sandbox.Network = .init()) {
        self.init()
        self.writable = writable
        self.readable = readable
        self.network = network
    }
}

extension Sandbox.Network {
    init(of check: Check, services: [UInt16] = []) {
        self.init()
        isOpen = check.usesNetwork
        listening = check.ports
        self.services = services
    }
}

extension SandboxUse {
    fileprivate var wayOut: String? {
        let trust = "or, if you trust these examples with your own files, pass --no-sandbox"
        switch self {
        case .on: return trust + " or set 'examples.sandbox: false' in docgen.yml"
        case .onWhateverTheSettings: return trust
        case .off, .always: return nil
        }
    }
}
