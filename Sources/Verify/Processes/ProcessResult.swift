import DocgenPlatform
import DocgenText

/// How a program ended, and what it printed.
package struct ProcessResult: Sendable {
    package var ending: ProcessEnding
    package var output: [UInt8]
    package var errors: [UInt8]
    /// The time that counted towards its limit.
    package var seconds = 0.0

    package init(ending: ProcessEnding, output: [UInt8] = [], errors: [UInt8] = []) {
        self.ending = ending
        self.output = output
        self.errors = errors
    }

    package var succeeded: Bool { ending.isSuccess }

    /// Both outputs, for tools that do not keep them apart.
    package var text: String { String(bytes: output + errors) }
}

extension Supervisor {
    /// Runs a program to its end or to a limit, and then kills whatever it left running.
    package func run(_ command: Command, within limit: TimeLimit, outputLimit: Int) throws(FileError) -> ProcessResult {
        let (child, output, errors) = try start(command)
        var capture = Capture(descriptors: [output, errors])
        defer { for descriptor in [output, errors] { close(descriptor) } }
        command.onStart?(child)
        var limit = limit
        limit.watch(child)
        var status: Int32 = 0
        var pause: UInt32 = 50
        var ending: ProcessEnding?
        // A child of the program can keep the pipes open, so their closing does not tell when it has ended.
        while ending == nil {
            if capture.isOpen {
                // Whoever cancels one program is waiting for it to end.
                capture.read(waitingMilliseconds: command.cancellation == nil ? 20 : 2)
            } else {
                usleep(pause)
                pause = min(pause * 2, 10_000)
            }
            if waitpid(child, &status, WNOHANG) == child {
                ending = ProcessEnding(waitStatus: status)
            } else if capture.count > outputLimit || limit.isReached() || cancellation.isCancelled
                || command.cancellation?.isCancelled == true
            {
                ending = capture.count > outputLimit ? .printedTooMuch : .timedOut
                kill(child, SIGKILL)
                while waitpid(child, &status, 0) < 0, errno == EINTR {}
            }
        }
        endGroup(of: child)
        try requireWanted(command)
        while capture.count <= outputLimit, capture.read(waitingMilliseconds: 0) {}
        var result = ProcessResult(
            ending: capture.count > outputLimit ? .printedTooMuch : ending ?? .timedOut, output: capture.streams[0],
            errors: capture.streams[1])
        result.seconds = limit.usedSeconds
        return result
    }
}

/// Collects what arrives on some pipes.
private struct Capture {
    private var polls: [pollfd]
    private var chunk = [UInt8](repeating: 0, count: 1 << 16)
    private(set) var streams: [[UInt8]]

    init(descriptors: [Int32]) {
        polls = descriptors.map { pollfd(fd: $0, events: Int16(POLLIN), revents: 0) }
        streams = descriptors.map { _ in [] }
    }

    var isOpen: Bool { polls.contains { $0.fd >= 0 } }
    var count: Int { streams.reduce(0) { $0 + $1.count } }

    /// Returns whether there may be more to read at once.
    @discardableResult mutating func read(waitingMilliseconds wait: Int32) -> Bool {
        guard isOpen else { return false }
        let ready = poll(&polls, nfds_t(polls.count), wait)
        guard ready > 0 else { return ready < 0 && errno == EINTR }
        for index in polls.indices where polls[index].revents != 0 {
            let received = readBytes(polls[index].fd, into: &chunk)
            if received > 0 {
                streams[index] += chunk[..<received]
            } else if received == 0 || errno != EINTR {
                polls[index].fd = -1
            }
        }
        return true
    }
}
