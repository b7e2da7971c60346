import DocgenDiagnostics

/// What came of trying a check. It does not say whether the check passed.
package struct Observation: Sendable {
    package enum Result: Sendable {
        case evidence(Evidence)
        /// The machine, the settings, the package or a service kept the check from being tried.
        case obstacle(Diagnostic)
        /// The toolchain of an optional language is missing, as this warning says.
        case noToolchain(Diagnostic)
        /// It builds on an earlier example of its page, which has failed.
        case notReached
    }

    package enum Source: Sendable { case alone, batch, cache }

    package var result: Result
    package var source = Source.alone
    package var toolchain: ToolchainIdentity?
    package var duration = Duration.zero

    package init(_ result: Result) { self.result = result }

    package var evidence: Evidence? { if case .evidence(let evidence) = result { evidence } else { nil } }
}

package struct ToolchainIdentity: Equatable, Encodable, Sendable {
    /// For readers, such as "Swift 6.3.1" and "Swift 6 mode".
    package let name: String
    package var mode: String?
    /// The flag that turns assertions off, if there is one.
    package var flagAgainstAssertions: String?
    /// Anything else that identifies this toolchain, for the cache key. It contains no path.
    let fingerprint: String

    package init(name: String, fingerprint: String) {
        self.name = name
        self.fingerprint = fingerprint
    }
}
