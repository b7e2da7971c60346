import DocgenPlatform

/// One problem, at its place.
package struct Diagnostic: Error, Hashable, Sendable {
    package enum Severity: String, Sendable {
        case error, warning
        /// Advice, which `--strict` ignores.
        case note
    }

    /// Who has to act, which decides the exit code.
    package enum Fault: Sendable {
        /// A page, an example, a vector file or a template.
        case content
        /// The command line, the settings or the machine.
        case setup
    }

    package var id: DiagnosticID
    package var severity: Severity
    package var fault: Fault
    package var location: Location?
    /// One line that says what is wrong. It may quote the user's text, so each writer escapes it.
    package var message: String
    /// Further lines, such as a diff or what a program printed.
    package var details: [String] = []
    package var hint: String?

    package static func error(
        _ id: DiagnosticID, _ message: String, at location: Location?, details: [String] = [], hint: String? = nil,
        fault: Fault = .content
    ) -> Diagnostic {
        Diagnostic(
            id: id, severity: .error, fault: fault, location: location, message: message, details: details, hint: hint)
    }

    package static func warning(
        _ id: DiagnosticID, _ message: String, at location: Location?, details: [String] = [], hint: String? = nil
    ) -> Diagnostic {
        Diagnostic(
            id: id, severity: .warning, fault: .content, location: location, message: message, details: details,
            hint: hint)
    }

    package static func note(
        _ id: DiagnosticID, _ message: String, at location: Location?, details: [String] = [], hint: String? = nil
    ) -> Diagnostic {
        Diagnostic(
            id: id, severity: .note, fault: .content, location: location, message: message, details: details, hint: hint
        )
    }
}

extension Diagnostic {
    package init(_ failure: FileError, fault: Fault = .setup) {
        self = .error(.systemError, "\(failure.action): \(failure.reason)", at: Location(failure.path), fault: fault)
    }

    package static func tooDeep(at location: Location) -> Diagnostic {
        .error(.limitExceeded, Limits.nestingMessage, at: location)
    }

    /// An error if the path has U+FFFD in it, which means that the file's real name is not UTF-8.
    package static func misspelling(of path: Path) -> Diagnostic? {
        guard path.string.unicodeScalars.contains("\u{FFFD}") else { return nil }
        return .error(.invalidEncoding, "this name is not UTF-8", at: Location(path), hint: "rename it")
    }
}

/// Every problem that stopped one step.
package struct Problems: Error, Sendable {
    package let all: [Diagnostic]

    package init(_ all: [Diagnostic]) { self.all = all }
}
