import DocgenCConfine
import DocgenPlatform
import DocgenText

/// The instructions for `SandboxLauncher`, the docgen process that runs inside the sandbox.
struct LaunchRequest: Codable, Sendable {
    /// What the launcher does before it starts the program.
    enum Preparation: String { case nothing, relayToServices, enforceLandlock }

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
        let details =
            preparation == .nothing
            ? [control.string] + words : [String(bytes: (try? JSONEncoder().encode(self)) ?? Data())]
        return [executableFile?.resolved?.string ?? "", SandboxLauncher.flag, preparation.rawValue] + details
    }

    /// Reads those details. Most programs need no preparation, and decoding JSON would double the launcher's time.
    static func read(_ details: ArraySlice<String>, for preparation: Preparation) -> LaunchRequest? {
        guard let first = details.first else { return nil }
        guard preparation == .nothing else {
            return try? JSONDecoder().decode(LaunchRequest.self, from: Data(first.utf8))
        }
        return LaunchRequest(
            words: Array(details.dropFirst()), view: FileView(home: nil), network: Sandbox.Network(),
            control: Path(first))
    }

    /// Outside the sandbox: from a Unix socket to each service's recorder, and from each port that services may call.
    func relaysOutside() throws(FileError) -> [Relay] {
        try relays(
            fromSockets: network.services.map { (name: $0.own, target: $0.recorder) }, fromPorts: network.callbackPorts)
    }

    /// Inside it: the other ends of those.
    func relaysInside() throws(FileError) -> [Relay] {
        try relays(
            fromSockets: network.callbackPorts.map { (name: $0, target: $0) }, fromPorts: network.services.map(\.own))
    }

    /// Each Unix socket is named after the port that leads to it on the other side.
    private func relays(fromSockets sockets: [(name: UInt16, target: UInt16)], fromPorts ports: [UInt16])
        throws(FileError) -> [Relay]
    {
        let relays =
            sockets.map { name, target in
                Relay(
                    from: docgen_unix_socket(control.string, String(name), true),
                    connecting: { Loopback.connected(to: target) })
            }
            + ports.map { port in
                Relay(
                    from: Loopback.listening(on: port)?.socket ?? -1,
                    connecting: { [control] in
                        let socket = docgen_unix_socket(control.string, String(port), false)
                        return socket < 0 ? nil : socket
                    })
            }
        let started = relays.compactMap(\.self)
        guard started.count == relays.count else {
            let failure = FileError("cannot relay a service", control)
            for relay in started { relay.stop() }
            throw failure
        }
        return started
    }
}
