import DocgenChecks
import DocgenContent

/// For each example, the checks that would notice a mistake in it.
package struct Witnesses: Sendable {
    private var byExample: [ExampleID: [Mistake.Witness]] = [:]
    private let passed: Set<ExampleID>

    /// Only a check that passes without the mistake can show anything by failing with it.
    package init(of plan: Plan, passed: Set<Check.ID>) {
        let failed = plan.checks.map(\.id).filter { !passed.contains($0) }
        self.passed = Set(passed.map(\.example)).subtracting(failed.map(\.example))
        for group in plan.groups {
            // A mistake in a saved file is tried on the rest of its page at once.
            let sessions = group.indices.prefix { passed.contains(group[$0].id) }.filter {
                group[$0].shellStep != nil && group[$0].savedPath == nil
            }
            let lastSessions = Dictionary(sessions.map { (group[$0].id.example.file, $0) }) { $1 }
            for (position, check) in group.enumerated() {
                guard passed.contains(check.id) else { break }
                guard check.savedPath == nil else {
                    if let last = lastSessions[check.id.example.file], last > position {
                        var witness = Mistake.Witness(earlier: group[..<last], check: group[last], step: 0)
                        witness.saving = position
                        byExample[check.id.example, default: []].append(witness)
                    }
                    continue
                }
                for (index, step) in check.steps.enumerated() where step.isUnchanged {
                    let witness = Mistake.Witness(earlier: group[..<position], check: check, step: index)
                    byExample[step.example.id, default: []].append(witness)
                }
            }
        }
    }

    /// The checks that could catch a mistake in an example, cheapest first. The order does not depend on timings, so
    /// the same check catches a mistake on every run.
    ///
    /// There are none for an example that does not pass by itself.
    package func of(_ example: ExampleID) -> [Mistake.Witness] {
        guard passed.contains(example) else { return [] }
        // Its own check has the shortest program. After that, hidden examples are the likeliest to be tests.
        func cost(_ witness: Mistake.Witness) -> (Int, Int, Int, Int) {
            let subject = witness.check.subject.example
            let rank = subject.id == example ? 0 : subject.options.isHidden ? 1 : 2
            return (rank, witness.check.context.count, witness.earlier.count, witness.check.services.count)
        }
        return byExample[example, default: []].sorted { cost($0) < cost($1) }
    }
}
