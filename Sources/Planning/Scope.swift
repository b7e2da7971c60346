import DocgenChecks
import DocgenDiagnostics
import DocgenPlatform

extension Plan {
    /// The part that is about some files, or all for nil. A group with one example there still runs whole.
    package func restricted(to files: Set<Path>?) -> Plan {
        guard let files else { return self }
        var plan = self
        plan.groups.removeAll { !$0.contains { files.contains($0.subject.example.id.file) } }
        plan.unchecked.removeAll { !files.contains($0.example.id.file) }
        plan.staleCopies.removeAll { !files.contains($0.correction.fence.file) }
        plan.bystanders = Set(plan.checks.map(\.subject.example.id).filter { !files.contains($0.file) })
        return plan
    }

    /// The examples are dealt to the shards in turn, and a group counts as one.
    package func restricted(to shard: Shard?) -> Plan {
        guard let shard else { return self }
        let firsts = (groups.compactMap(\.first?.subject.example) + unchecked.map(\.example))
            .sorted { $0.location < $1.location }
        let dealt = Set(stride(from: shard.index - 1, to: firsts.count, by: shard.count).map { firsts[$0].id })
        var plan = self
        plan.groups.removeAll { !$0.contains { dealt.contains($0.subject.example.id) } }
        plan.unchecked.removeAll { !dealt.contains($0.example.id) }
        let kept = dealt.union(plan.checks.map(\.subject.example.id))
        plan.staleCopies.removeAll { $0.example.map(kept.contains) == false }
        return plan
    }
}
