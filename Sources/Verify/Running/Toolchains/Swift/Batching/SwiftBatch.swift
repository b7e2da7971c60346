import DocgenChecks
import DocgenDiagnostics
import DocgenLanguages
import DocgenPlatform
import DocgenProcesses
import DocgenText

/// Compiles many Swift examples as the files of one executable, and forks each from that one loaded process.
///
/// Only the programs that `BatchSafety` vouches for take part. If one fails in the batch, or leaves a doubt, it is
/// compiled again by itself, and that result counts.
struct SwiftBatch: Sendable {
    /// Past this size a batch gains no more, and one bad example costs more.
    private static let largest = 250

    private let toolchain: SwiftToolchain
    private let executor: Executor
    private let host: Host
    /// Imports leak between the files of a module, so examples with Foundation never meet those without.
    private let importsFoundation: Bool
    private let batching: Batching
    private let names: Set<String>
    private let probe = Once<Set<String>, Never>()

    static func jobs(
        for workspaces: [Workspace], toolchain: SwiftToolchain, batching: Batching, executor: Executor,
        takenNames: Set<String> = []
    ) -> [Job] {
        guard workspaces.count >= batching.smallest, toolchain.compiler.permitsBatching,
            let host = workspaces.first?.host
        else { return workspaces.map { executor.job(alone: $0, with: toolchain) } }
        let (programs, others) = BatchProgram.sorting(
            workspaces, isSwift6: toolchain.compiler.flags.languageVersion != "5", takenNames: takenNames)
        let batches = [true, false].flatMap { importsFoundation -> [Job] in
            let group = programs.filter { $0.importsFoundation == importsFoundation }
            guard !group.isEmpty else { return [] }
            let batch = SwiftBatch(
                toolchain: toolchain, executor: executor, host: host, importsFoundation: importsFoundation,
                batching: batching, names: Set(group.flatMap(\.namesToProbe)))
            // Each set of imports gets its share of the cores, once there is enough work to repay a second compiler.
            let share = min(host.cores * group.count / programs.count, group.count / 25)
            let count = max((group.count - 1) / largest + 1, share)
            return (0..<count).flatMap {
                batch.jobs(for: Array(group[group.count * $0 / count..<group.count * ($0 + 1) / count]))
            }
        }
        return batches + others.map { executor.job(alone: $0, with: toolchain) }
    }

    /// The names are probed by a job of their own, since the answer is needed only once the batch is built.
    private func jobs(for programs: [BatchProgram]) -> [Job] {
        let probing = Job {
            _ = takenNames
            return []
        }
        return retry(programs) + (isWorthBuilding(programs) ? [probing] : [])
    }

    private func isWorthBuilding(_ programs: [BatchProgram]) -> Bool {
        programs.reduce(0) { $0 + $1.workspaces.count } >= batching.smallest
    }

    /// The programs' own names that the imports have too. If the compiler cannot say, that is all of them.
    private var takenNames: Set<String> {
        probe.value {
            (try? NameProbe.taken(of: names, importsFoundation: importsFoundation, compiler: toolchain.compiler))
                ?? names
        }
    }

    private func jobs(alone workspaces: [Workspace]) -> [Job] {
        workspaces.map { workspace in
            Files.removeTree(workspace.folder)
            return executor.job(alone: workspace, with: toolchain)
        }
    }

    /// Starts anew with the first steps of a chain whose whole program could not be used.
    private func jobs(anew workspaces: [Workspace]) -> [Job] {
        Self.jobs(for: workspaces, toolchain: toolchain, batching: batching, executor: executor, takenNames: takenNames)
    }

    private func retry(_ programs: [BatchProgram]) -> [Job] {
        isWorthBuilding(programs) ? [Job(.long) { attempt(programs) }] : jobs(alone: programs.flatMap(\.workspaces))
    }

    /// Builds and runs the programs, or finds those that the errors name. Returns the work that is left.
    private func attempt(_ programs: [BatchProgram]) -> [Job] {
        let start = ContinuousClock.now
        let source = BatchSource(programs.map(\.file), importsFoundation: importsFoundation)
        let measures = programs.contains { $0.workspaces.contains(where: \.check.measuresLines) }
        guard let folder = try? host.makeFolder(containing: source.files),
            let (result, probes) = try? toolchain.compiler.build(
                source.program, in: folder, .init(isBatch: true), measuring: measures)
        else { return jobs(alone: programs.flatMap(\.workspaces)) }
        defer { Files.removeTree(folder) }
        var failingSteps: [Int: Int] = [:]
        switch result {
        case .succeeded: return run(programs, of: source, probes: probes, from: folder, since: start)
        case .rejected(let errors): failingSteps = source.firstSteps(namedBy: errors)
        case .crashed: break
        }
        guard failingSteps.isEmpty else {
            let rest = programs.indices.filter { failingSteps[$0] == nil }.map { programs[$0] }
            return retry(rest)
                + failingSteps.sorted { $0.key < $1.key }.flatMap { number, step in
                    let workspaces = programs[number].workspaces
                    let before = workspaces.prefix { $0.check.context.count < step }
                    return jobs(anew: Array(before)) + jobs(alone: Array(workspaces.dropFirst(before.count)))
                }
        }
        guard programs.count > 4 else { return jobs(alone: programs.flatMap(\.workspaces)) }
        return retry(Array(programs.prefix(programs.count / 2))) + retry(Array(programs.dropFirst(programs.count / 2)))
    }

    private func run(
        _ programs: [BatchProgram], of source: BatchSource, probes: SwiftProbes?, from folder: Path,
        since start: ContinuousClock.Instant
    ) -> [Job] {
        // A program with such a name may reach the library's, so it must not even run in the batch.
        let taken = takenNames
        let clashes = { (program: BatchProgram) in !program.namesToProbe.isDisjoint(with: taken) }
        let members = programs.enumerated().filter { !clashes($1) }.flatMap { number, program in
            program.workspaces.map {
                ForkedRuns.Member(
                    workspace: $0, program: number, stopsEarly: $0.index != program.workspaces.last?.index)
            }
        }
        let runs = ForkedRuns.of(
            members, executable: folder / "main", toolchain: toolchain.compiler.installation, host: host)
        let duration = (.now - start) / max(members.count, 1)
        let doubtful = zip(members, runs).filter { member, run in
            guard var evidence = evidence(of: member.workspace, from: run?.result) else { return true }
            if member.workspace.check.measuresLines, let probes, let run {
                let coverage = source.coverage(
                    ofFile: member.program, upToStep: member.workspace.check.context.count, probes: probes,
                    record: run.statements)
                guard let coverage else { return true }
                evidence.transcript?.coverage = coverage
            }
            return !executor.accept(evidence, fromBatchFor: member.workspace, duration: duration)
        }
        return jobs(alone: doubtful.map(\.0.workspace))
            + programs.filter(clashes).flatMap {
                jobs(anew: $0.workspaces.dropLast()) + jobs(alone: $0.workspaces.suffix(1))
            }
    }

    /// Nil if the run shows a trace of the batch.
    private func evidence(of workspace: Workspace, from result: ProcessResult?) -> Evidence? {
        guard workspace.check.goal == .run else { return Evidence(build: .succeeded) }
        guard let result, result.succeeded else { return nil }
        let program = SwiftToolchain.body(in: workspace, probing: [])
        let executable = Executable(command: workspace.command([]), program: program, fileName: "main.swift")
        let transcript = Transcript(result, of: executable, in: workspace)
        let texts = [result.text] + transcript.answers.map { String(bytes: $0) }
        let hasTrace = texts.contains { $0.contains("unknown context") || $0.contains(BatchFile.functionPrefix) }
        return hasTrace ? nil : Evidence(build: .succeeded, transcript: transcript)
    }
}
