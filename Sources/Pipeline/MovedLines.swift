import DocgenContent
import DocgenDiagnostics
import DocgenReports

extension Outcome {
    /// Makes places name the lines of the pages as `--update` left them, since a rewritten fence moves all below it.
    mutating func followUpdates(to site: Site, jobs: Int) {
        let updated = Set(updatedFiles)
        let before = site.pages.filter { updated.contains($0.source.path) }
        guard !before.isEmpty else { return }
        let reread = Site(checking: before.map(\.source.path), settings: site.settings, jobs: jobs)
        let after = Dictionary(reread.pages.map { ($0.source.path, $0) }) { first, _ in first }
        for old in before {
            guard let new = after[old.source.path], new.listings.count == old.listings.count else { continue }
            replaceSource(with: new.source) { line in
                // A line moves as far as the first fence that does not end above it.
                guard let index = old.listings.firstIndex(where: { $0.lastLine >= line }),
                    let from = old.listings[index].location.line, let to = new.listings[index].location.line
                else { return line + new.source.lineCount - old.source.lineCount }
                return line + to - from
            }
        }
    }
}

extension Listing {
    /// The last line of the page that a diagnostic about this fence can name.
    fileprivate var lastLine: Int { (code.file == location.file ? code.lines.last?.number : nil) ?? location.line ?? 0 }
}
