import DocgenChecks
import DocgenDiagnostics
import DocgenPatterns
import DocgenPlatform
import DocgenProcesses

/// Python sessions. Python's own `doctest` runs each statement, and compares what it prints.
struct DoctestToolchain: SessionToolchain {
    private let python: PythonToolchain
    private let host: Host

    var identity: ToolchainIdentity { python.identity }

    init(_ setup: ToolchainSetup) throws(ToolchainError) {
        python = try PythonToolchain(setup.orBase)
        host = setup.host
    }

    func launch(in folders: ExampleFolders) throws(Diagnostic) -> (Command, toolchainPaths: [Path]) {
        try host.write(["docgen_doctest.py": Harness.file("docgen_doctest.py")], in: folders.root)
        let environment = host.environment(ofExampleIn: folders).merging(python.variables) { $1 }
        let words = python.interpreter + ["\(folders.root)/docgen_doctest.py"]
        return (Command(words, environment: environment, folder: folders.working), python.installation)
    }

    func source(of command: TerminalSession.Command, in session: TerminalSession) -> String {
        session.lines(of: command).map { $0 + "\n" }.joined()
    }

    func instruction(source: Path, output: Path, status: Path) -> String { "\(source) \(output) \(status)" }

    func tidying(_ output: [UInt8]) -> [UInt8] { output }
}
