import DocgenChecks
import DocgenContent
import DocgenDiagnostics
import DocgenPlatform
import DocgenProcesses
import DocgenText

/// When checks share a compiler.
package struct Batching: Equatable, Sendable {
    package static let usual = Batching(smallest: 2)
    package static let off = Batching(smallest: .max)

    /// The fewest checks that make a batch. The tests use 1, since a neighbour's failure can hide a fault.
    package let smallest: Int

    package init(smallest: Int) { self.smallest = smallest }
}

/// The third stage of verification: compiles and runs checks, or finds in the cache what they did before.
///
/// It finds each toolchain once, however often it is asked to observe. Call `finish` when done with it.
package struct CheckRunner: Sendable {
    package struct Options: Sendable {
        package var jobs = Worker.usualJobCount
        /// If false, the cache is neither read nor written, but a failure still removes an old pass from it.
        package var usesCache = true
        /// With batching off, the cache is not read, since what it has may have come from a batch.
        package var batching = Batching.usual
        package var cancellation = Cancellation()

        package init() {}
    }

    /// The decisions that the runner needs from the judging stage, which it cannot import.
    package struct Standards: Sendable {
        /// Whether some evidence makes a pass. A batch is trusted for nothing else.
        let isPass: @Sendable (Check, Evidence) -> Bool
        /// Whether the cache may keep it. Unless this is changed, it keeps passes only.
        package var isWorthKeeping: @Sendable (Check, Evidence) -> Bool

        package init(isPass: @escaping @Sendable (Check, Evidence) -> Bool) {
            self.isPass = isPass
            isWorthKeeping = isPass
        }
    }

    /// Which old entries of the cache may be dropped, because a run has shown all that the site needs of them.
    package enum Trimming: Sendable { case nothing, passes, passesAndTrials }

    /// Called by one thread at a time, as the checks that have to run finish.
    package typealias ProgressHandler = @Sendable (_ done: Int, _ total: Int) -> Void

    private let options: Options
    private let host: Host
    private let toolchains: Toolchains
    private let cache: PassCache
    private let services: ServicePool

    package init(site: Site, options: Options) {
        self.options = options
        host = Host(
            settings: site.settings, jobs: options.jobs, usesCache: options.usesCache,
            cancellation: options.cancellation)
        toolchains = Toolchains(host: host)
        cache = PassCache(site: site, host: host, storesPasses: options.usesCache)
        services = ServicePool(host: host)
    }

    /// Why some examples could not be cached.
    package var notes: [Diagnostic] { cache.notes }

    /// The sandbox that examples ran in; nil if none did.
    package var sandboxName: String? { host.sandboxName }

    /// Returns an observation for each check of each group, in order.
    package func observe(
        _ groups: [[Check]], judgedBy standards: Standards, progress: @escaping ProgressHandler = { _, _ in }
    ) -> [Observation] {
        let checks = groups.flatMap { $0 }
        let availability = cache.preparing(!checks.isEmpty) { toolchains.availability(for: checks) }
        // Each check starts as interrupted, so that one that never runs cannot pass.
        var observations = availability.map { $0.observation(.obstacle(.interrupted)) }
        var pending: [PendingGroup] = []
        var start = 0
        for group in groups {
            defer { start += group.count }
            let members = (start..<start + group.count).compactMap { index in
                availability[index].toolchain.map {
                    PendingGroup.Member(index: index, check: checks[index], toolchain: $0)
                }
            }
            let keys = cache.keys(for: members.map { ($0.check, $0.toolchain.identity) })
            guard options.usesCache, options.batching != .off, let keys, let found = cache.load(keys) else {
                pending.append(PendingGroup(members: members, keys: keys))
                continue
            }
            for (member, evidence) in zip(members, found) {
                observations[member.index].result = .evidence(evidence)
                observations[member.index].source = .cache
            }
        }

        // Nothing is built or started for examples that cannot run.
        let needsSandbox = { (group: PendingGroup) in group.members.contains(where: \.check.runsCode) }
        do { if pending.contains(where: needsSandbox) { _ = try host.sandbox() } } catch {
            for member in pending.filter(needsSandbox).flatMap(\.members) {
                observations[member.index].result = .obstacle(error)
            }
            pending.removeAll(where: needsSandbox)
        }

        let executor = Executor(
            pending, host: host, sharedServices: services, cache: cache, standards: standards, progress: progress)
        for (index, observation) in executor.run(batching: options.batching) {
            observations[index] = observation
            observations[index].toolchain = availability[index].toolchain?.identity
        }
        return observations
    }

    /// Stops the services and removes the temporary folder.
    package func finish(trimming scope: Trimming) {
        services.stop()
        host.finish()
        cache.finish(trimming: scope)
    }
}

extension Diagnostic {
    static let interrupted = Diagnostic.error(.interrupted, "the run was stopped", at: nil, fault: .setup)
}
