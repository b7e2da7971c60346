import DocgenChecks
import DocgenDiagnostics

/// How an example noticed a mistake. A page shows this, so it contains nothing that varies from run to run.
package struct Catch: Equatable, Sendable {
    package enum Kind: Equatable, Sendable {
        /// It trapped, threw, exited with an error, or had a failure reported.
        case failed
        case exitedEarly
        /// With the first line of its `output` code block that it no longer prints; nil if it only prints more.
        case printedOtherOutput(missing: String?)
        case gaveWrongAnswer(caseID: String)
        /// It is meant to fail, and no longer does so as its page says.
        case stoppedFailing
    }

    package let example: ExampleID
    package let kind: Kind
    /// The line at which it failed, counted from 1 among those that it shows.
    package internal(set) var shownLine: Int?
}

/// What came of running a check with a mistake in it.
package enum TrialResult: Sendable {
    case caught(Catch)
    case unnoticed
    /// It did not fail, but its toolchain would not have shown a failure, for this reason.
    case unwatched(String)
    /// It ran out of time, or printed without end.
    case neverEnded
    /// The patched code does not compile, or uses an undefined name, as this message says.
    case invalid(String)
    /// The check failed, but now fails without the mistake too, so its service was not in the same state.
    case unrepeatable
    /// The check could not be tried.
    case obstructed(Diagnostic)
}

/// One run of a check with a mistake in it.
package struct Trial: Sendable {
    /// The example whose check it was.
    let witness: Location
    package var result: TrialResult
    let isCached: Bool
    let duration: Duration
}
