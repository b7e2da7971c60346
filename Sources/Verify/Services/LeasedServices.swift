import DocgenChecks
import DocgenDiagnostics
import DocgenProcesses
import DocgenSettings
import DocgenText

/// The services that one check uses, and the translation between their hosts and their real addresses.
package struct LeasedServices {
    var leases: [ServicePool.Lease] = []
    /// For each service that has hosts, the one that its address is read as.
    private let shownHosts: [String: String]

    /// Code that shows an address should print that same one, so a host that it mentions comes first.
    init(for check: Check) {
        let hosts = check.services.compactMap { service in
            (check.hosts(mentionedOf: service).first ?? service.hosts.first).map { (service.name, $0) }
        }
        shownHosts = Dictionary(uniqueKeysWithValues: hosts)
    }

    package var isEmpty: Bool { leases.isEmpty }
    /// The address of the only service that a request has.
    package var address: String { leases[0].address }
    package var ports: [UInt16] { leases.map(\.port) }

    /// Such as `AUTH_URL`.
    package var variables: [String: String] { Dictionary(leases.map { ($0.service.variable, $0.address) }) { $1 } }

    /// Starts the check's clock, which also stops while one of its services waits for a processor.
    package func timeLimit(of check: Check) -> TimeLimit {
        TimeLimit(seconds: check.timeout, watching: leases.map(\.process))
    }

    /// Keeps their processes from serving another check.
    package func discard() {
        for lease in leases { lease.discard() }
    }

    package func requireRunning() throws(Diagnostic) {
        for lease in leases { try lease.requireRunning() }
    }

    package func withRealAddresses(_ code: String) -> String {
        leases.reduce(code) { $1.service.replacingHosts(in: $0, with: $1.address) }
    }

    /// Bytes that are not UTF-8 are left as they are.
    package func withRealAddresses(_ bytes: [UInt8]) -> [UInt8] { Self.changing(bytes, by: withRealAddresses) }

    package func withShownAddresses(_ text: String) -> String {
        leases.reduce(text) { text, lease in
            shownHosts[lease.service.name].map { Service.showing(host: $0, forPort: lease.port, in: text) } ?? text
        }
    }

    /// Bytes that are not UTF-8 are left as they are, so that they cannot come to match anything.
    package func withShownAddresses(_ bytes: [UInt8]) -> [UInt8] {
        shownHosts.isEmpty ? bytes : Self.changing(bytes, by: withShownAddresses)
    }

    private static func changing(_ bytes: [UInt8], by change: (String) -> String) -> [UInt8] {
        let text = String(bytes: bytes)
        return text.utf8.elementsEqual(bytes) ? Array(change(text).utf8) : bytes
    }
}
