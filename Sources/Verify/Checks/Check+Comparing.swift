import DocgenPatterns

extension Check {
    /// What the `varies` option of its output or its response says; nil if neither is compared by structure.
    package var variation: Variation? {
        switch subject.expectations.last {
        case .printsJSON(let pattern): pattern.variation
        case .responds(_, let response): response?.variation
        default: nil
        }
    }

    /// How its JSON output or its response compares with the page. The run stage learns the values that vary from this.
    package func comparison(with evidence: Evidence, remembering earlier: VariedValues) -> Comparison? {
        switch (subject.expectations.last, evidence.transcript, evidence.reply) {
        case (.printsJSON(let pattern), let transcript?, _):
            pattern.compare(with: Array(transcript.output), remembering: earlier)
        case (.responds(_, let pattern?), _, .response(let response)):
            pattern.compare(with: response, remembering: earlier)
        default: nil
        }
    }
}
