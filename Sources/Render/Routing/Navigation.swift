import DocgenContent
import DocgenDiagnostics
import DocgenPlatform
import DocgenSettings
import DocgenText

/// The tree that the sidebar shows, and the order in which the pages are read.
package struct Navigation: Sendable {
    /// A page, a folder together with its index page, a link to another site, or a title over other entries.
    package struct Entry: Sendable {
        package let title: String
        /// Nil for a link to another site, and for a mere title.
        package let address: String?
        /// The address as a link from the site's root, or the URL of another site.
        package let url: String?
        /// An index into `Site.pages`; nil for a folder with no index page.
        package fileprivate(set) var page: Int?
        let parent: Int?
        /// Its place among its parent's children.
        package let place: Int
        package fileprivate(set) var children: [Int] = []
        /// The entries that are read before and after it.
        package fileprivate(set) var previous: Int?
        package fileprivate(set) var next: Int?
    }

    /// Each stands before its children. The first is the front page, and the parent of the sidebar's items.
    package private(set) var entries: [Entry] = []
    /// The entry of each of `Site.pages`; nil for a page that is not in the sidebar.
    package private(set) var entryOfPage: [Int?]
    /// The links at the top of each page. They belong to no tree.
    package private(set) var header: [Entry] = []
    /// Whether the front page stands above the sidebar's items, and is not one of them.
    package private(set) var startsWithFrontPage = true
    /// Indices into `Site.pages`: those of the sidebar, and then the others. Unlisted pages are left out.
    package private(set) var pagesInReadingOrder: [Int] = []
    private(set) var diagnostics: [Diagnostic] = []

    init(site: Site) {
        entryOfPage = Array(repeating: nil, count: site.pages.count)
        let tree = FolderTree(of: site)
        let front = tree.indexPage(of: "")
        let title = front.map { site.pages[$0].title } ?? site.settings.title
        if let items = site.navigation {
            let menu = Menu(site: site, tree: tree)
            let branches = items.compactMap { menu.branch(for: $0, problems: &diagnostics) }
            add(Branch(title: title, list: "index.html", children: branches), below: nil, site)
            startsWithFrontPage = front.map { entryOfPage[$0] == nil } ?? (entries.allSatisfy { $0.page == nil })
            entries[0].page = front
            if let front, startsWithFrontPage { entryOfPage[front] = 0 }
        } else {
            add(tree.branch(of: "", title: title), below: nil, site)
        }
        let menu = site.settings.header.isEmpty ? nil : Menu(site: site, tree: tree, showsUnlistedPages: true)
        header = site.settings.header.compactMap { menu?.branch(for: $0, problems: &diagnostics) }.map {
            entry(for: $0, below: nil, site)
        }
        link(site)
    }

    /// An entry and those above it, from the front page down.
    package func trail(to entry: Int) -> [Int] { sequence(first: entry) { entries[$0].parent }.reversed() }

    /// The entry itself if it leads somewhere, and otherwise the first below it that does.
    package func destination(of entry: Int) -> Entry {
        guard entries[entry].url == nil, let first = entries[entry].children.first else { return entries[entry] }
        return destination(of: first)
    }

    private func entry(for branch: Branch, below parent: Int?, _ site: Site) -> Entry {
        let address = branch.page.map { site.pages[$0].address } ?? branch.list
        return Entry(
            title: branch.title, address: address, url: branch.url?.asURL ?? address?.percentEncoded, page: branch.page,
            parent: parent, place: parent.map { entries[$0].children.count } ?? 0)
    }

    private mutating func add(_ branch: Branch, below parent: Int?, _ site: Site) {
        let index = entries.count
        entries.append(entry(for: branch, below: parent, site))
        if let parent { entries[parent].children.append(index) }
        if let page = entries[index].page, entryOfPage[page] == nil { entryOfPage[page] = index }
        for child in branch.children { add(child, below: index, site) }
    }

    /// Chains the entries that a reader passes through. A page that is listed twice is read where it comes first.
    private mutating func link(_ site: Site) {
        let read = entries.indices.filter { index in
            guard index > 0 else { return startsWithFrontPage }
            return entries[index].page.map { entryOfPage[$0] == index } ?? (entries[index].address != nil)
        }
        for (earlier, later) in zip(read, read.dropFirst()) {
            entries[earlier].next = later
            entries[later].previous = earlier
        }
        pagesInReadingOrder =
            read.compactMap { entries[$0].page }
            + site.pages.indices.filter {
                entryOfPage[$0] == nil && site.pages[$0].address != GeneratedFile.notFound.rawValue
            }
        pagesInReadingOrder = pagesInReadingOrder.uniqued().filter { !site.pages[$0].frontMatter.isUnlisted }
    }
}

/// An entry with all that is below it, before it has its place in the sidebar.
struct Branch {
    let title: String
    /// An index into `Site.pages`.
    var page: Int?
    /// The address of the list that docgen makes for a folder, which counts only if there is no page.
    var list: String?
    /// For a link to another site.
    var url: String?
    var children: [Branch] = []
}
