import DocgenCaching
import DocgenChecks
import DocgenDiagnostics
import DocgenLanguages
import DocgenMachine
import DocgenPlatform
import DocgenProcesses
import DocgenServices
import DocgenToolchains

/// The checks of a group that are not in the cache.
struct PendingGroup: Sendable {
    var members: [(check: Check, toolchain: any Toolchain)] = []

    /// Nil if the group cannot be cached.
    var keys: PassCache.Keys?

    var runsCode: Bool { members.contains(where: \.check.runsCode) }
}

/// Takes checks through the work queue. They are built in any order, and those of a group then run in order.
final class Scheduler: Sendable {
    private struct State {
        var observations = ObservationTable()
        var doneCount = 0
        /// The runs that are built, and wait for those before them in their group.
        var waiting: [Check.ID: Job] = [:]
        var ports = PortQueue()
    }

    private let groups: [PendingGroup]
    private let places: [Check.ID: (group: Int, position: Int)]
    private let runs: [Locked<GroupRun>]
    private let machine: Machine
    private let cache: PassCache
    private let policy: RunPolicy
    private let progress: CheckRunner.ProgressHandler
    private let state = Locked(State())

    init(
        _ groups: [PendingGroup], machine: Machine, sharedServices: ServicePool, cache: PassCache, policy: RunPolicy,
        progress: @escaping CheckRunner.ProgressHandler
    ) {
        self.groups = groups
        places = Dictionary(
            uniqueKeysWithValues: groups.enumerated().flatMap { group, pending in
                pending.members.enumerated().map { ($1.check.id, (group, $0)) }
            })
        runs = groups.map { _ in
            Locked(GroupRun(services: GroupServices(sharing: sharedServices, machine: machine), policy: policy))
        }
        self.machine = machine
        self.cache = cache
        self.policy = policy
        self.progress = progress
    }

    func run(addingTo earlier: ObservationTable) -> ObservationTable {
        let members = groups.flatMap(\.members)
        guard !members.isEmpty else { return earlier }
        state.withLock { $0.observations = earlier }
        progress(0, members.count)
        var first: [Job] = []
        for (_, members) in Dictionary(grouping: members, by: \.check.languageName).sorted(by: { $0.key < $1.key }) {
            do throws(Diagnostic) {
                let all = try members.map(\.check).map { (check) throws(Diagnostic) in
                    try Workspace(for: check, on: machine)
                }
                let toolchain = members[0].toolchain
                first += jobs(for: toolchain.work(for: all.filter { !$0.check.mentionsHosts }), with: toolchain)
                for workspace in all where workspace.check.mentionsHosts {
                    machine.explain("built alone: its code needs the address of a service", for: workspace.check)
                    first.append(
                        Job(priority(of: workspace)) {
                            self.jobs(running: workspace, builtBy: toolchain.buildWithReporters)
                        })
                }
            } catch {
                first += members.flatMap { record(Observation(.obstacle(error)), of: $0.check) }
            }
        }
        WorkQueue.finish(first, threads: machine.options.jobs)
        return state.withLock { $0.observations }
    }

    /// The runs of a group happen one after another, so its builds start early.
    private func priority(of workspace: Workspace) -> Job.Priority {
        places[workspace.check.id].map { groups[$0.group].members.count > 1 } == true ? .long : .normal
    }

    private func jobs(for work: [Work], with toolchain: any Toolchain) -> [Job] {
        work.flatMap { work -> [Job] in
            switch work {
            case .task(let priority, let task): return [Job(priority) { [self] in jobs(for: task(), with: toolchain) }]
            case .alone(let workspace, let reason): return [job(alone: workspace, because: reason, with: toolchain)]
            case .built(let workspace, let build, let time):
                return jobs(running: workspace, source: .batch, after: time) { _ in build }
            case .ran(let workspace, let evidence, let time):
                guard policy.isPass(workspace.check, evidence) else {
                    return [job(alone: workspace, because: "it did not pass in its batch", with: toolchain)]
                }
                return record(Observation(.evidence(evidence), source: .batch, duration: time), of: workspace.check)
            }
        }
    }

    private func job(alone workspace: Workspace, because reason: String?, with toolchain: any Toolchain) -> Job {
        if let reason {
            machine.explain(
                (workspace.check.language.can(.compiles) ? "compiled" : "run") + " alone: " + reason,
                for: workspace.check)
            // A batch may have left files there.
            Files.removeTree(workspace.folder)
        }
        return Job(priority(of: workspace)) { [self] in
            let start = ContinuousClock.now
            let build = Result { () throws(Diagnostic) in
                guard !machine.options.cancellation.isCancelled else { throw .interrupted }
                return try toolchain.buildWithReporters(in: workspace)
            }
            return jobs(running: workspace, after: .now - start) { (_) throws(Diagnostic) in try build.get() }
        }
    }

    /// Runs a check as soon as those before it in its group have run.
    private func jobs(
        running workspace: Workspace, source: Observation.Source = .alone, after buildTime: Duration = .zero,
        builtBy builder: @escaping GroupRun.Builder
    ) -> [Job] {
        guard let (group, position) = places[workspace.check.id] else { return [] }
        let job = Job(.blocking) { [self] in
            let start = ContinuousClock.now
            let result = runs[group].withLock { $0.result(in: workspace, builtBy: builder) }
            let observation = Observation(result, source: source, duration: buildTime + (.now - start))
            Files.removeTree(workspace.folder)
            return record(observation, of: workspace.check)
        }
        let members = groups[group].members
        let ports = position == 0 ? members.map(\.check).flatMap(machine.ports.toReserve) : []
        return state.withLock { state in
            if position == 0 { return state.ports.start(job, of: group, needing: Set(ports)) }
            if state.observations.byID[members[position - 1].check.id] != nil { return [job] }
            state.waiting[workspace.check.id] = job
            return []
        }
    }

    /// Returns the runs that were waiting for this one: the next of its group, or those that need the group's ports.
    private func record(_ observation: Observation, of check: Check) -> [Job] {
        guard let (group, position) = places[check.id] else { return [] }
        let members = groups[group].members
        let isLast = position == members.count - 1
        let next = state.withLock { state in
            state.observations[check] = observation
            state.observations[check].toolchain = members[position].toolchain.identity
            state.doneCount += 1
            progress(state.doneCount, places.count)
            return isLast ? nil : state.waiting.removeValue(forKey: members[position + 1].check.id)
        }
        guard isLast else { return next.map { [$0] } ?? [] }
        let lateFindings = runs[group].withLock { $0.finish() }
        let finished = state.withLock { state in
            for finding in lateFindings { state.observations.add(finding) }
            return members.map { state.observations[$0.check].evidence }
        }
        // Stored at once, so that an interrupted run keeps what it has proved.
        if let keys = groups[group].keys {
            let kept = zip(members, finished).compactMap { member, evidence in
                evidence.flatMap { policy.isWorthCaching(member.check, $0) ? $0 : nil }
            }
            if kept.count < members.count {
                cache.remove(keys)
            } else if !cache.store(kept, under: keys) {
                machine.explain(
                    "not stored in the cache: a secret from 'examples.env' was printed or sent", for: members[0].check)
            }
        }
        return state.withLock { $0.ports.finish(group) }
    }
}

/// Makes the groups that listen on the same fixed port run one after another. No thread waits meanwhile.
private struct PortQueue {
    private var holders: [Int: Set<UInt16>] = [:]
    private var waiting: [(group: Int, ports: Set<UInt16>, job: Job)] = []

    /// Returns the group's first job if it can start now. Otherwise `finish` returns it later.
    mutating func start(_ job: Job, of group: Int, needing ports: Set<UInt16>) -> [Job] {
        guard holders.values.allSatisfy(ports.isDisjoint) else {
            waiting.append((group, ports, job))
            return []
        }
        if !ports.isEmpty { holders[group] = ports }
        return [job]
    }

    /// Returns the jobs that were waiting for this group's ports.
    mutating func finish(_ group: Int) -> [Job] {
        guard holders.removeValue(forKey: group) != nil else { return [] }
        let queue = waiting
        waiting = []
        return queue.flatMap { start($0.job, of: $0.group, needing: $0.ports) }
    }
}
