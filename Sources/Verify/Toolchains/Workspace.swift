import DocgenCaching
import DocgenChecks
import DocgenDiagnostics
import DocgenHashing
import DocgenLanguages
import DocgenMachine
import DocgenPlatform
import DocgenProcesses
import DocgenSandbox
import DocgenServices
import DocgenText

/// One check, with a temporary folder of its own in which it is built and run.
package struct Workspace: Sendable {
    package var check: Check
    package let machine: Machine
    package private(set) var folder: Path
    /// The results in comments for which its program gets no reporters.
    package internal(set) var unreported: Set<Int> = []

    package init(for check: Check, on machine: Machine) throws(Diagnostic) {
        self.check = check
        self.machine = machine
        folder = try machine.scratch.freshPath()
    }

    func moved(to folder: Path) -> Workspace {
        var workspace = self
        workspace.folder = folder
        return workspace
    }

    var exampleFolders: ExampleFolders { ExampleFolders(root: folder) }

    /// Where the harness appends each answer, and then `Mark.answer`.
    package var answerFile: Path { folder / "answers" }

    /// Where the harness appends each failure that the runtime reports: a line of the program or 0, a space, a message
    /// and `Mark.lead`.
    package var failureFile: Path { folder / "failures" }

    /// Where the harness records the lines that run. It measures nothing unless this file exists.
    package var lineFile: Path { folder / "lines" }

    package func write(_ files: [String: String]) throws(Diagnostic) { try Files.write(files, in: folder) }

    package func command(_ words: [String], adding variables: [String: String] = [:]) -> Command {
        let environment = machine.environment.ofExample(in: exampleFolders).merging(variables) { $1 }
        return Command(words, environment: environment, folder: exampleFolders.working)
    }

    /// The check's program with its reporters, and with a statement that prints `Mark.start` wherever something runs before the
    /// subject.
    package func program(markingStartWith statement: String) -> Program {
        check.reporting(check.reportedResults.subtracting(unreported)).program(
            separator: check.action == .run ? statement : "")
    }

    /// The fields to bind for the call: those that it names. Another might be a keyword, or hide a function.
    package var boundFields: [String] {
        guard let call = check.call else { return [] }
        let used = check.language.source.usedNames(call.expression).free
        return call.fields.filter { used.contains($0) && $0.utf8.allSatisfy(\.isWordPart) }
    }

    /// The bound fields of each case in hexadecimal, which needs no escape in any language: a comma ends each field
    /// and a semicolon each case.
    package var encodedCases: String {
        guard let call = check.call else { return "" }
        let columns = boundFields.compactMap(call.fields.firstIndex)
        var text = ByteBuffer()
        for values in call.cases {
            for column in columns { text.append(Digest.hexadecimal(Array(values[column].utf8)) + ",") }
            text.append(";")
        }
        return text.string
    }

    /// Removes the files that a run wrote. That includes `lineFile`, so the next run does not measure lines.
    package func removeResults() {
        for file in [lineFile, answerFile, failureFile] { Files.removeTree(file) }
        exampleFolders.remove()
    }

    /// Runs the check's program once.
    package func run(_ executable: Executable, beside services: LeasedServices, isRerun: Bool = false)
        throws(Diagnostic) -> ProgramRun
    {
        try machine.ports.requireFree(for: check)
        try exampleFolders.create()
        var command = executable.command
        command.environment.merge(services.variables) { $1 }
        if isRerun { command.environment.merge(executable.variablesOfReruns) { $1 } }
        let permissions = Sandbox.Permissions(
            writing: [folder], reading: executable.toolchainPaths, network: .init(of: check, services: services.ports))
        var result = try machine.launcher.run(
            command, with: permissions, within: services.timeLimit(of: check),
            outputLimit: ProgramRun.captureLimit(of: check))
        result.output = services.asShown(result.output)
        result.errors = services.asShown(result.errors)
        var run = ProgramRun(result, of: executable, in: self)
        run.answers = run.answers.map { Data(services.asShown(Array($0))) }
        return run
    }
}
