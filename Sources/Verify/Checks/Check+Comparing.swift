import DocgenContent
import DocgenPatterns

extension Check {
    /// What the `varies` option of its output or its response says; nil if neither is compared by structure.
    package var variation: Variation? {
        expectations.lazy.compactMap {
            switch $0 {
            case .printsJSON(let pattern): pattern.variation
            case .responds(let pattern): pattern.variation
            default: nil
            }
        }.first
    }

    /// Its code and its expected output.
    package var shownText: String {
        (steps.flatMap(\.code) + (subject.example.output?.code.shownLines ?? [])).joined(separator: "\n")
    }

    package var responsePattern: ResponsePattern? {
        if case .responds(let pattern) = expectations.first { pattern } else { nil }
    }

    /// How its JSON output or its response compares with the page. The run stage learns the values that vary from this.
    package func comparison(with evidence: Evidence, remembering earlier: VariedValues) -> Comparison? {
        for expectation in expectations {
            switch (expectation, evidence.run, evidence.reply) {
            case (.printsJSON(let pattern), let run?, _):
                return pattern.compare(with: Array(run.output), remembering: earlier)
            case (.responds(let pattern), _, .response(let response)):
                return pattern.compare(with: response, remembering: earlier)
            default: continue
            }
        }
        return nil
    }
}
