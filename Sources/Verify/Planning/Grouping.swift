import DocgenChecks
import DocgenPlatform
import DocgenSettings

extension Check {
    private enum State: Hashable {
        /// Each language of the site has its own, since a translation does again what its original did.
        case service(String, locale: String?)
        case page(Path, PageState)
        case tabs(ExampleID)
    }

    /// Groups the checks that can affect each other: through a service that keeps state, through what the examples of
    /// a page share, through tabs that are compared, or through a chain of those.
    ///
    /// The groups, and the checks in each, keep their order.
    static func groupedBySharedState(_ checks: [Check]) -> [[Check]] {
        // Each check points to an earlier one of its group, or to itself if it is the first.
        var earlier = Array(checks.indices)
        func first(inGroupOf index: Int) -> Int {
            var index = index
            while earlier[index] != index { index = earlier[index] }
            return index
        }
        var firstUsers: [State: Int] = [:]
        for (index, check) in checks.enumerated() {
            let services = check.services.filter { $0.reset == nil }.map {
                State.service($0.name, locale: check.subject.example.locale)
            }
            let tabs = check.tab.map { [State.tabs($0.first)] } ?? []
            for state in services + tabs + check.sharedState.keys.map({ .page(check.id.example.file, $0) }) {
                let firsts = (first(inGroupOf: firstUsers[state] ?? index), first(inGroupOf: index))
                earlier[max(firsts.0, firsts.1)] = min(firsts.0, firsts.1)
                firstUsers[state] = min(firsts.0, firsts.1)
            }
        }
        return Dictionary(grouping: checks.indices, by: first).sorted { $0.key < $1.key }.map {
            $0.value.map { checks[$0] }
        }
    }
}
