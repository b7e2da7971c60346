import DocgenOutput
import DocgenPlatform

/// What the preview shows now, behind a POSIX condition so that a request can wait for the next build.
final class Board: @unchecked Sendable {
    struct State: Sendable {
        var site: (@Sendable (String) -> OutputFile?)?
        var siteVersion = 0
        /// It starts at random, so that a page from an earlier server finds that it is out of date.
        var version = Int.random(in: 1..<1 << 40)
        var problems = ""
    }

    private let mutex = UnsafeMutablePointer<pthread_mutex_t>.allocate(capacity: 1)
    private let changed = UnsafeMutablePointer<pthread_cond_t>.allocate(capacity: 1)
    private var state = State()

    init() {
        pthread_mutex_init(mutex, nil)
        pthread_cond_init(changed, nil)
    }

    deinit {
        pthread_cond_destroy(changed)
        pthread_mutex_destroy(mutex)
        changed.deallocate()
        mutex.deallocate()
    }

    func update(_ change: (inout State) -> Void) {
        pthread_mutex_lock(mutex)
        let old = state
        state.version += 1
        change(&state)
        pthread_cond_broadcast(changed)
        pthread_mutex_unlock(mutex)
        // Freeing a large site takes time, which requests should not spend waiting for the lock.
        withExtendedLifetime(old) {}
    }

    /// The state once it meets a condition, or as it is after about that many seconds.
    func state(within seconds: Int, when isReady: (State) -> Bool) -> State {
        pthread_mutex_lock(mutex)
        defer { pthread_mutex_unlock(mutex) }
        var deadline = timespec(tv_sec: time(nil) + seconds, tv_nsec: 0)
        while !isReady(state), pthread_cond_timedwait(changed, mutex, &deadline) == 0 {}
        return state
    }
}
