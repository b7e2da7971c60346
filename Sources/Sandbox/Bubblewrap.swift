import DocgenPlatform

/// Linux's namespaces, through bubblewrap: the program has its own view of the files, network and processes.
struct Bubblewrap: SandboxMechanism {
    /// Other programs keep their sockets here, and a socket can be reached through a read-only mount.
    private static let sharedFolders = ["/tmp", "/var/tmp", "/run"].map { Path($0) }

    let program: Path?
    let name = "bubblewrap"
    let usesLauncher = true
    let hasOwnNetwork = true

    var reasonForAbsence: String? { program == nil ? "'bwrap' is not installed" : nil }

    func words(for request: LaunchRequest, in folder: Path) -> [String] {
        let layers = request.view.layers(hiding: Self.sharedFolders + [request.view.home].compactMap { $0 })
        // When the first process of a namespace ends, the kernel ends all the others.
        var words = [program?.string ?? "", "--unshare-all", "--as-pid-1", "--die-with-parent", "--new-session"]
        words += ["--cap-drop", "ALL", "--ro-bind", "/", "/", "--dev", "/dev", "--proc", "/proc"]
        words += layers.flatMap { $1 ? ["--tmpfs", $0.string] : ["--ro-bind", $0.string, $0.string] }
        words += request.view.writable.flatMap { ["--bind", $0.string, $0.string] }
        words += layers.filter(\.isHidden).flatMap { ["--remount-ro", $0.path.string] }
        return words + ["--chdir", folder.string, "--"] + request.launcherWords(for: .relayToServices)
    }
}
