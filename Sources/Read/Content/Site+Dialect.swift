import DocgenDataFormats
import DocgenDiagnostics
import DocgenMarkdown
import DocgenPlatform
import DocgenSettings
import DocgenText

/// What Docusaurus's `_category_.json` says of a folder.
package struct FolderSettings: Sendable {
    package let title: String?
    package let order: Double?
    /// The folder in which its list of pages is published, if that is not its own.
    package let listFolder: String?
}

extension Site {
    /// Applies what a dialect says of a site's files, once its pages are read.
    mutating func followDialect() {
        // A loss that changes little would otherwise be noted on every page.
        var noted: Set<String> = []
        diagnostics.removeAll {
            $0.id == .unsupportedSyntax && $0.severity == .note && !noted.insert($0.message).inserted
        }
        guard let dialect = settings.dialect else { return }
        // What a page includes is not lost.
        let included = Set(dialect == .mkdocs ? includedFiles.flatMap(\.ancestors) : [])
        diagnostics.removeAll {
            $0.id == .fileLeftOut && $0.severity == .note && $0.location.map { included.contains($0.file) } == true
        }
        for asset in assets where !asset.isStatic {
            // The other formats are no pages to these generators either.
            guard ["tutorial", "ipynb"].contains(asset.file.fileExtension),
                let kind = Self.unrenderableKinds[asset.file.fileExtension]
            else { continue }
            let message = "docgen cannot render \(kind), so it is no page and its examples are not checked"
            diagnostics.append(
                .warning(
                    .unsupportedSyntax, message, at: Location(asset.file),
                    hint: "rewrite it as Markdown, or list it under 'exclude'"))
        }
        if dialect == .docc {
            let originals = pages.filter { $0.locale == nil }
            let catalog = Catalog(pages: originals, assets: assets)
            self.catalog = catalog
            navigation = navigation ?? catalog.navigation(of: originals, named: settings.content.stem)
        }
        if settings.generator.docusaurus != nil { readCategories() }
        // With no docgen.yml, nothing is published.
        guard settings.file != nil else {
            return diagnostics.removeAll { $0.id == .unsupportedSyntax && $0.severity == .note }
        }
        diagnostics += settings.generator.exclusions.problems
        let unread = settings.generator.unread
        guard let first = unread.first else { return }
        diagnostics.append(
            .note(
                .unsupportedSyntax,
                "the site that docgen builds does not use these: "
                    + unread.map(\.text).uniqued().joined(separator: ", "),
                at: first.location))
    }

    private mutating func readCategories() {
        let paths = pages.flatMap { (Path("/") / $0.path).parent.ancestors }.uniqued().map {
            $0.relative(to: Path("/"))
        }
        for path in paths {
            let candidates = ["json", "yml", "yaml"].map { Path("\(path)/_category_.\($0)", from: settings.content) }
            guard let file = candidates.first(where: \.exists) else { continue }
            do {
                let source = try SourceFile(reading: file)
                let node = file.fileExtension == "json" ? try Node(json: source) : try Node(yaml: source)
                let label = node?["label"]?.text ?? DocusaurusConfig.withoutNumberPrefix(file.parent.name)
                let slug = node?["link"]?["slug"]?.text ?? "category/" + HeadingIDStyle.github.id(for: label)
                let isGenerated = node?["link"]?["type"]?.text == "generated-index"
                folders[path] = FolderSettings(
                    title: node?["label"]?.text, order: node?["position"]?.text.flatMap { Double($0) },
                    listFolder: isGenerated ? Path(slug, from: Path("/")).relative(to: Path("/")) : nil)
            } catch {
                diagnostics.append(error)
            }
        }
    }
}

extension Page {
    /// Where the page stands among those of its folder. Docusaurus has its own key for that.
    package func order(in dialect: Dialect?) -> Double? {
        frontMatter.order
            ?? (dialect == .vitepress ? frontMatter.meta["sidebar_position"]?.text.flatMap { Double($0) } : nil)
    }

    /// What the sidebar calls it, unless `nav` says.
    package func label(in dialect: Dialect?) -> String {
        (dialect == .vitepress ? frontMatter.meta["sidebar_label"]?.text : nil) ?? title
    }
}
