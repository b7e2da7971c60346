import DocgenDiagnostics
import DocgenMarkdown
import DocgenPlatform
import DocgenSettings
import DocgenText

/// The pages and images of a DocC catalog, which refer to each other by name, whatever folders they are in.
package struct Catalog: Sendable {
    package struct Image: Sendable {
        package let address: String
        /// The number in `@2x`.
        package let density: Int
        package let isDark: Bool
    }

    private static let imageExtensions = ["png", "jpg", "jpeg", "svg", "gif", "webp"]

    private let pages: [String: Page]
    private let images: [String: [Image]]

    init(pages: [Page], assets: [Asset]) {
        self.pages = Dictionary(pages.map { ((Path("/") / $0.path).stem.replacing(" ", with: "-"), $0) }) { first, _ in
            first
        }
        var images: [String: [Image]] = [:]
        for asset in assets where Self.imageExtensions.contains(asset.file.fileExtension) {
            let stem = asset.file.stem
            let image = Image(
                address: asset.address, density: stem.number(after: "@") ?? 1, isDark: stem.contains("~dark"))
            images[Self.bareName(stem), default: []].append(image)
        }
        self.images = images
    }

    /// The name and the anchor in a link such as `doc:Kit/Errors#Handling`; nil for any other link.
    package static func parts(ofLink destination: String) -> (name: String, anchor: String)? {
        guard let reference = destination.removingPrefix("doc:")?.percentDecoded else { return nil }
        let (path, anchor) = reference.cut(at: "#") ?? (reference, "")
        return (path.components("/").last ?? "", anchor)
    }

    package func page(named name: String) -> Page? { pages[name] }

    /// The sharpest image of a name for each colour scheme, the light one first.
    package func images(named name: String) -> [Image] {
        let file = Path(name, from: Path("/"))
        let stem = Self.imageExtensions.contains(file.fileExtension) ? file.stem : file.name
        let variants = images[Self.bareName(stem)] ?? []
        return [false, true].compactMap { isDark in
            variants.filter { $0.isDark == isDark }.max { $0.density < $1.density }
        }
    }

    private static func bareName(_ stem: String) -> String {
        (stem.cut(at: "@")?.before ?? stem).replacing("~dark", with: "")
    }
}

// The sidebar follows the lists under each page's `## Topics`.
extension Catalog {
    private typealias Group = (title: String?, pages: [Page])

    func navigation(of all: [Page], named catalogName: String) -> [NavigationItem] {
        let topics = Dictionary(all.map { ($0.path, groups(on: $0)) }) { first, _ in first }
        let listed = Set(topics.values.joined().flatMap(\.pages).map(\.path))
        func rank(_ page: Page) -> Int {
            if listed.contains(page.path) { return 3 }
            return topics[page.path]?.isEmpty == false ? 0 : page.source.path.stem == catalogName ? 1 : 2
        }
        var placed: Set<String> = []
        func item(for page: Page, depth: Int) -> NavigationItem? {
            guard depth < Limits.nesting, placed.insert(page.path).inserted else { return nil }
            let place = Location(page.source.path)
            let groups = topics[page.path] ?? []
            let children = groups.flatMap { group in
                let items = group.pages.compactMap { item(for: $0, depth: depth + 2) }
                guard let title = group.title, depth == 0 || groups.count > 1 else { return items }
                return [NavigationItem(title: title, target: .none, location: place, children: items)]
            }
            return NavigationItem(target: .path(page.path), location: place, children: children)
        }
        var items = all.sorted { rank($0) < rank($1) }.compactMap { item(for: $0, depth: 0) }
        guard let front = items.first else { return [] }
        items[0].children = []
        items.insert(contentsOf: front.children, at: 1)
        return items
    }

    private func groups(on page: Page) -> [Group] {
        var groups: [Group] = []
        var isInTopics = false
        var previous: [Event] = [.rule, .rule]
        for event in page.document.events {
            defer { previous = [previous[1], event] }
            if case .open(.heading(let index)) = event {
                let heading = page.document.headings[Int(index)]
                if heading.level <= 2 { isInTopics = heading.title == "Topics" }
                if isInTopics { groups.append((heading.level > 2 ? heading.title : nil, [])) }
            } else if isInTopics, previous[0] == .open(.item), case .open(.link(let index)) = event,
                let name = Self.parts(ofLink: page.document.links[Int(index)].destination)?.name,
                let target = pages[name]
            {
                groups[groups.count - 1].pages.append(target)
            }
        }
        return groups.filter { !$0.pages.isEmpty }
    }
}

extension Catalog {
    private struct Info: Decodable {
        private enum CodingKeys: String, CodingKey { case language = "CDDefaultCodeListingLanguage" }

        let language: String?
    }

    static func folder(around file: Path) -> Path? { file.ancestors.first { $0.fileExtension == "docc" } }

    /// The language in which DocC shows a catalog's code blocks that name none.
    static func defaultLanguage(in folder: Path) throws(Diagnostic) -> String? {
        let file = folder / "Info.plist"
        guard file.exists else { return nil }
        guard let info = try? PropertyListDecoder().decode(Info.self, from: Data(Files.read(file))) else {
            throw .warning(
                .invalidValue,
                "this property list cannot be read, so code blocks that name no language are not checked",
                at: Location(file))
        }
        return info.language
    }
}
