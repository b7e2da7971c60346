import DocgenChecks
import DocgenDiagnostics
import DocgenMachine
import DocgenPlatform
import DocgenProcesses
import DocgenSandbox
import DocgenText
import DocgenToolchains

/// Runs the examples of a compiled batch, one after another, each in a fork of the same loaded process.
///
/// They take turns in that process's group, since no batched example can start a process.
enum ForkedRuns {
    struct Member {
        let workspace: Workspace
        /// The number of its program in the batch.
        let program: Int
        /// Whether that program has more steps than its check.
        let stopsEarly: Bool
    }

    struct Run {
        let result: ProcessResult
        /// What the probes recorded in this run; empty if there are none.
        let statements: [UInt8]
    }

    /// One that is slower goes alone, where it delays no other and meets its own limit.
    private static let longestSeconds = 0.5

    /// For each member, its run; nil if it is not to be run, or if the batch did not get to it.
    ///
    /// A guarded fork is killed as soon as it tries to do anything but compute and read.
    static func of(_ members: [Member], executable: Path, reading readable: [Path], isGuarded: Bool, machine: Machine)
        -> [Run?]
    {
        let running = members.indices.filter { members[$0].workspace.check.action == .run }
        let answering = running.map { members[$0].workspace }.filter { $0.check.call != nil }
        for workspace in answering { try? workspace.write([:]) }
        let folder = executable.parent
        let folders = ExampleFolders(root: folder)
        let environment = machine.environment.ofExample(in: folders).merging(SwiftRuntime.variables) { $1 }
        try? folders.create()
        try? Files.write(["jobs": running.map { job(for: members[$0], isGuarded: isGuarded) }.joined()], in: folder)
        let parent = try? machine.launcher.run(
            Command([executable.string], environment: environment, folder: folders.working),
            with: Sandbox.Permissions(writing: [folder] + answering.map(\.folder), reading: readable),
            within: TimeLimit(seconds: 60 + longestSeconds * Double(running.count)), outputLimit: Limits.outputBytes)

        var files = ["stdout", "stderr", "statements"].map { ((try? Files.read(folder / $0)) ?? [])[...] }
        var runs = [Run?](repeating: nil, count: members.count)
        for (number, line) in zip(running, String(bytes: parent?.output ?? []).lines) {
            let figures = line.components(" ").compactMap { Int($0) }
            let ends = figures.dropFirst()
            guard ends.count == files.count, zip(files, ends).allSatisfy({ ($0.startIndex...$0.endIndex).contains($1) })
            else { break }
            let pieces = zip(files, ends).map { Array($0[..<$1]) }
            files = zip(files, ends).map { $0[$1...] }
            let ending = ProcessEnding(waitStatus: Int32(truncatingIfNeeded: figures[0]))
            runs[number] = Run(
                result: ProcessResult(ending: ending, output: pieces[0], errors: pieces[1]), statements: pieces[2])
        }
        return runs
    }

    /// See `docgen_fork_each` in `swift-runtime.c`.
    private static func job(for member: Member, isGuarded: Bool) -> String {
        let check = member.workspace.check
        let milliseconds = max(Int(min(check.timeout / 2, longestSeconds) * 1000), 1)
        return
            "\(member.program) \(member.stopsEarly ? check.context.count : -1) \(milliseconds) \(isGuarded ? 1 : 0)\n"
    }
}
