import DocgenChecks
import DocgenContent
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
    /// The clock that gives files their times moves at least this often.
    private static let clockTickMicroseconds: UInt32 = 11_000

    private let folders: ExampleFolders
    private let measuresLines: Bool
    private var unread: [String: Unread] = [:]
    private var tables: [(check: Check.ID, file: Path, lineCount: Int)] = []
    /// What docgen last wrote to each path, and the second that the file then had as its modification time.
    private var written: [String: (bytes: [UInt8], second: Int)] = [:]
    /// The modification time of a file that is saved before any command, which need not wait for the clock.
    private var earlyTime = time(nil) - 100_000
    private var hasRunCommand = false
    private lazy var showsReads: Bool = {
        let probe = folders.root / "probe"
        guard (try? Files.write([0], to: probe)) != nil, Self.stamp(probe),
            (try? Files.read(probe)) != nil
        else { return false }
        return Files.accessTime(of: probe) != Self.neverRead
    }()

    init(in folders: ExampleFolders, measuringLines: Bool) {
        self.folders = folders
        measuresLines = measuringLines
    }

    mutating func give(_ files: [Check.GivenFile], beside services: LeasedServices) throws(FileError) {
        for file in files {
            let path = folders.working / file.path
            _ = try write(services.withRealAddresses(Array(file.content)), to: file.path)
            if file.isExecutable { chmod(path.string, 0o755) }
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
        if check.subject.example.savedVersion?.isDiff == true, (try? Files.read(path)) != written[name]?.bytes {
            throw FileError("cannot save", path, code: ESTALE)
        }
        let bytes = Array(check.subject.code.map { $0 + "\n" }.joined().utf8)
        earlyTime += 1
        var evidence = ProjectEvidence()
        evidence.showsReads = try write(bytes, to: name) && showsReads && !bytes.isEmpty
        let step = check.shellStep ?? 0
        unread[name] = evidence.showsReads ? Files.status(of: path).map { Unread(step: step, status: $0) } : nil
        if measuresLines { try prepareTable(of: check, step: step, name: name, source: bytes) }
        return evidence
    }

    /// Returns whether the file has the access time of one that was never read.
    private mutating func write(_ bytes: [UInt8], to name: String) throws(FileError) -> Bool {
        let path = folders.working / name
        // Python compares whole seconds, and a build tool has to see that the file is newer than what it has built. A time
        // in the future would make it seem newer than all that is built next, so this waits for the clock.
        if hasRunCommand {
            while time(nil) <= written[name]?.second ?? 0 { usleep(10_000) }
            usleep(Self.clockTickMicroseconds)
        }
        try Files.makeFolder(path.parent)
        try Files.write(bytes, to: path)
        let isStamped = Self.stamp(path, modified: hasRunCommand ? nil : earlyTime)
        written[name] = (bytes, Files.status(of: path)?.modificationTime ?? 0)
        return isStamped
    }

    /// Notes the files that were read, or lost from sight, since the last call.
    mutating func noteReads(in evidence: inout ProjectEvidence) {
        hasRunCommand = true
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

    private static func stamp(_ path: Path, modified: Int? = nil) -> Bool {
        Files.setTimes(of: path, accessed: neverRead, modified: modified)
    }
}
