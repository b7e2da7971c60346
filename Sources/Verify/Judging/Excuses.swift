import DocgenChecks
import DocgenDiagnostics
import DocgenPatterns
import DocgenPlatform
import DocgenText

/// What a baseline lets a run overlook.
package struct Excuses: Sendable {
    package enum KnownErrors: Sendable {
        /// The baseline is from version 1.1.0, which recorded no errors.
        case any
        case only([String])
    }

    package var failures: [ExampleID: KnownErrors] = [:]
    package var names: [Path: AcceptedNames] = [:]

    package init() {}
}

extension Excuses.KnownErrors {
    /// The failures that are not among these. Each known error excuses one.
    func newFailures(among failures: [Diagnostic]) -> [Diagnostic] {
        guard case .only(var known) = self else { return [] }
        return failures.filter { failure in
            !failure.recordedErrors.allSatisfy { text in
                let index =
                    known.firstIndex(of: text) ?? known.firstIndex { OutputPattern([$0]).matches(Array(text.utf8)) }
                return index.map { known.remove(at: $0) } != nil
            }
        }
    }
}

extension Diagnostic {
    /// What a baseline records of it: its message, and each line of the page that was not printed.
    package var recordedErrors: [String] {
        let comparesLines = [.outputMismatch, .responseMismatch, .falseComment].contains(id)
        let missed = details.filter { comparesLines && $0.hasPrefix("- ") && $0 != OutputDiff.legend }
        let isSteady = [.compileError, .misspelledName, .unknownProduct, .falseComment].contains(id)
        let texts = [isSteady ? message : Self.masking(message)] + missed.map { "the page shows: " + $0.dropFirst(2) }
        return texts.map { String(bytes: $0.utf8.map { $0 < .space ? .space : $0 }).trimmed }
    }

    /// What a program says may hold an address, a time or a path, which differ from run to run.
    private static func masking(_ message: String) -> String {
        let words = message.components(" ")
        return zip([""] + words, words).map { before, word in
            word.contains("/") || (word.utf8.contains(where: \.isDigit) && before != "status") ? "[..]" : word
        }.joined(separator: " ")
    }
}
