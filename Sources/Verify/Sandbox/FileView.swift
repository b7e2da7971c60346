import DocgenPlatform

/// The files that a program in the sandbox sees: all but the home folder and the shared ones, with some exceptions.
struct FileView: Codable, Sendable {
    /// Every program of the machine may keep files here.
    static let temporaryFolders = ["/tmp", "/var/tmp"].compactMap { Path($0).resolved }
    /// Servers keep their sockets here, and a socket can be reached through a read-only mount.
    static let socketFolders = ["/run"].compactMap { Path($0).resolved }
    /// These have a `bin`, but also credentials or the data of other programs.
    private static let mixedFolders = [".cargo", ".docker", ".local"]

    let home: Path?
    /// Only paths inside the folders that can be hidden.
    private(set) var readable: Set<Path> = []
    var writable: [Path] = []

    init(home: Path?) { self.home = home }

    var privateFolders: [Path] { Self.temporaryFolders + Self.socketFolders + [home].compactMap { $0 } }

    /// Makes paths readable, except for any that would show a private folder whole.
    mutating func show(_ paths: [Path]) {
        let folders = privateFolders
        let closed = folders + Self.mixedFolders.compactMap { name in home.map { $0 / name } }
        for path in Set(paths).subtracting(readable) {
            guard let real = path.resolved, !closed.contains(real) else { continue }
            readable.formUnion([path, real].filter { folders.contains(where: $0.isInside) })
        }
    }

    /// From the outside in, each folder that is hidden and each path inside one that is shown again.
    func layers(hiding folders: [Path]) -> [(path: Path, isHidden: Bool)] {
        var layers: [(path: Path, isHidden: Bool)] = []
        for path in readable.union(folders).sorted() {
            let isHidden = folders.contains(path)
            if isHidden || layers.last(where: { path.isInside($0.path) })?.isHidden == true {
                layers.append((path, isHidden))
            }
        }
        return layers
    }
}
