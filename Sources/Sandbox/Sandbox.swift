import DocgenDiagnostics
import DocgenPlatform
import DocgenProcesses
import DocgenText

/// Runs a program so that an accident in it does no harm. It uses bubblewrap, Landlock or `sandbox-exec`.
package struct Sandbox: Sendable {
    /// What a program may reach, beyond reading the system's own files.
    package struct Permissions: Sendable {
        package var writable: [Path] = []
        package var readable: [Path] = []
        /// Like `readable`, except that a path is ignored if it would expose the whole home folder.
        package var toolchains: [Path] = []
        /// Loopback ports of the machine itself.
        package var ports: [UInt16] = []

        package init() {}
    }

    private let mechanism: any SandboxMechanism
    private let supervisor: Supervisor
    private let home: Path?

    package var name: String { mechanism.name }

    /// Takes the first mechanism that works here. `DOCGEN_SANDBOX` may name the only one to try.
    package init(choosing environment: [String: String], locate: (String) -> Path?, supervisor: Supervisor)
        throws(Diagnostic)
    {
        let wanted = environment["DOCGEN_SANDBOX"].flatMap { $0.isEmpty ? nil : $0.lowercased() }
        let all: [any SandboxMechanism] = [
            Bubblewrap(program: locate("bwrap")), Landlock(), SandboxExec(program: locate("/usr/bin/sandbox-exec")),
        ]
        let home = environment["HOME"].flatMap { $0.hasPrefix("/") ? Path($0).resolved : nil }
        var reasons: [String] = []
        for mechanism in all where wanted == nil || wanted == mechanism.name.lowercased() {
            let candidate = Sandbox(
                mechanism: mechanism, supervisor: supervisor, home: home?.isRoot == true ? nil : home)
            guard let reason = mechanism.reasonForAbsence ?? candidate.reasonForFailing else {
                self = candidate
                return
            }
            reasons.append("\(mechanism.name): \(reason)")
        }
        guard !reasons.isEmpty else {
            let message = "DOCGEN_SANDBOX must be bubblewrap, landlock or sandbox-exec"
            throw .error(.sandboxUnavailable, message, at: nil, fault: .setup)
        }
        throw .error(
            .sandboxUnavailable, "examples must run in a sandbox here, but this machine cannot give one", at: nil,
            details: reasons,
            hint: "on Linux, install the package bubblewrap and allow user namespaces, or use kernel 6.7 or later",
            fault: .setup)
    }

    private init(mechanism: any SandboxMechanism, supervisor: Supervisor, home: Path?) {
        self.mechanism = mechanism
        self.supervisor = supervisor
        self.home = home
    }

    private var reasonForFailing: String? {
        let command = Command(["/bin/sh", "-c", "exit 7"], environment: [:], folder: Path("/"))
        do {
            let result = try run(command, with: Permissions(), seconds: 60, outputLimit: 1 << 16)
            return result.ending == .exited(7) ? nil : result.text.lines.first ?? "it " + result.ending.phrase
        } catch {
            return error.details.first ?? error.message
        }
    }

    /// Throws if the sandbox itself fails, so that this is never taken for the program's own failure.
    package func run(
        _ command: Command, with permissions: Permissions, seconds: Double, outputLimit: Int
    ) throws(Diagnostic) -> ProcessResult {
        let control = supervisor.folder / "sandbox-\(UUID().uuidString)"
        defer { Files.removeTree(control) }
        let request = LaunchRequest(
            words: command.words, view: FileView(of: permissions, for: command, home: home, control: control),
            ports: permissions.ports, control: control)
        var result: ProcessResult
        do throws(FileError) {
            try Files.makeFolder(control)
            let relays = mechanism.hasOwnNetwork ? try request.relaysToServices() : []
            defer { for relay in relays { relay.stop() } }
            var wrapped = command
            wrapped.words = mechanism.words(for: request, in: command.folder)
            result = try supervisor.run(wrapped, seconds: seconds, outputLimit: outputLimit)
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
}

/// One system's way of confining a program.
protocol SandboxMechanism: Sendable {
    var name: String { get }
    /// Why it clearly cannot work on this machine; nil if it is worth trying.
    var reasonForAbsence: String? { get }
    /// Whether `SandboxLauncher` starts the program, and records how it ended.
    var usesLauncher: Bool { get }
    /// Whether the program has a loopback of its own, to which services must be relayed.
    var hasOwnNetwork: Bool { get }
    func words(for request: LaunchRequest, in folder: Path) -> [String]
}
