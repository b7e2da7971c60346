import DocgenDataFormats
import DocgenDiagnostics
import DocgenText

/// One line of a sidebar that an author has laid out, in `docgen.yml` or in another generator's files.
package struct NavigationItem: Equatable, Sendable {
    package enum Target: Equatable, Sendable {
        /// A page or a folder, by its path in the content folder.
        case path(String)
        case url(String)
        /// The item only groups its children.
        case none
    }

    /// Nil for the title of the page.
    package var title: String?
    package let target: Target
    package let location: Location
    package var children: [NavigationItem]

    package init(title: String? = nil, target: Target, location: Location, children: [NavigationItem] = []) {
        self.title = title
        self.target = target
        self.location = location
        self.children = children
    }
}

extension NavigationItem.Target {
    init(_ text: String) { self = text.isEmpty ? .none : text.isAbsoluteURL ? .url(text) : .path(text) }
}

extension [NavigationItem] {
    /// The paths that these items and those below them name, as they are written.
    package var paths: [String] {
        flatMap { item in
            if case .path(let path) = item.target { [path] + item.children.paths } else { item.children.paths }
        }
    }

    /// The titles that these items give to pages, by the pages' paths.
    package var titles: [String: String] {
        reduce(into: [:]) { titles, item in
            if case .path(let path) = item.target, titles[path] == nil { titles[path] = item.title }
            titles.merge(item.children.titles) { first, _ in first }
        }
    }
}

extension NodeReader {
    /// Reads a list whose items are `page.md`, `Title: page.md`, `Title: URL` or `Title:` with a list below it.
    mutating func navigation(
        _ entry: Node.Entry?, target: (String) -> NavigationItem.Target = NavigationItem.Target.init
    )
        -> [NavigationItem]?
    {
        guard let entry, !entry.value.isNothing else { return nil }
        guard let items = entry.value.items else { return list(entry).map { _ in [] } }
        return items.flatMap { item -> [NavigationItem] in
            if let text = item.text, !item.isNothing {
                return [NavigationItem(target: target(text), location: item.location)]
            }
            guard let entries = item.entries else {
                let message = "each item of '\(entry.key.text)' must be a page, or a title with a page or a list"
                problems.append(.error(.invalidValue, message, at: item.location, hint: "write '- Title: page.md'"))
                return []
            }
            return entries.map { entry in
                let text = entry.value.isNothing ? nil : entry.value.text
                return NavigationItem(
                    title: entry.key.text, target: text.map(target) ?? .none, location: entry.key.location,
                    children: text == nil ? navigation(entry, target: target) ?? [] : [])
            }
        }
    }
}
