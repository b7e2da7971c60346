import DocgenDataFormats
import DocgenDiagnostics
import DocgenPlatform
import DocgenSettings
import DocgenText

extension Site {
    /// Applies what a dialect says of a site's files, once its pages are read.
    mutating func followDialect() {
        guard let dialect = settings.dialect else {
            if let page = assets.first(where: { $0.file.fileExtension == "mdx" }) {
                let message = "docgen cannot render MDX files, so they are no pages and their examples are not checked"
                diagnostics.append(.note(.otherDialect, message, at: Location(page.file)))
            }
            return
        }
        for asset in assets where !asset.isStatic {
            // The other formats are no pages to these generators either.
            guard ["mdx", "tutorial", "ipynb"].contains(asset.file.fileExtension),
                let kind = Self.unrenderableKinds[asset.file.fileExtension]
            else { continue }
            let message = "docgen cannot render \(kind), so it is no page and its examples are not checked"
            diagnostics.append(
                .warning(
                    .unsupportedSyntax, message, at: Location(asset.file),
                    hint: "rewrite it as Markdown, or list it under 'exclude'"))
        }
        switch dialect {
        case .docc:
            let catalog = Catalog(pages: pages, assets: assets)
            self.catalog = catalog
            navigation = navigation ?? catalog.navigation(of: pages, named: settings.content.stem)
        case .vitepress:
            // With no docgen.yml, nothing is published.
            if settings.file != nil { diagnostics += settings.generator.exclusions.problems }
            for hero in pages.compactMap({ $0.frontMatter.meta["hero"] }) {
                let message = "docgen cannot render VitePress's home layout, and leaves out 'hero' and 'features'"
                diagnostics.append(.warning(.unsupportedSyntax, message, at: hero.location))
            }
        case .mkdocs, .mdbook: break
        }
    }
}

extension Page {
    /// Where the page stands among those of its folder. Docusaurus has its own key for that.
    package func order(in dialect: Dialect?) -> Double? {
        frontMatter.order
            ?? (dialect == .vitepress ? frontMatter.meta["sidebar_position"]?.text.flatMap { Double($0) } : nil)
    }
}
