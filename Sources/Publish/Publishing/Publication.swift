import DocgenDiagnostics
import DocgenPlatform
import DocgenText

/// One update of an output folder. Files that differ are staged elsewhere, and nothing changes until `commit`.
package struct Publication: Sendable {
    package struct Changes: Equatable, Sendable {
        package let written: Int
        package let removed: Int
    }

    private struct State {
        var made: Set<OutputPath> = []
        var stagedCount = 0
        var stagedFolders: Set<OutputPath> = []
        var folders: RealFolders
        var failure: Diagnostic?
        var isDiscarded = false
    }

    private let output: Path
    private let staging: Path
    private let previous: Manifest
    private let hasManifest: Bool
    private let hasDamagedManifest: Bool
    private let overwrites: Bool
    private let state: Locked<State>

    /// Stages in `scratch`, which no other build may be using, or in a temporary folder if that cannot be made.
    ///
    /// With `overwrites`, the site's files also replace files that docgen did not write.
    package init(to folder: OutputFolder, scratch: Path, overwrites: Bool = false) {
        output = folder.path
        self.overwrites = overwrites
        let manifest = output / Manifest.name
        let stored = manifest.kind == .file ? (try? Files.read(manifest)) ?? [] : []
        previous = Manifest(parsing: stored, of: output)
        hasManifest = manifest.kind != nil
        hasDamagedManifest = hasManifest && Manifest.isDamaged(stored)
        state = Locked(State(folders: RealFolders(in: output)))
        let usual = scratch / "staging"
        Files.removeTree(usual)
        let isUsable = usual.kind == nil && (try? Files.makeFolder(usual)) != nil
        staging = isUsable ? usual : Path(FileManager.default.temporaryDirectory.path) / "docgen-\(UUID().uuidString)"
    }

    /// Takes one file of the site, on any thread. A failure is kept for `commit` to throw.
    package func stage(_ file: OutputFile) {
        guard let address = OutputPath(file.address.utf8) else {
            return fail(.error(.addressClash, "docgen keeps this name for itself", at: Location(output / file.address)))
        }
        if file.isMarker, !previous.addresses.contains(address), address.path(in: output).kind != nil { return }
        let mayBeStored: Bool? = state.withLock { state in
            guard state.failure == nil, !state.isDiscarded else { return nil }
            state.made.insert(address)
            return state.folders.contains(address.parent)
        }
        guard let mayBeStored else { return }
        // Where letter case is ignored, a new name can lead to a file that is about to be removed under its old one.
        let isListed = previous.addresses.isEmpty || previous.addresses.contains(address)
        if mayBeStored, isListed, file.content.isStored(at: address.path(in: output)) { return }
        do throws(FileError) {
            try state.withLock { state throws(FileError) in
                state.stagedCount += 1
                if state.stagedFolders.insert(address.parent).inserted {
                    try Files.makeFolder(address.parent.path(in: staging))
                }
            }
            try file.content.store(at: address.path(in: staging))
        } catch {
            let path = error.path.isInside(staging) ? address.path(in: output) : error.path
            fail(Diagnostic(FileError(error.action, path, code: error.code)))
        }
    }

    /// What may be left behind or lost because the manifest is damaged or missing. Ask once all files are staged.
    package var diagnostics: [Diagnostic] {
        let (made, stagedCount) = state.withLock { ($0.made, $0.stagedCount) }
        // A folder that has some of the site's files already has probably been published to before.
        let hasLostManifest = !hasManifest && (overwrites || stagedCount < made.count)
        guard hasDamagedManifest || hasLostManifest else { return [] }
        let warnings = [warning(ofStaleFilesBesides: made), warning(ofReplacing: made)].compactMap(\.self)
        let note = Diagnostic.note(
            .damagedManifest, "this manifest is damaged and is written anew", at: Location(output / Manifest.name))
        return warnings.isEmpty && hasManifest ? [note] : warnings
    }

    /// Names the files that may be the user's own, or be left from a build whose manifest is damaged or gone.
    private func warning(ofStaleFilesBesides made: Set<OutputPath>) -> Diagnostic? {
        let names = OutputPath.files(in: output).filter {
            !previous.addresses.contains($0) && !made.contains($0) && !$0.path(in: output).name.hasPrefix(".")
        }.map(\.text)
        guard !names.isEmpty else { return nil }
        let pagesFirst = names.sorted { ($0.hasSuffix(".html") ? 0 : 1, $0) < ($1.hasSuffix(".html") ? 0 : 1, $1) }
        return .warning(
            .damagedManifest,
            "this manifest is \(hasManifest ? "damaged" : "missing"), so \(names.count.counting("file")) may be stale",
            at: Location(output / Manifest.name), details: pagesFirst,
            hint: "delete those that are not your own; a build without --strict writes a new manifest")
    }

    /// Names the files that change although the damaged manifest does not list them.
    private func warning(ofReplacing made: Set<OutputPath>) -> Diagnostic? {
        guard hasManifest, !overwrites else { return nil }
        let replaced = made.subtracting(previous.addresses).filter { $0.wouldChange(in: output, from: staging) }
        guard !replaced.isEmpty else { return nil }
        return .warning(
            .damagedManifest,
            "this manifest is damaged, so docgen cannot tell who wrote \(replaced.count.counting("file")) that the site replaces",
            at: Location(output / Manifest.name), details: replaced.sorted().map(\.text),
            hint: "keep files of your own in static/")
    }

    /// Moves the staged files into the output folder, and removes the files that the site no longer has.
    package func commit(concealingAddresses: Bool = false) throws(Diagnostic) -> Changes {
        defer { discard() }
        // An interrupt calls `discard`, which waits for this lock, so it never leaves half a site.
        return try state.withLock { state throws(Diagnostic) in
            if let failure = state.failure { throw failure }
            guard !state.isDiscarded else {
                throw .error(.interrupted, "the build was interrupted", at: nil, fault: .setup)
            }
            // A damaged manifest no longer says which files docgen wrote, but it shows that the folder is docgen's.
            var commit = Commit(
                output: output, staging: staging, previous: previous,
                next: .init(addresses: state.made, concealsAddresses: concealingAddresses),
                overwrites: overwrites || hasDamagedManifest)
            return Changes(written: state.stagedCount, removed: try commit.run())
        }
    }

    /// Drops what is staged, and takes no more.
    package func discard() {
        state.withLock { state in
            if !state.isDiscarded { Files.removeTree(staging) }
            state.isDiscarded = true
        }
    }

    private func fail(_ failure: Diagnostic) { state.withLock { $0.failure = $0.failure ?? failure } }
}
