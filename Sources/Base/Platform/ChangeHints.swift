/// Wakes a watcher early when a folder changes. It uses inotify on Linux. On other systems, it only sleeps.
package final class ChangeHints {
    /// An editor saves in several steps, and timestamps move in ticks, so this much quiet is awaited after a hint.
    private static let quietMilliseconds: Int32 = 4

    /// Whether every folder that was passed to `follow` is being watched.
    package private(set) var areComplete = true
    private let descriptor: Int32

    #if os(Linux)
        package init() { descriptor = inotify_init1(Int32(IN_CLOEXEC | IN_NONBLOCK)) }

        package func follow(_ folder: Path) {
            let events = IN_CLOSE_WRITE | IN_ATTRIB | IN_CREATE | IN_DELETE | IN_MOVED_FROM | IN_MOVED_TO
            if inotify_add_watch(descriptor, folder.string, UInt32(events)) < 0, errno != ENOENT { areComplete = false }
        }
    #else
        package init() { descriptor = -1 }

        package func follow(_ folder: Path) { areComplete = false }
    #endif

    deinit { close(descriptor) }

    package func wait(atMost limit: Duration) {
        guard takeHints(within: Int32(clamping: Int(limit / .milliseconds(1)))) else { return }
        for _ in 0..<50 where !takeHints(within: Self.quietMilliseconds) { return }
    }

    private func takeHints(within milliseconds: Int32) -> Bool {
        var request = pollfd(fd: descriptor, events: Int16(POLLIN), revents: 0)
        guard poll(&request, 1, milliseconds) > 0 else { return false }
        var events = [UInt8](repeating: 0, count: 16 << 10)
        return read(descriptor, &events, events.count) > 0
    }
}
