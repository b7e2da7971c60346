import DocgenChecks
import DocgenDiagnostics
import DocgenLanguages

// Any typo makes an example fail, with an error that quotes the misspelled name. That proves nothing.

extension Judge {
    /// Whether an error only says that a name is undefined, and the expected text does not ask for such an error.
    func isTypo(_ message: String, expecting text: String) -> Bool {
        !check.acceptsAnyCompileError && check.language.errors.undefinedName(in: message)?.isAskedFor(by: text) == false
    }

    func refuted(byTypo message: String, details: [String]) -> Finding {
        let wording = check.language.errors.undefinedName(in: message)?.askedForBy.first ?? ""
        return refuted(
            .wrongFailure, "the example fails only because a name is undefined: \(Excerpt.of(message))",
            details: details == [message] ? [] : details,
            hint: "define the name; or, if that is the error that the page shows, expect \"\(wording)\"")
    }
}
