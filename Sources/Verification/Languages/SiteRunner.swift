import DocgenContent
import DocgenDiagnostics
import DocgenPlatform
import DocgenProcesses
import DocgenText

/// A language that a site adds by giving a shell command for it.
struct SiteRunner: Language {
    private static let shellWords: Set<String> = ["cd", "exec", "export", "set", "if", "for", ".", "(", "{"]

    let identity: ToolchainIdentity
    private let command: String
    private let fileName: String

    init(_ setup: ToolchainSetup) throws(MissingToolchain) {
        let runner = setup.host.settings.examples.runners[setup.name]
        let written = runner?.command ?? ""
        fileName = "main.\(runner?.fileExtension ?? "txt")"

        // The command runs in an empty folder, and the site wrote its paths from the root.
        let words = written.components(" ")
        command = zip(words, ShellWords.paths(among: words, from: setup.host.settings.root))
            .map { word, path in path.map { ShellWords.quoted($0.string) } ?? word }.joined(separator: " ")

        let program = ShellWords.split(written).first { !$0.contains("=") } ?? ""
        let file = setup.host.locate(program)
        guard file != nil || Self.shellWords.contains(program) else {
            throw MissingToolchain(reason: "'\(program)' is not installed")
        }
        identity = ToolchainIdentity(
            name: file?.name ?? setup.name,
            fingerprint: file.flatMap(Digest.init(ofFile:))?.text ?? "")
    }

    func build(_ trial: Trial) throws(Diagnostic) -> Build {
        try trial.write([fileName: instrumented(trial).text])
        return .succeeded
    }

    /// The path needs no quotes: the temporary folder's is plain.
    func launch(_ trial: Trial) -> Command {
        trial.command(["/bin/sh", "-c", command.replacing("{file}", with: (trial.folder / fileName).string)])
    }

    func failingLine(of trial: Trial, run: ProcessResult) -> Int? {
        let errors = String(bytes: run.errors).lines
        let program = instrumented(trial)
        let styles = [":", " line ", "\", line "].map { LineStyle(fileName: fileName, separator: $0) }
        return styles.lazy.compactMap { $0.failingLine(in: errors, of: program) }.first
    }

    /// Any tool may quote the source, in any layout, so every line that holds a whole line of it is left out.
    func messages(in errors: [String], of trial: Trial) -> [String] {
        let source = trial.example.listing.code.lines.map(\.text.trimmed).filter {
            $0.contains("\"") || $0.contains("'")
        }
        return errors.filter { line in !source.contains(where: line.contains) }
    }

    /// The shell's own statuses for a program that it cannot find or start.
    func failedBeforeRunning(_ run: ProcessResult) -> Bool { [.exited(126), .exited(127)].contains(run.ending) }
}
