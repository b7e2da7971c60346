import DocgenPlatform

/// Turns SIGINT, SIGTERM and SIGHUP into an orderly end.
package enum Interrupts {
    private static let cleanUps = Locked<[@Sendable () -> Void]>([])
    /// Its value is not used. An empty one would share the object's own address, which the thread sanitizer takes for a race.
    private static let uninterruptible = Locked(false)

    /// A signal handler may do next to nothing, so it only writes the signal's number here, for a thread to read.
    private static let wakeUp = (try? Supervisor.makePipe()) ?? (reading: -1, writing: -1)

    /// From now on, such a signal ends all examples and services, runs the clean-ups, and then ends the process.
    package static func install() {
        guard wakeUp.reading >= 0, Worker(awaitSignal) != nil else { return }
        let handler: @convention(c) (Int32) -> Void = { number in
            var byte = UInt8(truncatingIfNeeded: number)
            _ = write(Interrupts.wakeUp.writing, &byte, 1)
        }
        signal(SIGINT, handler)
        signal(SIGTERM, handler)
        // Under nohup, a hang-up stays ignored.
        let before = signal(SIGHUP, handler)
        if unsafeBitCast(before, to: Int.self) == unsafeBitCast(SIG_IGN, to: Int.self) { signal(SIGHUP, SIG_IGN) }
    }

    package static func onExit(_ cleanUp: @escaping @Sendable () -> Void) { cleanUps.withLock { $0.append(cleanUp) } }

    /// A signal that comes during `body` takes effect after it.
    package static func deferred<Failure>(_ body: () throws(Failure) -> Void) throws(Failure) {
        try uninterruptible.withLock { (_) throws(Failure) in try body() }
    }

    @Sendable private static func awaitSignal() {
        var byte: UInt8 = 0
        while read(wakeUp.reading, &byte, 1) != 1 {}
        let number = Int32(byte)
        deferred {
            Supervisor.finishAll {
                for cleanUp in cleanUps.withLock({ $0 }).reversed() { cleanUp() }
                // Dying of the signal itself lets a calling script see that it was interrupted.
                signal(number, SIG_DFL)
                raise(number)
                _exit(128 + number)
            }
        }
    }
}
