import DocgenCConfine
import DocgenPlatform
import DocgenText

/// The instructions for `SandboxLauncher`, the docgen process that runs inside the sandbox.
struct LaunchRequest: Codable, Sendable {
    /// What the launcher does before it starts the program.
    enum Preparation: String { case relayToServices, enforceLandlock }

    let words: [String]
    let view: FileView
    let network: Sandbox.Network
    /// A folder that both sides see, with a Unix socket for each port, and the file that says how the program ended.
    let control: Path

    private var endingFile: Path { control / "ending" }

    /// How the program ended, as the launcher wrote it to a file. The exit code cannot be used, because bubblewrap
    /// turns a signal into an exit code, and exits with 1 for its own errors.
    var recordedEnding: ProcessEnding? {
        (try? Files.read(endingFile, limit: 16)).flatMap { Int32(String(bytes: $0)) }.map(ProcessEnding.init)
    }

    func record(waitStatus: Int32) throws(FileError) { try Files.write(Array(String(waitStatus).utf8), to: endingFile) }

    func launcherWords(for preparation: Preparation) -> [String] {
        let encoded = String(bytes: (try? JSONEncoder().encode(self)) ?? Data())
        return [executableFile?.resolved?.string ?? "", SandboxLauncher.flag, preparation.rawValue, encoded]
    }

    /// Outside the sandbox: from each Unix socket to its service.
    func relaysToServices() throws(FileError) -> [Relay] {
        try network.services.map { (port) throws(FileError) in
            try Relay(from: docgen_unix_socket(control.string, String(port), true), near: control) {
                Loopback.connected(to: port)
            }
        }
    }

    /// Inside it: from each service's port to its Unix socket.
    func relaysFromPorts() throws(FileError) -> [Relay] {
        try network.services.map { (port) throws(FileError) in
            try Relay(from: Loopback.listening(on: port)?.socket ?? -1, near: control) { [control] in
                let socket = docgen_unix_socket(control.string, String(port), false)
                return socket < 0 ? nil : socket
            }
        }
    }
}
