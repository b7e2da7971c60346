import DocgenPlatform

/// The site and the errors that the preview currently serves. A request can wait for the next build.
final class ServedSite: Sendable {
    struct State: Sendable {
        var site: (@Sendable (String) -> OutputFile?)?
        var siteVersion = 0
        /// It starts at random, so that a page from an earlier server finds that it is out of date.
        var version = Int.random(in: 1..<1 << 40)
        var problems = ""
    }

    private let current = Locked(State())

    func update(_ change: (inout State) -> Void) {
        let old = current.withLock { state in
            let old = state
            state.version += 1
            change(&state)
            return old
        }
        // Freeing a large site takes time, which requests should not spend waiting for the lock.
        withExtendedLifetime(old) {}
    }

    /// The state once it meets a condition, or as it is after about that many seconds.
    func state(within seconds: Int, when isReady: (State) -> Bool) -> State {
        current.withLock(when: isReady, within: seconds) { $0 }
    }
}
