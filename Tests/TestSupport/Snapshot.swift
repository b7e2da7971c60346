import DocgenPlatform
import DocgenText

extension TemporarySite {
    /// Every file below a folder with its text. A link is shown as `link` and an empty folder as `folder`.
    package func snapshot(_ folder: String) throws -> [String: String] {
        var entries: [String: String] = [:]
        func visit(_ path: Path) throws {
            let name = path.relative(to: root / folder)
            switch Files.status(of: path, followingLinks: name == ".")?.kind {
            case .folder:
                let names = try Files.names(in: path)
                if names.isEmpty, name != "." { entries[name] = "folder" }
                for name in names { try visit(path / name) }
            case .file: entries[name] = String(bytes: try Files.read(path))
            case .link, .other: entries[name] = "link"
            case nil: break
            }
        }
        try visit(root / folder)
        return entries
    }

    /// Makes a symbolic link, and the folders above it.
    package func link(_ name: String, to target: String) throws {
        try Files.makeFolder((root / name).parent)
        guard symlink(target, (root / name).string) == 0 else { throw FileError("cannot link", root / name) }
    }
}
