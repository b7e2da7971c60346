import DocgenLanguages
import DocgenPlatform

/// One run of a program, from where the subject's own code began.
package struct ProgramRun: Equatable, Codable, Sendable {
    /// Which part the program reached: the examples that it uses, its own code, or the vector calls.
    package enum Progress: Codable, Sendable { case context, subject, calls }

    /// A failure that the runtime reported, whatever the exit code.
    package struct ReportedFailure: Hashable, Codable, Sendable {
        package let message: String
        package let position: CodePosition?

        package init(_ message: String, at position: CodePosition?) {
            self.message = message
            self.position = position
        }
    }

    /// A kind of failure that this toolchain would not report.
    package struct BlindSpot: Equatable, Codable, Sendable {
        package let reason: String
        package let position: CodePosition?
        package let remedy: String

        package init(_ reason: String, at position: CodePosition?, remedy: String) {
            self.reason = reason
            self.position = position
            self.remedy = remedy
        }
    }

    package var ending: ProcessEnding
    package var progress = Progress.subject
    /// The borrowed example that was running, if it stopped before its own code.
    package var lastStepBegun: Int?
    /// Standard output before any call, as a terminal would show it.
    package var output = Data()
    package var errors: [ErrorLine] = []
    package var answers: [Data] = []
    /// Whether the answer after the last of `answers` passed the size limit.
    package var hasOversizedAnswer = false
    package var reportedFailures: [ReportedFailure] = []
    /// If there is one, a clean run proves nothing.
    package var blindSpot: BlindSpot?
    /// Nil if lines were not measured.
    package var coverage: LineCoverage?
    /// Empty unless comments state results. A last event of no result has the rest of the output.
    package var resultReports: [ResultReport] = []
    /// How long the program ran, its compilation aside.
    package var seconds = 0.0
    /// The line at which it failed, where the runtime tells that apart from standard error.
    package var failingPosition: CodePosition?

    package init(ending: ProcessEnding) { self.ending = ending }

    /// All that it said of its own failures, on standard error or through the runtime.
    package var messages: [String] { errors.compactMap(\.message) + reportedFailures.map(\.message) }
}

/// What a reporter printed for a result that a comment states.
package struct ResultReport: Equatable, Codable, Sendable {
    package let result: Int
    package let report: String
    /// What the example printed since the event before.
    package var precedingOutput: String

    package init(result: Int, report: String, precedingOutput: String) {
        self.result = result
        self.report = report
        self.precedingOutput = precedingOutput
    }
}
