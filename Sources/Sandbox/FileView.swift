import DocgenPlatform
import DocgenProcesses
import DocgenText

/// The files that a program in the sandbox sees: all but the home folder, with some exceptions.
struct FileView: Codable, Sendable {
    /// Where version managers and `pip install --user` keep toolchains and libraries, from the home folder.
    private static let toolchainFolders = [
        ".asdf", ".local/lib", ".local/share/mise", ".local/share/swiftly", ".local/share/uv", ".nvm", ".pyenv",
        ".rbenv",
        ".rustup", ".sdkman", ".swiftly", ".volta",
    ]
    /// These have a `bin`, but also credentials or the data of other programs.
    private static let mixedFolders = [".cargo", ".docker", ".local"]

    let home: Path?
    let readable: [Path]
    let writable: [Path]

    init(of permissions: Sandbox.Permissions, for command: Command, home: Path?, control: Path) {
        self.home = home
        writable = permissions.writable + [control]
        let searched = (command.environment["PATH"] ?? "").components(":").filter { $0.hasPrefix("/") }.map { Path($0) }
        let programs = [Path(command.words[0])] + [executableFile?.resolved].compactMap { $0 }
        var toolchains = permissions.toolchains + searched + programs
        toolchains += (searched + programs.compactMap(\.resolved?.parent)).filter { $0.name == "bin" }.map(\.parent)
        if let home {
            toolchains += Self.toolchainFolders.map { home / $0 }
            toolchains.removeAll { path in
                home.isInside(path.resolved ?? path) || Self.mixedFolders.contains { path == home / $0 }
            }
        }
        let existing = (permissions.readable + toolchains).flatMap { path in path.resolved.map { [path, $0] } ?? [] }
        readable = Set(existing).sorted()
    }

    /// From the outside in, each folder that is hidden and each path inside one that is shown again.
    func layers(hiding folders: [Path]) -> [(path: Path, isHidden: Bool)] {
        let hidden = Set(folders.compactMap(\.resolved)).subtracting(readable)
        var layers: [(path: Path, isHidden: Bool)] = []
        for path in hidden.union(readable).sorted() {
            let isInHidden = layers.last { path.isInside($0.path) }?.isHidden ?? false
            if hidden.contains(path) != isInHidden { layers.append((path, !isInHidden)) }
        }
        return layers
    }
}
