import DocgenContent
import DocgenDiagnostics
import DocgenPlatform

/// Digests of the files and folders that examples depend on, by content. Each is worked out once.
final class InputDigests: Sendable {
    private struct File: Equatable, Sendable {
        let path: Path
        let status: FileStatus
    }

    private let root: Path
    private let pages: [Path]
    private let output: Path
    private let known = Locked<[Path: (digest: String, files: [File])]>([:])

    init(_ site: Site) {
        root = site.settings.root
        // A Swift file that is read for its doc comments is a source too.
        pages = site.pages.map(\.source.path).filter(Page.isMarkdown)
        output = site.settings.output
    }

    func digest(of input: Path) -> String {
        if let digest = known.withLock({ $0[input]?.digest }) { return digest }
        let files = files(of: input)
        let contents = files.parallelMap(jobs: Worker.coreCount) { file in
            (Digest(ofFile: file.path)?.text ?? "unreadable") + (file.status.permissions & 0o100 == 0 ? "" : "x")
        }
        let digest = Digest(of: files.map { $0.path.relative(to: input) } + contents).text
        known.withLock { $0[input] = (digest, files) }
        return digest
    }

    /// Whether an input was touched after its digest was taken.
    func hasChanged(_ input: Path) -> Bool { known.withLock { $0[input]?.files } != files(of: input) }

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
