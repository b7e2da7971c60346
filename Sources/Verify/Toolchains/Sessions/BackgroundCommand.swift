import DocgenChecks
import DocgenDiagnostics
import DocgenPlatform
import DocgenText

/// The commands of a `console background` code block, which run in a process group of their own.
///
/// A process of that group reads a pipe that only docgen holds open. It signals the group for each line, and kills it at the
/// pipe's end, so nothing outlives docgen even if that is killed.
final class BackgroundCommand {
    private static let secondsToStop = 2.0

    let check: Check.ID
    let commands: [String]
    let ports: [UInt16]
    let start = ContinuousClock.now
    /// The end of what it has printed, without what `takeOutput` gave.
    private(set) var output: [UInt8] = []
    /// The same since it was ready.
    private(set) var log: [UInt8] = []
    var pipe: NamedPipe?

    private var lifeline: NamedPipe?
    private let statusFile: Path

    init(_ commands: [String], of check: Check, in folder: Path) throws(Diagnostic) {
        self.check = check.id
        self.commands = commands
        ports = check.projectStep?.awaitedPorts ?? []
        statusFile = folder / "status-\(check.shellStep ?? 0)"
        lifeline = try NamedPipe(at: folder / "lifeline-\(check.shellStep ?? 0)", staysOpen: true)
    }

    /// What the shell runs to start it. `docgen-session.sh` has the function.
    func source(addressing address: (String) -> String) -> String {
        let words = ([statusFile.string] + commands.map(address)).map(ShellWords.quoted)
        return "__docgen_start \(words.joined(separator: " ")) 9< \(lifeline?.path.string ?? "")"
    }

    /// Nil while it runs.
    var status: Int32? { (try? Files.read(statusFile)).flatMap { Int32(String(bytes: $0).trimmed) } }

    /// Returns whether any process still has its output open.
    @discardableResult func drain(adding earlier: [UInt8] = []) -> Bool {
        let (bytes, hasWriters) = pipe?.read() ?? ([], false)
        guard !earlier.isEmpty || !bytes.isEmpty else { return hasWriters }
        output = (output + earlier + bytes).suffix(Limits.outputBytes + 1)
        log = (log + bytes).suffix(4096)
        return hasWriters
    }

    func takeOutput() -> [UInt8] {
        defer { output = [] }
        return output
    }

    /// As Ctrl-C would, it gives the program a moment to clean up.
    func stop() {
        lifeline?.write("\n")
        let limit = ContinuousClock.now + .seconds(Self.secondsToStop)
        while drain(), ContinuousClock.now < limit { usleep(2000) }
        lifeline = nil
        while drain(), ContinuousClock.now < limit + .seconds(Self.secondsToStop) { usleep(2000) }
    }
}
