import DocgenCaching
import DocgenChecks
import DocgenDiagnostics
import DocgenHashing
import DocgenLanguages
import DocgenMachine
import DocgenPlatform
import DocgenSettings
import DocgenText

/// The shell command that a site gives for a language of its own.
struct RunnerToolchain: Toolchain {
    private static let shellWords: Set<String> = ["cd", "exec", "export", "set", "if", "for", ".", "(", "{"]

    let identity: ToolchainIdentity
    private let command: String
    private let fileName: String
    private let installation: [Path]

    init(_ setup: ToolchainSetup) throws(ToolchainError) {
        let runner = setup.machine.settings.examples.runners[setup.name]
        let written = runner?.command ?? ""
        fileName = "main.\(runner?.fileExtension ?? "txt")"

        // The command runs in an empty folder, and the site wrote its paths from the root.
        command = ShellWords.anchoring(
            written.components(" "), at: setup.machine.settings.root, quoting: ShellWords.quoted
        ).joined(separator: " ")

        let program = ShellWords.split(written).first { !$0.contains("=") } ?? ""
        let file = setup.machine.environment.locate(program)
        guard file != nil || Self.shellWords.contains(program) else { throw .missing("'\(program)' is not installed") }
        installation = file?.installation ?? []
        identity = ToolchainIdentity(
            name: file?.name ?? setup.name, fingerprint: file.flatMap(Digest.init(ofFile:))?.text ?? "")
    }

    func build(in workspace: Workspace) throws(Diagnostic) -> Build {
        let program = workspace.check.program()
        try workspace.write([fileName: program.text])
        // The path needs no quotes: the temporary folder's is plain.
        let script = command.replacing("{file}", with: (workspace.folder / fileName).string)
        let executable = Executable(
            command: workspace.command(["/bin/sh", "-c", script]), program: program, fileName: fileName,
            toolchainPaths: installation
        ) { run, _ in
            // The shell's own statuses for a program that it cannot find or start.
            if [.exited(126), .exited(127)].contains(run.ending) { run.progress = .context }
        }
        return Build(.succeeded, executable: executable)
    }
}
