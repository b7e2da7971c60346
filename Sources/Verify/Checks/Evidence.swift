import DocgenLanguages
import DocgenPatterns
import DocgenPlatform

/// What a compiler and a program did. The cache stores this, so it names no page.
package struct Evidence: Equatable, Codable, Sendable {
    package var build: BuildResult
    /// Nil unless the program ran.
    package var run: ProgramRun?
    package var omission: Omission?
    /// Nil unless a request was sent.
    package var reply: Reply?
    /// Nil unless it had services.
    package var traffic: Traffic?
    /// For a terminal session, as many of its commands as were started.
    package var commands: [CommandResult]?
    /// What the reporters printed when the program was run again, to see which results are always the same.
    package var reruns: [[ResultReport]]?
    /// The results in comments whose reporters were left out, because the program did not compile with them.
    package var unreported: Set<Int> = []
    /// Whether code that does not compile at least parses; nil if that was not asked.
    package var parses: Bool?
    /// Nil unless it is Swift that is checked as it was written, and does not compile.
    package var typeCheck: TypeCheck?
    /// The borrowed lines without which it was compiled.
    package var leftOutLines: [CodePosition] = []
    package var project: ProjectEvidence?
    /// The real values behind those that it shows, and that varied in an earlier example.
    package var recalled: VariedValues?
    /// The name of the sandbox that the program ran in.
    package var sandbox: String?
    /// Whether it complained of a file in the real home folder, which that sandbox hides.
    package var missedHomeFolder = false
    /// The temporary folder of the run, if the program printed its path.
    package var mentionedFolder: String?

    /// All that a program or a session printed.
    package var output: Data { run?.output ?? Data(commands?.flatMap(\.output) ?? []) }

    package init(build: BuildResult, run: ProgramRun? = nil) {
        self.build = build
        self.run = run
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
    /// Whether it was left running in the background, once it was ready.
    package var keepsRunning = false
    /// The statuses of the commands within it that failed, as `a` can in `a; b`.
    package var innerStatuses: [Int32] = []
    /// Whether a service got a request while it ran.
    package var hasSentRequest = false
    /// What went wrong beside it or after it, such as in a thread or in the background.
    package var reportedFailures: [String] = []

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

    /// Empty unless the program was rejected.
    package var errors: [CompilerError] { if case .rejected(let errors) = self { errors } else { [] } }

    package var hasCrashed: Bool { if case .crashed = self { true } else { false } }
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
