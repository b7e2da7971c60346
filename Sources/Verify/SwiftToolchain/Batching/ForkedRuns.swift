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
    static func of(_ members: [Member], executable: Path, toolchain: [Path], machine: Machine) -> [Run?] {
        let running = members.indices.filter { members[$0].workspace.check.action == .run }
        let answering = running.map { members[$0].workspace }.filter { $0.check.call != nil }
        for workspace in answering { try? workspace.write([:]) }
        let folder = executable.parent
        let environment = machine.environment.ofExample(in: ExampleFolders(root: folder))
            .merging(SwiftRuntime.variables) { $1 }
        let words = [executable.string] + running.flatMap { arguments(for: members[$0]) }
        let parent = try? machine.launcher.run(
            Command(words, environment: environment, folder: folder),
            with: Sandbox.Permissions(writing: [folder] + answering.map(\.folder), reading: toolchain),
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
    private static func arguments(for member: Member) -> [String] {
        let check = member.workspace.check
        let milliseconds = max(Int(min(check.timeout / 2, longestSeconds) * 1000), 1)
        return [member.program, member.stopsEarly ? check.context.count : -1, milliseconds].map(String.init)
    }
}
