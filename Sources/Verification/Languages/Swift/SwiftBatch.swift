import DocgenContent
import DocgenPlatform
import DocgenProcesses
import DocgenText

/// Compiles many Swift examples as functions of one program, and forks each from that one loaded process.
///
/// A batch can only give a pass. An example that fails in it, or that it leaves in doubt, is compiled alone.
struct SwiftBatch: Sendable {
    struct Member: Sendable {
        let trial: Trial
        let lines: [String]
        let names: [String]
        let importsFoundation: Bool
    }

    /// Past this size a batch gains no more, and one bad example costs more.
    private static let largest = 250

    let language: SwiftLanguage
    let bench: Bench
    let host: Host
    /// Imports leak between the files of a module, so examples with Foundation never meet those without.
    let importsFoundation: Bool
    let smallest: Int

    static func jobs(for trials: [Trial], language: SwiftLanguage, bench: Bench) -> [Job] {
        guard let batching = bench.batching, BatchRule.permit(language.compiler.flags), let host = trials.first?.host
        else {
            return trials.map { bench.job(alone: $0, with: language) }
        }
        let candidates = trials.parallelMap(jobs: host.jobs) { member($0, of: language, rules: batching.swiftRules) }
        let members = candidates.compactMap { $0 }
        let batches = [true, false].flatMap { importsFoundation -> [Job] in
            let group = members.filter { $0.importsFoundation == importsFoundation }
            guard !group.isEmpty else { return [] }
            let batch = SwiftBatch(
                language: language, bench: bench, host: host, importsFoundation: importsFoundation,
                smallest: batching.smallest)
            // Each set of imports gets its share of the cores, once there is enough work to repay a second compiler.
            let share = min(host.jobs * group.count / members.count, group.count / 25)
            let count = max((group.count - 1) / largest + 1, share)
            return (0..<count).map {
                batch.job(Array(group[group.count * $0 / count..<group.count * ($0 + 1) / count]))
            }
        }
        return batches + zip(trials, candidates).filter { $1 == nil }.map { bench.job(alone: $0.0, with: language) }
    }

    /// Nil if the example must be compiled alone. One that is meant to fail could do so for the batch's own reasons.
    private static func member(_ trial: Trial, of language: SwiftLanguage, rules: [BatchRule]) -> Member? {
        let example = trial.example
        guard example.services.isEmpty, example.mode == .run || example.mode == .compileOnly else { return nil }
        var written = Program(example)
        var body = language.body(of: trial)
        let importsFoundation = takeFoundation(from: &written)
        _ = takeFoundation(from: &body)
        let outline = SwiftOutline(written.text + (example.call.map { "_ = (\n\($0)\n)\n" } ?? ""))
        let isSwift6 = language.compiler.languageVersion != "5"
        guard !rules.contains(where: { $0.excludes(outline, isSwift6: isSwift6) }),
            example.used.allSatisfy({ Lexer($0.code.text, dialect: .swift).isBalanced })
        else { return nil }
        return Member(
            trial: trial, lines: body.lines.map(\.text), names: outline.names, importsFoundation: importsFoundation)
    }

    /// Blanks the import where it opens an example, and returns whether there was one. Any other meets a rule.
    private static func takeFoundation(from program: inout Program) -> Bool {
        let imports = program.leadingLines(
            where: { $0.trimmed == "import Foundation" }, past: { $0.trimmed.hasPrefix("//") })
        for index in imports { program.lines[index].text = "" }
        return !imports.isEmpty
    }

    private func job(_ members: [Member]) -> Job {
        Job(isLong: true) {
            guard members.count >= smallest,
                let taken = try? NameProbe.taken(
                    of: members.flatMap(\.names), importsFoundation: importsFoundation, compiler: language.compiler,
                    host: host)
            else { return jobs(alone: members) }
            let isFree = { (member: Member) in !member.names.contains(where: taken.contains) }
            return attempt(members.filter(isFree)) + jobs(alone: members.filter { !isFree($0) })
        }
    }

    private func jobs(alone members: [Member]) -> [Job] {
        members.map { member in
            Files.removeTree(member.trial.folder)
            return bench.job(alone: member.trial, with: language)
        }
    }

    /// Builds and runs the members, dropping those that errors name. Returns the work that is left.
    private func attempt(_ members: [Member]) -> [Job] {
        let (text, firstLines) = source(of: members)
        guard members.count >= smallest, let folder = try? host.makeFolder(containing: ["main.swift": text]),
            let build = try? language.compiler.build(in: folder, upTo: .link)
        else { return jobs(alone: members) }
        var named: Set<Int> = []
        switch build {
        case .succeeded: return run(members, from: folder)
        case .rejected(let complaints):
            named = Set(
                complaints.compactMap { complaint in
                    complaint.line.flatMap { line in firstLines.lastIndex { $0 <= line } }
                        ?? complaint.message.number(after: Self.functionPrefix)
                }
            ).filter { $0 < members.count }
        case .broke: break
        }
        guard named.isEmpty else {
            let rest = members.indices.filter { !named.contains($0) }.map { members[$0] }
            return attempt(rest) + jobs(alone: named.sorted().map { members[$0] })
        }
        guard members.count > 4 else { return jobs(alone: members) }
        return [members.prefix(members.count / 2), members.dropFirst(members.count / 2)].map { half in
            Job(isLong: true) { attempt(Array(half)) }
        }
    }

    private static let functionPrefix = "__docgen_example"

    /// The batch's text, and the line at which each member starts, followed by the line after the last.
    ///
    /// A body stands in a `defer`, where `return` is as illegal as at the top level. It ends by exiting, so that nothing
    /// is released.
    private func source(of members: [Member]) -> (String, [Int]) {
        var lines = [importsFoundation ? "import Foundation" : ""]
        var firstLines: [Int] = []
        for (number, member) in members.enumerated() {
            firstLines.append(lines.count + 1)
            lines.append("func \(Self.functionPrefix)\(number)_() { defer { do {")
            lines += member.lines
            lines.append("let _ = __docgen_exit(0) } catch { __docgen_exit(1) } }; return }")
        }
        firstLines.append(lines.count + 1)
        lines += [SwiftRuntime.batchDeclarations, "switch __docgen_fork_each() {"]
        lines += members.indices.map { "case \($0): \(Self.functionPrefix)\($0)_()" }
        lines += ["default: break", "}", "__docgen_exit(1)"]
        if members.contains(where: { $0.trial.example.vectors != nil || !$0.trial.example.used.isEmpty }) {
            lines.append(SwiftRuntime.declarations)
        }
        return (lines.joined(separator: "\n"), firstLines)
    }

    private func run(_ members: [Member], from folder: Path) -> [Job] {
        let runs = ForkedRuns.of(members.map(\.trial), program: folder / "main", host: host)
        var doubtful: [Member] = []
        for (member, run) in zip(members, runs) {
            guard var outcome = outcome(of: member.trial, run: run), outcome.failures.isEmpty else {
                doubtful.append(member)
                continue
            }
            outcome.wasBatched = true
            bench.record(member.trial, outcome)
        }
        return jobs(alone: doubtful)
    }

    private func outcome(of trial: Trial, run: ProcessResult?) -> TrialOutcome? {
        let judge = Judge(trial: trial, language: language)
        guard trial.example.isRun else { return judge.outcome(of: .succeeded) }
        guard let run, run.succeeded else { return nil }
        let outcome = judge.outcome(of: run)
        let texts = [String(bytes: run.output)] + outcome.answers
        return texts.contains { $0.contains("unknown context") || $0.contains(Self.functionPrefix) } ? nil : outcome
    }
}
