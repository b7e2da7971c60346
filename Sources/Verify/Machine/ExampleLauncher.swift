import DocgenCaching
import DocgenChecks
import DocgenDiagnostics
import DocgenPlatform
import DocgenProcesses
import DocgenSandbox
import DocgenSettings
import DocgenText

/// Starts the programs of examples, inside the sandbox unless that is turned off.
package struct ExampleLauncher: Sendable {
    let settings: Settings
    let environment: ProgramEnvironment
    let scratch: Scratch
    private let lazySandbox = Once<Sandbox, Diagnostic>()
    private let isNeeded = Locked(false)
    private let home = Path.home

    /// Nil if it is turned off.
    package func sandbox() throws(Diagnostic) -> Sandbox? {
        isNeeded.withLock { $0 = true }
        return try availableSandbox()
    }

    /// Whether an example would have a network of its own, unless it asks for the machine's.
    package var hasOwnNetwork: Bool { (try? availableSandbox())?.hasOwnPorts(with: Sandbox.Network()) == true }

    private func availableSandbox() throws(Diagnostic) -> Sandbox? {
        guard settings.examples.sandbox != .off else { return nil }
        return try lazySandbox.value { () throws(Diagnostic) in
            let readable =
                [settings.root, settings.content] + settings.projectFolders + ExampleInputs.allPaths(of: settings)
                + environment.installedTools.folders
            let supervisor = try scratch.supervisor()
            do throws(Diagnostic) {
                return try Sandbox(
                    choosing: environment.ofUser, reading: readable, locate: environment.locate, supervisor: supervisor)
            } catch var problem {
                problem.hint = [problem.hint, settings.examples.sandbox.wayOut].compactMap { $0 }.joined(
                    separator: "; ")
                throw problem
            }
        }
    }

    /// Nil unless an example has needed the sandbox.
    package var sandboxName: String? { isNeeded.withLock { $0 } ? lazySandbox.existing?.name : nil }

    /// Each sandbox refuses other things. If none works here, a stored result is all that there can be.
    package func isOfThisSandbox(_ evidence: Evidence) -> Bool {
        guard let name = evidence.sandbox, let sandbox = try? sandbox() else { return true }
        return sandbox.name == name
    }

    package func noteSandbox(in evidence: inout Evidence) {
        evidence.sandbox = sandboxName
        guard evidence.sandbox != nil, let home else { return }
        let failed = evidence.commands?.filter { !$0.ending.isSuccess }.flatMap { String(bytes: $0.output).lines }
        evidence.missedHomeFolder = (failed ?? evidence.run?.messages ?? []).contains { line in
            line.contains("\(home)/") && !line.contains("\(settings.project ?? settings.content)/")
                && ["No such file", "not found", "Permission denied", "ENOENT", "EACCES"].contains(where: line.contains)
        }
    }

    package func run(
        _ command: Command, with permissions: Sandbox.Permissions, within limit: TimeLimit, outputLimit: Int
    ) throws(Diagnostic) -> ProcessResult {
        guard let sandbox = try sandbox() else {
            return try scratch.run(command, within: limit, outputLimit: outputLimit)
        }
        return try sandbox.run(command, with: permissions, within: limit, outputLimit: outputLimit)
    }
}

extension Sandbox.Network {
    package init(of check: Check, services: [Sandbox.ServicePorts] = []) {
        self.init(isOpen: check.usesNetwork, services: services, listening: check.ports)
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
