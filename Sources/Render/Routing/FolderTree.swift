import DocgenContent
import DocgenDiagnostics
import DocgenPlatform
import DocgenSettings
import DocgenText

/// The pages of a site by their folders, in the usual order: by `order`, and then by name.
struct FolderTree {
    private struct Folder {
        var indexPage: Int?
        var pages: [Int] = []
        var subfolders: [String] = []
    }

    private let site: Site
    private var folders = ["": Folder()]
    /// The addresses of the unlisted pages, which are in no folder here.
    private var unlisted: Set<String> = []
    private var foldersAboveUnlisted: Set<String> = []

    init(of site: Site) {
        self.site = site
        for (index, page) in site.pages.enumerated() where page.address != GeneratedFile.notFound.rawValue {
            // Every page links to the front page, so that cannot be kept out of the tree.
            if page.frontMatter.isUnlisted, page.address != Address.index(of: "") {
                unlisted.insert(page.address)
                foldersAboveUnlisted.formUnion(sequence(first: page.path, next: Address.folder).prefix { !$0.isEmpty })
                continue
            }
            // With folder addresses, `a.md` is the index page of a folder `a` beside it.
            let place = Self.place(of: page, in: site.settings)
            let folder = Address.folder(of: place)
            register(folder)
            if Address.name(of: place) == "index.html" {
                folders[folder]?.indexPage = index
            } else {
                folders[folder]?.pages.append(index)
            }
        }
    }

    /// In Docusaurus, the sidebar follows the files wherever their pages are published.
    private static func place(of page: Page, in settings: Settings) -> String {
        guard settings.generator.docusaurus != nil, page.address != Address.index(of: "") else { return page.address }
        let folder = Address.folder(of: page.path)
        let file = Path("/") / page.path
        let standsForFolder =
            !folder.isEmpty && ["index", "readme", file.parent.name.lowercased()].contains(file.stem.lowercased())
        return standsForFolder ? Address.index(of: folder) : page.path
    }

    func contains(folder: String) -> Bool { folders[folder] != nil }

    func hasUnlistedPages(in folder: String) -> Bool { foldersAboveUnlisted.contains(folder) }

    func indexPage(of folder: String) -> Int? { folders[folder]?.indexPage }

    func branch(of path: String, title: String? = nil) -> Branch {
        let folder = folders[path] ?? Folder()
        let pages = folder.pages.map { page in
            (
                key: key(of: page, named: (Path("/") / site.pages[page].path).stem),
                branch: Branch(title: site.pages[page].label(in: site.settings.dialect), page: page)
            )
        }
        let subfolders = folder.subfolders.map {
            (
                key: key(of: indexPage(of: $0), named: Address.name(of: $0), order: site.folders[$0]?.order),
                branch: branch(of: $0)
            )
        }
        let published = site.settings.generator.docusaurus == nil ? path : DocusaurusConfig.withoutNumberPrefixes(path)
        let list = Address.index(of: site.folders[path]?.listFolder.flatMap { $0 == "." ? nil : $0 } ?? published)
        let name = site.folders[path]?.title ?? (folder.indexPage == nil ? Self.title(ofFolder: published) : nil)
        return Branch(
            title: title ?? name.map { site.translated($0) ?? $0 } ?? folder.indexPage.map {
                site.pages[$0].label(in: site.settings.dialect)
            } ?? "",
            page: folder.indexPage, list: unlisted.contains(list) ? nil : list,
            children: (pages + subfolders).sorted { $0.key < $1.key }.map(\.branch))
    }

    private mutating func register(_ folder: String) {
        guard folders[folder] == nil else { return }
        register(Address.folder(of: folder))
        folders[Address.folder(of: folder)]?.subfolders.append(folder)
        folders[folder] = Folder()
    }

    private func key(of page: Int?, named name: String, order: Double? = nil) -> (Double, String) {
        let isNumbered = site.settings.generator.docusaurus != nil && DocusaurusConfig.withoutNumberPrefix(name) != name
        return (
            order ?? page.flatMap { site.pages[$0].order(in: site.settings.dialect) }
                ?? (isNumbered ? name.leadingNumber.map(Double.init) : nil) ?? .infinity,
            Self.sortingNumbersByValue(name.lowercased())
        )
    }

    /// Pads each number with zeros, so that 2 comes before 10.
    private static func sortingNumbersByValue(_ name: String) -> String {
        var key: [UInt8] = []
        var rest = Array(name.utf8)[...]
        while let first = rest.first {
            let run = rest.prefix { $0.isDigit == first.isDigit }
            if first.isDigit { key += repeatElement(UInt8(ascii: "0"), count: max(20 - run.count, 0)) }
            key += run
            rest = rest[run.endIndex...]
        }
        return String(bytes: key)
    }

    private static func title(ofFolder path: String) -> String {
        let words = Address.name(of: path).replacing("-", with: " ").replacing("_", with: " ").trimmed
        return words.isEmpty ? Address.name(of: path) : words.withCapital
    }
}
