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

    mutating func members() -> [ProcessTable.Entry] {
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
