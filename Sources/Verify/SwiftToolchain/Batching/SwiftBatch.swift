import DocgenChecks
import DocgenDiagnostics
import DocgenLanguages
import DocgenMachine
import DocgenPlatform
import DocgenProcesses
import DocgenText
import DocgenToolchains

/// Compiles many Swift examples as the files of one executable, and forks each from that one loaded process.
///
/// Only the programs that `BatchSafety` vouches for take part. If one fails in the batch, or leaves a doubt, it is
/// compiled again by itself, and that result counts.
struct SwiftBatch: Sendable {

    private let compiler: SwiftCompiler
    private let machine: Machine
    private let rules: BatchProgram.Rules
    /// Imports leak between the files of a module, so all the examples of a batch have the same.
    private let imports: BatchImports
    private let names: Set<String>
    private let lazyTakenNames = Once<Set<String>, Never>()

    static func work(
        for workspaces: [Workspace], compiler: SwiftCompiler, by rules: BatchProgram.Rules
    ) -> [Work] {
        guard let machine = workspaces.first?.machine else { return [] }
        let objection =
            machine.options.batching.objection(toCount: workspaces.count)
            ?? (compiler.permitsBatching
                ? nil : "the Swift toolchain has a command, flags or paths that rule out batches")
        if let objection { return Work.alone(workspaces, because: objection) }
        let (programs, others) = BatchProgram.sorting(
            workspaces, by: rules)
        let batches = programs.map(\.imports).uniqued().flatMap { imports -> [Work] in
            let group = programs.filter { $0.imports == imports }
            let batch = SwiftBatch(
                compiler: compiler, machine: machine, rules: rules, imports: imports,
                names: Set(group.flatMap(\.ownNames)))
            // Each set of imports gets its share of the cores, once there is enough work to repay a second compiler.
            let share = min(machine.options.cores * group.count / programs.count, group.count / 25)
            return group.parts(max((group.count - 1) / Work.largestBatch + 1, share)).flatMap(batch.work(for:))
        }
        return batches + others
    }

    /// The programs' own names that the imports have too. If the compiler cannot say, that is all of them.
    private var takenNames: Set<String> {
        lazyTakenNames.value { (try? compiler.importedNames(among: names, of: imports)) ?? names }
    }

    /// The names are looked up by a task of their own, since the answer is needed only once the batch is built.
    private func work(for programs: [BatchProgram]) -> [Work] {
        let workspaces = programs.flatMap(\.workspaces)
        if let objection = machine.options.batching.objection(toCount: workspaces.count) {
            return Work.alone(workspaces, because: objection)
        }
        return [.task(.long) { attempt(programs) }, .preparation(.normal) { _ = takenNames }]
    }

    /// Starts anew with the first steps of a chain, and leaves the steps from this one on to be compiled alone.
    private func work(for program: BatchProgram, cutAt step: Int, because reason: String) -> [Work] {
        var rules = rules
        rules.takenNames = takenNames
        rules.allowsBranches = false
        // The fault may be in a branch, which the later steps do not have.
        guard !program.hasBranches else { return Self.work(for: program.workspaces, compiler: compiler, by: rules) }
        let before = program.workspaces.prefix { $0.check.context.count < step }
        return Self.work(for: Array(before), compiler: compiler, by: rules)
            + Work.alone(program.workspaces.dropFirst(before.count), because: reason)
    }

    /// Builds and runs the programs, or finds those that the errors name. Returns the work that is left.
    private func attempt(_ programs: [BatchProgram]) -> [Work] {
        let start = ContinuousClock.now
        let source = BatchSource(programs.map(\.file), imports: imports)
        let workspaces = programs.flatMap(\.workspaces)
        guard !imports.hasPackage || (try? compiler.package())?.testModules.isEmpty == true else {
            return Work.alone(workspaces, because: "the package does not build, or links a test library")
        }
        guard let folder = try? machine.scratch.makeFolder(containing: source.files),
            let (result, probes) = try? compiler.build(
                source.program, in: folder, .init(importsPackage: imports.hasPackage, isBatch: true),
                measuring: workspaces.contains(where: \.check.measuresLines))
        else { return Work.alone(workspaces, because: "its batch could not be built") }
        defer { Files.removeTree(folder) }
        if result == .succeeded { return run(programs, of: source, probes: probes, from: folder, since: start) }
        let failingSteps = source.firstSteps(namedBy: result.errors)
        guard failingSteps.isEmpty else {
            return work(for: programs.indices.filter { failingSteps[$0] == nil }.map { programs[$0] })
                + failingSteps.sorted { $0.key < $1.key }.flatMap {
                    work(for: programs[$0], cutAt: $1, because: "it did not compile in its batch")
                }
        }
        guard programs.count > 4 else { return Work.alone(workspaces, because: "its batch did not compile") }
        machine.explain(
            "a batch of \(programs.count) programs did not compile and no error says which, so it is halved")
        return work(for: Array(programs.prefix(programs.count / 2)))
            + work(for: Array(programs.dropFirst(programs.count / 2)))
    }

    private func run(
        _ programs: [BatchProgram], of source: BatchSource, probes: SwiftProbes?, from folder: Path,
        since start: ContinuousClock.Instant
    ) -> [Work] {
        // A program with such a name may reach the library's, so it must not even run in the batch.
        let clashes = programs.map { $0.ownNames.intersection(takenNames).min() }
        let members = programs.enumerated().filter { clashes[$0.offset] == nil }.flatMap { number, program in
            program.workspaces.map {
                ForkedRuns.Member(
                    workspace: $0, program: number, stopsEarly: $0.check.id != program.workspaces.last?.check.id)
            }
        }
        let packageFolders = imports.hasPackage ? (try? compiler.package())?.folders ?? [] : []
        let runs = ForkedRuns.of(
            members, executable: folder / "main", reading: compiler.installation + packageFolders,
            isGuarded: imports.hasPackage, machine: machine)
        let duration = (.now - start) / max(members.count, 1)
        let results = zip(members, runs).map { member, run -> Work in
            let workspace = member.workspace
            guard workspace.check.action == .run else { return .ran(workspace, Evidence(build: .succeeded), duration) }
            guard let run, run.result.succeeded else {
                return .alone(workspace, because: "in its batch it failed, was slow, or did more than compute and read")
            }
            guard var observed = Self.programRun(of: workspace, from: run.result) else {
                return .alone(workspace, because: "what it printed showed a trace of its batch")
            }
            if workspace.check.measuresLines, let probes {
                observed.coverage = source.coverage(
                    ofFile: member.program, upToStep: workspace.check.context.count, probes: probes,
                    record: run.statements)
                if observed.coverage == nil {
                    return .alone(workspace, because: "its lines cannot be measured in a batch")
                }
            }
            return .ran(workspace, Evidence(build: .succeeded, run: observed), duration)
        }
        return results
            + zip(programs, clashes).flatMap { program, name -> [Work] in
                guard let name, let last = program.workspaces.last else { return [] }
                return work(
                    for: program, cutAt: last.check.context.count,
                    because: "it declares '\(name)', which is a library's name too")
            }
    }

    /// Nil if the run shows a trace of the batch.
    private static func programRun(of workspace: Workspace, from result: ProcessResult) -> ProgramRun? {
        let program = SwiftToolchain.body(in: workspace)
        let executable = Executable(
            command: workspace.command([]), program: program, fileName: "main.swift", toolchainPaths: [])
        let run = ProgramRun(result, of: executable, in: workspace)
        let traces = ["unknown context", BatchFile.functionPrefix, workspace.folder.parent.string]
        let texts = [result.text] + run.answers.map { String(bytes: $0) }
        return texts.contains { text in traces.contains(where: text.contains) } ? nil : run
    }
}

extension SwiftCompiler {
    /// Those of the names that some programs declare which are also names of their imports.
    ///
    /// In a function, `let max = max(1, 2)` calls the library's `max`. At the top level it refers to itself, and fails.
    /// And a program that declares `exit` in one scope may still call the library's in another.
    func importedNames(among names: Set<String>, of imports: BatchImports) throws(Diagnostic) -> Set<String> {
        guard !names.isEmpty else { return [] }
        let lines = [imports.line] + names.sorted().map { "do { _ = `\($0)` }" }
        let messages = Set(
            try typeCheck(lines.joined(separator: "\n"), importsPackage: imports.hasPackage).map {
                $0.cut(at: ";")?.before ?? $0
            })
        // Only the compiler's word that it knows no such name makes one free.
        return names.filter { !messages.contains("cannot find '\($0)' in scope") }
    }
}
