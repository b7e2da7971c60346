import DocgenCaching
import DocgenChecks
import DocgenContent
import DocgenDiagnostics
import DocgenHashing
import DocgenJudging
import DocgenLanguages
import DocgenPlanning
import DocgenPlatform
import DocgenRunning
import DocgenSettings
import DocgenText

/// The examples that are known to fail and the names that are known to be stand-ins, so that only new ones fail a run.
///
/// An example is known by its file and a digest of its code. It can be moved within its file, but not edited.
package struct Baseline: Sendable {
    /// What a run is asked to record.
    package enum Acceptance: Sendable { case names, namesAndFailures }

    private typealias Key = BaselineFile.Key
    private typealias Record = BaselineFile.Record

    private var file: BaselineFile
    private let checkedPaths: [Path]
    private var folder: Path { file.path.parent }

    /// It is empty if the folder has none. `checkedPaths` are those in which the run looks for files.
    package init(in folder: Path, checkedPaths: [Path]) throws(Diagnostic) {
        file = try BaselineFile(at: folder / Settings.baselineName)
        self.checkedPaths = checkedPaths
    }

    var acceptedNames: [Path: AcceptedNames] {
        var names: [Path: AcceptedNames] = [:]
        for record in file.records {
            guard case .name(let name) = record.key.subject else { continue }
            names[Path(record.key.file, from: folder), default: [:]].updateValue(record.type, forKey: name)
        }
        return names
    }

    func excuses(for site: Site) -> Excuses {
        var excuses = Excuses()
        excuses.names = acceptedNames
        for (record, examples) in listedExamples(in: site) {
            for id in examples { excuses.failures[id] = record.hasFirstForm ? .any : .only(record.errors) }
        }
        return excuses
    }

    /// Records what fails in a run that excused no failure, and forgets what that run shows to be stale. Returns the
    /// file if it changed.
    mutating func accept(
        _ acceptance: Acceptance, from verdicts: [Verdict], on site: Site, covering selection: Selection?
    ) throws(Diagnostic) -> Path? {
        var gone = Set(staleRecords(after: verdicts, on: site, covering: selection).map(\.key))
        var written = verdicts.flatMap { verdict in
            verdict.standIns.filter(\.isOpenQuestion).map {
                Record(
                    key: Key(file: verdict.example.file.relative(to: folder), subject: .name($0.name)), type: $0.type)
            }
        }
        if acceptance == .namesAndFailures {
            let failures = failureRecords(of: verdicts, on: site)
            // One of the first form stands for every copy of its code, so it stays until a run has seen them all.
            let judged = Set(verdicts.map(\.example))
            let firstForms = listedExamples(in: site).filter(\.record.hasFirstForm)
            let kept = firstForms.filter { !judged.isSuperset(of: $0.examples) }.map(\.record.key)
            let replaced = firstForms.filter { $0.examples.contains { failures[$0] != nil } }.map(\.record.key)
            gone.formUnion(Set(replaced).subtracting(kept))
            written += failures.values.filter { !kept.contains($0.key) }
        }
        // Another run, such as another shard, may have written the file since this one read it.
        return try FolderLock.holding(folder) { () throws(Diagnostic) in
            file = try BaselineFile(at: file.path)
            guard let bytes = try file.bytes(writing: written, removing: gone) else { return nil }
            try SourceWriter(site: site).replace(file.path, with: bytes)
            file = try BaselineFile(at: file.path)
            return file.path
        }
    }

    /// Warns of the examples that no longer fail. A name may be declared on one platform only, so it gets a note.
    func warnings(after verdicts: [Verdict], on site: Site, covering selection: Selection?) -> [Diagnostic] {
        staleRecords(after: verdicts, on: site, covering: selection).map { record in
            let place = Location(file.path, line: record.lineNumbers.first)
            guard case .name(let name) = record.key.subject else {
                let message = "the baseline lists an example of \(record.key.file) that no longer fails, or is gone"
                return .warning(.staleBaseline, message, at: place, hint: "--accept removes it")
            }
            return .note(
                .staleBaseline, "'\(name)' is no longer a stand-in in \(record.key.file)", at: place,
                hint: "--accept-names removes it")
        }
    }

    private func failureRecords(of verdicts: [Verdict], on site: Site) -> [ExampleID: Record] {
        let failed = Dictionary(verdicts.filter { $0.isContentFailure && $0.hasMistake }.map { ($0.example, $0) }) {
            first, _ in first
        }
        var records: [ExampleID: Record] = [:]
        for (id, key, listing) in listings(in: Set(failed.keys.map(\.file)), of: site) {
            guard let verdict = failed[id] else { continue }
            let code = listing.code.lines.map(\.text.trimmed).first {
                !$0.isEmpty && !$0.hasPrefix("//") && !$0.hasPrefix("import ")
            }
            records[id] = Record(
                key: key, code: String(bytes: (code ?? "").prefix(100).utf8.filter { $0 >= .space }).trimmed,
                errors: verdict.failures.filter { $0.id != .undefinedName }.flatMap(\.recordedErrors))
        }
        return records
    }

    /// The records that a run shows to be needless, or whose subjects are gone from a file that it covers. An example that
    /// did not run keeps its record, as when its language is off or its toolchain is missing.
    private func staleRecords(after verdicts: [Verdict], on site: Site, covering selection: Selection?) -> [Record] {
        guard !file.records.isEmpty else { return [] }
        let present = Dictionary(listedExamples(in: site).map { ($0.record.key, $0.examples) }) { first, _ in first }
        let byExample = Dictionary(verdicts.map { ($0.example, $0) }) { first, _ in first }
        let byFile = Dictionary(grouping: verdicts, by: \.example.file)
        let pages = Dictionary(site.pages.map { ($0.source.path, $0) }) { first, _ in first }
        let unread = Set(site.diagnostics.filter { $0.severity == .error }.compactMap(\.location?.file))
        return file.records.filter { record in
            let path = Path(record.key.file, from: folder)
            if let examples = present[record.key] {
                return examples.allSatisfy { id in
                    guard let verdict = byExample[id] else { return false }
                    return verdict.status == .passed || (verdict.status == .failed && !verdict.hasMistake)
                        || (verdict.kind == .skipped && pages[id.file]?.listings[id.index].options.skip != nil)
                }
            }
            guard let selection, !unread.contains(path) else { return false }
            guard path.exists else { return checkedPaths.contains(where: path.isInside) }
            guard let page = pages[path], selection.containsWhole(path) else { return false }
            guard case .name(let name) = record.key.subject else { return true }
            let users = page.listings.indices.filter {
                page.listings[$0].code.text.contains(name.removingPrefix(".") ?? name)
            }
            return byFile[path]?.contains { $0.standIns.contains { $0.name == name && $0.firstUse != nil } } != true
                && users.allSatisfy { index in
                    let verdict = byExample[ExampleID(file: path, index: index)]
                    return page.listings[index].language != Language.swift.name || verdict?.status == .passed
                        || verdict?.standIns.isEmpty == false
                }
        }
    }

    /// The code blocks of a site that each record lists, whether or not their languages are on.
    private func listedExamples(in site: Site) -> [(record: Record, examples: [ExampleID])] {
        let records = file.records.filter { if case .example = $0.key.subject { true } else { false } }
        let found = listings(in: Set(records.map { Path($0.key.file, from: folder) }), of: site)
        let ids = Dictionary(found.map { ($0.key, $0.id) }) { first, _ in first }
        return records.compactMap { record in
            guard let first = ids[record.key], case .example(let digest, _) = record.key.subject else { return nil }
            let copies = (2...).lazy.map {
                ids[Key(file: record.key.file, subject: .example(digest: digest, copy: $0))]
            }.prefix { $0 != nil }
            return (record, [first] + (record.hasFirstForm ? copies.compactMap(\.self) : []))
        }
    }

    private func listings(in files: Set<Path>, of site: Site) -> [(id: ExampleID, key: Key, listing: Listing)] {
        site.pages.filter { files.contains($0.source.path) }.flatMap { page in
            let name = page.source.path.relative(to: folder)
            var counts: [String: Int] = [:]
            return page.listings.enumerated().filter { $1.role == .example || $1.outputKind == nil }.map {
                index, listing in
                let digest = String(
                    Digest(of: listing.code.lines.map(\.text.trimmedEnd)).text.prefix(BaselineFile.digestLength))
                counts[digest, default: 0] += 1
                let key = Key(file: name, subject: .example(digest: digest, copy: counts[digest] ?? 1))
                return (ExampleID(file: page.source.path, index: index), key, listing)
            }
        }
    }
}

extension BaselineFile.Record {
    fileprivate var hasFirstForm: Bool { code == nil && errors.isEmpty }
}
