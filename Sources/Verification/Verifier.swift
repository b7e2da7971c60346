import DocgenContent
import DocgenDiagnostics
import DocgenPlatform
import DocgenVerdicts

/// What verifying a site found.
package struct Verification: Sendable {
    /// In the order of the source.
    package var verdicts: [Verdict] = []
    package var diagnostics: [Diagnostic] = []
    /// The pages that `--update` rewrote.
    package var updatedFiles: [Path] = []
    /// How many examples passed in a batch, and so were never compiled alone.
    package var batchedCount = 0
}

/// When examples share a compiler. The tests change this, to see what a batch does with no neighbour or no rule.
package struct Batching: Sendable {
    package var smallest = 2
    package var swiftRules = BatchRule.all
}

/// Checks the examples of a site.
package struct Verifier: Sendable {
    package struct Options: Sendable {
        package var jobs: Int
        package var usesCache: Bool
        package var isolates: Bool
        /// Counted from 1.
        package var shard: (index: Int, count: Int)?
        package var updates: Bool
        package var batching = Batching()

        package init(
            jobs: Int = Worker.coreCount, usesCache: Bool = true, isolates: Bool = false,
            shard: (index: Int, count: Int)? = nil, updates: Bool = false
        ) {
            self.jobs = jobs
            self.usesCache = usesCache
            self.isolates = isolates
            self.shard = shard
            self.updates = updates
        }
    }

    private let options: Options
    private let progress: @Sendable (_ done: Int, _ total: Int) -> Void

    /// `progress` is called, by one thread at a time, as the examples that have to run finish.
    package init(options: Options, progress: @escaping @Sendable (_ done: Int, _ total: Int) -> Void = { _, _ in }) {
        self.options = options
        self.progress = progress
    }

    package func verify(_ site: Site) -> Verification {
        var examples = Plan(site).examples.filter { site.selection?.contains($0.location.file) ?? true }
        if let shard = options.shard {
            examples = examples.enumerated().filter { $0.offset % shard.count == shard.index - 1 }.map(\.element)
        }
        var session = Session(site: site, examples: examples, options: options)
        session.settleWhatNeedsNoRun()
        session.runTheRest(progress: progress)
        return session.finish()
    }
}
