import DocgenDiagnostics
import DocgenLanguages
import DocgenMarkdown

/// Finds the tabs that have to send the same requests as the first of their group.
enum SameRequests {
    /// Sets `firstTab`, and returns a problem for each tab that will not be compared.
    static func link(_ listings: inout [Listing], in document: Document) -> [Diagnostic] {
        let firsts = listings.indices.filter {
            listings[$0].options.asksForSameRequests && listings[$0].role == .example
        }
        guard !firsts.isEmpty else { return [] }
        let tabs = TabGroups(in: document, listings: listings)
        var problems: [Diagnostic] = []
        for first in firsts where listings[first].options.skip == nil {
            guard let group = tabs.group(startingWith: first) else {
                problems.append(
                    .error(
                        .invalidOption, "'same_requests' belongs on the first tab of a group",
                        at: listings[first].location))
                listings[first].isFaulty = true
                continue
            }
            listings[first].firstTab = first
            for tab in group.dropFirst() {
                // A tab of prose may also show how to install something.
                let blocks = tab.filter { listings[$0].outputKind == nil && listings.isShown($0) }
                let sender = blocks.last {
                    !listings[$0].options.needs.isEmpty || listings[$0].language == Language.http.name
                }
                guard let index = sender ?? blocks.last, listings[index].options.skip == nil else { continue }
                if listings[index].role == .example, listings[index].options.save == nil,
                    !listings[index].options.mode.isIdle
                {
                    listings[index].firstTab = first
                    listings[index].titleOfTab = tabs.titles[index]
                } else {
                    problems.append(
                        .warning(
                            .requestsUnchecked,
                            "this tab does not run, so its requests are not compared with those of the first",
                            at: listings[index].location,
                            hint: "turn its language on and let it run, or mark it skip=\"why\""))
                }
            }
        }
        return problems
    }
}
