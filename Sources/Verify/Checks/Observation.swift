import DocgenDiagnostics
import DocgenPlatform

/// What came of trying a check. It does not say whether the check passed.
package struct Observation: Sendable {
    package enum Result: Sendable {
        case evidence(Evidence)
        /// The machine, the settings, the package or a service kept the check from being tried.
        case obstacle(Diagnostic)
        /// An optional language or service is missing, as this warning says.
        case unavailable(Diagnostic)
        /// It was not tried, because the judge said that an earlier check had spoiled the state that they share.
        case notTried
    }

    package enum Source: Sendable { case alone, batch, cache }

    package var result: Result
    package var source: Source
    package var toolchain: ToolchainIdentity?
    package var duration: Duration

    package init(
        _ result: Result, source: Source = .alone, toolchain: ToolchainIdentity? = nil, duration: Duration = .zero
    ) {
        self.result = result
        self.source = source
        self.toolchain = toolchain
        self.duration = duration
    }

    package var evidence: Evidence? { if case .evidence(let evidence) = result { evidence } else { nil } }
}

/// The observations of one run, by the ids of their checks.
package struct ObservationTable: Sendable {
    package private(set) var byID: [Check.ID: Observation] = [:]

    package init() {}

    /// A check that nothing was recorded for counts as interrupted, so it cannot pass.
    package subscript(check: Check) -> Observation {
        get { byID[check.id] ?? Observation(.obstacle(.interrupted)) }
        set { byID[check.id] = newValue }
    }

    package mutating func merge(_ newer: ObservationTable) { byID.merge(newer.byID) { $1 } }

    package mutating func add(_ finding: LateFinding) {
        guard var evidence = byID[finding.check]?.evidence else { return }
        switch finding.kind {
        case .failure(let message, let index) where evidence.commands?.indices.contains(index) == true:
            evidence.commands?[index].reportedFailures.append(message)
        case .failure: break
        case .lines(let coverage): evidence.project?.coverage = coverage
        }
        byID[finding.check]?.result = .evidence(evidence)
    }
}

/// What shows of a step of a session only once later steps have run.
package struct LateFinding: Sendable {
    package enum Kind: Sendable {
        /// A failure of a command that its status did not show.
        case failure(String, command: Int)
        /// Those of a saved file.
        case lines(LineCoverage)
    }

    let check: Check.ID
    let kind: Kind

    package init(_ kind: Kind, of check: Check.ID) {
        self.kind = kind
        self.check = check
    }
}

extension Diagnostic {
    package static let interrupted = Diagnostic.error(.interrupted, "the run was stopped", at: nil, fault: .setup)
}

package struct ToolchainIdentity: Equatable, Encodable, Sendable {
    /// For readers, such as "Swift 6.3.1" and "Swift 6 mode".
    package let name: String
    package var mode: String?
    /// The flag that turns assertions off, if there is one.
    package var flagAgainstAssertions: String?
    /// Anything else that identifies this toolchain, for the cache key. It contains no path.
    package var fingerprint: String
    /// Where its programs are, and the folders of the packages that it can import.
    @Provenance package var programs: [Path] = []
    @Provenance package var libraries: [Path] = []
    /// What the site's package for this language is built from, with its local dependencies.
    @Provenance package var packageSources: [Path] = []

    package init(name: String, fingerprint: String) {
        self.name = name
        self.fingerprint = fingerprint
    }
}
