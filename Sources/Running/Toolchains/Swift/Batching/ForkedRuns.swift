import DocgenChecks
import DocgenDiagnostics
import DocgenPlatform
import DocgenProcesses
import DocgenText

/// Runs the examples of a compiled batch, one after another, each in a fork of the same loaded process.
///
/// They take turns in that process's group, since no batched example can start a process.
enum ForkedRuns {
    /// One that is slower goes alone, where it delays no other and meets its own limit.
    private static let longestSeconds = 0.5

    /// For each workspace, its run; nil if it is not to be run, or if the batch did not get to it.
    static func of(_ workspaces: [Workspace], except refused: Set<Int>, program: Path, toolchain: [Path], host: Host)
        -> [ProcessResult?]
    {
        let running = workspaces.indices.filter { workspaces[$0].check.goal == .run && !refused.contains($0) }
        var words = [program.string]
        for number in running {
            let seconds = min(workspaces[number].check.timeout / 2, longestSeconds)
            words += [String(number), String(max(Int(seconds * 1000), 1))]
            if workspaces[number].check.subject.call != nil { try? workspaces[number].write([:]) }
        }
        let folder = program.parent
        let environment = host.environment(temporary: folder).merging(SwiftRuntime.variables) { $1 }
        let parent = try? host.runExample(
            Command(words, environment: environment, folder: folder),
            seconds: 60 + longestSeconds * Double(running.count),
            outputLimit: Limits.outputBytes,
            writingIn: [folder] + workspaces.filter { $0.check.subject.call != nil }.map(\.folder), reading: toolchain,
            ports: [])

        var output = ((try? Files.read(folder / "stdout")) ?? [])[...]
        var errors = ((try? Files.read(folder / "stderr")) ?? [])[...]
        var runs = [ProcessResult?](repeating: nil, count: workspaces.count)
        for (number, line) in zip(running, String(bytes: parent?.output ?? []).lines) {
            let figures = line.components(" ").compactMap { Int($0) }
            guard figures.count == 3, (output.startIndex...output.endIndex).contains(figures[1]),
                (errors.startIndex...errors.endIndex).contains(figures[2])
            else { break }
            runs[number] = ProcessResult(
                ending: ProcessEnding(waitStatus: Int32(truncatingIfNeeded: figures[0])),
                output: Array(output[..<figures[1]]), errors: Array(errors[..<figures[2]]))
            output = output[figures[1]...]
            errors = errors[figures[2]...]
        }
        return runs
    }
}
