import DocgenChecks
import DocgenDiagnostics
import DocgenMachine
import DocgenPlatform
import DocgenProcesses

/// A shell or a Python that can take a page's commands one at a time.
package protocol SessionToolchain: Toolchain {
    /// Writes what it needs to the folder, and returns a program that reads instructions from standard input.
    func launch(in folders: ExampleFolders, for check: Check) throws(Diagnostic) -> (Command, toolchainPaths: [Path])
    /// What the program is given to run for a command.
    func source(of command: String) -> String

    /// What it is given to run some code before the first command.
    func source(ofPrelude code: String) -> String

    /// What it is given after the last command, so that it reports what has failed since.
    var closingSource: String { get }
    /// One line that has the program run the source, write what it prints to `output`, and then a line with its
    /// status to `status`.
    func instruction(_ number: Int, source: Path, output: Path, status: Path) -> String
    /// The output as a person at a terminal would have seen it.
    func tidying(_ output: [UInt8]) -> [UInt8]
}

extension SessionToolchain {
    package func build(in workspace: Workspace) -> Build { Build(.succeeded, performer: .interpreter(self)) }
}
