import DocgenLanguages
import DocgenPatterns
import DocgenText

extension Check {
    /// What inference added to a Swift example, such as its imports.
    package struct Inference: Equatable, Encodable, Sendable {
        /// Why a fragment is not run, and the code that has to stand around it.
        package struct Limit: Equatable, Encodable, Sendable {
            package let reason: String
            let opening: String
            let closing: String
            /// The errors that are no mistake in such a fragment, by a part of their text.
            package let toleratedErrors: [String]

            package init(reason: String, opening: String = "", closing: String = "", tolerating errors: [String] = []) {
                toleratedErrors = errors
                self.reason = reason
                self.opening = opening
                self.closing = closing
            }
        }

        /// Code of docgen's that stands before a line of the subject, to keep its alternatives apart.
        package struct Divider: Equatable, Encodable, Sendable {
            let line: Int
            let code: String

            package init(beforeLine line: Int, code: String) {
                self.line = line
                self.code = code
            }
        }

        /// The name of the type that stands around members which are shown without theirs.
        package static let enclosingType = "EnclosingType"
        /// What takes the place of `...`, as a name or in a comment. Both are three bytes long.
        package static let gap = "___"

        /// Beside Foundation.
        package var imports: [String] = []
        package var limit: Limit?
        package var dividers: [Divider] = []
        /// Whether it names no language and has no keyword, so that it is no Swift unless it parses.
        package var mayBeProse = false
        /// The names and members that it uses, and that a listing which cannot run declares.
        package var namesOfFragments: [String] = []
        /// Whether its program may mean another declaration than its page, which declares something again.
        package var isAmbiguous = false
        /// For each borrowed type that had to be renamed, its name on the page. A program prints the names of its types.
        package var originalTypeNames: [String: String] = [:]
        /// Whether a listing which cannot run could have changed its values.
        package var followsFragment = false
        /// The type that each name is taken to have, if nothing declares it.
        package var guesses: [Guess] = []

        package init() {}
    }

    /// A text of the program's or the compiler's, with each type named as on the page.
    package func withOriginalTypeNames(_ text: String) -> String {
        let names = inference?.originalTypeNames ?? [:]
        return text.splicing(names.flatMap { name, original in text.ranges(ofWord: name).map { ($0, original) } })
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
                $0.step < context.count && context[$0.step].loan?.includes($0.line) == false
            } == true
        }
        for divider in inference.dividers {
            let next = program.lines.firstIndex {
                $0.origin.position == CodePosition(step: context.count, line: divider.line)
            }
            program.insert(harness: divider.code, at: next ?? program.lines.count)
        }
        if let limit = inference.limit, !limit.opening.isEmpty {
            let own = program.lines.indices.filter { program.lines[$0].origin.position?.step == context.count }
            let start =
                own.last { program.lines[$0].text.hasPrefix("import ") }.map { $0 + 1 } ?? own.first
                ?? program.lines.count
            program.insert(harness: limit.opening, at: start)
            program.append(harness: limit.closing)
        }
        if action != .parse {
            program.prepend(harness: (["Foundation"] + inference.imports).map { "import \($0)\n" }.joined())
        }
    }
}

extension String {
    /// Whether this is Swift in which inference has filled a gap.
    package var hasSwiftGap: Bool {
        contains(Check.Inference.gap)
            && utf8.split { !$0.isWordPart }.contains { $0.elementsEqual(Check.Inference.gap.utf8) }
    }
}
