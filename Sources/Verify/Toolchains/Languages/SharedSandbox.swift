import DocgenDiagnostics
import DocgenMachine
import DocgenPlatform
import DocgenProcesses
import DocgenSandbox
import DocgenText

/// Runs members of a `RecipeBatch` one after another in one sandbox, which takes longer to start than most of them.
///
/// Each must only compute and print, so that it leaves nothing for the next one to find.
enum SharedSandbox {
    /// For all of them together. It is below each one's own limit, so whichever finishes has kept that.
    private static let longestSeconds = 1.0
    /// The script's limit on a file, which `ulimit` counts in blocks of 512 bytes.
    private static let mostBytes = 1 << 18

    private static let script = """
        ulimit -f \(mostBytes / 512) || exit
        for name; do
            printf %s "$name" >../example && (exec "$0" >"../$name.out" 2>"../$name.err") && echo "$name"
        done
        """

    /// The results of those that succeeded, by their names. The executable is the `main` of the workspace.
    static func results(of names: [String], running executable: Executable, in workspace: Workspace, timeout: Double)
        -> [String: ProcessResult]
    {
        try? workspace.exampleFolders.create()
        let command = executable.command
        guard command.words.count == 1,
            let all = try? workspace.machine.launcher.run(
                command.with(words: ["/bin/sh", "-c", script] + command.words + names),
                with: Sandbox.Permissions(writing: [workspace.folder], reading: executable.toolchainPaths),
                within: TimeLimit(seconds: min(timeout / 2, longestSeconds)), outputLimit: Limits.outputBytes)
        else { return [:] }
        var results: [String: ProcessResult] = [:]
        for name in Set(String(bytes: all.output).lines).intersection(names) {
            guard let output = try? Files.read(workspace.folder / "\(name).out"),
                let errors = try? Files.read(workspace.folder / "\(name).err"),
                max(output.count, errors.count) < mostBytes
            else { continue }
            results[name] = ProcessResult(ending: .exited(0), output: output, errors: errors)
            results[name]?.seconds = all.seconds
        }
        return results
    }
}
