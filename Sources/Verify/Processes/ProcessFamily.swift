import DocgenPlatform

/// Some processes that each lead a process group, with their groups and their descendants.
struct ProcessFamily: Sendable {
    private var leaders: Set<pid_t>
    private var known: Set<pid_t> = []
    /// A process never joins the family later, so each of the machine's others is read only once.
    private var strangers: Set<pid_t> = []

    init(of leaders: [pid_t]) { self.leaders = Set(leaders) }

    mutating func add(_ leader: pid_t) {
        if leaders.insert(leader).inserted { strangers = [] }
    }

    /// The processor time that they have used so far, and how many of their threads could run now.
    mutating func activity() -> (processorSeconds: Double, runnableThreads: Int) {
        var members = members()
        var threads = members.reduce(0) { $0 + $1.runnableThreads }
        // One process can hand over to another while they are being read, so that each is seen asleep.
        if threads == 0 {
            let before = known
            members = self.members()
            threads = max(members.reduce(0) { $0 + $1.runnableThreads }, known == before ? 0 : 1)
        }
        return (members.reduce(0) { $0 + $1.processorSeconds }, threads)
    }

    private mutating func members() -> [ProcessTable.Entry] {
        let running = Set(ProcessTable.ids)
        strangers.formIntersection(running)
        let entries = running.subtracting(strangers).compactMap(ProcessTable.entry)
        let children = Dictionary(grouping: entries, by: \.parent)
        var members: [pid_t: ProcessTable.Entry] = [:]
        var waiting = entries.filter { leaders.contains($0.group) || known.contains($0.id) }
        while let entry = waiting.popLast() {
            if members.updateValue(entry, forKey: entry.id) == nil { waiting += children[entry.id] ?? [] }
        }
        known = Set(members.keys)
        strangers = running.subtracting(known)
        return Array(members.values)
    }
}
