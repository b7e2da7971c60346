import DocgenChecks
import DocgenDiagnostics
import DocgenLanguages
import DocgenMachine
import DocgenPlatform
import DocgenProcesses
import DocgenSettings
import DocgenText

/// JavaScript, as an ES module under Node.
struct NodeToolchain: Toolchain {
    let identity: ToolchainIdentity
    /// The command that starts it, with the site's flags.
    let words: [String]
    let installation: [Path]
    let variables: [String: String]
    private let packageFolders: [Path]

    init(_ setup: ToolchainSetup) throws(ToolchainError) {
        let tool = try setup.select(.node)
        words = tool.words + setup.flags
        try setup.requireRunning("console.log(127 * 337)", named: "main.mjs", by: words)
        identity = tool.identity
        installation = tool.installation
        variables = tool.variables
        packageFolders = setup.settings.paths.map(\.path)
    }

    func build(in workspace: Workspace) throws(Diagnostic) -> Build {
        let check = workspace.check
        let program = Self.program(in: workspace)
        try workspace.write(["main.mjs": program.text])
        try prepare(workspace)
        var result = BuildResult.succeeded
        if check.needsParsing {
            let parsing = try workspace.machine.runTool(words + ["--check", "main.mjs"], in: workspace.folder)
            result = BuildResult(parsing) { log in
                let origin = program.origin(ofLine: log.lazy.compactMap { $0.number(after: "main.mjs:") }.first)
                return log.last { $0.hasPrefix("SyntaxError: ") }.map { [CompilerError($0, at: origin)] } ?? []
            }
        }
        let command = command(running: "main.mjs", in: workspace)
        if check.measuresLines {
            try workspace.write(HarnessFile.nodeLines.file)
            try LineTable.prepare(for: program, in: workspace)
        }
        let executable = Executable(
            command: command, program: program, fileName: "main.mjs", toolchainPaths: installation,
            isSlowedByMeasuring: check.measuresLines
        ) { run, _ in
            run.coverage = LineTable.coverage(of: program, in: workspace)
        }
        return Build(result, executable: executable)
    }

    /// Writes the harness, and lets the program import the site's packages.
    func prepare(_ workspace: Workspace, addingPackages more: [Path] = []) throws(Diagnostic) {
        var files = HarnessFile.nodeWatcher.file
        if workspace.check.call != nil {
            files.merge(HarnessFile.nodeCalls.file) { $1 }
            files["cases"] = workspace.encodedCases
        }
        try workspace.write(files)
        try linkPackages(into: workspace.folder, adding: more)
    }

    /// Lets the programs in a folder, and in those below it, import the site's packages.
    func linkPackages(into folder: Path, adding more: [Path] = []) throws(Diagnostic) {
        try Self.link(more + packageFolders, into: folder / "node_modules")
    }

    func command(running name: String, in workspace: Workspace, flags: [String] = []) -> Command {
        workspace.command(
            words + flags + ["--require", "\(workspace.folder)/docgen-watcher.cjs", "\(workspace.folder)/\(name)"],
            adding: variables)
    }

    private static func program(in workspace: Workspace) -> Program {
        // An import cannot be part of another statement, so unfinished code before it stays an error.
        let start = """
            import { stdout as __docgenOut, stderr as __docgenErr } from 'node:process';
            for (const stream of [__docgenOut, __docgenErr]) stream.write('\\x1e\(Mark.start.rawValue)');
            """
        var program = workspace.program(markingStartWith: start)
        // A module whose imports fail never starts, which is no failure of its own code.
        if workspace.check.expectedFailure != nil, workspace.check.context.isEmpty { program.prepend(harness: start) }
        guard let call = workspace.check.call else { return program }
        program.append(
            harness: """
                import { answerCases as __docgenAnswerCases } from './docgen-calls.mjs';
                await __docgenAnswerCases(async (\(workspace.boundFields.joined(separator: ", "))) => (
                """)
        program.append(call: call.expression)
        program.append(harness: "));")
        return program
    }

    /// ES modules ignore `NODE_PATH`, and look for packages only in a `node_modules` above the importing file.
    private static func link(_ packageFolders: [Path], into folder: Path) throws(Diagnostic) {
        guard packageFolders.count > 1 else {
            if let only = packageFolders.first { symlink(only.string, folder.string) }
            return
        }
        try reporting { () throws(FileError) in
            for source in packageFolders {
                for name in try Files.names(in: source) {
                    let packages =
                        name.hasPrefix("@") ? try Files.names(in: source / name).map { "\(name)/\($0)" } : [name]
                    for package in packages {
                        try Files.makeFolder((folder / package).parent)
                        symlink((source / package).string, (folder / package).string)
                    }
                }
            }
        }
    }
}
