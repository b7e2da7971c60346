import DocgenLanguages
import DocgenPatterns

extension Check {
    /// What inference added to a Swift example, such as its imports.
    package struct Inference: Equatable, Encodable, Sendable {
        /// Why a fragment is not run, and the code that has to stand around it.
        package struct Limit: Equatable, Encodable, Sendable {
            package let reason: String
            let opening: String
            let closing: String

            package init(reason: String, opening: String = "", closing: String = "") {
                self.reason = reason
                self.opening = opening
                self.closing = closing
            }
        }

        let imports: [String]
        package var limit: Limit?
        /// Whether it names no language and has no keyword, so that it is no Swift unless it parses.
        package var mayBeProse = false
        /// The names that it uses, and that a listing which cannot run declares.
        package var namesOfFragments: [String] = []

        package var importsPackage: Bool { imports != ["Foundation"] }

        package init(imports: [String]) { self.imports = imports }
    }

    /// The results that its comments state; nil if they state none, or if comments are not read.
    package var resultComments: ResultComments? {
        if case .announcedError(let comments) = ending { return comments }
        return expectations.lazy.compactMap { if case .statesResults(let comments) = $0 { comments } else { nil } }
            .first
    }

    /// Changes the check so that the example is only parsed or compiled.
    package mutating func lower(to action: Action) {
        self.action = action
        call = nil
        ending = .success
        expectations = []
        measuresLines = false
    }

    /// Expects the results that the comments state. Unless one announces an error, the program must also exit cleanly.
    package mutating func expect(_ comments: ResultComments) {
        expectations.removeAll { if case .statesResults = $0 { true } else { false } }
        ending = comments.statesError ? .announcedError(comments) : .success
        if !comments.statesError { expectations.insert(.statesResults(comments), at: 0) }
    }

    /// The same with reporters for some of the results in its comments.
    package func reporting(_ results: Set<Int>) -> Check {
        guard let resultComments else { return self }
        var check = self
        check.subject.code = resultComments.addingReporters(for: results, to: subject.code)
        return check
    }

    /// Leaves out the lines that were not lent, and adds the imports and what a fragment needs around it.
    func applyInference(to program: inout Program) {
        guard let inference else { return }
        program.lines.removeAll { line in
            line.origin.position.map {
                $0.step < context.count && context[$0.step].lentLines?.contains($0.line) == false
            } == true
        }
        if let limit = inference.limit, !limit.opening.isEmpty {
            let own = program.lines.indices.filter { program.lines[$0].origin.position?.step == context.count }
            let start =
                own.last { program.lines[$0].text.hasPrefix("import ") }.map { $0 + 1 } ?? own.first
                ?? program.lines.count
            program.insert(harness: limit.opening, at: start)
            program.append(harness: limit.closing)
        }
        if action != .parse { program.prepend(harness: inference.imports.map { "import \($0)\n" }.joined()) }
    }
}
