import DocgenDiagnostics
import DocgenPlatform
import DocgenProcesses
import DocgenText

/// Runs a program so that an accident in it does no harm. It uses bubblewrap, Landlock or `sandbox-exec`.
package struct Sandbox: Sendable {
    /// What one program may reach, beyond what all may read.
    package struct Permissions: Sendable {
        let writable: [Path]
        let readable: [Path]
        let network: Network

        package init(writing writable: [Path] = [], reading readable: [Path] = [], network: Network = Network()) {
            self.writable = writable
            self.readable = readable
            self.network = network
        }
    }

    /// The loopback ports of the machine at which a service and its recorder listen.
    package struct ServicePorts: Codable, Sendable {
        let own: UInt16
        let recorder: UInt16

        package init(own: UInt16, recorder: UInt16) {
            self.own = own
            self.recorder = recorder
        }
    }

    /// Where a program may connect.
    package struct Network: Codable, Sendable {
        /// Whether it may connect anywhere.
        let isOpen: Bool
        let services: [ServicePorts]
        /// The fixed ports on which it serves itself.
        let listening: [UInt16]

        /// Those to which it may connect, where it shares the machine's network.
        var ports: [UInt16] { services.flatMap { [$0.own, $0.recorder] } + listening }
        /// Those at which its services may call it.
        var callbackPorts: [UInt16] { services.isEmpty ? [] : listening }

        package init(isOpen: Bool = false, services: [ServicePorts] = [], listening: [UInt16] = []) {
            self.isOpen = isOpen
            self.services = services
            self.listening = listening
        }
    }

    private let mechanism: any SandboxMechanism
    private let supervisor: Supervisor
    private let sharedView: FileView

    package var name: String { mechanism.name }

    /// Takes the first mechanism that works here. `DOCGEN_SANDBOX` may name the only one to try.
    package init(
        choosing environment: [String: String], reading readable: [Path], locate: (String) -> Path?,
        supervisor: Supervisor
    ) throws(Diagnostic) {
        let wanted = environment["DOCGEN_SANDBOX"].flatMap { $0.isEmpty ? nil : $0.lowercased() }
        let all: [any SandboxMechanism] = [
            Bubblewrap(program: locate("bwrap")), Landlock(), SandboxExec(program: locate("/usr/bin/sandbox-exec")),
        ]
        var view = FileView(home: Path.home?.resolved.flatMap { $0.isRoot ? nil : $0 })
        view.show(readable)
        view.show(executableFile?.resolved.map(InstalledTools.installation) ?? [])
        var reasons: [String] = []
        for mechanism in all where wanted == nil || wanted == mechanism.name.lowercased() {
            let candidate = Sandbox(mechanism: mechanism, supervisor: supervisor, sharedView: view)
            guard let reason = mechanism.reasonForAbsence ?? candidate.reasonForFailing else {
                self = candidate
                return
            }
            reasons.append("\(mechanism.name): \(reason)")
        }
        guard !reasons.isEmpty else {
            let message = "DOCGEN_SANDBOX names no sandbox"
            let hint = "set it to bubblewrap, landlock or sandbox-exec"
            throw .error(.sandboxUnavailable, message, at: nil, hint: hint, fault: .setup)
        }
        throw .error(
            .sandboxUnavailable, "examples run in a sandbox, but none works on this machine", at: nil,
            details: reasons,
            hint: "on Linux, install the package bubblewrap and allow user namespaces, or use kernel 6.7 or later",
            fault: .setup)
    }

    private init(mechanism: any SandboxMechanism, supervisor: Supervisor, sharedView: FileView) {
        self.mechanism = mechanism
        self.supervisor = supervisor
        self.sharedView = sharedView
    }

    private var reasonForFailing: String? {
        let command = Command(["/bin/sh", "-c", "exit 7"], environment: [:], folder: Path("/"))
        do {
            let result = try run(command, with: Permissions(), within: TimeLimit(seconds: 60), outputLimit: 1 << 16)
            return result.ending == .exited(7) ? nil : result.text.lines.first ?? "it " + result.ending.phrase
        } catch {
            return error.details.first ?? error.message
        }
    }

    /// Whether such a program has ports of its own, and so cannot meet the machine's servers or another example's.
    package func hasOwnPorts(with network: Network) -> Bool { mechanism.hasOwnNetwork && !network.isOpen }

    /// Throws if the sandbox itself fails, so that this is never taken for the program's own failure.
    package func run(
        _ command: Command, with permissions: Permissions, within limit: TimeLimit, outputLimit: Int
    ) throws(Diagnostic) -> ProcessResult {
        let request = request(for: command, with: permissions)
        defer {
            for folder in [request.control] + mechanism.foldersToClear(after: request) { Files.removeTree(folder) }
        }
        var result: ProcessResult
        do throws(FileError) {
            try Files.makeFolder(request.control)
            let relays = hasOwnPorts(with: permissions.network) ? try request.relaysOutside() : []
            defer { for relay in relays { relay.stop() } }
            let confined = try mechanism.confining(command, as: request)
            result = try supervisor.run(confined, within: limit, outputLimit: outputLimit)
        } catch {
            throw Diagnostic(error)
        }
        guard mechanism.usesLauncher, result.ending != .timedOut, result.ending != .printedTooMuch else {
            return result
        }
        guard let ending = request.recordedEnding else {
            let details = Excerpt.of(String(bytes: result.errors).lines.suffix(5))
            throw .error(
                .sandboxUnavailable, "the sandbox (\(name)) failed to run a program", at: nil, details: details,
                fault: .setup)
        }
        result.ending = ending
        return result
    }

    private func request(for command: Command, with permissions: Permissions) -> LaunchRequest {
        let control = supervisor.folder / "sandbox-\(UUID().uuidString)"
        var view = sharedView
        view.writable = permissions.writable + [control]
        view.show(permissions.readable + InstalledTools.installation(of: Path(command.words[0])))
        view.show(InstalledTools.paths(in: command.environment["PATH"]))
        // It is often a link into /run.
        if permissions.network.isOpen { view.show([Path("/etc/resolv.conf")]) }
        return LaunchRequest(words: command.words, view: view, network: permissions.network, control: control)
    }
}
