import DocgenDiagnostics
import DocgenPlatform
import DocgenText

/// The steps that change an output folder, in an order that the next build can take up from any point.
///
/// The manifest first grows to name the old files and the new. Then stale files go, and staged ones are renamed in.
/// Only then does the manifest shrink. All that needs room on the disk is written before the first rename.
struct Commit {
    private let output: Path
    private var staging: Path
    private let previous: Manifest
    private let next: Manifest
    private let overwrites: Bool
    private var folders: RealFolders
    /// Files that docgen wrote and no longer makes.
    private var stale: Set<OutputPath> = []

    init(output: Path, staging: Path, previous: Manifest, next: Manifest, overwrites: Bool) {
        self.output = output
        self.staging = staging
        self.previous = previous
        self.next = next
        self.overwrites = overwrites
        folders = RealFolders(in: output)
    }

    /// Returns how many files were removed.
    mutating func run() throws(Diagnostic) -> Int {
        let dropped = previous.addresses.subtracting(next.addresses).filter { folders.contains($0.parent) }
        stale = dropped.filter { $0.path(in: output).kind == .file }
        let moves = try plan(.top)
        if !overwrites { try protectForeignFiles(from: moves) }
        let landing = output / OutputFolder.landingName
        Files.removeTree(landing)
        guard !moves.isEmpty || previous != next else { return 0 }
        defer { Files.removeTree(landing) }
        do throws(FileError) {
            let interim = Manifest(
                addresses: previous.addresses.union(next.addresses),
                concealsAddresses: previous.concealsAddresses || next.concealsAddresses)
            try Files.makeFolder(staging)
            try Files.write(interim.bytes, to: staging / Manifest.name)
            if interim != next { try Files.write(next.bytes, to: staging / Self.finalManifest) }
            try Files.makeFolder(output)
            try moveFirstManifest(landing: landing)
            for address in stale.sorted() where unlink(address.path(in: output).string) != 0 && errno != ENOENT {
                throw FileError("cannot remove", address.path(in: output))
            }
            for address in moves { try move(address.path(in: staging), to: address.path(in: output)) }
            removeEmptyFolders()
            if interim != next { try move(staging / Self.finalManifest, to: output / Manifest.name) }
        } catch {
            throw Diagnostic(error)
        }
        return stale.count
    }

    /// The name under which the final manifest is staged. No file of a site can have it.
    private static let finalManifest = OutputFolder.landingName

    /// What to rename: whole folders where the output has none. It throws if something of the user's is in the way.
    private func plan(_ folder: OutputPath) throws(Diagnostic) -> [OutputPath] {
        guard staging.kind != nil else { return [] }
        let names: [String]
        do { names = try Files.names(in: folder.path(in: staging)) } catch { throw Diagnostic(error) }
        if !names.isEmpty, access(folder.path(in: output).string, W_OK) != 0, errno != ENOENT {
            throw Diagnostic(FileError("cannot write", folder.path(in: output)))
        }
        var moves: [OutputPath] = []
        for address in names.map({ folder / $0 }) {
            let needsFolder = !next.addresses.contains(address)
            let target = address.path(in: output)
            let present = target.kind
            if needsFolder, present == .folder {
                moves += try plan(address)
            } else if present == nil || (!needsFolder && present != .folder) || containsOnlyStaleFiles(address) {
                moves.append(address)
            } else {
                let what = present == .link ? "symbolic link" : present == .folder ? "folder" : "file"
                throw .error(
                    .outputBlocked,
                    "the site needs a \(needsFolder ? "folder" : "file") here, but a \(what) that docgen did not make is in the way",
                    at: Location(target), hint: "move it away", fault: .setup)
            }
        }
        return moves
    }

    /// Throws if a move would replace something that docgen did not write, unless its bytes stay the same.
    private func protectForeignFiles(from moves: [OutputPath]) throws(Diagnostic) {
        // Where letter case is ignored, a new name can lead to a stale file of docgen's own.
        lazy var staleFiles = Set(stale.compactMap { Files.status(of: $0.path(in: output), followingLinks: false) })
        let foreign = moves.filter { address in
            guard let status = Files.status(of: address.path(in: output), followingLinks: false) else { return false }
            let isOwn = status.kind == .file && (previous.addresses.contains(address) || staleFiles.contains(status))
            return !isOwn && address.wouldChange(in: output, from: staging)
        }
        guard !foreign.isEmpty else { return }
        throw .error(
            .outputBlocked, "the site would replace \(foreign.count.counting("file")) here that docgen did not write",
            at: Location(output), details: foreign.sorted().map(\.text),
            hint: "choose another 'output' folder, or pass --overwrite once to replace them", fault: .setup)
    }

    private func containsOnlyStaleFiles(_ address: OutputPath) -> Bool {
        let path = address.path(in: output)
        guard path.kind == .folder else { return stale.contains(address) }
        return (try? Files.names(in: path))?.allSatisfy { containsOnlyStaleFiles(address / $0) } ?? false
    }

    /// This first rename shows whether the output is on another file system. If so, all is copied across before it.
    private mutating func moveFirstManifest(landing: Path) throws(FileError) {
        if rename((staging / Manifest.name).string, (output / Manifest.name).string) == 0 { return }
        guard errno == EXDEV else { throw FileError("cannot write", output / Manifest.name) }
        do { try Self.copy(staging, to: landing) } catch { throw FileError(error.action, output, code: error.code) }
        staging = landing
        try move(staging / Manifest.name, to: output / Manifest.name)
    }

    private static func copy(_ source: Path, to target: Path) throws(FileError) {
        guard source.kind == .folder else { return try OutputFile.Content.copy(source).store(at: target) }
        try Files.makeFolder(target)
        for name in try Files.names(in: source) { try copy(source / name, to: target / name) }
    }

    private func move(_ source: Path, to target: Path) throws(FileError) {
        if rename(source.string, target.string) == 0 { return }
        if errno == EISDIR {
            // The plan found only stale files in it, and those are gone.
            Self.removeIfEmpty(target)
            if rename(source.string, target.string) == 0 { return }
        }
        throw FileError("cannot write", target)
    }

    private static func removeIfEmpty(_ folder: Path) {
        for name in (try? Files.names(in: folder)) ?? [] where (folder / name).kind == .folder {
            removeIfEmpty(folder / name)
        }
        rmdir(folder.string)
    }

    /// It goes by the manifest, not by what was just removed, so that it also clears up after a build that was killed.
    private mutating func removeEmptyFolders() {
        for parent in Set(previous.addresses.subtracting(next.addresses).map(\.parent)) {
            for folder in sequence(first: parent, next: \.parent).prefix(while: { $0 != .top })
            where folders.contains(folder) {
                rmdir(folder.path(in: output).string)
            }
        }
    }
}
