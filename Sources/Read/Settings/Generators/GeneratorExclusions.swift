import DocgenDiagnostics
import DocgenPlatform
import DocgenText

/// What another generator leaves out of its site.
package struct GeneratorExclusions: Equatable, Sendable {
    /// MkDocs' `exclude_docs` and `draft_docs`, which apply to any file.
    var excludeDocs: IgnorePatterns?
    var draftDocs: IgnorePatterns?
    /// As in mdBook, where `SUMMARY.md` lists them.
    package internal(set) var publishesOnlyListedPages = false
    var vitePress: VitePressConfig?
    var docusaurus: DocusaurusConfig?
    /// Those that MkDocs' i18n plugin is told not to build.
    var unbuiltLanguages: [String] = []

    /// Why it is not known which pages the generator leaves out.
    package var problems: [Diagnostic] { vitePress?.problems ?? docusaurus?.problems ?? [] }

    /// Nil if the generator publishes the file. `path` starts at the content folder, as those in `listed` do, and
    /// `original` is the path of what it translates.
    package func reason(toLeaveOut file: Path, at path: String, translating original: String, listed: Set<String>?)
        -> String?
    {
        let paths = [path, original].uniqued()
        if let excludeDocs, paths.contains(where: excludeDocs.excludes) { return "exclude_docs matches it" }
        if let draftDocs, paths.contains(where: draftDocs.excludes) { return "draft_docs matches it" }
        if unbuiltLanguages.contains(where: {
            path.hasPrefix($0 + "/") || (file.isMarkdown && file.stem.hasSuffix("." + $0))
        }) {
            return "its language is not built"
        }
        guard file.isMarkdown else { return nil }
        if docusaurus?.excludes(file) == true { return "the 'include' or 'exclude' of the docs leaves it out" }
        if isAmongExcludedPages(file) { return "srcExclude matches it" }
        guard let listed, original != "404.md" else { return nil }
        let isListed = (Path("/") / original).ancestors.contains { listed.contains($0.relative(to: Path("/"))) }
        return isListed ? nil : "\(BookSummary.fileName) does not list it"
    }

    package func isAmongExcludedPages(_ file: Path) -> Bool { vitePress?.excludes(file) == true }
}
