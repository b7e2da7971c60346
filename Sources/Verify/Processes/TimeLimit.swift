import DocgenPlatform

/// A limit on how long some processes may take, which does not count the time that they wait for a processor.
///
/// It looks at them about fifty times before the limit. Whenever one of their threads could run, they should be using
/// a processor, so whatever share of that time they did not get was spent waiting. The kernel's own figure for waiting
/// will not do: it is lost when a process ends, and a shell script is made of short processes.
package struct TimeLimit: Sendable {
    /// However busy the machine is, the limit is reached after this many times its length.
    private static let longestStretch = 10.0

    private let seconds: Double
    private let start = ContinuousClock.now
    private var processes: ProcessFamily
    private var lastLook: (time: Double, processorSeconds: Double)?
    /// The time in which at least one thread could run.
    private var runnableSeconds = 0.0
    /// The processor time that an idle machine would have given them, and that this one gave.
    private var wantedSeconds = 0.0
    private var givenSeconds = 0.0

    /// Starts the clock. The processes are watched with their descendants.
    package init(seconds: Double, watching processes: [pid_t] = []) {
        self.seconds = seconds
        self.processes = ProcessFamily(of: processes)
    }

    package mutating func watch(_ process: pid_t) { processes.add(process) }

    /// The time so far that counts.
    var usedSeconds: Double {
        let waited = wantedSeconds > givenSeconds ? runnableSeconds * (1 - givenSeconds / wantedSeconds) : 0
        return max(elapsed - waited, elapsed / Self.longestStretch)
    }

    /// Call it often, since this is when the processes are looked at.
    package mutating func isReached() -> Bool {
        guard seconds.isFinite else { return false }
        let isDue = elapsed - (lastLook?.time ?? 0) >= min(max(seconds / 50, 0.01), 0.25)
        if isDue || usedSeconds > seconds { look() }
        return usedSeconds > seconds
    }

    private var elapsed: Double { (.now - start) / .seconds(1) }

    private mutating func look() {
        let activity = processes.activity()
        let now = (time: elapsed, processorSeconds: activity.processorSeconds)
        defer { lastLook = now }
        guard let lastLook else { return }
        let threads = min(activity.runnableThreads, Worker.coreCount)
        let interval = now.time - lastLook.time
        runnableSeconds += threads > 0 ? interval : 0
        wantedSeconds += interval * Double(threads)
        // A process that ends as an orphan takes its time out of the sum.
        givenSeconds += max(now.processorSeconds - lastLook.processorSeconds, 0)
    }
}
