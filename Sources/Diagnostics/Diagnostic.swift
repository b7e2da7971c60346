import DocgenPlatform

/// A place in a file that an author edits. Lines count from 1, and so do columns, in bytes of UTF-8.
package struct Location: Hashable, Comparable, Sendable {
    package var file: Path
    package var line: Int?
    package var column: Int?

    package init(_ file: Path, line: Int? = nil, column: Int? = nil) {
        self.file = file
        self.line = line
        self.column = column
    }

    package static func < (left: Location, right: Location) -> Bool {
        (left.file, left.line ?? 0, left.column ?? 0) < (right.file, right.line ?? 0, right.column ?? 0)
    }
}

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
        /// The call, the settings or the machine.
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
        _ id: DiagnosticID, _ message: String, at location: Location?, hint: String? = nil
    ) -> Diagnostic {
        Diagnostic(id: id, severity: .warning, fault: .content, location: location, message: message, hint: hint)
    }

    package static func note(
        _ id: DiagnosticID, _ message: String, at location: Location?, hint: String? = nil
    ) -> Diagnostic {
        Diagnostic(id: id, severity: .note, fault: .content, location: location, message: message, hint: hint)
    }
}

extension Diagnostic {
    package init(_ failure: FileError, fault: Fault = .setup) {
        self = .error(.systemError, "\(failure.action): \(failure.reason)", at: Location(failure.path), fault: fault)
    }
}

/// Every problem that stopped one step.
package struct Problems: Error, Sendable {
    package let all: [Diagnostic]

    package init(_ all: [Diagnostic]) { self.all = all }
}

/// The sizes past which docgen refuses its input.
package enum Limits {
    package static let fileBytes = 4 << 20
    package static let nesting = 100
    package static let yamlNodes = 1_000_000
    /// For what an example prints, and for each answer to a vector.
    package static let outputBytes = 1 << 20
    package static let allAnswersBytes = 64 << 20
}
