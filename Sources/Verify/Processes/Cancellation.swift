import DocgenPlatform

/// Lets one thread tell others that their work is no longer wanted.
package struct Cancellation: Sendable {
    private let flag = Locked(false)

    package init() {}

    package var isCancelled: Bool { flag.withLock { $0 } }

    package func cancel() { flag.withLock { $0 = true } }
}
