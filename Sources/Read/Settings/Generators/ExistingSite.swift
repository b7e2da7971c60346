import DocgenDataFormats
import DocgenDiagnostics
import DocgenPlatform
import DocgenText

/// A site that was written for another generator, found by that generator's own files.
package struct ExistingSite {
    package let dialect: Dialect
    /// The file or folder by which the generator was recognized, such as `mkdocs.yml`.
    package let evidence: Path
    private let root: Path
    private let content: Path
    private var title: String?
    private var url: String?
    /// Nil if the dialect gives them.
    private var addresses: AddressStyle?

    package static func find(in root: Path) throws(Diagnostic) -> ExistingSite? {
        if let file = try MkDocsFile(in: root) {
            return ExistingSite(
                dialect: .mkdocs, evidence: file.path, root: root,
                content: Path(file["docs_dir"]?.value.text ?? "docs", from: root), title: file["site_name"]?.value.text,
                url: file["site_url"]?.value.text.flatMap(Settings.siteURL))
        }
        if let file = [root / BookFile.name, root / "src" / BookSummary.fileName].first(where: \.exists) {
            let book = try BookFile(in: root)?.book
            return ExistingSite(
                dialect: .mdbook, evidence: file, root: root, content: Path(book?["src"]?.text ?? "src", from: root),
                title: book?["title"]?.text)
        }
        if let folder = [root / ".vitepress", root / "docs/.vitepress"].first(where: \.exists) {
            let config = VitePressConfig(root: root, content: folder.parent)
            return ExistingSite(
                dialect: .vitepress, evidence: folder, root: root, content: config?.sourceFolder ?? folder.parent,
                title: config?.title)
        }
        if let config = try DocusaurusConfig(in: root) {
            return ExistingSite(
                dialect: .vitepress, evidence: config.file, root: root, content: config.content, title: config.title,
                url: config.url, addresses: .folders)
        }
        return catalogs(in: root).first
    }

    /// The site that `find` gives, and any further DocC catalogs.
    package static func findAll(in root: Path) throws(Diagnostic) -> [ExistingSite] {
        guard let first = try find(in: root) else { return [] }
        return first.dialect == .docc ? catalogs(in: root) : [first]
    }

    private static func catalogs(in root: Path) -> [ExistingSite] {
        func search(_ folder: Path) -> [Path] {
            guard Files.status(of: folder, followingLinks: false)?.kind == .folder else { return [] }
            return folder.fileExtension == "docc" ? [folder] : folder.children.flatMap(search)
        }
        let own = ([root] + root.children).filter { $0.fileExtension == "docc" }
        let targets = ["Sources", "Source"].flatMap { (root / $0).children }
        return (own + targets.flatMap { $0.children.filter { $0.fileExtension == "docc" } } + targets.flatMap(search))
            .uniqued().map { catalog in
                let title = catalog.stem == "Documentation" ? catalog.parent.name : catalog.stem
                return ExistingSite(dialect: .docc, evidence: catalog, root: root, content: catalog, title: title)
            }
    }

    /// The root of the site whose content has this path. A DocC catalog belongs to its package instead.
    static func root(ofPage path: Path) -> Path? {
        let signs = MkDocsFile.names + [BookFile.name, ".vitepress"]
        let nearest = path.ancestors.lazy.compactMap { folder -> ExistingSite? in
            guard signs.contains(where: { (folder / $0).exists }) || DocusaurusConfig.file(in: folder) != nil,
                let site = try? find(in: folder), path.isInside(site.content)
            else { return nil }
            return site
        }.first
        // A site in `docs/` or `website/` may include the files beside that folder.
        return nearest.map { (try? find(in: $0.root.parent))?.evidence == $0.evidence ? $0.root.parent : $0.root }
    }

    /// The text of a `docgen.yml` for it.
    package var settingsText: String {
        var lines = ["title: " + Self.quoted(title ?? root.name)]
        if let url { lines.append("url: " + Self.quoted(url)) }
        lines += ["content: " + Self.quoted(content.relative(to: root)), "dialect: \(dialect)"]
        if let addresses { lines.append("addresses: \(addresses)") }
        if content == root { lines.append("exclude: [node_modules]") }
        let output = Settings.unusedOutputName(in: root, hasPagesAtTop: content == root)
        if output != Settings.usualOutputName { lines.append("output: " + output) }
        // DocC's articles leave out imports, and state their results in comments.
        if dialect == .docc { lines += ["examples:", "  infer: true"] }
        if dialect == .docc, (root / "Package.swift").exists { lines.append("  package: .") }
        return lines.joined(separator: "\n") + "\n"
    }

    private static func quoted(_ text: String) -> String {
        let isPlain =
            text.utf8.first?.isWordPart == true && text != "null" && !text.contains(": ")
            && text.utf8.last?.is(":") == false && text.utf8.allSatisfy { $0.isWordPart || " ./:-".utf8.contains($0) }
        return isPlain ? text : "'" + text.replacing("'", with: "''").replacing("\n", with: " ") + "'"
    }
}

extension Settings {
    /// The settings that `docgen init` would write for a site, so that it can be checked with no new file.
    package init(for site: ExistingSite, in root: Path) throws(Problems) {
        try self.init(reading: SourceFile(path: root / Self.fileNames[0], bytes: Array(site.settingsText.utf8)))
        file = nil
        // The site's own generator publishes it, and its plugins may add pages and anchors that docgen cannot see.
        brokenLinks = .warning
    }
}
