import DocgenMustache
import DocgenRouting

/// The variables of the sidebar, the header's links, the breadcrumbs and the links to the previous and the next page.
struct NavigationView {
    /// A longer list of the sidebar shows only this many around the current one, so that no page grows with the site.
    private static let window = 50
    /// On a site with more entries, a closed section is only a link, for the same reason.
    private static let mostEntriesOnEachPage = 500
    /// No deeper list would fit the sidebar, and templates nest only so far.
    private static let deepestList = 12

    let navigation: Navigation
    /// Nil on a page that is not in the sidebar.
    let current: Int?
    /// What `plainItems(of:)` gave.
    let plainItems: [Value?]

    /// By entry, the item of each that has no children. It is the same on every page but its own.
    static func plainItems(of navigation: Navigation) -> [Value?] {
        let view = NavigationView(navigation: navigation, current: nil, plainItems: [])
        return navigation.entries.indices.map {
            navigation.entries[$0].children.isEmpty ? view.item($0, along: [], depth: 1) : nil
        }
    }

    var fields: [Value.Field] {
        let trail = current.map(navigation.trail) ?? [0]
        let entry = current.map { navigation.entries[$0] }
        return [
            (
                "home",
                .object(
                    link(to: 0) + [
                        ("current", Value(current == 0)), ("listed", Value(!navigation.startsWithFrontPage)),
                    ])
            ),
            ("branch", branch(of: 0, along: trail.dropFirst(), depth: 1)),
            ("header_links", .list(navigation.header.map { .object(link(to: $0, title: $0.title)) })),
            ("breadcrumbs", trail.count > 2 ? ["links": .list(trail.dropFirst().dropLast().map(linkValue))] : .null),
            ("previous", entry?.previous.map(linkValue) ?? .null), ("next", entry?.next.map(linkValue) ?? .null),
        ]
    }

    /// The children of an entry. Those that lead to the current page are open.
    private func branch(of parent: Int, along trail: ArraySlice<Int>, depth: Int) -> Value {
        if depth == Self.deepestList, trail.count > 1 {
            return branch(of: trail[trail.endIndex - 2], along: trail.suffix(1), depth: depth)
        }
        let children = navigation.entries[parent].children
        guard !children.isEmpty, depth <= Self.deepestList + 1 else { return .null }
        let place = trail.first.map { navigation.entries[$0].place } ?? 0
        let start = max(0, min(place - Self.window / 2, children.count - Self.window))
        let end = min(start + Self.window, children.count)
        let items = children[start..<end].map {
            ($0 == trail.first ? nil : plainItems[$0]) ?? item($0, along: trail, depth: depth)
        }
        return [
            "items": .list(items),
            "earlier": start > 0 ? .object(link(to: children[start - 1]) + [("count", Value(start))]) : .null,
            "later": end < children.count
                ? .object(link(to: children[end]) + [("count", Value(children.count - end))]) : .null,
        ]
    }

    private func item(_ index: Int, along trail: ArraySlice<Int>, depth: Int) -> Value {
        let isFolder = !navigation.entries[index].children.isEmpty
        let isOpen = index == trail.first
        let hasSection = isFolder && (isOpen || navigation.entries.count <= Self.mostEntriesOnEachPage)
        let section = hasSection ? branch(of: index, along: isOpen ? trail.dropFirst() : [], depth: depth + 1) : .null
        let target = navigation.destination(of: index)
        return [
            "url": Value(target.url), "title": .text(navigation.entries[index].title),
            "external": Value(target.address == nil),
            "current": Value(index == current), "section": section, "folder": Value(isFolder),
            "heading": Value(hasSection && navigation.entries[index].url == nil), "open": Value(isOpen),
            "branch": isOpen ? section : .null,
        ]
    }

    private func linkValue(_ entry: Int) -> Value { .object(link(to: entry)) }

    private func link(to entry: Int) -> [Value.Field] {
        link(to: navigation.destination(of: entry), title: navigation.entries[entry].title)
    }

    private func link(to target: Navigation.Entry, title: String) -> [Value.Field] {
        [("url", Value(target.url)), ("title", .text(title)), ("external", Value(target.address == nil))]
    }
}
