import DocgenPlatform

/// One line at a terminal that counts the examples as they finish. A log gets nothing.
package struct ProgressLine: Sendable {
    private static let erase = "\r\u{1B}[K"

    private let console: Console?
    /// The count on the screen. Threads may report theirs out of order.
    private let shown = Locked<Int?>(nil)

    package init(on console: Console) { self.console = console.isTerminal ? console : nil }

    package func show(done: Int, total: Int) {
        guard let console, total > 0 else { return }
        shown.withLock { shown in
            guard done > shown ?? -1 else { return }
            shown = done
            console.write(Self.erase + "Checking examples: \(done) of \(total)")
        }
    }

    package func clear() {
        shown.withLock { shown in
            if shown != nil { console?.write(Self.erase) }
            shown = nil
        }
    }
}
