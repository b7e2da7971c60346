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
    /// For some languages, the prefix of the lines that are not shown.
    package private(set) var hiddenLinePrefixes: [String: String] = [:]
    /// Whether `##Title` is a heading, and whether `\(x\)` is math.
    package private(set) var takesUnspacedHeadings = false
    package private(set) var takesBracketedMath = false
    package private(set) var redirects: [Redirect] = []
    private(set) var locales: [Located] = []
    /// For each translation, the titles of the sidebar in its language.
    package private(set) var translatedTitles: [String: [String: String]] = [:]

    /// The settings that change the site, and that docgen does not follow.
    package private(set) var unread: [Located] = []

    package var docusaurus: DocusaurusConfig? { exclusions.docusaurus }

    /// Where VitePress looks for pages.
    package var sourceFolder: Path? { exclusions.vitePress?.sourceFolder }

    /// An old address, from the top of the site.
    package struct Redirect: Equatable, Sendable {
        package let source: Located
        /// A URL, or a path from the folder of the old address, or with a slash from the top.
        package let destination: String
    }

    init() {}

    init(of dialect: Dialect, root: Path, content: Path, reader: inout NodeReader) {
        do throws(Diagnostic) {
            switch dialect {
            case .mkdocs:
                files = MkDocsFile.names.map { root / $0 }
                read(try MkDocsFile(in: root), root: root, reader: &reader)
            case .mdbook:
                files = [content / BookSummary.fileName, root / BookFile.name]
                if let file = try BookFile(in: root) { read(file) }
                if files[0].exists {
                    navigation = try BookSummary.items(of: SourceFile(reading: files[0]))
                    exclusions.publishesOnlyListedPages = true
                }
            case .docc: headingIDs = .docc
            case .vitepress:
                exclusions.docusaurus = try DocusaurusConfig(in: root)
                headingIDs = docusaurus == nil ? .vitepress : .github
                exclusions.vitePress = VitePressConfig(root: root, content: content)
                files = (exclusions.vitePress?.files ?? []) + [docusaurus?.file].compactMap(\.self)
                unread = docusaurus?.unread ?? exclusions.vitePress?.unread ?? []
            }
        } catch {
            reader.problems.append(error)
        }
    }

    private mutating func read(_ file: BookFile) {
        rustEdition = file.rustEdition
        hiddenLinePrefixes = file.html?["code"]?["hidelines"]?.textsByKey ?? [:]
        redirects = (file.html?["redirect"]?.entries ?? []).map {
            Redirect(source: $0.key, destination: $0.value.text ?? "")
        }
        let keys = ["theme", "additional-css", "additional-js", "mathjax-support", "playground"]
        unread = file.preprocessors + (file.html?.entries ?? []).map(\.key).filter { keys.contains($0.text) }
    }

    private mutating func readPlugins(of file: MkDocsFile) {
        redirects = (file.options(ofPlugin: "redirects")?["redirect_maps"]?.entries ?? []).map { entry in
            let destination = entry.value.text ?? ""
            return Redirect(source: entry.key, destination: destination.isAbsoluteURL ? destination : "/" + destination)
        }
        let isSet = { (node: Node?, value: String) in node?.text?.lowercased() == value }
        for language in file.options(ofPlugin: "i18n")?["languages"]?.items ?? [] {
            guard let code = language["locale"]?.text, code != "null" else { continue }
            guard !isSet(language["build"], "false") else {
                exclusions.unbuiltLanguages.append(code)
                continue
            }
            locales.insert(
                Located(text: code, location: language.location),
                at: isSet(language["default"], "true") ? 0 : locales.count)
            translatedTitles[code] = language["nav_translations"]?.textsByKey
        }
        unread =
            file.items(of: "plugins").map(\.name).filter { !["search", "redirects", "i18n"].contains($0.text) }
            + ["extra_css", "extra_javascript", "hooks"].compactMap { file[$0]?.key }
    }

    private mutating func read(_ file: MkDocsFile?, root: Path, reader: inout NodeReader) {
        if let file { readPlugins(of: file) }
        takesUnspacedHeadings = file?.hasExtension("saneheaders") != true
        takesBracketedMath = file?.hasExtension("arithmatex") == true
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
