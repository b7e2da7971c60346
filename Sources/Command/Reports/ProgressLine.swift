import DocgenPlatform

/// One line at a terminal that counts the examples as they finish. A log gets nothing.
package struct ProgressLine: Sendable {
    private static let erase = "\r\u{1B}[K"

    private let console: Console?
    private let isShown = Locked(false)

    package init(on console: Console) { self.console = console.isTerminal ? console : nil }

    package func show(_ label: String, done: Int, total: Int) {
        guard let console, total > 0 else { return }
        isShown.withLock { isShown in
            isShown = true
            console.write(Self.erase + "\(label): \(done) of \(total)")
        }
    }

    package func clear() {
        isShown.withLock { isShown in
            if isShown { console?.write(Self.erase) }
            isShown = false
        }
    }
}
