import DocgenChecks
import DocgenContent

extension Check {
    /// Groups the checks that can affect each other, through one service that keeps state or a chain of them.
    ///
    /// The groups, and the checks in each, keep their order.
    package static func groupedBySharedState(_ checks: [Check]) -> [[Check]] {
        let stateful = checks.map { Set($0.services.filter { $0.reset == nil }.map(\.name)) }
        var families: [Set<String>] = []
        for names in Set(stateful) where !names.isEmpty {
            let related = families.filter { !$0.isDisjoint(with: names) }
            families = families.filter { $0.isDisjoint(with: names) } + [related.reduce(names) { $0.union($1) }]
        }
        var groups: [[Check]] = []
        var groupOfFamily: [Set<String>: Int] = [:]
        for (check, names) in zip(checks, stateful) {
            let family = families.first { !$0.isDisjoint(with: names) }
            if let family, let index = groupOfFamily[family] {
                groups[index].append(check)
                continue
            }
            if let family { groupOfFamily[family] = groups.count }
            groups.append([check])
        }
        return groups
    }
}
