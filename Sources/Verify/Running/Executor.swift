import DocgenChecks
import DocgenDiagnostics
import DocgenPlatform
import DocgenProcesses

/// The checks of a group that are not in the cache.
struct PendingGroup: Sendable {
    struct Member: Sendable {
        /// Its place among the checks of this run.
        let index: Int
        let check: Check
        let toolchain: any Toolchain
    }

    let members: [Member]
    /// Nil if the group cannot be cached.
    let keys: PassCache.Keys?
}

/// Takes checks through the work queue. They are built in any order, and those of a group then run in turn.
final class Executor: Sendable {
    private struct State {
        var observations: [Int: Observation] = [:]
        /// The runs that are built, and wait for those before them in their group.
        var waiting: [Int: Job] = [:]
        var portTurns = PortTurns()
    }

    private let groups: [PendingGroup]
    /// For each check's index, its group and its position there.
    private let places: [Int: (group: Int, position: Int)]
    private let runs: [Locked<GroupRun>]
    private let host: Host
    private let cache: PassCache
    private let standards: CheckRunner.Standards
    private let progress: CheckRunner.ProgressHandler
    private let state = Locked(State())

    init(
        _ groups: [PendingGroup], host: Host, sharedServices: ServicePool, cache: PassCache,
        standards: CheckRunner.Standards, progress: @escaping CheckRunner.ProgressHandler
    ) {
        self.groups = groups
        places = Dictionary(
            uniqueKeysWithValues: groups.enumerated().flatMap { group, pending in
                pending.members.enumerated().map { ($1.index, (group, $0)) }
            })
        runs = groups.map { _ in Locked(GroupRun(host: host, sharedServices: sharedServices, standards: standards)) }
        self.host = host
        self.cache = cache
        self.standards = standards
        self.progress = progress
    }

    /// Returns the observations by the index of their checks.
    func run(batching: Batching) -> [Int: Observation] {
        let members = groups.flatMap(\.members)
        guard !members.isEmpty else { return [:] }
        progress(0, members.count)
        var jobs: [Job] = []
        for (_, members) in Dictionary(grouping: members, by: \.check.languageName).sorted(by: { $0.key < $1.key }) {
            do throws(Diagnostic) {
                let workspaces = try members.map { (member) throws(Diagnostic) in
                    Workspace(index: member.index, check: member.check, host: host, folder: try host.freshPath())
                }
                let toolchain = members[0].toolchain
                jobs += toolchain.jobs(
                    for: workspaces.filter { !$0.check.mentionsHosts }, batching: batching, executor: self)
                jobs += workspaces.filter(\.check.mentionsHosts).map { job(alone: $0, with: toolchain) }
            } catch {
                jobs += members.flatMap { record(Observation(.obstacle(error)), at: $0.index) }
            }
        }
        WorkQueue.finish(jobs, threads: host.jobs)
        return state.withLock { $0.observations }
    }

    func job(alone workspace: Workspace, with toolchain: some Toolchain) -> Job {
        // The runs of a group happen one after another, so its builds start early.
        let isInGroup = places[workspace.index].map { groups[$0.group].members.count > 1 } == true
        return Job(isInGroup ? .long : .normal) { [self] in
            guard !workspace.check.mentionsHosts else {
                return jobs(taking: workspace, after: .zero, source: .alone, builder: toolchain.build)
            }
            let start = ContinuousClock.now
            let build = Result { () throws(Diagnostic) in
                guard !host.cancellation.isCancelled else { throw .interrupted }
                return try toolchain.build(in: workspace)
            }
            return jobs(running: build, in: workspace, after: .now - start)
        }
    }

    /// Runs a check that is built, as soon as it is its turn.
    func jobs(
        running build: Result<Build, Diagnostic>, in workspace: Workspace, after buildTime: Duration,
        source: Observation.Source = .alone
    ) -> [Job] {
        jobs(taking: workspace, after: buildTime, source: source) { (_) throws(Diagnostic) in try build.get() }
    }

    private func jobs(
        taking workspace: Workspace, after buildTime: Duration, source: Observation.Source,
        builder: @escaping GroupRun.Builder
    ) -> [Job] {
        guard let (group, position) = places[workspace.index] else { return [] }
        let job = Job(.blocking) { [self] in
            let start = ContinuousClock.now
            var observation = Observation(runs[group].withLock { $0.result(in: workspace, builtBy: builder) })
            observation.source = source
            observation.duration = buildTime + (.now - start)
            Files.removeTree(workspace.folder)
            return record(observation, at: workspace.index)
        }
        let members = groups[group].members
        let ports = position == 0 ? members.map(\.check).flatMap(host.portsToReserve) : []
        return state.withLock { state in
            if position == 0 { return state.portTurns.start(job, of: group, needing: Set(ports)) }
            if state.observations[members[position - 1].index] != nil { return [job] }
            state.waiting[workspace.index] = job
            return []
        }
    }

    /// Records the result of a batch if it is a pass, and returns whether it was. Such a check shares no state, so
    /// no other check waits for it.
    func accept(_ evidence: Evidence, fromBatchFor workspace: Workspace, duration: Duration) -> Bool {
        guard standards.isPass(workspace.check, evidence) else { return false }
        var observation = Observation(.evidence(evidence))
        observation.source = .batch
        observation.duration = duration
        _ = record(observation, at: workspace.index)
        return true
    }

    /// Returns the runs that were waiting for this one: the next of its group, or those that need the group's ports.
    private func record(_ observation: Observation, at index: Int) -> [Job] {
        guard let (group, position) = places[index] else { return [] }
        let members = groups[group].members
        let isLast = position == members.count - 1
        let (next, finished) = state.withLock { state in
            state.observations[index] = observation
            progress(state.observations.count, places.count)
            let next = isLast ? nil : state.waiting.removeValue(forKey: members[position + 1].index)
            return (next, isLast ? members.map { state.observations[$0.index]?.evidence } : [])
        }
        guard isLast else { return next.map { [$0] } ?? [] }
        runs[group].withLock { $0.finish() }
        // Stored at once, so that an interrupted run keeps what it has proved.
        if let keys = groups[group].keys {
            let kept = zip(members, finished).compactMap { member, evidence in
                evidence.flatMap { standards.isWorthKeeping(member.check, $0) ? $0 : nil }
            }
            if kept.count == members.count { cache.store(kept, under: keys) } else { cache.remove(keys) }
        }
        return state.withLock { $0.portTurns.finish(group) }
    }
}
