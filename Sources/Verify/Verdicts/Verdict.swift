import DocgenChecks
import DocgenDiagnostics

/// How hard an example is checked, from the strongest to the weakest.
package enum Level: String, CaseIterable, Sendable {
    case vectors, output, ran, failure, compiled, syntax, unchecked
}

/// What became of one example. It is all that the later stages know of verification.
package struct Verdict: Sendable {
    package enum Status: String, Sendable { case passed, failed, skipped }

    package let example: ExampleID
    /// The example's opening fence.
    package let location: Location
    package let language: String
    package var status: Status
    /// For a failed example, the level that it would have had.
    package var level: Level
    /// What was proved, and what was not. A failed example has none.
    package var claims: [Claim] = []
    /// Why it failed, unless reading the page has said so already. Each is also among the run's diagnostics.
    package var failures: [Diagnostic] = []
    /// What `--update` would write to make it pass.
    package var corrections: [Correction] = []
    package var toolchain: ToolchainIdentity?
    package var isCached = false
    package var duration = Duration.zero
    package var stdout = ""
    package var stderr = ""
    /// The whole program, with what it uses and its hidden lines, as a text that runs by itself.
    package var program: String?

    package init(example: ExampleID, location: Location, language: String, status: Status, level: Level) {
        self.example = example
        self.location = location
        self.language = language
        self.status = status
        self.level = level
    }

    /// Why it was skipped; empty if its author gave no reason.
    package var skipReason: String? { claim { if case .skipped(let reason) = $0 { reason } else { nil } } }

    package var vectorResults: VectorResults? {
        claim {
            switch $0 {
            case .passedVectors(let results), .missedVectors(let results): results
            default: nil
            }
        }
    }

    /// Nil unless its comments state results.
    package var commentCounts: CommentCounts? {
        claim { if case .checkedComments(let counts) = $0 { counts } else { nil } }
    }

    package mutating func skip(because reason: String) {
        status = .skipped
        level = .unchecked
        claims = [.skipped(reason: reason)]
        failures = []
    }

    /// Nil if its lines were not measured.
    package var linesRun: LinesRun? { claim { if case .linesRan(let lines) = $0 { lines } else { nil } } }

    /// Whether it shows lines with something to execute, and none of them ran.
    package var ranNoLine: Bool { linesRun.map { !$0.lines.isEmpty && $0.ranCount == 0 } == true }

    /// Whether its code is known to have run.
    package var hasRun: Bool {
        !ranNoLine
            && claims.contains {
                switch $0 {
                case .exitedCleanly, .failedWhenRun, .gotResponse, .gotNoErrorStatus, .ranCommands: true
                case .checkedComments(let counts): !counts.showFailure
                default: false
                }
            }
    }

    /// The first value that a claim gives.
    package func claim<Value>(_ value: (Claim) -> Value?) -> Value? {
        for claim in claims { if let found = value(claim) { return found } }
        return nil
    }
}
