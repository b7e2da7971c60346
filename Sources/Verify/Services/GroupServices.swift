import DocgenChecks
import DocgenDiagnostics
import DocgenMachine
import DocgenSettings

/// Decides which process of each service the checks of one group get.
package struct GroupServices {
    private let machine: Machine
    private let shared: ServicePool
    /// The group's own processes of the services that keep state.
    private let own: ServicePool
    /// Services that are reset once for the page, and not before each example.
    private var pageLeases: [String: ServicePool.Lease] = [:]

    package init(sharing pool: ServicePool, machine: Machine) {
        self.machine = machine
        shared = pool
        own = ServicePool(machine: machine)
    }

    /// Whether the check's services would forget a first try before a second one.
    package func areResetBeforeEachTry(of check: Check) -> Bool {
        check.services.allSatisfy { $0.reset != nil && pageLeases[$0.name] == nil }
    }

    /// Give them back with `release`.
    package mutating func lease(for check: Check) throws(Diagnostic) -> LeasedServices {
        var services = LeasedServices(for: check, on: machine)
        do {
            for service in check.services { services.add(try lease(service, for: check)) }
        } catch {
            release(services)
            throw error
        }
        return services
    }

    package func release(_ services: LeasedServices) {
        for lease in services.leases where pageLeases[lease.service.name] !== lease { lease.end() }
    }

    package mutating func endPage() {
        for lease in pageLeases.values { lease.end() }
        pageLeases = [:]
    }

    package func stop() { own.stop() }

    private mutating func lease(_ service: Service, for check: Check) throws(Diagnostic) -> ServicePool.Lease {
        guard service.reset != nil else { return try own.lease(service) }
        guard !check.sharedState.isEmpty else { return try shared.lease(service) }
        if let held = pageLeases[service.name] { return held }
        let lease = try shared.lease(service)
        pageLeases[service.name] = lease
        return lease
    }
}
