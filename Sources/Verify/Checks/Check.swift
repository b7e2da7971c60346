import DocgenContent
import DocgenDiagnostics
import DocgenLanguages
import DocgenPatterns
import DocgenSettings

/// One program to compile or run, with what is expected of it.
///
/// It is a plain value, and the digest of its encoding is the cache key. So a property that is added here is in the
/// key, unless it is marked `@Provenance`. The run stage reads provenance only to place its own errors.
package struct Check: Equatable, Encodable, Sendable {
    /// The last step to perform on the program.
    package enum Goal: Encodable, Sendable { case parse, compile, run }

    package enum Purpose: Encodable, Sendable {
        case verdict
        /// To see whether a mistake is noticed. Such a check never shares a cache entry with one for a verdict.
        case trial
    }

    /// One example's part of the program.
    package struct Step: Equatable, Encodable, Sendable {
        @Provenance package var example: Example
        package internal(set) var code: [String]
        /// The indexes of the lines that take part; nil for all.
        var lentLines: [Int]?
        package var call: Call?
        /// Empty for an example that only prepares the way for a later one.
        package var expectations: [Expectation] = []

        package init(_ example: Example) {
            self.example = example
            code = example.code.lines.map(\.text)
        }

        /// A step that lends only some of its lines to a later example, or all of them if `lines` is nil. `texts` are
        /// the example's lines, in which declarations may have been renamed.
        package init(_ example: Example, lending lines: Set<Int>?, as texts: [String]) {
            self.example = example
            code = texts.enumerated().map { lines?.contains($0) == false ? "" : $1 }
            lentLines = lines?.sorted()
        }

        /// Whether all its code takes part, as it is written.
        package var isUnchanged: Bool { code == example.code.lines.map(\.text) }
    }

    /// Something that the page says of an example.
    package enum Expectation: Equatable, Encodable, Sendable {
        case parses
        case compiles
        /// With the text that an error must contain; empty if any will do.
        case failsToCompile(String)
        case exitsCleanly
        case fails(String)
        case prints(OutputPattern)
        case printsJSON(JSONPattern)
        /// The request gets this response, or for nil any that is no error. The step's code says what is sent.
        case responds(to: Provenance<HTTPRequest>, with: ResponsePattern?)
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
    package enum Sharing: String, Encodable, Sendable, CaseIterable {
        case conversation, shell, python
        /// A value that varies in one example's output, and appears again in another.
        case values
    }

    package struct Turn: Equatable, Encodable, Sendable {
        package let sharing: Sharing
        /// How many of the page's examples come before it. This puts the start of each page into the cache key.
        package let number: Int

        package init(_ sharing: Sharing, number: Int) {
            self.sharing = sharing
            self.number = number
        }
    }

    package let languageName: String
    package internal(set) var goal: Goal
    /// The examples that come first, in order.
    package var context: [Step] = []
    /// The example that the check is about.
    package var subject: Step
    package var services: [Service] = []
    package var timeout: Double
    /// Whether it may connect anywhere. What it finds there can change, so its result is never cached.
    package var usesNetwork = false
    /// The fixed loopback ports on which it starts servers.
    package var ports: [UInt16] = []
    package var purpose = Purpose.verdict
    package var measuresLines = false
    package var turns: [Turn] = []
    /// Nil unless it is Swift that is checked as it was written.
    package var inference: Inference?
    /// Whether it shares state with a hidden example that runs before it.
    package var followsHiddenExample = false
    /// Whether the baseline lists it, so that the cache may keep its failure.
    package var isKnownFailure = false
    /// What planning has to say about it, whatever its verdict.
    @Provenance package var warnings: [Diagnostic] = []

    package init(goal: Goal, subject: Step, timeout: Double) {
        languageName = subject.example.language.name
        self.goal = goal
        self.subject = subject
        self.timeout = timeout
    }

    package var steps: [Step] { context + [subject] }

    package var language: Language { subject.example.language }

    /// Whether it runs code of the page's. A request is only data, which docgen sends to a service.
    package var runsCode: Bool { goal == .run && language.form != .http }

    /// The text that a failure at run time must contain; nil if the program should succeed.
    package var expectedFailure: String? {
        subject.expectations.lazy.compactMap { if case .fails(let text) = $0 { text } else { nil } }.first
    }

    /// Whether a syntax error must be told apart from a failure at run time, which an interpreter does not do by
    /// itself.
    package var needsParsing: Bool { goal != .run || expectedFailure != nil || purpose == .trial }

    /// The hosts of a service whose addresses its code shows.
    package func hosts(mentionedOf service: Service) -> [String] {
        guard !service.hosts.isEmpty, language.form != .http else { return [] }
        let lines = steps.flatMap(\.code) + [subject.call?.expression ?? ""]
        return service.hosts(mentionedIn: lines.joined(separator: "\n"))
    }

    /// Whether its code shows the address of a service, and so cannot be built until the real one is known.
    package var mentionsHosts: Bool { services.contains { !hosts(mentionedOf: $0).isEmpty } }

    package mutating func rewriteCode(_ rewrite: (String) -> String) {
        for index in context.indices { context[index].code = context[index].code.map(rewrite) }
        subject.code = subject.code.map(rewrite)
        if let call = subject.call { subject.call?.expression = rewrite(call.expression) }
    }

    mutating func replaceExample(atStep index: Int, with example: Example) {
        guard index == context.count else { return context[index] = Step(example) }
        var step = Step(example)
        step.call = subject.call
        step.expectations = subject.expectations
        subject = step
        guard let old = resultComments else { return }
        var comments = ResultComments(in: SwiftSource(example.code.text), isVariable: old.outerVariables.contains)
        comments.isUnpredictable = old.isUnpredictable
        comments.isConcurrent = old.isConcurrent
        expect(comments)
    }

    /// The steps as one program. If there are several, `separator` stands before the subject.
    package func program(separator: String = "") -> Program {
        var program = Program(steps: steps.map(\.code), in: language, separator: separator)
        applyInference(to: &program)
        return program
    }

    /// Whether running the other would do just the same, whatever output each expects.
    package func doesSameWork(as other: Check) -> Bool { ignoringOutput == other.ignoringOutput }

    private var ignoringOutput: Check {
        var check = self
        check.subject.expectations.removeAll { if case .prints = $0 { true } else { false } }
        return check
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
