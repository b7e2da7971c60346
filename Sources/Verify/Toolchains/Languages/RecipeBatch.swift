import DocgenChecks
import DocgenDiagnostics
import DocgenLanguages
import DocgenMachine
import DocgenPlatform
import DocgenProcesses
import DocgenServices
import DocgenSettings
import DocgenText

/// Compiles many examples as one executable, by their language's `BatchRules`. Each then runs as it would alone, with a
/// process, folders and a sandbox of its own.
struct RecipeBatch: Sendable {
    private struct Member: Sendable {
        let workspace: Workspace
        let source: RecipeToolchain.Source
        let name: String
        let file: BatchRules.Member

        var fileName: String { name + "." + Path(source.layout.fileName).fileExtension }
    }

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
        return try members.map { member throws(Diagnostic) in
            let workspace = member.workspace
            guard workspace.check.action == .run else { return .ran(workspace, Evidence(build: .succeeded), duration) }
            try workspace.write(["example": member.name])
            if workspace.check.call != nil { try workspace.write(["cases": workspace.encodedCases]) }
            guard link((folder / "main").string, (workspace.folder / "main").string) == 0 else {
                throw Diagnostic(FileError("cannot link", workspace.folder))
            }
            return .task(.normal) { [run(member, after: duration)] }
        }
    }

    private func run(_ member: Member, after buildTime: Duration) -> Work {
        let (workspace, start) = (member.workspace, ContinuousClock.now)
        defer { Files.removeTree(workspace.folder) }
        guard let executable = toolchain.executable(of: member.source, in: workspace),
            let run = try? workspace.run(
                executable, beside: LeasedServices(for: workspace.check, on: workspace.machine))
        else { return .alone(workspace, because: "it could not be started from its batch") }
        let texts = ([run.output] + run.answers).map { String(bytes: $0) } + run.errors.map(\.text)
        guard !texts.contains(where: { $0.contains(BatchRules.prefix) || $0.contains(workspace.folder.parent.string) })
        else {
            return .alone(workspace, because: "what it printed showed a trace of its batch")
        }
        var evidence = Evidence(build: .succeeded, run: run)
        workspace.machine.launcher.noteSandbox(in: &evidence)
        return .ran(workspace, evidence, buildTime + (.now - start))
    }
}
