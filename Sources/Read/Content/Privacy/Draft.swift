import DocgenDiagnostics
import DocgenPlatform
import DocgenSettings
import DocgenText

/// A page that is not published, read only to learn which files it refers to.
package struct Draft: Sendable {
    package let file: Path
    /// Its path in the content folder.
    package let path: String
    /// Nil if it cannot be parsed.
    package let page: Page?
}

extension Site {
    package func readDrafts(jobs: Int) -> [Draft] {
        let context = PageContext(self)
        return draftFiles.parallelMap(jobs: jobs) { file in
            let page = file.path.isMarkdown ? try? Page(reading: file, in: context, includingDraft: true) : nil
            return Draft(file: file.path, path: file.name, page: page)
        }
    }

    mutating func withhold(draft file: FolderWalk.Entry) {
        withheld[file.name] = "it is a draft"
        draftFiles.append(file)
    }

    /// Sets aside the files that the site's other generator leaves out, and the drafts that are no Markdown.
    mutating func withholdingExcluded(_ files: [FolderWalk.Entry], except wanted: Set<Path> = []) -> [FolderWalk.Entry]
    {
        let exclusions = settings.generator.exclusions
        let listed = exclusions.publishesOnlyListedPages ? settings.listedPaths : nil
        var pages: [String] = []
        let kept = files.filter { file in
            guard !wanted.contains(file.path), file.path.isInside(settings.content) else { return true }
            let path = file.path.relative(to: settings.content)
            let isPage = file.path.isMarkdown
            guard
                let reason = exclusions.reason(
                    toLeaveOut: file.path, at: path, translating: settings.locales.split(path).path, listed: listed)
            else {
                guard !isPage, file.path.isDraft else { return true }
                withhold(draft: file)
                return false
            }
            if isPage || Self.unrenderableKinds[file.path.fileExtension] != nil { draftFiles.append(file) }
            if isPage { pages.append("\(path): \(reason)") }
            withheld[path] = reason
            return false
        }
        if let dialect = settings.dialect, !pages.isEmpty, selection == nil {
            let generator = settings.generator.docusaurus == nil ? dialect.title : "Docusaurus"
            var note = Diagnostic.note(
                .fileLeftOut,
                "docgen does not publish or check \(pages.count.counting("page")) that \(generator) leaves out",
                at: nil, hint: "before you delete its settings, list these pages under 'exclude' in docgen.yml")
            note.details = pages.abridged
            diagnostics.append(note)
        }
        return kept
    }
}

extension Path {
    /// Whether it is a page whose front matter says so, in a format that docgen renders or not.
    var isDraft: Bool {
        guard isMarkdown || ["qmd", "rmd"].contains(fileExtension), let source = try? SourceFile(reading: self) else {
            return false
        }
        var ignored: [Diagnostic] = []
        return FrontMatter.read(source, problems: &ignored).0.isDraft
    }
}

extension [String] {
    /// The first lines of a list for a message, and a count of the others.
    package var abridged: [String] { count <= 11 ? self : prefix(10) + ["and \(count - 10) more"] }
}
