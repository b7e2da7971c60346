import DocgenHashing
import DocgenPlatform
import DocgenText

/// Digests of what is installed outside the project, by names and sizes, so that they are the same on equal machines.
enum InstalledSoftware {
    static let folders = (ProcessInfo.processInfo.environment["PATH"] ?? "").components(":").filter {
        $0.hasPrefix("/")
    }.map { Path($0) }

    static func digestOfPrograms() -> String {
        digest(of: folders.compactMap(\.resolved).uniqued(), depth: 1)
    }

    /// The packages of the Pythons and the Nodes on the `PATH`, for commands that may start any of them. Each has an entry
    /// with its version, or a manifest, so their other files are not looked at.
    static func digestOfPackagesOnPath(outside isInProject: (Path) -> Bool) -> String {
        let prefixes = folders.flatMap { $0.name == "shims" ? ($0.parent / "versions").children : [$0.parent] }
            .uniqued()
        let libraries = prefixes.filter { !isInProject($0) }.flatMap { ($0 / "lib").children }
        let python = libraries.filter { $0.name.hasPrefix("python") }.flatMap {
            [$0 / "site-packages", $0 / "dist-packages"]
        }
        return digest(of: python, depth: 1) + digest(of: libraries.filter { $0.name == "node_modules" }, depth: 2)
    }

    /// Past the limit of files, the deepest are left out.
    static func digest(of folders: [Path], depth: Int = 32) -> String {
        var parts = ByteBuffer()
        var count = 0
        var level = folders
        for _ in 0..<depth where count < FileTree.mostFiles {
            level = level.flatMap(\.children).filter { path in
                guard path.name != "__pycache__", let status = Files.status(of: path) else { return false }
                parts.append("\(path.name)\0\(status.kind == .file ? status.size : -1)\0")
                count += 1
                return status.kind == .folder
            }
        }
        return Digest(of: parts.bytes).text
    }

    /// Whether a package in one of these folders is only a pointer into the project, as after `pip install -e`.
    static func pointInto(_ project: Path, from folders: [Path]) -> Bool {
        let names = [project, project.resolved].compactMap { $0?.string }
        return folders.flatMap(\.children).contains { path in
            guard ["pth", "egg-link"].contains(path.fileExtension) || path.name.contains("_editable_") else {
                return false
            }
            return names.contains(where: String(bytes: (try? Files.read(path)) ?? []).contains)
        }
    }
}
