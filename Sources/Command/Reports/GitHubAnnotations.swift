import DocgenDiagnostics
import DocgenPlatform
import DocgenText

/// Diagnostics as the workflow commands that GitHub shows beside a pull request's lines.
package enum GitHubAnnotations {
    /// GitHub takes paths from the top of the checkout, which is `workspace`, whatever the step's own folder.
    package static func text(_ outcome: Outcome, workspace: Path?) -> String {
        (outcome.diagnostics + outcome.notes).map { diagnostic in
            var properties: [String] = []
            if let location = diagnostic.location {
                let top = workspace.flatMap { location.file.isInside($0) ? $0 : nil } ?? outcome.base
                let file = escape([location.file.relative(to: top)])
                properties.append("file=" + file.replacing(":", with: "%3A").replacing(",", with: "%2C"))
                if let line = location.line { properties.append("line=\(line)") }
                if let column = location.column { properties.append("col=\(column)") }
            }
            let kind = diagnostic.severity == .note ? "notice" : diagnostic.severity.rawValue
            let command = "\(kind) \(properties.joined(separator: ","))".trimmedEnd
            return "::\(command)::\(escape(diagnostic.textLines))\n"
        }.joined()
    }

    private static func escape(_ lines: [String]) -> String {
        lines.map { $0.safeWithinLine.replacing("%", with: "%25") }.joined(separator: "%0A")
    }
}
