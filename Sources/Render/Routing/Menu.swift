import DocgenContent
import DocgenDiagnostics
import DocgenPlatform
import DocgenSettings
import DocgenText

/// Finds the pages and folders that the items of `nav` and `header` name.
struct Menu {
    private let site: Site
    private let tree: FolderTree
    private let pageAtPath: [String: Int]
    private let showsUnlistedPages: Bool

    init(site: Site, tree: FolderTree, showsUnlistedPages: Bool = false) {
        self.showsUnlistedPages = showsUnlistedPages
        self.site = site
        self.tree = tree
        pageAtPath = Dictionary(zip(site.pages.map(\.path), 0...)) { first, _ in first }
    }

    /// Nil if nothing of the item can be shown.
    func branch(for item: NavigationItem, problems: inout [Diagnostic]) -> Branch? {
        let children = item.children.compactMap { branch(for: $0, problems: &problems) }
        let translated = item.title.flatMap(site.translated)
        let title = translated ?? item.title
        let section = children.isEmpty ? nil : Branch(title: title ?? "", children: children)
        switch item.target {
        case .none: return section
        case .url(let url): return Branch(title: title ?? url, url: url, children: children)
        case .path(let written):
            guard let path = self.path(written) ?? written.cut(at: "#").flatMap({ self.path($0.before) }) else {
                if let problem = problem(withMissing: written, at: item.location) { problems.append(problem) }
                return section
            }
            guard let page = pageAtPath[path] else { return tree.branch(of: path, title: title) }
            guard showsUnlistedPages || !site.pages[page].frontMatter.isUnlisted else {
                return section.map { Branch(title: title ?? site.translated("More") ?? "More", children: $0.children) }
            }
            // A title that is in the original language gives way to that of a translation.
            let label = site.pages[page].locale == nil ? title : translated
            return Branch(
                title: label ?? site.pages[page].label(in: site.settings.dialect), page: page, children: children)
        }
    }

    /// The path of a page or a folder that exists.
    private func path(_ written: String) -> String? {
        Address.following(written, from: "").flatMap { pageAtPath[$0] != nil || tree.contains(folder: $0) ? $0 : nil }
    }

    /// Nil for a page that is left out on purpose, and for a page whose own error is reported.
    private func problem(withMissing written: String, at place: Location) -> Diagnostic? {
        let path = Address.following(written, from: "") ?? written
        let isUnread = site.settings.addresses.address(ofFile: path).map(site.unreadAddresses.contains) == true
        let isWithheld = site.withheld[path] != nil && (Path("/") / path).isMarkdown
        if isWithheld || isUnread || tree.hasUnlistedPages(in: path) { return nil }
        let exists = !path.contains("\0") && Files.status(of: Path(path, from: site.settings.content)) != nil
        let hint =
            exists
            ? "only Markdown is a page, and excluded files and names that start with _ or . are left out"
            : pageAtPath[path + ".md"].map { _ in "did you mean '\(path).md'?" }
                ?? Spelling.hint(for: path, among: site.pages.lazy.map(\.path).prefix(2000))
        var problem = Diagnostic.error(
            .missingPage, "there is no page '\(written)'", at: place,
            hint: hint ?? "its path starts at the content folder")
        // Another generator's plugin may make that page.
        if place.file != site.settings.file { problem.severity = site.settings.brokenLinks }
        return problem
    }
}
