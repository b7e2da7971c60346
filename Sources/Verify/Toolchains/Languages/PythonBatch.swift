import DocgenChecks
import DocgenDiagnostics
import DocgenLanguages
import DocgenLexing
import DocgenMachine
import DocgenPlatform
import DocgenProcesses
import DocgenSandbox
import DocgenText

/// Runs many Python examples in one sandbox, each in a fork of one process. `docgen_batch.py` does the forking.
///
/// The batch's folder is laid out like that of an example that runs alone. Its file `batch` has a line for each example:
/// a folder with that example's files, and its seconds. Those files are moved in for its run. If that succeeds, its
/// results are moved back.
struct PythonBatch: Sendable {
    private static let wordsThatShowAFork: Set = [
        "getpid", "getppid", "get_native_id", "native_id", "modules", "resource",
    ]

    let python: PythonToolchain

    func work(for workspaces: [Workspace]) -> [Work] {
        let (members, others) = Work.sorting(workspaces) { workspace throws(BatchDoubt) in
            guard workspace.check.action == .run else { throw BatchDoubt("it does not run") }
            guard workspace.check.id.trial == nil else { throw BatchDoubt("a mistake is meant to fail") }
            let tokens = Lexer(workspace.check.program().text, rules: .python).tokens
            if let word = tokens.first(where: { Self.wordsThatShowAFork.contains($0.text) }) {
                throw BatchDoubt("it uses '\(word.text)'")
            }
            return workspace

        }
        return Work.batches(of: members, workspace: \.self, fewestToSplit: 10) {
            (try? run($0)) ?? Work.alone($0, because: "its batch could not be started")
        } + others
    }

    private func run(_ members: [Workspace]) throws(Diagnostic) -> [Work] {
        let start = ContinuousClock.now
        let batch = try Workspace(for: members[0].check, on: members[0].machine)
        defer { Files.removeTree(batch.folder) }
        let moved = members.enumerated().map { $1.moved(to: batch.folder / "members/\($0)") }
        let executables = try moved.map(python.write(exampleIn:))
        try python.write(harnessIn: batch, measuring: executables.contains(where: \.isSlowedByMeasuring))
        try batch.write(HarnessFile.pythonBatch.file)
        try batch.write(["batch": moved.map { "\($0.folder) \($0.check.timeout / 2)\n" }.joined()])
        try batch.exampleFolders.create()
        _ = try batch.machine.launcher.run(
            python.command(in: batch), with: Sandbox.Permissions(writing: [batch.folder], reading: python.installation),
            within: TimeLimit(seconds: members.reduce(0) { $0 + $1.check.timeout }), outputLimit: Limits.outputBytes)
        let duration = (.now - start) / members.count
        return members.indices.map { index in
            let folder = moved[index].folder
            guard let output = try? Files.read(folder / "stdout"),
                let errors = try? Files.read(folder / "stderr")
            else {
                return .alone(
                    members[index], because: "in its batch it failed, was slow, or did more than compute and read")
            }
            let result = ProcessResult(ending: .exited(0), output: output, errors: errors)
            guard !result.text.contains(batch.folder.parent.string) else {
                return .alone(members[index], because: "what it printed showed a trace of its batch")
            }
            let run = ProgramRun(result, of: executables[index], in: moved[index])
            return .ran(members[index], Evidence(build: .succeeded, run: run), duration)
        }
    }
}
