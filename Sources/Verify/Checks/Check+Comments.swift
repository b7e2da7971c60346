import DocgenLanguages
import DocgenPatterns

extension Check {
    /// The results that its comments state; nil if they state none.
    package var resultComments: ResultComments? {
        if case .announcedError(let comments) = ending { return comments }
        return expectations.lazy.compactMap { if case .statesResults(let comments) = $0 { comments } else { nil } }
            .first
    }

    /// The results for which its program has reporters.
    package var reportedResults: Set<Int> { action == .run ? resultComments?.reported ?? [] : [] }

    /// Expects the results that the comments of its subject state. One may announce an error in the place of a clean exit.
    package mutating func expectResultsInComments(_ forms: ResultComments.Forms) {
        expectations.removeAll { if case .statesResults = $0 { true } else { false } }
        if case .announcedError = ending { ending = .success }
        var comments = ResultComments(in: subject.code.map { $0 + "\n" }.joined(), language: language, forms: forms)
        guard !comments.results.isEmpty else { return }
        comments.traits = ProgramTraits(of: program().text, in: language)
        if comments.statesError {
            ending = .announcedError(comments)
        } else {
            expectations.insert(.statesResults(comments), at: 0)
        }
    }

    /// Its reporters have their places by column, so they have to follow a change to the subject's code.
    mutating func readCommentsAgain() {
        if let forms = resultComments?.forms { expectResultsInComments(forms) }
    }

    /// The same with reporters for some of the results in its comments.
    package func reporting(_ results: Set<Int>) -> Check {
        guard !results.isEmpty, let resultComments else { return self }
        var check = self
        check.subject.code = resultComments.addingReporters(for: results, to: subject.code)
        return check
    }
}
