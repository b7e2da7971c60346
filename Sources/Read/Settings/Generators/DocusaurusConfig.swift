import DocgenDataFormats
import DocgenDiagnostics
import DocgenPlatform
import DocgenText

/// What docgen reads of the settings of a Docusaurus site, and how that generator makes the addresses of its docs.
package struct DocusaurusConfig: Equatable, Sendable {
    let file: Path
    let title: String?
    let content: Path
    /// The address of the docs, which are all of the site that docgen builds.
    let url: String?
    /// The paths with which a link from the server's root leads to the docs, each between slashes, the longest first.
    package let linkPrefixes: [String]
    /// The parts of the site that docgen does not build.
    let unread: [Located]
    /// Why it is not known which pages Docusaurus leaves out.
    private(set) var problems: [Diagnostic] = []
    private var included: [Glob] = []
    private var excluded: [Glob] = []

    package var home: Path { file.parent }

    /// What a path that starts with `@site/` leads to, from the top of the docs or of the static files.
    package func pathFromTop(ofAliased path: String) -> String? {
        guard let file = path.removingPrefix("@site/").map({ Path($0, from: home) }) else { return nil }
        return [content, staticFolder].first(where: file.isInside).map { "/" + file.relative(to: $0) }
    }

    var staticFolder: Path { home / "static" }

    init?(in root: Path) throws(Diagnostic) {
        guard let file = Self.file(in: root) else { return nil }
        let script = ConfigScript(try SourceFile(reading: file))
        self.file = file
        title = script.text(of: "title")
        content = Path(script.text(of: "path", in: "docs") ?? "docs", from: file.parent)
        let route = (script.text(of: "routeBasePath", in: "docs") ?? "docs").components("/")
        let base = (script.text(of: "baseUrl") ?? "").components("/")
        let prefixes = [base + route, route].map { "/" + $0.filter { !$0.isEmpty }.map { $0 + "/" }.joined() }
        linkPrefixes = prefixes.uniqued().filter { $0 != "/" }
        // A part that is computed could be anything.
        let isKnown = [("baseUrl", nil), ("routeBasePath", "docs")].allSatisfy {
            script.places(of: $0, in: $1).isEmpty || script.text(of: $0, in: $1) != nil
        }
        url = script.text(of: "url").flatMap { isKnown ? $0 : nil }.flatMap(Settings.siteURL).map {
            String($0.dropLast()) + prefixes[0]
        }
        let parts = ["blog", "versioned_docs", "i18n", "src/pages"].filter { (file.parent / $0).exists }
        unread =
            ["sidebarPath", "plugins", "navbar", "footer"].compactMap(script.mention)
            + parts.map { Located(text: $0 + "/", location: Location(file)) }
        do {
            for key in script.places(of: "include", in: "docs") {
                included += try script.patterns(at: key, named: "include")
            }
            for key in script.places(of: "exclude", in: "docs") {
                excluded += try script.patterns(at: key, named: "exclude")
            }
        } catch {
            problems.append(error)
        }
    }

    func excludes(_ page: Path) -> Bool {
        guard page.isInside(content) else { return false }
        let path = page.relative(to: content)
        return excluded.contains { $0.covers(path) }
            || !(included.isEmpty || included.contains { $0.matches(path) })
    }

    static func file(in root: Path) -> Path? {
        [root, root / "website"].flatMap { folder in
            ["js", "ts", "mjs", "cjs"].map { folder / ("docusaurus.config." + $0) }
        }.first(where: \.exists)
    }

    /// A name without the number that orders it, as in `01-setup`. What looks like a date or a version keeps it.
    package static func withoutNumberPrefix(_ name: String) -> String {
        let isSeparator = { (byte: UInt8) in "-_.".utf8.contains(byte) }
        let afterNumber = name.utf8.drop(while: \.isDigit)
        let separated = afterNumber.drop(while: \.isBlank)
        let rest = separated.drop(while: isSeparator).drop(while: \.isBlank)
        guard afterNumber.count < name.utf8.count, separated.first.map(isSeparator) == true, !rest.isEmpty,
            afterNumber.dropFirst().first?.isDigit != true
        else { return name }
        return String(bytes: rest)
    }

    package static func withoutNumberPrefixes(_ path: String) -> String {
        path.components("/").map(withoutNumberPrefix).joined(separator: "/")
    }

    /// The path of the Markdown file that docgen would publish where Docusaurus publishes this page.
    package static func publishedPath(of path: String, frontMatter: FrontMatter) -> String {
        let file = Path("/") / path
        let strip = frontMatter.meta["parse_number_prefixes"]?.text == "false" ? { $0 } : withoutNumberPrefixes
        let folder = Path(strip(file.parent.string))
        let slug = frontMatter.meta["slug"]?.text.flatMap { $0.isEmpty ? nil : $0 }
        let standsForFolder = file.isIndexPage || file.stem.lowercased() == file.parent.name.lowercased()
        let name = slug ?? (standsForFolder ? "./" : frontMatter.meta["id"]?.text ?? strip(file.stem))
        return Path(name + (name.hasSuffix("/") ? "index.md" : ".md"), from: folder).relative(to: Path("/"))
    }
}
