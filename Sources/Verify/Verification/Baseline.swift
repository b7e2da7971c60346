import DocgenChecks
import DocgenContent
import DocgenDiagnostics
import DocgenJudging
import DocgenPlatform
import DocgenProcesses
import DocgenRunning
import DocgenText
import DocgenVerdicts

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

    private static let header = "# Examples that are known to fail. 'docgen test --accept' writes this file."

    private let path: Path
    /// With the line of each.
    private var entries: [Entry: Int] = [:]
    private var lineCount = 0

    /// It is empty if the folder has none.
    package init(in folder: Path) throws(Diagnostic) {
        path = folder / ExampleInputs.baselineName
        guard Files.status(of: path, followingLinks: false) != nil else { return }
        do throws(Diagnostic) {
            let lines = try SourceFile(reading: path).text.lines.map(\.trimmed)
            lineCount = lines.count
            for (number, line) in zip(1..., lines)
            where !line.isEmpty && !line.hasPrefix("#") {
                let digest = String(bytes: line.utf8.reversed().prefix { !$0.isBlank }.reversed())
                guard digest.utf8.count == 16, UInt64(digest, radix: 16) != nil, line.count > digest.count else {
                    throw Diagnostic.error(
                        .invalidBaseline, "this line of the baseline is not a file and a digest",
                        at: Location(path, line: number),
                        hint: "remove the line, or delete the file and run 'docgen test --accept'")
                }
                let file = String(line.dropLast(digest.count)).trimmed
                entries[Entry(file: file.removingPrefix("./") ?? file, digest: digest)] = number
            }
        } catch {
            var problem = error
            problem.fault = .setup
            throw problem
        }
    }

    /// Records the failures of a run, and forgets the entries that it shows to be stale.
    package mutating func accept(_ verification: Verification, paths: [Path], isShard: Bool) throws(Diagnostic) -> Path?
    {
        let stale = staleEntries(after: verification, paths: paths, isShard: isShard)
        let failing = zip(verification.verdicts, entries(of: verification)).filter(\.0.isContentFailure).map(\.1)
        // Another run, such as another shard, may have written the file since this one read it.
        return try FolderLock.holding(path.parent) { () throws(Diagnostic) in
            self = try Baseline(in: path.parent)
            return try write(adding: failing, removing: stale, with: SourceWriter(site: verification.site))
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
        self = try Baseline(in: path.parent)
        return path
    }

    /// Turns the known failures into skipped examples, and warns of the entries that no longer fail.
    package func apply(to verification: inout Verification, paths: [Path], isShard: Bool) {
        let stale = staleEntries(after: verification, paths: paths, isShard: isShard)
        var excused: Set<Diagnostic> = []
        for (index, entry) in entries(of: verification).enumerated()
        where entries[entry] != nil && verification.verdicts[index].isContentFailure {
            excused.formUnion(verification.verdicts[index].failures)
            verification.verdicts[index].skip(because: "a known failure, listed in \(path.name)")
        }
        excused.subtract(verification.verdicts.flatMap(\.failures))
        verification.diagnostics.removeAll(where: excused.contains)
        verification.diagnostics += stale.map {
            .warning(
                .staleBaseline, "the baseline lists an example of \($0.file) that no longer fails, or is gone",
                at: Location(path, line: entries[$0]), hint: "'docgen test --accept' removes it")
        }
    }

    /// Returns the check with `isKnownFailure` set if the baseline lists its example.
    func marking(_ check: Check) -> Check {
        let example = check.subject.example
        var check = check
        check.isKnownFailure = entries[entry(for: example.code, in: example.id.file)] != nil
        return check
    }

    /// The entries whose examples no longer fail, or are gone. A shard reports none as gone, since another shard may
    /// have them. An example that fails because of the machine keeps its entry.
    private func staleEntries(after verification: Verification, paths: [Path], isShard: Bool) -> [Entry] {
        let statuses = Dictionary(grouping: zip(entries(of: verification), verification.verdicts), by: \.0)
        let read = verification.site.selection ?? []
        let unread = Set(verification.site.diagnostics.filter { $0.severity == .error }.compactMap(\.location?.file))
        return entries.keys.sorted().filter { entry in
            if let found = statuses[entry] { return !found.contains { $0.1.status == .failed } }
            let file = Path(entry.file, from: path.parent)
            let isGone = Files.status(of: file) == nil && paths.contains(where: file.isInside)
            return !isShard && !unread.contains(file) && (read.contains(file) || isGone)
        }
    }

    /// One for each verdict.
    private func entries(of verification: Verification) -> [Entry] {
        let pages = Dictionary(verification.site.pages.map { ($0.source.path, $0) }) { first, _ in first }
        return verification.verdicts.map { verdict in
            entry(for: pages[verdict.example.file]?.listings[verdict.example.index].code, in: verdict.example.file)
        }
    }

    private func entry(for code: Code?, in file: Path) -> Entry {
        let digest = Digest(of: code?.lines.map(\.text.trimmedEnd) ?? [])
        return Entry(file: file.relative(to: path.parent), digest: String(digest.text.prefix(16)))
    }
}

extension Verdict {
    fileprivate var isContentFailure: Bool { status == .failed && !failures.contains { $0.fault == .setup } }
}
