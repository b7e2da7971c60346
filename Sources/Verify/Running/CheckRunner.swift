import DocgenCaching
import DocgenChecks
import DocgenContent
import DocgenDiagnostics
import DocgenHashing
import DocgenMachine
import DocgenPlatform
import DocgenProcesses
import DocgenServices
import DocgenSettings
import DocgenSwiftToolchain
import DocgenToolchains

/// What the run stage has to ask the judge, which it cannot import.
package struct RunPolicy: Sendable {
    /// A batch is trusted for nothing but a pass.
    let isPass: @Sendable (Check, Evidence) -> Bool
    let spoilsSharedState: @Sendable (Check, Observation.Result) -> Bool
    let isWorthCaching: @Sendable (Check, Evidence) -> Bool

    package init(
        isPass: @escaping @Sendable (Check, Evidence) -> Bool,
        spoilsSharedState: @escaping @Sendable (Check, Observation.Result) -> Bool,
        isWorthCaching: @escaping @Sendable (Check, Evidence) -> Bool
    ) {
        self.isPass = isPass
        self.spoilsSharedState = spoilsSharedState
        self.isWorthCaching = isWorthCaching
    }
}

/// The third stage of verification: compiles and runs checks, or finds in the cache what they did before.
///
/// It finds each toolchain once, however often it is asked to observe. Call `finish` when done with it.
package struct CheckRunner: Sendable {
    /// Called by one thread at a time, as the checks that have to run finish.
    package typealias ProgressHandler = @Sendable (_ done: Int, _ total: Int) -> Void

    private let machine: Machine
    private let toolchains: ToolchainCatalog
    private let cache: PassCache
    private let services: ServicePool
    /// Nil until a check has had to run, and then whether one could write in the project.
    private let hadWriters = Locked<Bool?>(nil)

    package init(site: Site, survey: PackageSurvey?, options: RunOptions) {
        machine = Machine(settings: site.settings, options: options)
        toolchains = ToolchainCatalog(machine: machine, survey: survey)
        cache = PassCache(site: site, toolCache: machine.cache, reports: options.reports) { [machine] in
            try? SwiftPackage(of: machine)?.files()
        }
        services = ServicePool(machine: machine)
    }

    package var usesSandbox: Bool { machine.settings.examples.sandbox != .off }

    /// The sandbox that examples ran in; nil if none did.
    package var sandboxName: String? { machine.launcher.sandboxName }

    package func observe(_ groups: [[Check]], by policy: RunPolicy, progress: @escaping ProgressHandler)
        -> ObservationTable
    {
        var observations = ObservationTable()
        guard !groups.isEmpty else { return observations }
        // Where it is sure to be needed, the sandbox is tried while the toolchains are looked for.
        let mustRun = !machine.options.usesCache && groups.contains { $0.contains(where: \.runsCode) }
        let trial = mustRun ? Worker { [machine] in _ = machine.launcher.hasOwnNetwork } : nil
        let found = cache.preparing { toolchains.availability(for: groups.flatMap { $0 }) }
        trial?.join()
        // Encoding the checks is much of the work when nothing has changed.
        let digests = groups.parallelMap(jobs: machine.options.cores) { [cache] group in
            cache.hasEntries ? group.map(Digest.init(encoding:)) : []
        }
        var pending: [PendingGroup] = []
        for (checks, digests) in zip(groups, digests) {
            var group = PendingGroup()
            var ready: [(check: Check, digest: Digest, toolchain: ToolchainIdentity)] = []
            for (index, check) in checks.enumerated() {
                switch found(check) {
                case .ready(let toolchain):
                    group.members.append((check, toolchain))
                    if cache.hasEntries { ready.append((check, digests[index], toolchain.identity)) }
                case .unavailable(let result): observations[check] = Observation(result)
                }
            }
            guard !group.members.isEmpty else { continue }
            do {
                // The group gets its keys even if the cache is not to be read.
                let keys = Result { () throws(CacheMiss) in try cache.keys(for: ready) }
                group.keys = try? keys.get()
                let cached = try cachedEvidence(under: keys)
                for ((check, toolchain), evidence) in zip(group.members, cached) {
                    observations[check] = Observation(
                        .evidence(evidence), source: .cache, toolchain: toolchain.identity)
                }
            } catch {
                if machine.options.explain != nil {
                    let text = "not taken from the cache: " + error.reason()
                    for (check, _) in group.members { machine.explain(text, for: check) }
                }
                pending.append(group)
            }
        }
        // Nothing is built or started for examples that cannot run.
        do { if pending.contains(where: \.runsCode) { _ = try machine.launcher.sandbox() } } catch {
            for (check, toolchain) in pending.filter(\.runsCode).flatMap(\.members) {
                observations[check] = Observation(.obstacle(error), toolchain: toolchain.identity)
            }
            pending.removeAll(where: \.runsCode)
        }
        if !pending.isEmpty {
            let canWrite = pending.flatMap(\.members).contains {
                !$0.check.services.isEmpty || ($0.check.runsCode && !usesSandbox)
            }
            hadWriters.withLock { $0 = $0 == true || canWrite }
        }
        let shared = SharedRuns(pending)
        observations = Scheduler(
            shared.originals, machine: machine, sharedServices: services, cache: cache, policy: policy,
            progress: progress
        )
        .run(addingTo: observations)
        shared.complete(&observations)
        return observations
    }

    /// Stops the services and removes the temporary folder. Returns notes on why some examples could not be cached.
    package func finish(trimming scope: PassCache.Trimming) -> [Diagnostic] {
        services.stop()
        machine.scratch.finish()
        let hadWriters = hadWriters.withLock { $0 }
        return cache.finish(trimming: scope, hasRun: hadWriters != nil, hadWriters: hadWriters == true)
    }

    private func cachedEvidence(under keys: Result<PassCache.Keys, CacheMiss>) throws(CacheMiss) -> [Evidence] {
        guard machine.options.usesCache else { throw CacheMiss("--no-cache was given") }
        guard machine.options.batching != .off else { throw CacheMiss("--isolate was given") }
        let found = try cache.load(keys.get())
        guard found.allSatisfy(machine.launcher.isOfThisSandbox) else {
            throw CacheMiss("it passed in another sandbox")
        }
        return found
    }
}
