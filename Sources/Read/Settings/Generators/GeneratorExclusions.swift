import DocgenDiagnostics
import DocgenPlatform

/// What another generator leaves out of its site.
package struct GeneratorExclusions: Equatable, Sendable {
    /// MkDocs' `exclude_docs` and `draft_docs`, which apply to any file.
    var excludeDocs: IgnorePatterns?
    var draftDocs: IgnorePatterns?
    /// As in mdBook, where `SUMMARY.md` lists them.
    package internal(set) var publishesOnlyListedPages = false
    var vitePress: VitePressConfig?

    /// Why it is not known which pages the generator leaves out.
    package var problems: [Diagnostic] { vitePress?.problems ?? [] }

    /// Nil if the generator publishes the file. `path` starts at the content folder, as those in `listed` do.
    package func reason(toLeaveOut file: Path, at path: String, listed: Set<String>?) -> String? {
        if excludeDocs?.excludes(path) == true { return "exclude_docs matches it" }
        if draftDocs?.excludes(path) == true { return "draft_docs matches it" }
        guard file.isMarkdown else { return nil }
        if isAmongExcludedPages(file) { return "srcExclude matches it" }
        guard let listed, path != "404.md" else { return nil }
        let isListed = (Path("/") / path).ancestors.contains { listed.contains($0.relative(to: Path("/"))) }
        return isListed ? nil : "\(BookSummary.fileName) does not list it"
    }

    package func isAmongExcludedPages(_ file: Path) -> Bool { vitePress?.excludes(file) == true }
}
