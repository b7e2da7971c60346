import DocgenContent
import DocgenDiagnostics
import DocgenPlatform
import DocgenText

/// The tree of folders and pages that the sidebar shows.
package struct Navigation: Sendable {
    /// A page, or a folder together with its index page.
    package struct Entry: Sendable {
        package let title: String
        package let address: String
        /// The address as a link from the site's root.
        package let url: String
        /// An index into `Site.pages`; nil for a folder with no index page.
        package let page: Int?
        package let parent: Int?
        /// Its place among its parent's children.
        package let place: Int
        package fileprivate(set) var children: [Int] = []
    }

    /// In reading order. The first is the front page.
    package private(set) var entries: [Entry] = []
    /// The entry of each of `Site.pages`. The page for what is not found has none.
    package private(set) var entryOfPage: [Int?]

    private struct Folder {
        var indexPage: Int?
        var pages: [Int] = []
        var subfolders: [String] = []
    }

    private struct Item {
        let page: Int?
        let folder: String?
        let order: Double
        let name: String
    }

    init(site: Site) {
        entryOfPage = Array(repeating: nil, count: site.pages.count)
        let folders = Self.folders(of: site.pages)
        add(Item(page: folders[""]?.indexPage, folder: "", order: 0, name: ""), below: nil, site, folders)
    }

    /// An entry and those above it, from the front page down.
    package func trail(to entry: Int) -> [Int] { sequence(first: entry) { entries[$0].parent }.reversed() }

    private static func folders(of pages: [Page]) -> [String: Folder] {
        var folders = ["": Folder()]
        func register(_ folder: String) {
            guard folders[folder] == nil else { return }
            register(Address.folder(of: folder))
            folders[Address.folder(of: folder)]?.subfolders.append(folder)
            folders[folder] = Folder()
        }
        for (index, page) in pages.enumerated() where page.address != GeneratedFile.notFound.rawValue {
            let folder = Address.folder(of: page.address)
            register(folder)
            if Address.name(of: page.address) == "index.html" {
                folders[folder]?.indexPage = index
            } else {
                folders[folder]?.pages.append(index)
            }
        }
        return folders
    }

    private mutating func add(_ item: Item, below parent: Int?, _ site: Site, _ folders: [String: Folder]) {
        let index = entries.count
        let page = item.page.map { site.pages[$0] }
        let path = item.folder ?? ""
        let address = page?.address ?? Address.index(of: path)
        entries.append(
            Entry(
                title: page?.title ?? (parent == nil ? site.settings.title : Self.title(ofFolder: path)),
                address: address, url: address.percentEncoded, page: item.page, parent: parent,
                place: parent.map { entries[$0].children.count } ?? 0))
        if let parent { entries[parent].children.append(index) }
        if let page = item.page { entryOfPage[page] = index }
        guard let folder = item.folder.flatMap({ folders[$0] }) else { return }

        func child(page: Int?, folder: String?, name: String) -> Item {
            let order = page.flatMap { site.pages[$0].frontMatter.order } ?? .infinity
            return Item(page: page, folder: folder, order: order, name: name.lowercased())
        }
        let children =
            folder.pages.map { child(page: $0, folder: nil, name: site.pages[$0].source.path.stem) }
            + folder.subfolders.map { child(page: folders[$0]?.indexPage, folder: $0, name: Address.name(of: $0)) }
        for child in children.sorted(by: { ($0.order, $0.name) < ($1.order, $1.name) }) {
            add(child, below: index, site, folders)
        }
    }

    private static func title(ofFolder path: String) -> String {
        let words = Address.name(of: path).replacing("-", with: " ").replacing("_", with: " ").trimmed
        return words.isEmpty ? Address.name(of: path) : words.prefix(1).uppercased() + words.dropFirst()
    }
}
