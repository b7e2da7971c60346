import DocgenDiagnostics
import DocgenLanguages
import DocgenPlatform
import DocgenText

/// What docgen reads of the settings of a VitePress site.
struct VitePressConfig: Equatable, Sendable {
    private static let extensions = ["js", "ts", "mjs", "mts", "cjs", "cts"]

    /// The files that it is read from.
    private(set) var files: [Path] = []
    /// Why it is not known which pages VitePress leaves out.
    private(set) var problems: [Diagnostic] = []
    private var patterns: [Glob] = []
    private(set) var title: String?
    /// The settings that change the site, and that docgen does not follow.
    private(set) var unread: [Located] = []
    /// The folder of the pages, where the patterns start.
    private(set) var sourceFolder: Path

    init?(root: Path, content: Path) {
        let candidates = content.ancestors.filter { $0.isInside(root) } + [content, root, root / "docs"]
        guard let home = candidates.first(where: { ($0 / ".vitepress").exists }) else { return nil }
        sourceFolder = home
        // A site with several languages splits its settings into several files.
        files = [home / ".vitepress", home / ".vitepress/config"].flatMap(\.children)
            .filter { Self.extensions.contains($0.fileExtension) }
        var unreadFolder: [Diagnostic] = []
        var setsFolder = false
        for file in files {
            do throws(Diagnostic) {
                let script = ConfigScript(try SourceFile(reading: file))
                title = title ?? script.text(of: "title")
                unread += ["rewrites", "sidebar", "nav", "locales", "head", "slugify"].compactMap(script.mention)
                for index in script.places(of: "srcExclude") {
                    patterns += try script.patterns(at: index, named: "srcExclude")
                }
                for index in script.places(of: "srcDir") where script.isOutermostKey(at: index) {
                    setsFolder = setsFolder || script.hasValue(at: index)
                    guard let folder = script.value(at: index) else {
                        unreadFolder.append(script.refusal(at: index, "srcDir", hint: "write it as a plain string"))
                        continue
                    }
                    sourceFolder = Path(folder, from: home)
                }
            } catch {
                problems.append(error)
            }
        }
        // The folder around `.vitepress` may hold much more than the pages.
        if !patterns.isEmpty || (setsFolder && content == home && sourceFolder == home) { problems += unreadFolder }
    }

    func excludes(_ file: Path) -> Bool {
        guard !patterns.isEmpty, file.isInside(sourceFolder) else { return false }
        let path = file.relative(to: sourceFolder)
        return patterns.contains { $0.covers(path) }
    }
}
