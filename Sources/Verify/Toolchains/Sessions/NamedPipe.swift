import DocgenDiagnostics
import DocgenPlatform

/// docgen's end of a named pipe. Nothing done to it blocks, whether or not another process has it open.
final class NamedPipe {
    let path: Path
    private let descriptor: Int32
    private lazy var chunk = [UInt8](repeating: 0, count: 1 << 14)

    /// With `staysOpen`, docgen counts as a writer itself, so that a reader never sees the pipe end.
    init(at path: Path, staysOpen: Bool) throws(Diagnostic) {
        self.path = path
        descriptor =
            mkfifo(path.string, 0o600) == 0
            ? open(path.string, (staysOpen ? O_RDWR : O_RDONLY) | O_NONBLOCK | O_CLOEXEC) : -1
        guard descriptor >= 0 else { throw Diagnostic(FileError("cannot make a pipe", path)) }
    }

    deinit { close(descriptor) }

    func write(_ text: String) { Files.send(Array(text.utf8), to: descriptor) }

    /// What has arrived, up to a little more than an example may print.
    func read(waitingMilliseconds wait: Int32 = 0) -> (bytes: [UInt8], hasWriters: Bool) {
        var request = pollfd(fd: descriptor, events: Int16(POLLIN), revents: 0)
        if wait > 0 { poll(&request, 1, wait) }
        var bytes: [UInt8] = []
        while bytes.count <= Limits.outputBytes {
            let count = readBytes(descriptor, into: &chunk)
            guard count > 0 else { return (bytes, count < 0) }
            bytes += chunk[..<count]
        }
        return (bytes, true)
    }
}
