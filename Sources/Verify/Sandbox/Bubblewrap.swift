import DocgenPlatform
import DocgenProcesses
import DocgenText

/// Linux's namespaces, through bubblewrap: the program has its own view of the files, network and processes.
struct Bubblewrap: SandboxMechanism {
    let program: Path?
    let name = "bubblewrap"
    let usesLauncher = true
    let hasOwnNetwork = true
    let users = UserDatabase()

    var reasonForAbsence: String? { program == nil ? "'bwrap' is not installed" : nil }

    func confining(_ command: Command, as request: LaunchRequest) throws(FileError) -> Command {
        let layers = request.view.layers(hiding: request.view.privateFolders)
        // When the first process of a namespace ends, the kernel ends all the others.
        var words = [program?.string ?? "", "--unshare-all", "--as-pid-1", "--die-with-parent", "--new-session"]
        if request.network.isOpen { words.append("--share-net") }
        words += ["--cap-drop", "ALL", "--ro-bind", "/", "/", "--dev", "/dev", "--proc", "/proc"]
        words += layers.flatMap { $1 ? ["--tmpfs", $0.string] : Self.words(showing: $0) }
        words += request.view.writable.flatMap { ["--bind", $0.string, $0.string] }
        words += layers.filter { $1 && !FileView.temporaryFolders.contains($0) }
            .flatMap { ["--remount-ro", $0.path.string] }
        if let database = command.environment["HOME"].flatMap(users.giving) {
            let copy = request.control / "passwd"
            try Files.write(database, to: copy)
            words += ["--ro-bind", copy.string, (UserDatabase.file.resolved ?? UserDatabase.file).string]
        }
        words += ["--chdir", command.folder.string, "--"]
        let needsRelays = !request.network.isOpen && !request.network.services.isEmpty
        return command.with(words: words + request.launcherWords(for: needsRelays ? .relayToServices : .nothing))
    }

    /// A link stays a link, since many programs follow it to find their other files.
    private static func words(showing path: Path) -> [String] {
        guard Files.status(of: path, followingLinks: false)?.kind == .link, let target = path.resolved else {
            return ["--ro-bind-try", path.string, path.string]
        }
        return ["--symlink", target.string, path.string]
    }
}

/// A copy of `/etc/passwd` in which the user has another home folder. Java and SSH look there, and not at `HOME`.
struct UserDatabase: Sendable {
    static let file = Path("/etc/passwd")

    private let text = String(bytes: (try? Files.read(file)) ?? [])

    /// Nil if the file does not list the user.
    func giving(home: String) -> [UInt8]? {
        var lines = text.lines.map { $0.components(":") }
        guard let own = lines.firstIndex(where: { $0.count == 7 && $0[2] == String(getuid()) }) else { return nil }
        lines[own][5] = home
        return Array(lines.map { $0.joined(separator: ":") + "\n" }.joined().utf8)
    }
}
