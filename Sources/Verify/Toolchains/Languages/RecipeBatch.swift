import DocgenChecks
import DocgenDiagnostics
import DocgenLanguages
import DocgenMachine
import DocgenPlatform
import DocgenProcesses
import DocgenServices
import DocgenSettings
import DocgenText

/// Compiles many examples as one executable, by their language's `BatchRules`. Each then runs in a process of its own.
/// Only those that do nothing but compute and print share a sandbox.
struct RecipeBatch: Sendable {
    private struct Member: Sendable {
        let workspace: Workspace
        let source: RecipeToolchain.Source
        let name: String
        let file: BatchRules.Member

        var fileName: String { name + "." + Path(source.layout.fileName).fileExtension }
        var canShareSandbox: Bool { file.onlyComputes && workspace.check.call == nil }
    }

    /// About so many finish within the time that a shared sandbox gets.
    private static let mostInOneSandbox = 50

    let toolchain: RecipeToolchain
    let rules: BatchRules

    func work(for workspaces: [Workspace]) -> [Work] {
        let flags = toolchain.setup.flags
        guard toolchain.setup.settings.command == nil,
            flags.isEmpty || (flags.count == 2 && flags[0] == toolchain.recipe.editionFlag)
        else {
            return Work.alone(workspaces, because: "its toolchain has a command or flags that rule out batches")
        }
        let (members, others) = Work.sorting(workspaces) { workspace throws(BatchDoubt) in
            guard !workspace.check.isForTests, let source = try? toolchain.source(in: workspace),
                source.layout.problem == nil, source.otherFiles.isEmpty
            else { throw BatchDoubt("it is not a program of one file with a 'main'") }
            let name = BatchRules.prefix + workspace.folder.name
            return Member(
                workspace: workspace, source: source, name: name, file: try rules.member(source.program.text, name))
        }
        return groups(of: members).flatMap(work) + others
    }

    private func work(for members: [Member]) -> [Work] {
        Work.batches(of: members, workspace: \.workspace, fewestToSplit: 50) {
            (try? attempt($0)) ?? Work.alone($0.map(\.workspace), because: "its batch could not be built")
        }
    }

    /// The members of a group have one edition, and none mentions a name that another would lend it.
    private func groups(of members: [Member]) -> [[Member]] {
        var groups: [(members: [Member], shared: Set<String>, mentioned: Set<String>)] = []
        for member in members {
            let fitting = groups.indices.suffix(50).first {
                groups[$0].members[0].workspace.check.edition == member.workspace.check.edition
                    && member.file.mentionedNames.isDisjoint(with: groups[$0].shared)
                    && member.file.sharedNames.isDisjoint(with: groups[$0].mentioned)
            }
            let index = fitting ?? groups.count
            if fitting == nil { groups.append(([], [], [])) }
            groups[index].members.append(member)
            groups[index].shared.formUnion(member.file.sharedNames)
            groups[index].mentioned.formUnion(member.file.mentionedNames)
        }
        return groups.map(\.members)
    }

    private func attempt(_ members: [Member]) throws(Diagnostic) -> [Work] {
        let start = ContinuousClock.now
        let first = members[0]
        var files = Dictionary(uniqueKeysWithValues: members.map { ($0.fileName, $0.file.text) })
        files[first.source.layout.fileName] = rules.main(members.map(\.name))
        let folder = try first.workspace.machine.scratch.makeFolder(containing: files)
        defer { Files.removeTree(folder) }
        let result = try toolchain.compile(
            first.source.layout.fileName, with: rules.namesEachFile ? members.map(\.fileName) : [], in: folder,
            flags: toolchain.flags(for: first.workspace.check) + rules.flags, values: first.source.values)
        guard result.succeeded else {
            let log = result.text.lines
            let isBlamed = { (member: Member) in
                log.contains { $0.contains(member.fileName) && toolchain.isError($0, in: member.fileName) }
            }
            let blamed = members.contains(where: isBlamed) ? members.filter(isBlamed) : members
            let names = Set(blamed.map(\.name))
            return work(for: members.filter { !names.contains($0.name) })
                + Work.alone(blamed.map(\.workspace), because: "it did not compile in its batch")
        }
        let duration = (.now - start) / members.count
        let running = members.filter { $0.workspace.check.action == .run }
        for member in running {
            try member.workspace.write([:])
            guard link((folder / "main").string, (member.workspace.folder / "main").string) == 0 else {
                throw Diagnostic(FileError("cannot link", member.workspace.folder))
            }
        }
        let sharing = running.filter(\.canShareSandbox)
        let partCount = max(first.workspace.machine.options.cores, sharing.count / Self.mostInOneSandbox)
        return members.filter { $0.workspace.check.action != .run }.map {
            .ran($0.workspace, Evidence(build: .succeeded), duration)
        }
            + sharing.parts(partCount).map { part in .task(.normal) { runInTurn(part, after: duration) } }
            + running.filter { !$0.canShareSandbox }.map { runApart($0, after: duration) }
    }

    /// One that does not succeed here gets a sandbox of its own.
    private func runInTurn(_ members: [Member], after buildTime: Duration) -> [Work] {
        let start = ContinuousClock.now
        guard let host = members.first, let executable = toolchain.executable(of: host.source, in: host.workspace)
        else { return members.map { runApart($0, after: buildTime) } }
        let results = SharedSandbox.results(
            of: members.map(\.name), running: executable, in: host.workspace,
            timeout: members.map(\.workspace.check.timeout).min() ?? 0)
        let duration = buildTime + (.now - start) / members.count
        return members.map { member in
            guard let result = results[member.name],
                let executable = toolchain.executable(of: member.source, in: member.workspace)
            else { return runApart(member, after: buildTime) }
            defer { Files.removeTree(member.workspace.folder) }
            let run = ProgramRun(result, of: executable, in: member.workspace)
            return outcome(of: run, in: member.workspace, taking: duration)
        }
    }

    private func runApart(_ member: Member, after buildTime: Duration) -> Work {
        .task(.normal) {
            let (workspace, start) = (member.workspace, ContinuousClock.now)
            defer { Files.removeTree(workspace.folder) }
            let cases = workspace.check.call == nil ? [:] : ["cases": workspace.encodedCases]
            guard (try? workspace.write(cases.merging(["example": member.name]) { $1 })) != nil,
                let executable = toolchain.executable(of: member.source, in: workspace),
                let run = try? workspace.run(
                    executable, beside: LeasedServices(for: workspace.check, on: workspace.machine))
            else { return [.alone(workspace, because: "it could not be started from its batch")] }
            return [outcome(of: run, in: workspace, taking: buildTime + (.now - start))]
        }
    }

    private func outcome(of run: ProgramRun, in workspace: Workspace, taking duration: Duration) -> Work {
        let texts = ([run.output] + run.answers).map { String(bytes: $0) } + run.errors.map(\.text)
        guard !texts.contains(where: { $0.contains(BatchRules.prefix) || $0.contains(workspace.folder.parent.string) })
        else {
            return .alone(workspace, because: "what it printed showed a trace of its batch")
        }
        var evidence = Evidence(build: .succeeded, run: run)
        workspace.machine.launcher.noteSandbox(in: &evidence)
        return .ran(workspace, evidence, duration)
    }
}
