import DocgenContent
import DocgenDiagnostics
import DocgenLanguages
import DocgenOpenAPI
import DocgenPatterns
import DocgenSettings
import DocgenSwiftCode

/// One thing to try, such as a program or a request, with what is expected of it.
///
/// It is a plain value, and the digest of its encoding is the cache key. So a property that is added here is in the
/// key, unless it is marked `@Provenance`. The run stage reads provenance only to place its own errors.
package struct Check: Equatable, Encodable, Sendable {
    /// Matches a check with its observation.
    package struct ID: Hashable, Sendable {
        package let example: ExampleID
        /// Tells the checks of one example apart. The example passes only if all of them do.
        package var part = 0
        /// Which mistake it is run for; nil if it is run for a verdict. The cache keeps the two kinds apart.
        package var trial: Int?
    }

    /// What a check does, whatever the page says will come of it.
    package enum Action: Equatable, Encodable, Sendable {
        case parse, compile, run
        /// The subject's code is the request's text, and so puts it into the cache key.
        case send(Provenance<HTTPRequest>)
        /// Compares a request and the response that is shown with the API's description, and sends nothing.
        case describe(Provenance<HTTPExchange>)
        /// Types each of these into the page's shell or Python.
        case type([String])
        /// Writes the subject's code to this path in the folder of the page's shell.
        case save(String)
    }

    /// One example's part of the program.
    package struct Step: Equatable, Encodable, Sendable {
        @Provenance package var example: Example
        package internal(set) var code: [String]
        /// Nil unless inference borrowed it for a later example.
        package internal(set) var loan: Loan?

        package init(_ example: Example) {
            self.example = example
            code = example.code.lines.map(\.text)
        }

        /// `lines` are the example's, in which gaps may have been filled and declarations renamed.
        package init(_ example: Example, as lines: [String], loan: Loan? = nil) {
            self.example = example
            self.loan = loan
            code = lines.enumerated().map { loan != nil && loan?.reasons[$0] == nil ? "" : $1 }
        }

        /// Whether all its code takes part, as it is written.
        package var isUnchanged: Bool { code == example.code.lines.map(\.text) }
    }

    /// How the page says that the action ends.
    package enum Ending: Equatable, Encodable, Sendable {
        case success
        /// With the text that an error must contain; empty if any will do.
        case compileError(String)
        case failure(String)
        /// An error where one of these comments announces it. The other results that they state must be true too.
        case announcedError(ResultComments)
    }

    /// What the page says that the action gives.
    package enum Expectation: Equatable, Encodable, Sendable {
        case prints(OutputPattern)
        case printsJSON(JSONPattern)
        case responds(ResponsePattern)
        /// Each command prints what the session shows.
        case replays(TerminalSession)
        /// Each comment that states a result is true.
        case statesResults(ResultComments)
        /// The call gives the right answer to every case.
        case answers(ExpectedAnswers)
        /// The call answers every case, and misses at least one.
        case missesAnAnswer(ExpectedAnswers)
    }

    /// An expression to evaluate once for each case of a vector set.
    package struct Call: Equatable, Encodable, Sendable {
        package fileprivate(set) var expression: String
        /// The fields that it can see, which are all but the expected one.
        package let fields: [String]
        /// For each case, the value of each field.
        package let cases: [[String]]

        package init(expression: String, fields: [String], cases: [[String]]) {
            self.expression = expression
            self.fields = fields
            self.cases = cases
        }
    }

    /// Something that the examples of one page share, and that makes them run in order.
    package enum PageState: String, CodingKeyRepresentable, Encodable, Sendable, CaseIterable {
        case conversation, shell, python
        /// A value that varies in one example's output, and appears again in another.
        case values
    }

    @Provenance package var id: ID
    package let languageName: String
    /// The examples that come first, in order.
    package var context: [Step] = []
    /// The site's prelude for a session. That of a program is the first of its `context`.
    package var prelude: Step?
    /// The example that the check is about.
    package var subject: Step

    package internal(set) var action: Action
    package var call: Call?
    package var ending = Ending.success
    package var expectations: [Expectation] = []

    package var services: [Service] = []
    /// The descriptions of those that have one. Traffic is compared with them on every run, also from the cache.
    @Provenance package var apis: [String: APIDescription] = [:]
    /// The status that its last response must have.
    package var status: Int?
    /// The sample values of earlier responses that its code or its output shows.
    package var samples: [String] = []
    package var tab: Tab?
    /// For one request of an `http` code block, its lines and those of its response there.
    @Provenance package var turn: HTTPConversation.Turn? = nil
    package var timeout: Double
    /// Whether it may connect anywhere. What it finds there can change, so its result is never cached.
    package var usesNetwork = false
    /// The fixed loopback ports on which it starts servers.
    package var ports: [UInt16] = []
    package var measuresLines = false
    /// Whether its tests are built and run, in the place of its `main`.
    package var isForTests = false
    /// The edition of its language; nil for that of the toolchain.
    package var edition: String?
    /// Whether an undefined name counts as the compile error that it expects, as it does for rustdoc.
    package var acceptsAnyCompileError = false
    /// The mistakes after which it is run without any, to show that it still passes. Other mistakes need a run of their own.
    package var confirmedMistakes: [Patch] = []
    /// What it shares with other examples of its page, and how many of those come before it.
    package var sharedState: [PageState: Int] = [:]
    /// Nil unless it is Swift that is checked as it was written.
    package var inference: Inference?
    /// Nil unless it is a session or a saved file of a recipe.
    package var projectStep: ProjectStep?
    /// Whether it shares state with a hidden example that runs before it.
    package var followsHiddenExample = false
    /// Whether the baseline lists it, so that the cache may keep its failure.
    package var isKnownFailure = false
    /// What planning has to say about it, whatever its verdict.
    @Provenance package var warnings: [Diagnostic] = []

    package init(_ action: Action, subject: Step, timeout: Double) {
        id = ID(example: subject.example.id)
        languageName = subject.example.language.name
        self.action = action
        self.subject = subject
        self.timeout = timeout
    }

    package var steps: [Step] { context + [subject] }
    package var language: Language { subject.example.language }
    package var request: HTTPRequest? { if case .send(let request) = action { request.wrappedValue } else { nil } }
    /// Whether it does more than parse or compile.
    package var isPerformed: Bool {
        switch action {
        case .parse, .compile, .describe: false
        case .run, .send, .type, .save: true
        }
    }
    /// Whether it runs code of the page's. A request is only data, which docgen sends to a service.
    package var runsCode: Bool { isPerformed && request == nil }

    /// The text that a failure at run time must contain; nil if the program should succeed.
    package var expectedFailure: String? { if case .failure(let text) = ending { text } else { nil } }

    /// Whether a syntax error must be told apart from a failure at run time, which an interpreter does not do by
    /// itself.
    package var needsParsing: Bool {
        action != .run || expectedFailure != nil || id.trial != nil || !reportedResults.isEmpty
    }

    /// The hosts of a service whose addresses its code shows.
    package func hosts(mentionedOf service: Service) -> [String] {
        guard !service.hosts.isEmpty, language.form != .http else { return [] }
        let lines = steps.flatMap(\.code) + [call?.expression ?? ""]
        return service.hosts(mentionedIn: lines.joined(separator: "\n"))
    }

    /// Whether its code shows the address of a service, and so cannot be built until the real one is known.
    package var mentionsHosts: Bool { services.contains { !hosts(mentionedOf: $0).isEmpty } }

    package mutating func rewriteCode(_ rewrite: (String) -> String) {
        for index in context.indices { context[index].code = context[index].code.map(rewrite) }
        subject.code = subject.code.map(rewrite)
        if let expression = call?.expression { call?.expression = rewrite(expression) }
        readCommentsAgain()
    }

    mutating func replaceExample(atStep index: Int, with example: Example) {
        guard index == context.count else { return context[index] = Step(example) }
        subject = savedPath == nil ? Step(example) : Step(example, as: example.code.shownLines)
        readCommentsAgain()
    }

    /// The steps as one program. If there are several, `separator` stands before the subject.
    package func program(separator: String = "") -> Program {
        var program = Program(steps: steps.map(\.code), in: language, separator: separator)
        applyInference(to: &program)
        return program
    }

}

/// One field of a vector set, case by case.
package struct ExpectedAnswers: Equatable, Encodable, Sendable {
    package struct Case: Equatable, Encodable, Sendable {
        package let id: String
        package let source: String?
        package let answer: String
    }

    package let setName: String
    package let field: String
    package let cases: [Case]

    package init(field: String, of set: VectorSet) {
        setName = set.name
        self.field = field
        cases = set.cases.map { Case(id: $0.id, source: $0.source, answer: $0.values[field] ?? "") }
    }
}
