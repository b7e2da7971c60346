import DocgenChecks
import DocgenDiagnostics
import DocgenMachine
import DocgenPatterns
import DocgenPlatform
import DocgenProcesses

/// Python sessions. Python's own `doctest` runs each statement, and compares what it prints.
struct DoctestToolchain: SessionToolchain {
    private let python: PythonToolchain
    private let machine: Machine

    var identity: ToolchainIdentity { python.identity }

    init(_ setup: ToolchainSetup) throws(ToolchainError) {
        python = try PythonToolchain(setup.orBase)
        machine = setup.machine
    }

    func launch(in folders: ExampleFolders, for _: Check) throws(Diagnostic) -> (Command, toolchainPaths: [Path]) {
        try Files.write(HarnessFile.pythonDoctest.file, in: folders.root)
        try Files.write(HarnessFile.pythonWatcher.file, in: folders.root / PythonToolchain.startupFolder)
        let environment = machine.environment.ofExample(in: folders).merging(python.variables) { $1 }
        let words = python.interpreter + ["\(folders.root)/docgen_doctest.py"]
        return (Command(words, environment: environment, folder: folders.working), python.installation)
    }

    func source(of command: String) -> String { command }

    func source(ofPrelude code: String) -> String { "<prelude>\n" + code }

    /// Python reports some failures only as it ends.
    var closingSource: String { "<end>" }

    func instruction(_: Int, source: Path, output: Path, status: Path) -> String { "\(source) \(output) \(status)" }

    func tidying(_ output: [UInt8]) -> [UInt8] { output }
}
