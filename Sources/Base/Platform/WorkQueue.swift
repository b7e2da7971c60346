import DocgenText

/// A piece of work for one thread, which may lead to more.
package struct Job: Sendable {
    /// From the highest priority to the lowest.
    package enum Priority: Int, CaseIterable, Sendable {
        /// Other work is waiting for it.
        case blocking
        /// It starts early, so that short jobs fill the gaps.
        case long
        case normal
    }

    let priority: Priority
    let run: @Sendable () -> [Job]

    package init(_ priority: Priority = .normal, run: @escaping @Sendable () -> [Job]) {
        self.priority = priority
        self.run = run
    }
}

/// Runs jobs on a pool of threads. A job can return further jobs, which start as soon as a thread is free.
package enum WorkQueue {
    private struct State {
        var waiting = Job.Priority.allCases.map { _ in ArraySlice<Job>() }
        var runningCount = 0

        var isEmpty: Bool { waiting.allSatisfy(\.isEmpty) }

        mutating func add(_ jobs: [Job]) {
            for job in jobs { waiting[job.priority.rawValue].append(job) }
        }

        mutating func take() -> Job? {
            guard let index = waiting.firstIndex(where: { !$0.isEmpty }) else { return nil }
            runningCount += 1
            return waiting[index].popFirst()
        }
    }

    /// Returns when every job is done, and all that they led to.
    package static func finish(_ jobs: [Job], threads: Int) {
        let state = Locked(State())
        state.withLock { $0.add(jobs) }
        let work: @Sendable () -> Void = {
            while let job = state.withLock(when: { !$0.isEmpty || $0.runningCount == 0 }, { $0.take() }) {
                let next = job.run()
                state.withLock { state in
                    state.add(next)
                    state.runningCount -= 1
                }
            }
        }
        let workers = (1..<max(threads, 1)).compactMap { _ in Worker(work) }
        work()
        for worker in workers { worker.join() }
    }
}

extension Array where Element: Sendable {
    /// Like `map`, on up to `jobs` threads. The results keep the order of the elements.
    package func parallelMap<Result: Sendable>(
        jobs: Int, _ transform: @escaping @Sendable (Element) -> Result
    ) -> [Result] {
        guard jobs > 1, count > 1 else { return map(transform) }
        // A job for each of many small elements would cost more than their work.
        let parts = parts(Swift.min(count, jobs * 64))
        let results = Locked([[Result]](repeating: [], count: parts.count))
        let work = parts.enumerated().map { index, part in
            Job {
                let values = part.map(transform)
                results.withLock { $0[index] = values }
                return []
            }
        }
        WorkQueue.finish(work, threads: Swift.min(jobs, count))
        return results.withLock { $0.flatMap { $0 } }
    }
}
