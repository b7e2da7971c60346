import DocgenChecks
import DocgenDiagnostics
import DocgenPlatform
import DocgenProcesses
import DocgenSandbox
import DocgenText

/// Keeps the examples that listen on a fixed port of the machine away from other programs.
package struct FixedPorts: Sendable {
    /// Landlock leaves the ports from here up open, so an example can use one that it does not name.
    private static let firstOpenPort: UInt16 = 32768
    /// Linux keeps the port of a closed connection for a minute, unless the server asked to reuse it.
    private static let releaseSeconds = 70.0

    let launcher: ExampleLauncher
    let cancellation: Cancellation
    private let usedPorts = Locked<Set<UInt16>>([])

    /// The ports of the machine that no other example may use meanwhile. Any large number in the code may be one.
    package func toReserve(for check: Check) -> [UInt16] {
        guard check.runsCode, sharesPorts(with: check) else { return [] }
        let numbers = check.steps.flatMap(\.code).flatMap { $0.utf8.split { !$0.isDigit } }
        return check.ports + numbers.compactMap { UInt16(String(bytes: $0)) }.filter { $0 >= Self.firstOpenPort }
    }

    /// An example would otherwise talk to whatever has the port, and might pass.
    package func requireFree(for check: Check) throws(Diagnostic) {
        guard !check.ports.isEmpty, sharesPorts(with: check) else { return }
        var limit = TimeLimit(seconds: Self.releaseSeconds)
        for port in check.ports {
            // An earlier example's server has been killed, but may not be gone yet.
            let wasOurs = usedPorts.withLock { $0.contains(port) }
            while Loopback.isTaken(port) ? wasOurs : Loopback.isLingering(port), !limit.isReached(),
                !cancellation.isCancelled
            {
                usleep(20_000)
            }
            guard !Loopback.isTaken(port) else {
                throw .error(
                    .portTaken, "this listens on port \(port), but another program is using that port",
                    at: check.subject.example.location, hint: "stop that program, or choose another port", fault: .setup
                )
            }
            usedPorts.withLock { _ = $0.insert(port) }
        }
    }

    /// Whether a check's ports are the machine's own, which other programs and examples can take.
    private func sharesPorts(with check: Check) -> Bool {
        // Its services call it at the machine's port.
        (!check.services.isEmpty && !check.ports.isEmpty)
            || (try? launcher.sandbox())?.hasOwnPorts(with: Sandbox.Network(of: check)) != true
    }
}
