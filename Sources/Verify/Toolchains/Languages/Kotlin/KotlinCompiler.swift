import DocgenChecks
import DocgenDiagnostics
import DocgenLanguages
import DocgenMachine
import DocgenPlatform
import DocgenProcesses
import DocgenSettings
import DocgenText

/// `kotlinc` and the JVM that it runs on.
struct KotlinCompiler: Sendable {
    private(set) var identity: ToolchainIdentity
    /// A site's own command may do more than start the compiler, so only the usual one is bypassed.
    let canStayLoaded: Bool

    private let machine: Machine
    private let launcher: [String]
    private let flags: [String]
    private let variables: [String: String]
    private let home: Path
    private let javaProgram: Path
    private let libraries: [String]

    init(_ setup: ToolchainSetup) throws(ToolchainError) {
        machine = setup.machine
        let command = try setup.command(usually: ToolInquiry.kotlinc.program)
        let prefix = (Path(command[0]).resolved ?? Path(command[0])).parent.parent
        let usualHome = [prefix, prefix / "libexec/kotlin", prefix / "libexec"].first {
            ($0 / "lib/kotlin-compiler.jar").exists
        }
        javaProgram = try Self.selectJava(setup, orIn: prefix)
        var variables = ["JAVACMD": javaProgram.string]
        // conda-forge's launcher finds the compiler through this.
        if usualHome == prefix / "libexec/kotlin" { variables["CONDA_PREFIX"] = prefix.string }
        self.variables = variables

        let tool: Tool
        if let usualHome {
            // Asking takes seconds, so the answer is kept while neither the compiler nor the JVM's library changes.
            let answer = try setup.remembering(
                command + ToolInquiry.kotlinc.questions.joined(), adding: variables,
                whileUnchanged: [usualHome / "lib/kotlin-compiler.jar", javaProgram.javaModules])
            tool = try Tool(command, answering: .kotlinc, with: answer)
            try tool.requireSupportedVersion()
        } else {
            tool = try setup.select(.kotlinc, adding: variables)
        }
        let stated = ToolInquiry.kotlinc.location(tool.answer).map { Path($0).parent.parent }
        guard let home = stated ?? usualHome else {
            throw .missing("'kotlinc' does not say where it is installed", details: tool.answer.lines.suffix(5))
        }
        self.home = home
        launcher = tool.words
        identity = tool.identity
        identity.flagAgainstAssertions = setup.flags.first { $0 == "-Xassertions=always-disable" }
        canStayLoaded =
            setup.settings.command == nil && !setup.flags.contains { $0.hasPrefix("-J") || $0.hasPrefix("-D") }

        libraries = setup.settings.paths.flatMap { input in
            let jars = ((try? Files.names(in: input.path)) ?? []).filter { $0.hasSuffix(".jar") }
            return [input.path.string] + jars.map { (input.path / $0).string }
        }
        flags = setup.flags + (libraries.isEmpty ? [] : ["-classpath", libraries.joined(separator: ":")])
    }

    /// The `java` of a JDK, and not a stub or a shim that would choose one anew for each example.
    private static func selectJava(_ setup: ToolchainSetup, orIn prefix: Path) throws(ToolchainError) -> Path {
        let places = [
            setup.machine.environment.ofUser["JAVA_HOME"].map { $0 + "/bin/java" }, "java", "\(prefix)/bin/java",
        ]
        guard let java = places.lazy.compactMap({ $0.flatMap(setup.machine.environment.locate) }).first else {
            throw .missing("'java' is not installed")
        }
        guard !java.javaModules.exists else { return java }
        return try setup.askInRoot([java.string], .java).location ?? java
    }

    var installation: [Path] { [home] + javaProgram.installation }

    /// Puts probes into the classes of some workspaces, and fills their tables of lines. It takes a JDK; where it
    /// fails, the classes stay as they were.
    func addProbes(to workspaces: [Workspace]) {
        guard !workspaces.isEmpty,
            let folder = try? machine.scratch.makeFolder(containing: HarnessFile.kotlinProbes.file)
        else { return }
        let options = ["-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", "-cp", "\(home)/lib/kotlin-compiler.jar"]
        _ = try? machine.runTool(
            [javaProgram.string] + options + ["Probes.java"] + workspaces.map(\.folder.string), in: folder)
    }

    /// The command that runs compiled classes, up to the main class's name.
    func java(in workspace: Workspace) -> [String] {
        let runtime = ["kotlin-stdlib", "kotlin-script-runtime", "kotlin-reflect"].map { "\(home)/lib/\($0).jar" }
        return [
            javaProgram.string, "-ea", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData",
            "-Djava.io.tmpdir=\(workspace.exampleFolders.temporary)", "-Ddocgen.lines=\(workspace.lineFile)",
            "-Duser.home=\(workspace.homeFolder)", "-Dfile.encoding=UTF-8", "-cp",
            (["\(workspace.folder)/measured", "\(workspace.folder)/classes"] + runtime + libraries).joined(
                separator: ":"),
        ]
    }

    func compile(_ arguments: [String], in folder: Path) throws(Diagnostic) -> ProcessResult {
        // A JVM that compiles one example ends before its optimizer would pay off.
        let options = canStayLoaded ? ["-J-XX:TieredStopAtLevel=1"] : []
        return try machine.runTool(launcher + options + flags + arguments, in: folder, adding: variables)
    }

    /// Runs the compiler once for each list of arguments, in one JVM.
    func compileEach(_ requests: [[String]]) throws(Diagnostic) -> [ProcessResult] {
        try LoadedCompiler.kotlinc(in: home, on: javaProgram, forMany: requests.count >= 50)
            .compile(requests.map { ["-kotlin-home", home.string] + flags + $0 }, on: machine)
    }
}

extension Path {
    /// The library of the runtime whose `java` this is.
    fileprivate var javaModules: Path { (resolved ?? self).parent.parent / "lib/modules" }
}
