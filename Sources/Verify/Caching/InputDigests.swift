import DocgenPlatform
import DocgenSettings

/// Digests of the files and folders that examples depend on, by content. Each is worked out once.
package final class InputDigests: Sendable {
    private struct File: Equatable, Sendable {
        let path: Path
        let status: FileStatus
    }

    private let root: Path
    private let pages: [Path]
    private let output: Path
    private let known = Locked<[Path: [File]]>([:])
    private let digests = Locked<[Path: String]>([:])

    package init(settings: Settings, pages: [Path]) {
        root = settings.root
        // A Swift file that is read for its doc comments is a source too.
        self.pages = pages.filter(\.isMarkdown)
        output = settings.output
    }

    func digest(of input: Path) -> String {
        if let digest = digests.withLock({ $0[input] }) { return digest }
        let digest = digest(of: knownFiles(of: input), in: input, comments: nil)
        digests.withLock { $0[input] = digest }
        return digest
    }

    /// The digest of a package's folders, its own first, without the comments that cannot change what it does.
    /// `keepingLines` also covers where each line stands, and leaves out Markdown, which is no part of a build.
    package func digest(ofPackage folders: [Path], keepingLines: Bool) -> String {
        let sources = folders.flatMap(knownFiles).map(\.path)
        let ignorable = folders.first.flatMap { SwiftComments.ignorable(in: $0, sources: sources) }
        let comments = ignorable != nil && keepingLines ? .emptied : ignorable
        let parts = folders.map { folder in
            let files = knownFiles(of: folder).filter { !(keepingLines && comments != nil && $0.path.isMarkdown) }
            return digest(of: files, in: folder, comments: folder == folders[0] ? comments : nil)
        }
        return Digest(of: parts).text
    }

    private func digest(of files: [File], in input: Path, comments: SwiftComments?) -> String {
        let contents = files.parallelMap(jobs: Worker.coreCount) { file in
            let digest =
                if let comments, file.path.fileExtension == "swift", !SwiftComments.isManifest(file.path) {
                    (try? Files.read(file.path)).map { Digest(of: comments.applied(to: $0)) }
                } else {
                    Digest(ofFile: file.path)
                }
            return (digest?.text ?? "unreadable") + (file.status.permissions & 0o100 == 0 ? "" : "x")
        }
        return Digest(of: files.map { $0.path.relative(to: input) } + contents).text
    }

    /// The files as they were when the input was first looked at.
    private func knownFiles(of input: Path) -> [File] {
        if let files = known.withLock({ $0[input] }) { return files }
        let files = files(of: input)
        known.withLock { $0[input] = files }
        return files
    }

    /// Whether an input was touched after its digest was taken.
    package func hasChanged(_ input: Path) -> Bool { known.withLock { $0[input] } != files(of: input) }

    private func files(of input: Path) -> [File] {
        // A package at the site's root contains the pages and the output too, which would make every edit a change.
        let ignored = Set((root.isInside(input) ? pages : []) + [output])
        var files: [File] = []
        var visited: Set<Path> = []
        func visit(_ path: Path) {
            guard let status = Files.status(of: path) else { return }
            if status.kind == .file { files.append(File(path: path, status: status)) }
            guard status.kind == .folder, let real = path.resolved, visited.insert(real).inserted else { return }
            for name in (try? Files.names(in: path)) ?? [] where !ExampleInputs.isByproduct(name) {
                if !ignored.contains(path / name) { visit(path / name) }
            }
        }
        visit(input)
        return files
    }
}
