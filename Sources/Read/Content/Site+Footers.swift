import DocgenDiagnostics
import DocgenSettings
import DocgenText

extension Site {
    /// Reads each footer as a page at the top of the content, so that its links start there.
    mutating func readFooters() {
        for (locale, footer) in settings.footers.sorted(by: { $0.key < $1.key }) {
            let place = footer.location
            let origins = footer.text.lines.map { _ in LineOrigin(file: place.file, line: place.line ?? 1) }
            let source = SourceFile(path: place.file, bytes: Array(footer.text.utf8), origins: origins)
            do {
                let page = try Page(source, at: "index.md", status: nil, in: PageContext(self), includingDraft: true)
                diagnostics += page?.diagnostics ?? []
                if page?.listings.isEmpty == false {
                    diagnostics.append(.error(.invalidValue, "the footer cannot hold a code block", at: place))
                } else {
                    footers[locale] = page
                }
            } catch {
                diagnostics += error.all
            }
        }
    }
}
