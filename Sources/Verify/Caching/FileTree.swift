import DocgenPlatform
import DocgenSettings
import DocgenText

/// The files of a folder that examples could read, as they are at one moment.
package struct FileTree: Equatable, Sendable {
    struct File: Equatable, Sendable {
        let path: Path
        let status: FileStatus
    }

    static let mostFiles = 50_000
    static let mostBytes = 1 << 30
    /// What git, docgen, other tools and editors keep beside the sources.
    private static let byproducts: Set<String> = [
        ".build", ".docgen", ".git", ".swiftpm", "__pycache__", ".DS_Store", ".mypy_cache", ".ruff_cache",
        ".pytest_cache",
        ".gradle", ".idea", Settings.baselineName,
    ]

    /// With the folders that are empty.
    private(set) var files: [File] = []

    package static func isByproduct(_ name: String) -> Bool {
        byproducts.contains(name) || name.hasSuffix("~") || name.hasSuffix(".swp") || name.hasPrefix(".docgen-")
    }

    /// Nil if it has more files or more bytes than the limits. Symbolic links are followed.
    init?(_ top: Path, withBuiltPrograms: Bool = false, leavingOut isLeftOut: (File) -> Bool) {
        var pending = [top]
        var visited: Set<Path> = []
        var bytes = 0
        while let path = pending.popLast() {
            guard let status = Files.status(of: path) else { continue }
            let file = File(path: path, status: status)
            guard path == top || !isLeftOut(file) else { continue }
            if status.kind == .file {
                files.append(file)
                bytes += status.size
            } else if status.kind == .folder, visited.insert(path.resolved ?? path).inserted {
                let names = (try? Files.names(in: path)) ?? []
                if names.isEmpty { files.append(file) }
                // A folder with a manifest is a site that docgen has built.
                if path != top, names.contains(".docgen-manifest") { continue }
                pending += names.filter { !Self.isByproduct($0) }.map { path / $0 }
                if withBuiltPrograms, names.contains(".build") { pending += Self.programs(builtIn: path / ".build") }
            }
            guard files.count <= Self.mostFiles, bytes <= Self.mostBytes else { return nil }
        }
    }

    /// The rest of SwiftPM's folder is its cache.
    private static func programs(builtIn folder: Path) -> [Path] {
        ((folder / "debug").children + (folder / "release").children).filter { path in
            path.fileExtension.isEmpty
                && Files.status(of: path).map { $0.kind == .file && $0.permissions & 0o100 != 0 } == true
        }
    }
}
