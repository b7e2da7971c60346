import DocgenCaching
import DocgenChecks
import DocgenContent
import DocgenDiagnostics
import DocgenJudging
import DocgenPlanning
import DocgenPlatform
import DocgenRunning
import DocgenSettings
import DocgenText

/// The examples that are known to fail, so that only new failures fail a run.
///
/// An entry is a file and a digest of the code. It survives moving the example within its file, but not editing it.
package struct Baseline: Sendable {
    private struct Entry: Hashable, Comparable {
        let file: String
        let digest: String

        /// A `#` at its start would make it a comment.
        var line: String { (file.hasPrefix("#") ? "./" : "") + file + " " + digest }

        static func < (left: Entry, right: Entry) -> Bool { (left.file, left.digest) < (right.file, right.digest) }
    }

    private static let header = "# Examples that are known to fail. docgen's option --accept writes this file."

    private let path: Path
    private let checkedPaths: [Path]
    /// With the line of each.
    private var entries: [Entry: Int] = [:]
    private var lineCount = 0

    /// It is empty if the folder has none. `checkedPaths` are those in which the run looks for files.
    package init(in folder: Path, checkedPaths: [Path]) throws(Diagnostic) {
        path = folder / Settings.baselineName
        self.checkedPaths = checkedPaths
        try read()
    }

    private mutating func read() throws(Diagnostic) {
        entries = [:]
        lineCount = 0
        guard Files.status(of: path, followingLinks: false) != nil else { return }
        do throws(Diagnostic) {
            let lines = try SourceFile(reading: path).text.lines.map(\.trimmed)
            lineCount = lines.count
            for (number, line) in zip(1..., lines) where !line.isEmpty && !line.hasPrefix("#") {
                let digest = String(bytes: line.utf8.reversed().prefix { !$0.isBlank }.reversed())
                guard digest.utf8.count == 16, UInt64(digest, radix: 16) != nil, line.count > digest.count else {
                    throw Diagnostic.error(
                        .invalidBaseline, "this line of the baseline is not a file and a digest",
                        at: Location(path, line: number),
                        hint: "remove the line, or delete the file and run docgen with --accept")
                }
                let file = String(line.dropLast(digest.count)).trimmed
                entries[Entry(file: file.removingPrefix("./") ?? file, digest: digest)] = number
            }
        } catch var problem {
            problem.fault = .setup
            throw problem
        }
    }

    /// The examples of a site that it lists.
    func examples(of site: Site) -> Set<ExampleID> {
        Set(listed(in: site).keys)
    }

    /// Records the failures of a run, and forgets the entries that it shows to be stale.
    mutating func accept(_ verdicts: [Verdict], on site: Site, covering selection: Selection?) throws(Diagnostic)
        -> Path?
    {
        let stale = staleEntries(after: verdicts, on: site, covering: selection)
        let failed = Set(verdicts.filter(\.isContentFailure).map(\.example))
        let files = Set(failed.map(\.file))
        let failing = entries(of: site.pages.filter { files.contains($0.source.path) }).filter {
            failed.contains($0.key)
        }.map(\.value)
        // Another run, such as another shard, may have written the file since this one read it.
        return try FolderLock.holding(path.parent) { () throws(Diagnostic) in
            try read()
            return try write(adding: failing, removing: stale, with: SourceWriter(site: site))
        }
    }

    /// Returns the file if it changed.
    private mutating func write(adding failing: [Entry], removing gone: [Entry], with writer: SourceWriter)
        throws(Diagnostic) -> Path?
    {
        let new = Set(failing).subtracting(entries.keys).sorted()
        let stale = gone.compactMap { entries[$0] }
        guard !stale.isEmpty || !new.isEmpty else { return nil }
        // Edits, so that the lines which stay keep every byte, and so do any comments among them.
        let known = entries.sorted { $0.key < $1.key }
        let insertions = Dictionary(grouping: new) { entry in
            known.dropFirst(known.partitionPoint { entry < $0.key }).first?.value ?? max(lineCount, 1) + 1
        }
        let edits =
            insertions.map { Edit(file: path, lines: $0..<$0, replacement: $1.map { $0.line }) }
            + stale.map { Edit(file: path, lines: $0..<$0 + 1, replacement: []) }
        let stored = lineCount == 0 ? Array((Self.header + "\n").utf8) : try SourceFile.storedBytes(at: path)
        try writer.replace(path, with: try Edit.apply(edits, to: stored, of: path))
        try read()
        return path
    }

    /// Warns of the entries that no longer fail.
    func warnings(after verdicts: [Verdict], on site: Site, covering selection: Selection?) -> [Diagnostic] {
        staleEntries(after: verdicts, on: site, covering: selection).map {
            .warning(
                .staleBaseline, "the baseline lists an example of \($0.file) that no longer fails, or is gone",
                at: Location(path, line: entries[$0]), hint: "--accept removes it")
        }
    }

    /// The entries whose examples no longer fail, or are gone from a file that the selection covers. An example that did not
    /// run keeps its entry, as when its language is off or its toolchain is missing.
    private func staleEntries(after verdicts: [Verdict], on site: Site, covering selection: Selection?) -> [Entry] {
        guard !entries.isEmpty else { return [] }
        let present = Dictionary(grouping: listed(in: site), by: \.value).mapValues { $0.map(\.key) }
        let byExample = Dictionary(verdicts.map { ($0.example, $0) }) { first, _ in first }
        let pages = Dictionary(site.pages.map { ($0.source.path, $0) }) { first, _ in first }
        let unread = Set(site.diagnostics.filter { $0.severity == .error }.compactMap(\.location?.file))
        return entries.keys.sorted().filter { entry in
            if let examples = present[entry] {
                return examples.allSatisfy { id in
                    guard let verdict = byExample[id] else { return false }
                    return verdict.status == .passed
                        || (verdict.kind == .skipped && pages[id.file]?.listings[id.index].options.skip != nil)
                }
            }
            let file = Path(entry.file, from: path.parent)
            guard let selection, !unread.contains(file) else { return false }
            return file.exists
                ? pages[file] != nil && selection.containsWhole(file) : checkedPaths.contains(where: file.isInside)
        }
    }

    /// The code blocks of a site that it lists, whether or not their languages are on.
    private func listed(in site: Site) -> [ExampleID: Entry] {
        guard !entries.isEmpty else { return [:] }
        let files = Set(entries.keys.map { Path($0.file, from: path.parent) })
        return entries(of: site.pages.filter { files.contains($0.source.path) }).filter { entries[$1] != nil }
    }

    private func entries(of pages: [Page]) -> [ExampleID: Entry] {
        var found: [ExampleID: Entry] = [:]
        for page in pages {
            let file = page.source.path.relative(to: path.parent)
            for (index, listing) in page.listings.enumerated()
            where listing.role == .example || listing.outputKind == nil {
                let digest = Digest(of: listing.code.lines.map(\.text.trimmedEnd))
                found[ExampleID(file: page.source.path, index: index)] = Entry(
                    file: file, digest: String(digest.text.prefix(16)))
            }
        }
        return found
    }
}
