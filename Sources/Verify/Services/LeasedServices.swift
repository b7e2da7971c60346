import DocgenChecks
import DocgenDiagnostics
import DocgenMachine
import DocgenPatterns
import DocgenPlatform
import DocgenProcesses
import DocgenSandbox
import DocgenSettings
import DocgenText
import DocgenTraffic

/// The services that one check uses, and the translation between their hosts and their real addresses.
package struct LeasedServices {
    private(set) var leases: [ServicePool.Lease] = []
    /// How much each had printed before.
    private(set) var outputSizes: [Int] = []
    /// Whether the check sees each recorder at its service's own port, and so cannot get past it.
    let hasOwnNetwork: Bool
    /// The real values that are shown as their samples in what the check prints.
    package var samplesInOutput = VariedValues()
    /// For each service that has hosts, the one that its address is read as.
    private let shownHosts: [String: String]

    /// Code that shows an address should print that same one, so a host that it mentions comes first.
    package init(for check: Check, on machine: Machine) {
        hasOwnNetwork = !check.services.isEmpty && !check.usesNetwork && machine.launcher.hasOwnNetwork
        let hosts = check.services.compactMap { service in
            (check.hosts(mentionedOf: service).first ?? service.hosts.first).map { (service.name, $0) }
        }
        shownHosts = Dictionary(uniqueKeysWithValues: hosts)
    }

    mutating func add(_ lease: ServicePool.Lease) {
        leases.append(lease)
        outputSizes.append(lease.server.outputSize)
    }

    package var isEmpty: Bool { leases.isEmpty }

    package var ports: [Sandbox.ServicePorts] {
        leases.map { .init(own: $0.server.port, recorder: $0.instance.recorder.port) }
    }

    /// The port at which the check reaches a service.
    func port(of lease: ServicePool.Lease) -> UInt16 {
        hasOwnNetwork ? lease.server.port : lease.instance.recorder.port
    }

    /// Such as `AUTH_URL`.
    package var variables: [String: String] {
        Dictionary(leases.map { ($0.service.variable, Loopback.url(of: port(of: $0))) }) { $1 }
    }

    /// Starts the check's clock, which also stops while one of its services waits for a processor.
    package func timeLimit(of check: Check) -> TimeLimit {
        TimeLimit(seconds: check.timeout, watching: leases.map(\.server.process))
    }

    /// Keeps their processes from serving another check.
    package func discard() {
        for lease in leases { lease.discard() }
    }

    package func requireRunning() throws(Diagnostic) {
        for lease in leases { try lease.requireRunning() }
    }

    package func withRealAddresses(_ code: String) -> String {
        leases.reduce(code) { $1.service.replacingHosts(in: $0, with: Loopback.url(of: port(of: $1))) }
    }

    /// Bytes that are not UTF-8 are left as they are.
    package func withRealAddresses(_ bytes: [UInt8]) -> [UInt8] { Self.changing(bytes, by: withRealAddresses) }

    func withShownAddresses(_ text: String) -> String {
        leases.reduce(text) { text, lease in
            guard let host = shownHosts[lease.service.name] else { return text }
            return [lease.server.port, lease.instance.recorder.port].reduce(text) {
                Service.showing(host: host, forPort: $1, in: $0)
            }
        }
    }

    /// What a program printed, as its page would show it.
    package func asShown(_ output: [UInt8]) -> [UInt8] {
        samplesInOutput.isEmpty
            ? withShownAddresses(output) : Self.changing(withShownAddresses(output), by: samplesInOutput.showingSamples)
    }

    /// Bytes that are not UTF-8 are left as they are, so that they cannot come to match anything.
    func withShownAddresses(_ bytes: [UInt8]) -> [UInt8] {
        shownHosts.isEmpty ? bytes : Self.changing(bytes, by: withShownAddresses)
    }

    private static func changing(_ bytes: [UInt8], by change: (String) -> String) -> [UInt8] {
        let text = String(bytes: bytes)
        return text.utf8.elementsEqual(bytes) ? Array(change(text).utf8) : bytes
    }
}
