import DocgenContent
import DocgenDiagnostics
import DocgenProcesses
import DocgenText

/// JSON is only ever parsed, and by docgen itself.
struct JSON: Language {
    let identity = ToolchainIdentity(name: "JSON (RFC 8259)", fingerprint: "")

    static func mode(for asked: FenceOptions.Mode) -> FenceOptions.Mode {
        if case .compileFail = asked { asked } else { .syntaxOnly }
    }

    /// JSON has no comments, so the markers cannot stay.
    static func join(_ program: inout Program) {
        program.lines.removeAll { $0.text.trimmed.removingPrefix("//")?.trimmed.hasPrefix("snippet.") == true }
    }

    init(_ setup: ToolchainSetup) {}

    func build(_ trial: Trial) -> Build {
        do {
            _ = try Node(json: SourceFile(path: trial.folder, bytes: Array(instrumented(trial).text.utf8)))
            return .succeeded
        } catch {
            let place = error.location
            return .rejected([Build.Complaint(line: place?.line, column: place?.column, message: error.message)])
        }
    }

    func launch(_ trial: Trial) -> Command { preconditionFailure("JSON has no mode that runs") }
}
