import DocgenPlatform

/// Makes the groups that listen on the same fixed port run one after another. No thread waits meanwhile.
struct PortQueue {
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
