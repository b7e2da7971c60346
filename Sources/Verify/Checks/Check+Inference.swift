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

    /// Changes the check so that the example is only parsed or compiled.
    package mutating func lower(to action: Action) {
        self.action = action
        call = nil
        ending = .success
        expectations = []
        measuresLines = false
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
