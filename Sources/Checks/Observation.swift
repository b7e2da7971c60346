import DocgenDiagnostics
import DocgenLanguages
import DocgenPatterns
import DocgenPlatform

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
    /// All else that tells this toolchain from another, with no path.
    let fingerprint: String

    package init(name: String, fingerprint: String) {
        self.name = name
        self.fingerprint = fingerprint
    }
}

/// What a compiler and a program did. The cache stores this, so it names no file of this machine and no page.
package struct Evidence: Equatable, Codable, Sendable {
    package var build: BuildResult
    /// Nil unless the program ran.
    package var transcript: Transcript?
    package var omission: Omission?
    /// Nil unless a request was sent.
    package var reply: Reply?
    /// For a terminal session, as many of its commands as were started.
    package var commands: [CommandResult]?
    /// What the probes reported when the program was run again, to see whether a false result is always false.
    package var reruns: [[ProbeEvent]]?
    /// Whether code that does not compile at least parses; nil if that was not asked.
    package var parses: Bool?
    /// The real values behind those that it shows, and that varied in an earlier example.
    package var recalled: VariedValues?

    package init(build: BuildResult, transcript: Transcript? = nil) {
        self.build = build
        self.transcript = transcript
    }
}

/// What a probe reported for a result that a comment states.
package struct ProbeEvent: Equatable, Codable, Sendable {
    package let result: Int
    package let report: String
    /// What the example printed since the event before.
    package let precedingOutput: String

    package init(result: Int, report: String, precedingOutput: String) {
        self.result = result
        self.report = report
        self.precedingOutput = precedingOutput
    }
}

/// What came of sending a request.
package enum Reply: Equatable, Codable, Sendable {
    case response(HTTPResponse)
    case timedOut
    case tooLarge
    /// The service closed the connection, or sent something that is not HTTP, as the client says.
    case broken(String)
}

/// One command of a terminal session.
package struct CommandResult: Equatable, Codable, Sendable {
    /// The statuses of a statement in a Python session. `docgen_doctest.py` spells these out too.
    package enum Doctest: Int32 { case passed, printedOther, raised, skipped, unreadable }

    package let ending: ProcessEnding
    /// Both outputs, as a terminal would show them.
    package var output: Data
    /// Whether the shell or the interpreter ended with it, so that no later command can run.
    package let endedSession: Bool

    package init(ending: ProcessEnding, output: [UInt8], endedSession: Bool) {
        self.ending = ending
        self.output = Data(output)
        self.endedSession = endedSession
    }
}

/// What came of compiling or parsing a program.
package enum BuildResult: Equatable, Codable, Sendable {
    case succeeded
    case rejected([CompilerError])
    /// The compiler crashed, or ran out of time. That says nothing of the example.
    case crashed(ProcessEnding, log: [String])
}

package struct CompilerError: Equatable, Codable, Sendable {
    package let origin: Program.Origin
    package let column: Int?
    package var message: String

    package init(_ message: String, at origin: Program.Origin, column: Int? = nil) {
        self.origin = origin
        self.column = column
        self.message = message
    }
}

/// What conditional compilation left of the subject's code, as indexes into its lines.
package struct Omission: Equatable, Codable, Sendable {
    package let leftOut: [Int]
    /// The compiled lines that do something: no comments, imports or directives.
    package let kept: [Int]

    package init(leftOut: [Int], kept: [Int]) {
        self.leftOut = leftOut
        self.kept = kept
    }
}

/// One run of a program, from where the subject's own code began.
package struct Transcript: Equatable, Codable, Sendable {
    /// How far the program came.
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

    package var ending: ProcessEnding
    package var progress = Progress.subject
    /// Standard output before any call, as a terminal would show it.
    package var output = Data()
    package var errors: [ErrorLine] = []
    package var answers: [Data] = []
    /// Whether the answer after the last of `answers` passed the size limit.
    package var hasOversizedAnswer = false
    package var reportedFailures: [ReportedFailure] = []
    /// The test libraries that the program uses, and whose failures this toolchain cannot report.
    package var unwatchedLibraries: [String] = []
    /// Nil if lines were not measured.
    package var coverage: LineCoverage?
    /// Empty unless comments state results. A last event of no result has the rest of the output.
    package var probeEvents: [ProbeEvent] = []
    /// How long the program ran, its compilation aside.
    package var seconds = 0.0
    /// The line at which it failed, where the runtime tells that apart from standard error.
    package var failingPosition: CodePosition?

    package init(ending: ProcessEnding) { self.ending = ending }

    /// All that it said of its own failures, on standard error or through the runtime.
    package var messages: [String] { errors.compactMap(\.message) + reportedFailures.map(\.message) }
}
