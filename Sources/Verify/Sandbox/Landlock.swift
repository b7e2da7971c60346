import DocgenCConfine
import DocgenPlatform
import DocgenProcesses
import DocgenText

/// Linux's Landlock, which works in a container that forbids namespaces. It limits files, and TCP by port.
struct Landlock: SandboxMechanism {
    private static let firstVersionWithPorts: Int32 = 4
    /// Process pools keep their semaphores in `/dev/shm`, and a program that drives another needs a pseudo-terminal.
    private static let writableDevices = ["/dev/null", "/dev/zero", "/dev/full", "/dev/shm", "/dev/ptmx", "/dev/pts"]

    let name = "Landlock"
    let usesLauncher = true
    let hasOwnNetwork = false

    var reasonForAbsence: String? {
        let version = docgen_landlock_version()
        if version < 0 { return "this system does not have it" }
        return version < Self.firstVersionWithPorts ? "this kernel's is too old to limit the network" : nil
    }

    /// The shell stands in the process group that docgen kills, and the launcher outlives it to clean up.
    func confining(_ command: Command, as request: LaunchRequest) -> Command {
        command.with(words: ["/bin/sh", "-c", "\"$@\"; :", "sh"] + request.launcherWords(for: .enforceLandlock))
    }

    /// Restricts this process and its children to the files and ports of the request.
    static func enforce(_ request: LaunchRequest) throws(FileError) {
        let view = request.view
        let rules = docgen_landlock_rules(!request.network.isOpen)
        defer { close(rules) }
        // What cannot be opened cannot be allowed, which is the safe side.
        for path in ([Path("/")] + view.readable).flatMap({ parts(of: $0, without: view.home) }) {
            docgen_landlock_allow_path(rules, path.string, false)
        }
        for path in view.writable.map(\.string) + writableDevices { docgen_landlock_allow_path(rules, path, true) }
        if !request.network.isOpen {
            let ports = request.network.ports + ephemeralPorts
            for port in ports { docgen_landlock_allow_port(rules, port) }
        }
        guard docgen_landlock_enforce(rules) == 0 else { throw FileError("cannot enforce Landlock", request.control) }
    }

    /// The ports that a server gets when it asks for any free one.
    private static var ephemeralPorts: [UInt16] {
        let ends = Files.kernelText(at: Path("/proc/sys/net/ipv4/ip_local_port_range")).trimmed.components("\t")
            .compactMap { UInt16($0) }
        return ends.count == 2 ? Array(stride(from: ends[0], through: ends[1], by: 1)) : []
    }

    /// A rule can only allow. So a folder that contains the home folder is allowed piece by piece.
    private static func parts(of path: Path, without home: Path?) -> [Path] {
        guard let home, home.isInside(path.resolved ?? path) else { return [path] }
        guard path != home, Files.status(of: path, followingLinks: false)?.kind == .folder else { return [] }
        return path.children
            .filter { Files.status(of: $0, followingLinks: false)?.kind != .link }.flatMap {
                parts(of: $0, without: home)
            }
    }
}
