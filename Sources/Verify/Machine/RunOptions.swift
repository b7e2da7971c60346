import DocgenCaching
import DocgenDiagnostics
import DocgenHashing
import DocgenPlatform
import DocgenProcesses

/// What the command line says about how examples are run.
package struct RunOptions: Sendable {
    package var jobs = Worker.usualJobCount
    /// If false, the cache is neither read nor written, but a failure still removes an old pass from it.
    package var usesCache = true
    /// With batching off, the cache is not read, since what it has may have come from a batch.
    package var batching = Batching.usual
    /// The files that the run will write its reports to. No example depends on them.
    package var reports: [Path] = []
    package var cancellation = Cancellation()
    /// What tools have answered, by a digest of the question. Every stage that has these options shares it.
    let answers = Locked<[Digest: String]>([:])
    /// Is told, from any thread, why work is done again or in a slower way.
    package var explain: (@Sendable (_ text: String, Location?) -> Void)?

    package init() {}

    /// How many of the jobs can compute at once. Splitting a batch further would only start more compilers.
    package var cores: Int { min(jobs, Worker.coreCount) }
}

/// When checks share a compiler.
package struct Batching: Equatable, Sendable {
    package static let usual = Batching(smallest: 2)
    package static let off = Batching(smallest: .max)

    /// The fewest checks that make a batch. The tests use 1, since a neighbour's failure can hide a fault.
    package let smallest: Int

    package init(smallest: Int) { self.smallest = smallest }

    /// Why this many checks make no batch; nil if they do.
    package func objection(toCount count: Int) -> String? {
        self == .off
            ? "--isolate was given" : count < smallest ? "no other example is left to share a compiler with" : nil
    }
}
