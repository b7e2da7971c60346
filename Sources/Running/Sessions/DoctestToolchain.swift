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

    func launch(in folder: Path, workingIn workingFolder: Path) throws(Diagnostic) -> (Command, toolchainPaths: [Path])
    {
        try host.write(["docgen_doctest.py": Harness.file("docgen_doctest.py")], in: folder)
        let environment = host.environment(temporary: workingFolder).merging(python.variables) { $1 }
        let words = python.interpreter + ["\(folder)/docgen_doctest.py"]
        return (Command(words, environment: environment, folder: workingFolder), python.installation)
    }

    func source(of command: TerminalSession.Command, in session: TerminalSession) -> String {
        session.lines(of: command).map { $0 + "\n" }.joined()
    }

    func instruction(source: Path, output: Path, status: Path) -> String { "\(source) \(output) \(status)" }

    func tidying(_ output: [UInt8]) -> [UInt8] { output }
}
