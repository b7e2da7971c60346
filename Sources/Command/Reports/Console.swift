import DocgenDiagnostics
import DocgenPlatform

/// Standard output or standard error, written without a buffer so that the two stay in order.
package struct Console: Sendable {
    package static let output = Console(descriptor: STDOUT_FILENO)
    package static let errors = Console(descriptor: STDERR_FILENO)

    let descriptor: Int32

    package func write(_ text: String) { Files.send(Array(text.utf8), to: descriptor) }

    /// Writes one line that may quote the user's text.
    package func say(_ line: String) { write(line.safeForLog + "\n") }

    /// Writes one line of what `--verbose` shows.
    package func explain(_ text: String, at place: Location?) { say("\(Outcome().name(of: place)): verbose: \(text)") }

    package var palette: Palette { Palette(isOn: isTerminal && Self.variable("NO_COLOR").isEmpty) }

    /// Whether a path such as `/dev/stdout` is this very stream.
    package func leads(to path: Path) -> Bool {
        var own = stat()
        var other = stat()
        return fstat(descriptor, &own) == 0 && stat(path.string, &other) == 0
            && own.st_dev == other.st_dev && own.st_ino == other.st_ino
    }

    /// Writes the diagnostics for people, and on GitHub Actions as annotations too.
    package func writeDiagnostics(of outcome: Outcome) {
        write(TextReport.text(outcome, palette: palette))
        if Self.variable("GITHUB_ACTIONS") == "true" {
            let workspace = Self.variable("GITHUB_WORKSPACE")
            write(GitHubAnnotations.text(outcome, workspace: workspace.isEmpty ? nil : Path(workspace).resolved))
        }
    }

    var isTerminal: Bool { isatty(descriptor) == 1 && Self.variable("TERM") != "dumb" }

    static func variable(_ name: String) -> String { getenv(name).map { String(cString: $0) } ?? "" }
}
