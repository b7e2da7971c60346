import DocgenChecks
import DocgenDiagnostics
import DocgenLanguages
import DocgenPatterns
import DocgenPlatform
import DocgenProcesses
import DocgenText

/// Compiles many Swift examples as functions of one program, and forks each from that one loaded process.
///
/// Only the programs that `BatchSafety` vouches for take part. If one fails in the batch, or leaves a doubt, it is
/// compiled again by itself, and that result counts.
struct SwiftBatch: Sendable {
    private struct Member: Sendable {
        let workspace: Workspace
        let body: Program
        let namesToProbe: Set<String>
        let importsFoundation: Bool
    }

    /// Past this size a batch gains no more, and one bad example costs more.
    private static let largest = 250
    private static let functionPrefix = "__docgen_example"

    private let toolchain: SwiftToolchain
    private let executor: Executor
    private let host: Host
    /// Imports leak between the files of a module, so examples with Foundation never meet those without.
    private let importsFoundation: Bool
    private let smallest: Int
    private let names: Set<String>
    private let probe = Once<Set<String>, Never>()

    static func jobs(
        for workspaces: [Workspace], toolchain: SwiftToolchain, batching: Batching, executor: Executor
    ) -> [Job] {
        guard workspaces.count >= batching.smallest, toolchain.compiler.permitsBatching,
            let host = workspaces.first?.host
        else { return workspaces.map { executor.job(alone: $0, with: toolchain) } }
        let isSwift6 = toolchain.compiler.flags.languageVersion != "5"
        let candidates = workspaces.parallelMap(jobs: host.jobs) { member(in: $0, isSwift6: isSwift6) }
        let members = candidates.compactMap { $0 }
        let batches = [true, false].flatMap { importsFoundation -> [Job] in
            let group = members.filter { $0.importsFoundation == importsFoundation }
            guard !group.isEmpty else { return [] }
            let batch = SwiftBatch(
                toolchain: toolchain, executor: executor, host: host, importsFoundation: importsFoundation,
                smallest: batching.smallest, names: Set(group.flatMap(\.namesToProbe)))
            // Each set of imports gets its share of the cores, once there is enough work to repay a second compiler.
            let share = min(host.jobs * group.count / members.count, group.count / 25)
            let count = max((group.count - 1) / largest + 1, share)
            return (0..<count).flatMap {
                batch.jobs(for: Array(group[group.count * $0 / count..<group.count * ($0 + 1) / count]))
            }
        }
        let others = zip(workspaces, candidates).filter { $1 == nil }
        return batches + others.map { executor.job(alone: $0.0, with: toolchain) }
    }

    /// Nil if the example must be compiled alone. One that is meant to fail could do so for the batch's own reasons.
    private static func member(in workspace: Workspace, isSwift6: Bool) -> Member? {
        let check = workspace.check
        guard check.services.isEmpty, check.turns.isEmpty,
            [.exitsCleanly, .compiles].contains(check.subject.expectations.first),
            check.steps.allSatisfy({ Lexer($0.code.joined(separator: "\n"), dialect: .swift).isBalanced })
        else { return nil }
        // The harness is described in plain Swift, so that its effect on the statements around it is judged too.
        var written = check.program(separator: "let _ = 0")
        if let call = check.subject.call {
            let bindings = workspace.boundFields.map { "let \($0) = \"\"\n" }.joined()
            written.append(harness: "do {\n\(bindings)_ = (\n\(call.expression)\n)\n}")
        }
        for expression in check.resultComments?.expressions ?? [] { written.append(harness: "_ = \(expression)") }
        var body = SwiftToolchain.body(in: workspace, probing: check.resultComments?.probed ?? [])
        let importsFoundation = takeFoundation(from: &written)
        _ = takeFoundation(from: &body)
        guard let safety = try? BatchSafety(of: written.text, importsFoundation: importsFoundation, isSwift6: isSwift6)
        else { return nil }
        return Member(
            workspace: workspace, body: body, namesToProbe: safety.namesToProbe, importsFoundation: importsFoundation)
    }

    /// Blanks the import where it opens an example, and returns whether there was one. No other import is safe.
    private static func takeFoundation(from program: inout Program) -> Bool {
        let isImport = { (line: String) in line.trimmed == "import Foundation" }
        let imports =
            program.leadingLines(where: isImport, past: { $0.trimmed.hasPrefix("//") })
            + program.lines.indices.filter { program.lines[$0].origin == .harness && isImport(program.lines[$0].text) }
        for index in imports { program.lines[index].text = "" }
        return !imports.isEmpty
    }

    /// The names are probed by a job of their own, since the answer is needed only once the batch is built.
    private func jobs(for members: [Member]) -> [Job] {
        let probing = Job {
            _ = takenNames
            return []
        }
        return retry(members) + (members.count < smallest ? [] : [probing])
    }

    /// The members' own names that the imports have too. If the compiler cannot say, that is all of them.
    private var takenNames: Set<String> {
        probe.value {
            (try? NameProbe.taken(of: names, importsFoundation: importsFoundation, compiler: toolchain.compiler))
                ?? names
        }
    }

    private func jobs(alone members: [Member]) -> [Job] {
        members.map { member in
            Files.removeTree(member.workspace.folder)
            return executor.job(alone: member.workspace, with: toolchain)
        }
    }

    private func retry(_ members: [Member]) -> [Job] {
        members.count < smallest ? jobs(alone: members) : [Job(.long) { attempt(members) }]
    }

    /// Builds and runs the members, or finds those that the errors name. Returns the work that is left.
    private func attempt(_ members: [Member]) -> [Job] {
        let start = ContinuousClock.now
        let program = program(of: members)
        guard let folder = try? host.makeFolder(containing: ["main.swift": program.text]),
            let (result, probes) = try? build(program, of: members, in: folder)
        else { return jobs(alone: members) }
        defer { Files.removeTree(folder) }
        var named: Set<Int> = []
        switch result {
        case .succeeded:
            // A member with such a name may reach the library's, so it must not even run in the batch.
            let taken = takenNames
            let clashing = Set(members.indices.filter { !members[$0].namesToProbe.isDisjoint(with: taken) })
            return run(members, except: clashing, of: program, probes: probes, from: folder, since: start)
        case .rejected(let errors):
            let numbers = errors.compactMap {
                $0.origin.position?.step ?? $0.message.number(after: Self.functionPrefix)
            }
            named = Set(numbers.filter(members.indices.contains))
        case .crashed: break
        }
        guard named.isEmpty else {
            let rest = members.indices.filter { !named.contains($0) }.map { members[$0] }
            return retry(rest) + jobs(alone: named.sorted().map { members[$0] })
        }
        guard members.count > 4 else { return jobs(alone: members) }
        return retry(Array(members.prefix(members.count / 2))) + retry(Array(members.dropFirst(members.count / 2)))
    }

    private func build(
        _ program: Program, of members: [Member], in folder: Path
    ) throws(Diagnostic) -> (BuildResult, SwiftProbes?) {
        guard members.contains(where: \.workspace.check.measuresLines) else {
            return (try toolchain.compiler.build(program, in: folder, upTo: .link), nil)
        }
        // The compiler's checks of its own work take a quarter of its time, and a batch has only the plainest code.
        let unchecked = ["-sil-verify-none", "-disable-llvm-verify"]
        return try toolchain.compiler.buildMeasuring(program, in: folder, frontendFlags: unchecked)
    }

    /// The batch, with each member as a step.
    ///
    /// A body stands in a `defer`, where `return` is as illegal as at the top level. It ends by exiting, so that
    /// nothing is released.
    private func program(of members: [Member]) -> Program {
        let functions = members.enumerated().map { number, member in
            ["func \(Self.functionPrefix)\(number)_() { defer { do {"] + member.body.lines.map(\.text)
                + ["let _ = __docgen_exit(0) } catch { __docgen_exit(1) } }; return }"]
        }
        var program = Program(steps: functions, in: .swift)
        if importsFoundation { program.prepend(harness: "import Foundation") }
        let cases = members.indices.map { "case \($0): \(Self.functionPrefix)\($0)_()\n" }.joined()
        program.append(harness: SwiftRuntime.batchDeclarations)
        program.append(harness: "switch __docgen_fork_each() {\n\(cases)default: break\n}\n__docgen_exit(1)")
        program.append(harness: SwiftRuntime.declarations(neededBy: program))
        return program
    }

    private func run(
        _ members: [Member], except refused: Set<Int>, of program: Program, probes: SwiftProbes?, from folder: Path,
        since start: ContinuousClock.Instant
    ) -> [Job] {
        let results = ForkedRuns.of(
            members.map(\.workspace), except: refused, program: folder / "main",
            toolchain: toolchain.compiler.installation, host: host)
        let duration = (.now - start) / members.count
        let statements = probes?.statementsRun(recordedIn: folder / "lines").map { all in
            Dictionary(grouping: all) { program.origin(ofLine: $0.line).position?.step }
        }
        let doubtful = members.indices.filter { number in
            let member = members[number]
            guard !refused.contains(number), var evidence = evidence(of: member, from: results[number]) else {
                return true
            }
            if member.workspace.check.measuresLines, let statements {
                evidence.transcript?.coverage = Self.coverage(of: member, from: statements[number] ?? [], in: program)
            }
            return !executor.accept(evidence, fromBatchFor: member.workspace, duration: duration)
        }
        return jobs(alone: doubtful.map { members[$0] })
    }

    /// A member's statements, at the lines of its own program. The first line of its step opens its function.
    private static func coverage(of member: Member, from statements: [StatementRun], in batch: Program) -> LineCoverage
    {
        let own = statements.compactMap { statement in
            batch.origin(ofLine: statement.line).position.map {
                StatementRun(line: $0.line, functionDepth: statement.functionDepth - 1, didRun: statement.didRun)
            }
        }
        return LineCoverage(own, of: member.body)
    }

    /// Nil if the run shows a trace of the batch.
    private func evidence(of member: Member, from result: ProcessResult?) -> Evidence? {
        let workspace = member.workspace
        guard workspace.check.goal == .run else { return Evidence(build: .succeeded) }
        guard let result, result.succeeded else { return nil }
        let executable = Executable(command: workspace.command([]), program: member.body, fileName: "main.swift")
        let transcript = Transcript(result, of: executable, in: workspace)
        let texts = [result.text] + transcript.answers.map { String(bytes: $0) }
        let hasTrace = texts.contains { $0.contains("unknown context") || $0.contains(Self.functionPrefix) }
        return hasTrace ? nil : Evidence(build: .succeeded, transcript: transcript)
    }
}
