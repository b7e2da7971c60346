import DocgenChecks
import DocgenDiagnostics
import DocgenLanguages
import DocgenMachine
import DocgenPlatform
import DocgenServices

/// Writes the files of a recipe into the folder of its sessions, and finds out which of them the commands read.
///
/// For the harnesses that measure lines, `saved/paths/PATH` holds the number of the step that last saved that path. The step's
/// text is in `saved/NUMBER.source`, and its `LineTable` in `saved/NUMBER`.
struct SavedFiles {
    private struct Unread {
        let step: Int
        let status: FileStatus
    }

    /// Each file gets this as its access time. Any read replaces it, also where the system updates that time sparingly.
    private static let neverRead = 86_400

    private let folders: ExampleFolders
    private let measuresLines: Bool
    private var unread: [String: Unread] = [:]
    private var tables: [(check: Check.ID, file: Path, lineCount: Int)] = []
    /// It starts in the past, since `make` complains of a file from the future.
    private var modificationTime = time(nil) - 100_000
    private lazy var showsReads: Bool = {
        let probe = folders.root / "probe"
        guard (try? Files.write([0], to: probe)) != nil, Self.stamp(probe, modified: modificationTime),
            (try? Files.read(probe)) != nil
        else { return false }
        return Files.accessTime(of: probe) != Self.neverRead
    }()

    init(in folders: ExampleFolders, measuringLines: Bool) {
        self.folders = folders
        measuresLines = measuringLines
    }

    func give(_ files: [Check.GivenFile], beside services: LeasedServices) throws(FileError) {
        for file in files {
            let path = folders.working / file.path
            try Files.makeFolder(path.parent)
            try Files.write(services.withRealAddresses(Array(file.content)), to: path)
            if file.isExecutable { chmod(path.string, 0o755) }
            _ = Self.stamp(path, modified: modificationTime)
        }
    }

    mutating func save(_ check: Check, at name: String) throws(FileError) -> ProjectEvidence {
        let path = folders.working / name
        // docgen itself is outside the sandbox, so it follows no link that a command has made to another folder.
        let existing = path.ancestors.first { Files.status(of: $0, followingLinks: false) != nil }
        guard let real = existing?.resolved, real.isInside(folders.working) else {
            throw FileError("cannot save", path, code: EXDEV)
        }
        if let kind = Files.status(of: path)?.kind, kind != .file { throw FileError("cannot save", path, code: EEXIST) }
        // Python compares whole seconds, and a build tool has to see that the file is newer than what it has built.
        modificationTime = max(modificationTime + 1, path.exists ? time(nil) + 1 : 0)
        let bytes = Array(check.subject.code.map { $0 + "\n" }.joined().utf8)
        try Files.makeFolder(path.parent)
        try Files.write(bytes, to: path)
        var evidence = ProjectEvidence()
        evidence.showsReads = Self.stamp(path, modified: modificationTime) && showsReads && !bytes.isEmpty
        let step = check.shellStep ?? 0
        unread[name] = evidence.showsReads ? Files.status(of: path).map { Unread(step: step, status: $0) } : nil
        if measuresLines { try prepareTable(of: check, step: step, name: name, source: bytes) }
        return evidence
    }

    /// Notes the files that were read, or lost from sight, since the last call.
    mutating func noteReads(in evidence: inout ProjectEvidence) {
        for (name, file) in unread {
            let path = folders.working / name
            let status = Files.status(of: path)
            let isSame = status?.inode == file.status.inode && status?.modificationTime == file.status.modificationTime
            guard !isSame || Files.accessTime(of: path) != Self.neverRead else { continue }
            if isSame { evidence.readSteps.append(file.step) } else { evidence.lostSteps.append(file.step) }
            unread[name] = nil
        }
        evidence.readSteps.sort()
        evidence.lostSteps.sort()
    }

    var lines: [LateFinding] {
        tables.compactMap { table in
            LineTable.statements(in: table.file, lineCount: table.lineCount).map { statements in
                var coverage = LineCoverage()
                for statement in statements where statement.line > 0 {
                    coverage.add(
                        CodePosition(step: 0, line: statement.line - 1), isInFunction: statement.functionDepth > 0,
                        didRun: statement.didRun)
                }
                return LateFinding(.lines(coverage), of: table.check)
            }
        }
    }

    private mutating func prepareTable(of check: Check, step: Int, name: String, source: [UInt8]) throws(FileError) {
        let folder = folders.root / "saved"
        let entry = folder / "paths" / name
        try Files.makeFolder(entry.parent)
        try Files.write(source, to: folder / "\(step).source")
        try LineTable.prepare(folder / "\(step)", lineCount: check.subject.code.count)
        try Files.write(Array("\(step)".utf8), to: entry)
        tables.append((check.id, folder / "\(step)", check.subject.code.count))
    }

    private static func stamp(_ path: Path, modified: Int) -> Bool {
        utimes(path.string, [timeval(tv_sec: neverRead, tv_usec: 0), timeval(tv_sec: modified, tv_usec: 0)]) == 0
    }
}
