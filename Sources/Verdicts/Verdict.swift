import DocgenDiagnostics
import DocgenText

/// How hard an example is checked, from the strongest to the weakest.
package enum Level: String, CaseIterable, Sendable {
    case vectors, output, ran, failure, compiled, syntax, unchecked
}

/// What became of one example. It is all that the later stages know of verification.
package struct Verdict: Sendable {
    package enum Status: String, Sendable { case passed, failed, skipped }

    /// One case of a vector set, with the answer that the example gave.
    package struct Answer: Equatable, Sendable {
        package let caseID: String
        package let expected: String
        package let actual: String

        package init(caseID: String, expected: String, actual: String) {
            self.caseID = caseID
            self.expected = expected
            self.actual = actual
        }

        package var isRight: Bool { actual.hasSameBytes(as: expected) }
    }

    /// The example's opening fence.
    package var location: Location
    package let language: String
    package var status: Status
    /// For a failed example, the level that it would have had.
    package var level: Level
    package var isCached = false
    package var stdout = ""
    /// Why it was skipped; empty if its author gave no reason.
    package var skipReason: String?
    /// What checked it, such as "Swift 6.3.1", and in which language mode, such as "Swift 6 mode".
    package var toolchain: String?
    package var languageMode: String?
    /// In the order of the vector set's cases.
    package var answers: [Answer] = []
    /// The examples that ran before it as one program, in that order.
    package var uses: [Location] = []
    /// Whether hidden lines or a hidden example took part.
    package var involvesHiddenCode = false
    /// The lines that `#if` kept from the compiler, counted from 1 among those that are shown.
    package var leftOutLines: [Int] = []
    /// The variables that held a service's address, such as `AUTH_URL`.
    package var serviceVariables: [String] = []
    /// The whole program, with what it uses and its hidden lines, as a text that runs by itself.
    package var program: String?
    /// Why it failed, unless reading the page has said so already. Each is also among the run's diagnostics.
    package var failures: [Diagnostic] = []

    package init(location: Location, language: String, status: Status, level: Level) {
        self.location = location
        self.language = language
        self.status = status
        self.level = level
    }
}
