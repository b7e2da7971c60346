import DocgenChecks
import DocgenDiagnostics

/// How hard an example is checked, from the strongest to the weakest.
package enum Level: String, CaseIterable, Sendable {
    case vectors, output, ran, failure, used, compiled, syntax, unchecked
}

/// What became of one example. It is all that the later stages know of verification, and they cannot change it.
package struct Verdict: Sendable {
    package enum Status: String, Sendable { case passed, failed, skipped }

    /// The one thing that a label says first. The names of the passes are those of the theme's variables.
    package enum Kind: String, Sendable {
        case vectors, output, comments, ran, used, compiled, syntax, wrong, caught
        case announcedError = "announced_error"
        case neverCalled = "never_called"
        case compileFail = "compile_fail"
        case shouldFail = "should_fail"

        case failed, skipped
        /// It builds on an example that failed, and counts as failed too.
        case notReached
        /// It fails, but the baseline lists it, so it counts as skipped.
        case knownFailure
    }

    /// A name that its program does not declare.
    package struct AssumedName: Sendable {
        package let name: String
        /// The type that it was taken to have.
        package let type: String?
        /// Nil if the page accounts for the name, which then need not be accepted.
        package let firstUse: Location?
        package let lookalike: String?
        /// Whether it fails the example until the baseline accepts it.
        package internal(set) var isOpenQuestion = false

        init(_ standIn: StandIn, firstUse: Location?) {
            name = standIn.name
            type = standIn.type
            lookalike = standIn.lookalike
            self.firstUse = firstUse
        }
    }

    /// One of its requests to a service.
    package struct Request: Sendable {
        package let service: String
        package let method: String
        package internal(set) var path: String
        /// Nil if no response came, or none is shown.
        package let status: Int?
        /// An index into the operations of the service's description.
        package let operation: Int?
        /// False if it was only compared with the description.
        package let wasSent: Bool
    }

    package let example: ExampleID
    /// The first line of the example's code block.
    package let location: Location
    package internal(set) var language: String
    /// Every verdict starts as failed, so that nothing passes by being forgotten.
    package internal(set) var status = Status.failed
    package internal(set) var kind = Kind.failed
    /// For a failed example, the level that it would have had.
    package internal(set) var level: Level
    /// What was proved, and what was not. A failed example has none.
    package internal(set) var claims: [Claim] = []
    /// Why it failed, unless reading the page has said so already. Each is also among the run's diagnostics.
    package internal(set) var failures: [Diagnostic] = []
    /// What `--update` would write to make it pass.
    package internal(set) var corrections: [Correction] = []
    package internal(set) var standIns: [AssumedName] = []
    package internal(set) var requests: [Request] = []
    /// Warnings and notes that count only if it passes.
    var remarks: [Diagnostic] = []
    package internal(set) var toolchain: ToolchainIdentity?
    package internal(set) var isCached = false
    package internal(set) var duration = Duration.zero
    package internal(set) var stdout = ""
    package internal(set) var stderr = ""
    /// The whole program, with what it uses and its hidden lines, as a text that runs by itself.
    package internal(set) var program: String?
    /// Whether its code is known to have run.
    package internal(set) var hasRun = false

    /// Whether it fails for a reason that a baseline may excuse, which the machine's faults are not.
    package var isContentFailure: Bool {
        kind == .knownFailure || (status == .failed && !failures.contains { $0.fault == .setup })
    }

    /// Whether it fails for more than names that are yet to be accepted.
    package var hasMistake: Bool {
        status == .failed && (failures.isEmpty || failures.contains { $0.id != .undefinedName })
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

    /// Nil if its lines were not measured.
    package var linesRun: LinesRun? { claim { if case .linesRan(let lines) = $0 { lines } else { nil } } }

    /// The first value that a claim gives.
    package func claim<Value>(_ value: (Claim) -> Value?) -> Value? {
        for claim in claims { if let found = value(claim) { return found } }
        return nil
    }
}
