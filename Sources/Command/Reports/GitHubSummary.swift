import DocgenDiagnostics
import DocgenPlatform
import DocgenText

/// The failures of a run, for the summary page of a GitHub Actions job. GitHub shows only ten annotations for a step.
package enum GitHubSummary {
    /// GitHub drops a step's summary altogether once it passes 1 MiB, and the step may have written more.
    private static let sizeLimit = 512 << 10

    /// Does nothing outside GitHub Actions, or if there is no error. A summary that cannot be written fails no run.
    package static func append(_ outcome: Outcome) {
        let file = Console.variable("GITHUB_STEP_SUMMARY")
        guard Console.variable("GITHUB_ACTIONS") == "true", !file.isEmpty, !outcome.errors.isEmpty else { return }
        let descriptor = open(file, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0o666)
        guard descriptor >= 0 else { return }
        Files.send(Array(text(outcome).utf8), to: descriptor)
        close(descriptor)
    }

    /// All that comes from a page or an example stands in `pre`, where Markdown means nothing.
    package static func text(_ outcome: Outcome) -> String {
        let errors = outcome.errors
        var text = "\n### docgen found \(errors.count.counting("error"))\n\n"
        for (index, error) in errors.enumerated() {
            let place = outcome.name(of: error.location).safeWithinLine.escapedForMarkup
            let lines = error.textLines.map(\.safeWithinLine.escapedForMarkup)
            let entry = "<pre><b>\(place)</b>: \(lines.joined(separator: "\n  "))</pre>\n\n"
            guard text.utf8.count + entry.utf8.count <= sizeLimit else {
                return text + "The log has \((errors.count - index).counting("more error")).\n"
            }
            text += entry
        }
        return text
    }
}
