import DocgenPlatform

/// Says how far a run has come: at a terminal on one line that keeps changing, and in a log on a new line now and then.
package final class ProgressLine: Sendable {
    private struct State {
        var text = "Preparing"
        var isShown = false
        var isOver = false
    }

    package static let standard = ProgressLine(on: .errors)

    private static let erase = "\r\u{1B}[K"

    private let console: Console
    private let isTerminal: Bool
    private let state = Locked(State())

    package init(on console: Console) {
        self.console = console
        isTerminal = console.isTerminal
    }

    /// Does some work, and meanwhile gives a log a line every so many seconds.
    package func logging(every seconds: Int = 10, during work: () -> Void) {
        guard !isTerminal else { return work() }
        let start = ContinuousClock.now
        let logger = Worker { [self] in
            while let text = state.withLock(when: \.isOver, within: seconds, { $0.isOver ? nil : $0.text }) {
                console.say("\(text) (\((ContinuousClock.now - start).components.seconds) s)")
            }
        }
        work()
        state.withLock { $0.isOver = true }
        logger?.join()
    }

    package func show(_ label: String, done: Int, total: Int, onlyInLog: Bool = false) {
        guard total > 0 else { return }
        state.withLock { state in
            state.text = "\(label): \(done) of \(total)"
            guard isTerminal, !onlyInLog else { return }
            state.isShown = true
            console.write(Self.erase + state.text)
        }
    }

    package func clear() {
        state.withLock { state in
            if state.isShown { console.write(Self.erase) }
            state.isShown = false
        }
    }
}
