import DocgenChecks
import DocgenDiagnostics
import DocgenPlatform

extension Plan {
    /// The part of the plan for some examples, and within that for one shard.
    ///
    /// What that part needs comes with it: the rest of each group, and every check that could catch one of its
    /// mistakes. With `keepingUsers`, so does every check that uses one of its examples.
    package func restricted(to selection: Selection, shard: Shard?, keepingUsers: Bool = false) -> Plan {
        guard !selection.isEverything || shard != nil else { return self }
        // The examples are dealt to the shards in turn, and those of a group count as one.
        // An example with several checks goes with its largest group.
        var dealt: Set<ExampleID> = []
        let grouped: [[Example]] = groups.map { $0.map(\.subject.example) }.sorted { $0.count > $1.count }
        let others: [Example] = unchecked.map(\.example) + mistakes.map(\.diff)
        var units = (grouped + others.map { [$0] }).map { unit in
            unit.filter { selection.contains($0.id) && dealt.insert($0.id).inserted }
        }
        units = units.filter { !$0.isEmpty }.sorted { $0[0].location < $1[0].location }
        if let shard { units = stride(from: shard.index - 1, to: units.count, by: shard.count).map { units[$0] } }
        let chosen = Set(units.joined().map(\.id))

        var plan = self
        plan.mistakes.removeAll { !chosen.contains($0.diff.id) }
        let targets = Set(plan.mistakes.map(\.target.id)).union(keepingUsers ? chosen : [])
        plan.groups.removeAll { group in
            !group.contains {
                chosen.contains($0.id.example) || $0.steps.contains { targets.contains($0.example.id) }
            }
        }
        plan.unchecked.removeAll { !chosen.contains($0.example.id) && !targets.contains($0.example.id) }
        plan.staleCopies.removeAll { copy in
            !(copy.example.map(chosen.contains) ?? selection.containsWhole(copy.correction.fence.file))
        }
        plan.supportingExamples = Set(plan.checks.map(\.id.example) + plan.unchecked.map(\.example.id)).subtracting(
            chosen)
        return plan
    }
}
