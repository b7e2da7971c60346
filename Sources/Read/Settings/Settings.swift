import DocgenDiagnostics
import DocgenLanguages
import DocgenPlatform
import DocgenText

/// What `docgen.yml` says, with its defaults filled in and its paths made absolute.
package struct Settings: Equatable, Sendable {
    /// The folder of `docgen.yml`.
    package let root: Path
    /// Nil when files are checked with no site.
    package internal(set) var file: Path?
    package var title = ""
    /// Ends in a slash.
    package var url: String?
    /// The address of an existing file of the content folder.
    package internal(set) var logo: String?
    /// Holds `{path}`, for the page's path from the site's root.
    package internal(set) var editURL: String?
    package internal(set) var content: Path
    package var exclude: [Glob] = []
    package var output: Path
    /// The output folder that `docgen.yml` names. It is left out of the content even when `--output` names another.
    package internal(set) var usualOutput: Path
    package internal(set) var brokenLinks = Diagnostic.Severity.error
    /// Nil if the sidebar follows the folders.
    package internal(set) var navigation: [NavigationItem]?
    package internal(set) var header: [NavigationItem] = []
    package internal(set) var addresses = AddressStyle.files
    package internal(set) var dialect: Dialect?
    package internal(set) var generator = GeneratorConfig()
    package var examples = ExampleSettings()
    package internal(set) var services: [String: Service] = [:]
    package internal(set) var search = SearchSettings()
    package internal(set) var locales = Locales()
    /// Markdown, by the code of its language.
    package internal(set) var footers: [String: Located] = [:]
    /// The commands that draw math and diagrams, by the language of their code blocks.
    package internal(set) var renderers: [String: String] = [:]
    var versions: [Version] = []
    /// They are no content of this site, even if they lie in its content folder.
    package internal(set) var foldersOfOtherVersions: [Path] = []
    package internal(set) var versionName: String?
    /// Where this version or translation is published in the output folder: empty, or ending in a slash.
    package internal(set) var folderInOutput = ""
    var otherCacheFolder: Path?

    package init(root: Path) {
        self.root = root
        content = root / "content"
        output = root / Self.usualOutputName
        usualOutput = output
    }

    package static let usualOutputName = "public"
    package static let baselineName = "docgen-baseline.txt"
    package static let kindOfURL = "an address that starts with https:// or http://"

    /// A value for `url`; nil if the text is no such address.
    package static func siteURL(_ text: String) -> String? {
        guard (text.removingPrefix("https://") ?? text.removingPrefix("http://"))?.isEmpty == false else { return nil }
        return text.hasSuffix("/") ? text : text + "/"
    }

    /// The name of an output folder for a new site, which nothing in its root has yet.
    ///
    /// Pages at the top of the root rule out `public`, where other generators keep the files that they copy.
    package static func unusedOutputName(in root: Path, hasPagesAtTop: Bool = false) -> String {
        let usual = hasPagesAtTop ? ["_site"] : [usualOutputName, "_site"]
        let isUnused = { Files.status(of: root / $0, followingLinks: false) == nil }
        return usual.first(where: isUnused) ?? (2...).lazy.map { "_site-\($0)" }.first(where: isUnused) ?? "_site"
    }

    /// Whether `exclude` leaves this path out of the content. A translation goes with its original.
    package func excludes(_ path: Path) -> Bool {
        !exclude.isEmpty && path.isInside(content) && excludes(pathInContent: path.relative(to: content))
    }

    package func excludes(pathInContent path: String) -> Bool {
        guard !exclude.isEmpty else { return false }
        let original = locales.split(path).path
        return exclude.contains { $0.matches(path) || (original != path && $0.matches(original)) }
    }

    /// The dialect of one page. MDX is read by the rules of Docusaurus on any site.
    package func dialect(of file: Path) -> Dialect? { file.fileExtension == "mdx" ? .vitepress : dialect }

    /// The pages and folders that `SUMMARY.md`, `nav` or `header` names.
    package var listedPaths: Set<String> {
        let written = ((generator.navigation ?? []) + (navigation ?? []) + header).paths
        let paths = written + written.compactMap { $0.cut(at: "#")?.before }.filter { !$0.isEmpty }
        return Set(paths.map { Path($0, from: Path("/")).relative(to: Path("/")) })
    }

    /// The edition of a language that the site's generator asks for, unless the toolchain's flags name one.
    package func edition(of language: Language) -> String? {
        guard let flag = language.recipe?.editionFlag,
            examples.toolchains[language.name]?.flags.contains(where: { $0.hasPrefix(flag) }) != true
        else { return nil }
        return generator.rustEdition
    }

    package var staticFolder: Path { root / "static" }
    /// The other generator's folder of static files, unless the site is published there, or it is docgen's own.
    package var publicFolder: Path? {
        let folder = generator.docusaurus?.staticFolder ?? content / "public"
        return dialect == .vitepress && ![output, usualOutput, staticFolder].contains(folder) ? folder : nil
    }
    package var templateFolder: Path { root / "templates" }
    package var vectorFolder: Path { content / "_vectors" }
    /// Nil if there is no `docgen.yml`, so that docgen leaves no files behind. `docgen test` uses a package's `.build`.
    package var cacheFolder: Path? { otherCacheFolder ?? (file == nil ? nil : root / ".docgen") }
}
