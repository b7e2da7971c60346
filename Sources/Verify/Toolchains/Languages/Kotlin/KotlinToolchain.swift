import DocgenChecks
import DocgenDiagnostics
import DocgenLanguages
import DocgenMachine
import DocgenPlatform
import DocgenProcesses
import DocgenText

/// Kotlin on the JVM. A program with top-level statements is compiled as a script, and any other as a plain file.
struct KotlinToolchain: Toolchain {
    private let compiler: KotlinCompiler

    var identity: ToolchainIdentity { compiler.identity }

    init(_ setup: ToolchainSetup) throws(ToolchainError) { compiler = try KotlinCompiler(setup) }

    func build(in workspace: Workspace) throws(Diagnostic) -> Build {
        let result = try compiler.compile(try stage(workspace), in: workspace.folder)
        if result.succeeded, workspace.check.measuresLines { compiler.addProbes(to: [workspace]) }
        guard let build = build(from: result, in: workspace) else {
            throw workspace.machine.settings.toolchainFailure(
                "kotlinc exits 0 with these settings, but compiles nothing")
        }
        return build
    }

    func work(for workspaces: [Workspace]) -> [Work] {
        guard let options = workspaces.first?.machine.options else { return [] }
        let objection =
            options.batching.objection(toCount: workspaces.count)
            ?? (compiler.canStayLoaded ? nil : "the site has its own command or JVM flags for Kotlin")
        if let objection { return workspaces.map { .alone($0, because: objection) } }
        // One JVM keeps two cores busy while it warms up.
        let size = max(25, min(200, workspaces.count / options.cores + 1))
        return stride(from: 0, to: workspaces.count, by: size).map { start in
            .task(.long) { buildInOneJVM(Array(workspaces[start...].prefix(size))) }
        }
    }

    private func buildInOneJVM(_ workspaces: [Workspace]) -> [Work] {
        let start = ContinuousClock.now
        let results = (try? compiler.compileEach(workspaces.map(stage))) ?? []
        compiler.addProbes(to: zip(workspaces, results).filter { $1.succeeded && $0.check.measuresLines }.map(\.0))
        let duration = (.now - start) / workspaces.count
        return workspaces.enumerated().map { index, workspace in
            let build = index < results.count ? build(from: results[index], in: workspace) : nil
            guard let build, !build.evidence.build.hasCrashed else {
                return .alone(workspace, because: "the JVM that compiles many examples gave no result for it")
            }
            guard build.evidence.build == .succeeded || workspace.check.reportedResults.isEmpty else {
                return .alone(workspace, because: "the checks of its comments may be why it did not compile")
            }
            return .built(workspace, build, duration)
        }
    }

    private func program(in workspace: Workspace, form: KotlinForm) -> Program {
        let mark = "\"\\u001e\(Mark.start.rawValue)\""
        var program = workspace.program(
            markingStartWith: "private val docgenStart = listOf(System.out, System.err).map { it.print(\(mark)) }")
        guard workspace.check.action == .run else { return program }
        if let call = workspace.check.call {
            let bindings = workspace.boundFields.enumerated().map { "val `\($1)` = docgenCase[\($0)]\n" }.joined()
            program.append(
                harness: "public suspend fun docgenCall(docgenCase: List<String>): Any? {\n\(bindings)return (")
            program.append(call: call.expression)
            program.append(harness: ")}")
        }
        program.append(harness: form.launcher(for: workspace))
        return program
    }

    /// Writes the program, and returns the compiler's arguments for it.
    private func stage(_ workspace: Workspace) throws(Diagnostic) -> [String] {
        let form = KotlinForm(workspace.check)
        let program = program(in: workspace, form: form)
        try workspace.write([form.fileName: program.text, "cases": workspace.encodedCases])
        if workspace.check.measuresLines { try LineTable.prepare(for: program, in: workspace) }
        let paths = ["\(workspace.folder)/\(form.fileName)", "-d", "\(workspace.folder)/classes"]
        let scriptFlags = form.isScript ? ["-Xallow-any-scripts-in-source-roots", "-Xuse-fir-lt=false"] : []
        return ["-Xrender-internal-diagnostic-names"] + paths + scriptFlags
    }

    /// Nil if the compiler succeeded and made nothing. Even a file with only a comment leaves a folder of classes.
    private func build(from compilation: ProcessResult, in workspace: Workspace) -> Build? {
        let classes = workspace.folder / "classes"
        if compilation.succeeded, !classes.exists { return nil }
        let form = KotlinForm(workspace.check)
        let program = program(in: workspace, form: form)
        var result = BuildResult(compilation) { CompilerMessage.errors(in: $0, of: program, fileName: form.fileName) }
        if case .rejected(var errors) = result {
            // kotlinc cannot stop after parsing, so for `syntax` its other errors are set aside.
            if workspace.check.action == .parse { errors.removeAll { !$0.message.hasPrefix("[SYNTAX]") } }
            for index in errors.indices {
                errors[index].message = errors[index].message.cut(at: "] ")?.after ?? errors[index].message
            }
            result = errors.isEmpty ? .succeeded : .rejected(errors)
        }
        let launcher = form.packagePrefix + (form.isScript ? "Main$" : "") + "DocgenLauncher"
        let command = workspace.command(compiler.java(in: workspace) + [launcher])
        let executable = Executable(
            command: command, program: program, fileName: form.fileName, toolchainPaths: compiler.installation
        ) { run, _ in
            let lines = KotlinLines.withCode(in: program)
            run.coverage = LineTable.coverage(of: program, in: workspace, counting: lines.contains)
        }
        return Build(result, executable: executable)
    }
}
