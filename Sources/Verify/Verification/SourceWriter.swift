import DocgenContent
import DocgenDiagnostics
import DocgenDialects
import DocgenJudging
import DocgenPlatform
import DocgenProcesses
import DocgenSettings

/// Makes edits in the files of a site. It is the only code that changes a source.
struct SourceWriter {
    let site: Site

    /// Rewrites each page once, even if links give it several names.
    func write(_ edits: [Edit]) -> (files: [Path], problems: [Diagnostic]) {
        let editsByFile = Dictionary(grouping: edits, by: \.file)
        var written: Set<Path> = []
        var files: [Path] = []
        var problems: [Diagnostic] = []
        for source in site.pages.map(\.source) {
            guard let edits = editsByFile[source.path], written.insert(source.path.resolved ?? source.path).inserted
            else { continue }
            do {
                try write(edits, to: source)
                files.append(source.path)
            } catch {
                problems.append(error)
            }
        }
        return (files, problems)
    }

    private func write(_ edits: [Edit], to source: SourceFile) throws(Diagnostic) {
        let path = source.path
        let stored = try SourceFile.storedBytes(at: path)
        guard try SourceFile(path: path, decoding: stored).bytes == source.bytes else {
            let message = "the file changed while docgen ran, so it was not updated"
            throw .error(.updateFailed, message, at: Location(path), fault: .setup)
        }
        for edit in edits
        where site.settings.dialect(of: source.path)?.hasDirective(
            in: edit.replacement, for: source, settings: site.settings) == true
        {
            let message = "the file was not updated, because the site's dialect would read the new text as a directive"
            let hint = "escape it as that generator asks, or replace it with a wildcard"
            throw .error(.updateFailed, message, at: source.location(line: edit.lines.lowerBound), hint: hint)
        }
        let bytes = try Edit.apply(edits, to: stored, of: path)
        guard bytes.count <= Limits.fileBytes else {
            let message = "the file was not updated, because it would then pass the limit of 4 MiB"
            throw .error(.updateFailed, message, at: Location(path))
        }
        try replace(path, with: bytes)
    }

    /// An interruption leaves the old file or the new one.
    func replace(_ path: Path, with bytes: [UInt8]) throws(Diagnostic) {
        do {
            // The draft is kept away from the sources, so that even a kill leaves nothing among them.
            try Interrupts.deferred { () throws(FileError) in
                guard path.exists else { return try Files.replace(path, with: bytes) }
                let scratch = try scratchFolder()
                defer { Files.removeTree(scratch) }
                try Files.rewrite(path.resolved ?? path, with: bytes, scratch: scratch)
            }
        } catch {
            throw Diagnostic(error)
        }
    }

    private func scratchFolder() throws(FileError) -> Path {
        guard let folder = site.settings.cacheFolder.map({ $0 / "drafts" }), (try? Files.makeFolder(folder)) != nil
        else {
            return try Supervisor.makeTemporaryFolder()
        }
        return folder
    }
}
