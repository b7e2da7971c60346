/// A POSIX thread. The work here blocks on files and processes, which Swift's cooperative pool must not do.
package struct Worker {
    private final class Box {
        let run: @Sendable () -> Void
        init(_ run: @escaping @Sendable () -> Void) { self.run = run }
    }

    package static let coreCount = ProcessInfo.processInfo.activeProcessorCount

    /// With more jobs than cores, no core is idle while examples wait for their sandboxes, a service or a timer.
    package static let usualJobCount = coreCount > 1 ? coreCount + 2 : 1

    private let thread: pthread_t

    /// Starts the work, or returns nil if the system has no thread to give.
    package init?(_ work: @escaping @Sendable () -> Void) {
        var attributes = pthread_attr_t()
        pthread_attr_init(&attributes)
        defer { pthread_attr_destroy(&attributes) }
        pthread_attr_setstacksize(&attributes, 4 << 20)
        let slot = UnsafeMutablePointer<ThreadSlot>.allocate(capacity: 1)
        defer { slot.deallocate() }
        let box = Unmanaged.passRetained(Box(work))
        // The start routine's argument is optional on Linux and not on macOS, so its type is left to be inferred.
        let failure = pthread_create(
            slot, &attributes,
            { argument in
                let pointer: UnsafeMutableRawPointer? = argument
                if let pointer { Unmanaged<Box>.fromOpaque(pointer).takeRetainedValue().run() }
                return nil
            }, box.toOpaque())
        guard failure == 0, let started = slot.pointee as pthread_t? else {
            box.release()
            return nil
        }
        thread = started
    }

    /// Lets the thread end by itself, with nobody waiting for it.
    package func detach() { pthread_detach(thread) }

    package func join() { pthread_join(thread, nil) }
}
