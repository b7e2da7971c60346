import DocgenDataFormats
import DocgenDiagnostics
import DocgenMarkdown
import DocgenPlatform
import DocgenText

/// What docgen takes from another generator's own files, each time that it reads the site.
package struct GeneratorConfig: Equatable, Sendable {
    /// The files that it is read from, if they exist.
    package private(set) var files: [Path] = []
    private(set) var navigation: [NavigationItem]?
    private(set) var addresses = AddressStyle.files
    package private(set) var headingIDs = HeadingIDStyle.github
    /// Where the paths of includes start.
    package private(set) var includeFolders: [Path] = []
    package private(set) var dedentsIncludes = false
    /// The names of the files that are included at the end of every page.
    package private(set) var appendedFiles: [String] = []
    package private(set) var exclusions = GeneratorExclusions()
    private(set) var rustEdition: String?

    init() {}

    init(of dialect: Dialect, root: Path, content: Path, reader: inout NodeReader) {
        do throws(Diagnostic) {
            switch dialect {
            case .mkdocs:
                files = MkDocsFile.names.map { root / $0 }
                read(try MkDocsFile(in: root), root: root, reader: &reader)
            case .mdbook:
                files = [content / BookSummary.fileName, root / BookFile.name]
                rustEdition = try BookFile(in: root)?.rustEdition
                if files[0].exists {
                    navigation = try BookSummary.items(of: SourceFile(reading: files[0]))
                    exclusions.publishesOnlyListedPages = true
                }
            case .docc: headingIDs = .docc
            case .vitepress:
                headingIDs = ExistingSite.docusaurusFile(in: root) == nil ? .vitepress : .github
                exclusions.vitePress = VitePressConfig(root: root, content: content)
                files = exclusions.vitePress?.files ?? []
            }
        } catch {
            reader.problems.append(error)
        }
    }

    private mutating func read(_ file: MkDocsFile?, root: Path, reader: inout NodeReader) {
        files += file?.inheritedFiles ?? []
        // MkDocs keeps a theme's files in `templates/`.
        exclusions.excludeDocs = IgnorePatterns(["/templates/"] + (reader.text(file?["exclude_docs"])?.lines ?? []))
        exclusions.draftDocs = reader.text(file?["draft_docs"]).map { IgnorePatterns($0.lines) }
        // To MkDocs, a path from the server's root is a link to another site.
        navigation = reader.navigation(file?["nav"]) { $0.hasPrefix("/") ? .url($0) : NavigationItem.Target($0) }
        addresses = file?["use_directory_urls"]?.value.text?.lowercased() == "false" ? .files : .folders
        // A site that sets `slugify` usually does so to keep letters of any script, as GitHub's ids do.
        headingIDs = file?.option("slugify", of: "toc") == nil ? .mkdocs : .github
        let base = file?.option("base_path", of: "pymdownx.snippets")
        let folders = base.map { $0.items ?? [$0] }?.compactMap(\.text) ?? ["."]
        let docs = file?["docs_dir"]?.value.text ?? "docs"
        includeFolders = folders.map {
            Path($0.replacing("$config_dir", with: ".").replacing("$docs_dir", with: docs), from: root)
        }
        dedentsIncludes = file?.option("dedent_subsections", of: "pymdownx.snippets")?.text?.lowercased() == "true"
        // MkDocs ignores an `auto_append` file that is missing.
        let appended = file?.option("auto_append", of: "pymdownx.snippets")?.items?.compactMap(\.text) ?? []
        appendedFiles = appended.filter { name in includeFolders.contains { Path(name, from: $0).exists } }
    }
}
