import DocgenContent
import DocgenDiagnostics
import DocgenPlatform

/// Digests of the files and folders that examples depend on, by content.
struct InputDigests {
    /// What tools write beside the sources, on every run.
    private static let byproducts: Set<String> = [
        ".build", ".docgen", ".git", ".swiftpm", ".venv", "__pycache__", ".DS_Store", ".mypy_cache", ".ruff_cache",
    ]

    private let site: Site

    init(_ site: Site) { self.site = site }

    func digest(of path: Path) -> String {
        // A package at the site's root holds the pages and the output too, which would make every edit a change.
        let pages = site.settings.root.isInside(path) ? site.pages.map(\.source.path) : []
        let ignored = Set(pages + [site.settings.output])
        var files: [Path] = []
        var visited: Set<Path> = []
        collect(path, into: &files, visited: &visited, ignoring: ignored)
        let digests = files.parallelMap(jobs: Worker.coreCount) { file in
            Digest(ofFile: file)?.text ?? "unreadable"
        }
        return Digest(of: files.map { $0.relative(to: path) } + digests).text
    }

    private func collect(_ path: Path, into files: inout [Path], visited: inout Set<Path>, ignoring ignored: Set<Path>)
    {
        switch Files.status(of: path)?.kind {
        case .file: files.append(path)
        case .folder:
            guard let real = path.resolved, visited.insert(real).inserted else { return }
            for name in (try? Files.names(in: path)) ?? [] where !Self.byproducts.contains(name) {
                guard !ignored.contains(path / name) else { continue }
                collect(path / name, into: &files, visited: &visited, ignoring: ignored)
            }
        default: break
        }
    }
}
