import DocgenChecks
import DocgenDiagnostics
import DocgenLanguages
import DocgenMachine
import DocgenPlatform
import DocgenProcesses
import DocgenSettings
import DocgenText

/// Compiles and runs any language that describes itself with a `Recipe`.
struct RecipeToolchain: Toolchain {
    private(set) var identity: ToolchainIdentity
    let recipe: Recipe
    let setup: ToolchainSetup
    private let tool: Tool
    private var companion: Path?
    private var node: NodeToolchain?
    private var package: (any LanguagePackage)?
    private let packageUse = Once<PackageUse, Diagnostic>()

    init(_ given: ToolchainSetup) throws(ToolchainError) {
        guard let recipe = given.language.recipe else { throw .missing("docgen has no recipe for \(given.name)") }
        self.recipe = recipe
        // A language that runs nothing has no tool but that of its base.
        setup = recipe.start == nil ? given.orBase : given
        if case .node = recipe.start { node = try NodeToolchain(setup.base) }
        // A value with a place to fill in is known only once there is an example.
        let variables = recipe.variables.filter { !$0.value.contains("{") }.merging(node?.variables ?? [:]) { $1 }
        tool = try setup.select(recipe.tool, adding: variables)
        switch recipe.start {
        case .companion(let name, _):
            let program = tool.location ?? Path(tool.words[0])
            guard let found = given.machine.environment.locate(name, beside: program.resolved ?? program) else {
                throw .missing("'\(name)' is not installed")
            }
            companion = found
        case .tool: try setup.requireRunning(recipe.selfTest, named: "self-test", by: tool.words + setup.flags)
        case .itself, .node, .none: break
        }
        identity = ToolchainIdentity(name: tool.name, fingerprint: tool.release + (node?.identity.name ?? ""))
        identity.mode = node?.identity.name
        identity.programs = tool.identity.programs + (node?.identity.programs ?? [])
        guard let folder = given.settings.package?.path else { return }
        do throws(Diagnostic) {
            if given.name == Language.rust.name {
                package = try CargoPackage(in: folder, setup: setup, compiler: tool)
            } else {
                package = try GoModule(in: folder, setup: setup, compiler: tool)
            }
        } catch {
            throw .machine(error)
        }
        identity.packageSources = package?.sources ?? []
    }

    /// A check as the files that its compiler reads.
    struct Source {
        let program: Program
        let layout: Recipe.Layout
        /// What the recipe's texts are filled with.
        let values: [String: String]
        /// The further files that the calls need.
        let otherFiles: [String: String]
    }

    func build(in workspace: Workspace) throws(Diagnostic) -> Build {
        let source = try stage(workspace)
        let run = try compile(
            source.layout.fileName, with: Array(source.otherFiles.keys), in: workspace.folder,
            flags: flags(for: workspace.check) + source.layout.flags, values: source.values)
        return build(of: source, in: workspace, from: run)
    }

    /// Writes the program and its harness.
    func stage(_ workspace: Workspace) throws(Diagnostic) -> Source {
        let source = try source(in: workspace)
        try workspace.write(
            source.otherFiles.merging([source.layout.fileName: source.program.text, "cases": workspace.encodedCases]) {
                $1
            })
        try node?.prepare(workspace, addingPackages: setup.settings.paths.map(\.path))
        return source
    }

    func build(of source: Source, in workspace: Workspace, from run: ProcessResult) -> Build {
        // Each compiler has its own status for a rejection.
        let status: Int32 = if case .exited(let status) = run.ending { status } else { 1 }
        let result = BuildResult(run, rejectionStatus: status) { errors(in: $0, of: source) }
        // The compiler's own errors say more, if it has any.
        if let problem = source.layout.problem, result == .succeeded || result.hasCrashed {
            return Build(.rejected([CompilerError(problem, at: .harness)]))
        }
        return executable(of: source, in: workspace).map { Build(result, executable: $0) } ?? Build(result)
    }

    func work(for workspaces: [Workspace]) -> [Work] {
        if let rules = recipe.batch { return RecipeBatch(toolchain: self, rules: rules).work(for: workspaces) }
        let compiler: LoadedCompiler? =
            switch recipe.loadable {
            case .javac: companion.map(LoadedCompiler.javac)
            case .tsc: node.map { .tsc(Path(tool.words[0]), on: $0) }
            case nil: nil
            }
        guard let compiler else { return workspaces.map { .alone($0, because: nil) } }
        guard setup.settings.command == nil, setup.flags.isEmpty, tool.isStartedDirectly else {
            return Work.alone(workspaces, because: "its toolchain has a wrapper or flags that rule out batches")
        }
        return Work.batches(of: workspaces, workspace: \.self, fewestToSplit: 25) { buildEach($0, by: compiler) }
    }

    func source(in workspace: Workspace) throws(Diagnostic) -> Source {
        let check = workspace.check
        var values = [
            "folder": workspace.folder.string, "paths": setup.paths.joined(separator: ":"),
            "cache": try setup.buildCache().string,
            "home": workspace.homeFolder, "temporary": workspace.exampleFolders.temporary.string,
        ].merging(Mark.placeholders) { $1 }
        var program = workspace.program(markingStartWith: recipe.markOfStart.filling(values))
        let use: Recipe.Use = check.action != .run ? .compiling : check.call == nil ? .running : .answering
        let layout = recipe.arrange(&program, Recipe.Purpose(use, isForTests: check.isForTests))
        values.merge(["file": layout.fileName, "entry": layout.entry, "main": layout.callOfMain]) { $1 }
        values.merge(layout.values) { $1 }
        let otherFiles = appendCalls(to: &program, in: workspace, values: values)
        program.append(harness: layout.ending)
        return Source(program: program, layout: layout, values: values, otherFiles: otherFiles)
    }

    /// What the compiler prints has the files' own names, wherever it ran.
    func compile(_ file: String, with others: [String], in folder: Path, flags: [String], values: [String: String])
        throws(Diagnostic) -> ProcessResult
    {
        let variables = recipe.variables.mapValues { $0.filling(values) }
            .merging(node?.variables ?? tool.variables) { $1 }
        let packageUse = try packageUse.value { () throws(Diagnostic) in try package?.build() ?? PackageUse() }
        var arguments = words(recipe.check, values, flags: flags + packageUse.flags) + others
        if packageUse.folder != nil {
            let ownFiles = Set(["main", file] + others)
            arguments = arguments.map { ownFiles.contains($0) ? (folder / $0).string : $0 }
        }
        let run = try setup.machine.runTool(
            tool.words + arguments, in: packageUse.folder ?? folder,
            adding: variables.merging(packageUse.variables) { $1 })
        guard packageUse.folder != nil else { return run }
        let lines = run.text.lines.map { $0.cut(at: "\(folder.parent.name)/\(folder.name)/")?.after ?? $0 }
        return ProcessResult(ending: run.ending, errors: Array(lines.joined(separator: "\n").utf8))
    }

    /// Nil if the language runs nothing.
    func executable(of source: Source, in workspace: Workspace) -> Executable? {
        let (check, program, layout) = (workspace.check, source.program, source.layout)
        guard var command = command(in: workspace, values: source.values) else { return nil }
        command.words += layout.arguments
        return Executable(
            command: command, program: program, fileName: layout.fileName,
            toolchainPaths: (node?.installation ?? tool.installation) + identity.packageSources
        ) { [recipe] run, _ in
            // The runner of the tests knows which of their failures are meant.
            guard !check.isForTests else {
                if recipe.signOfNoTests.map(String(bytes: run.output).contains) == true {
                    run.blindSpot = .init(
                        "none of its tests ran", at: nil,
                        remedy: "a test that is ignored, or inside a function, does not run")
                }
                return
            }
            let lines = run.errors
            run.reportedFailures += lines.indices.filter { recipe.reportsFailure(lines[$0].text) }.map { index in
                .init(lines[index].text, at: lines[index...].lazy.compactMap(\.mention?.position).first)
            }
        }
    }

    /// Returns the further source files that the calls need.
    private func appendCalls(to program: inout Program, in workspace: Workspace, values: [String: String])
        -> [String: String]
    {
        guard let call = workspace.check.call, let calls = recipe.calls,
            let (before, after) = calls.template.cut(at: "{call}")
        else { return [:] }
        let fields = workspace.boundFields
        var values = values
        values["parameters"] = fields.map { calls.parameter.filling(["name": $0]) }.joined(separator: ", ")
        values["arguments"] = fields.indices.map { calls.argument.filling(["index": String($0)]) }.joined(
            separator: ", ")
        // What follows the call stays on its line, since Go would end the statement at a line break.
        let (ending, rest) = after.cut(at: "\n") ?? (after, "")
        program.append(harness: before.filling(values))
        program.append(call: call.expression + ending)
        program.append(harness: rest.filling(values))
        return calls.sources.mapValues { $0.filling(values) }
    }

    private func command(in workspace: Workspace, values: [String: String]) -> Command? {
        switch recipe.start {
        case .itself(let name): workspace.command([(workspace.folder / name).string])
        case .tool(let arguments): workspace.command(tool.words + words(arguments, values), adding: tool.variables)
        case .companion(_, let arguments): companion.map { workspace.command([$0.string] + words(arguments, values)) }
        case .node(let name): node?.command(running: name, in: workspace, flags: ["--enable-source-maps"])
        case nil: nil
        }
    }

    /// The site's flags, the usual ones that it does not give, and the example's edition in the place of any other.
    func flags(for check: Check) -> [String] {
        var flags = setup.flags
        var usual = recipe.usualFlags
        if let flag = recipe.editionFlag, let edition = check.edition {
            usual[flag] = edition
            if let index = flags.firstIndex(of: flag) { flags.removeSubrange(index..<min(index + 2, flags.count)) }
            flags.removeAll { $0.hasPrefix(flag + "=") }
        }
        return usual.sorted { $0.key < $1.key }.filter { flag, _ in !flags.contains { $0.components("=")[0] == flag } }
            .flatMap { [$0, $1] } + flags
    }

    func words(_ arguments: [String], _ values: [String: String], flags: [String]? = nil) -> [String] {
        arguments.flatMap { $0 == "{flags}" ? flags ?? setup.flags : [$0.filling(values)] }
    }

    /// Whether a line of the compiler's reports an error in a file.
    func isError(_ line: String, in file: String) -> Bool {
        recipe.errorForms.contains { line.values(in: $0.filling(["file": file])) != nil }
    }

    private func errors(in log: [String], of source: Source) -> [CompilerError] {
        let forms = recipe.errorForms.map { $0.filling(source.values) }
        var errors: [CompilerError] = []
        for line in log {
            if let found = forms.lazy.compactMap(line.values).first {
                let message = (found["message"] ?? "") + (found["code"].map { " (\($0))" } ?? "")
                let origin = found["line"].map { source.program.origin(ofLine: Int($0)) } ?? .end
                errors.append(CompilerError(message, at: origin, column: found["column"].flatMap { Int($0) }))
            } else if recipe.errorDetails.contains(where: line.hasPrefix), !errors.isEmpty {
                errors[errors.count - 1].message += ": " + (line.cut(at: ":")?.after ?? line).trimmed
            }
        }
        return errors
    }
}

extension Workspace {
    /// For the JVM, which asks the system for the home folder and ignores `HOME`.
    var homeFolder: String { command([]).environment["HOME"] ?? exampleFolders.home.string }
}

extension String {
    /// What stands in this line where the form has a `{name}`; nil if the line has another form.
    fileprivate func values(in form: String) -> [String: String]? {
        let pieces = form.components("{")
        guard var rest = removingPrefix(pieces[0]) else { return nil }
        var values: [String: String] = [:]
        for (name, literal) in pieces.dropFirst().compactMap({ $0.cut(at: "}") }) {
            guard let (value, after) = literal.isEmpty ? (rest, "") : rest.cut(at: literal) else { return nil }
            values[name] = value
            rest = after
        }
        return values
    }
}
