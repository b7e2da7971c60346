import DocgenDiagnostics
import DocgenMachine
import DocgenPlatform
import DocgenProcesses
import DocgenText

/// A compiler that is started once, and then called for one example after another.
///
/// Each call is a whole compilation of its own, so no program can see another. Only the compiler's start and warm-up are
/// shared. The harness reads the arguments of each call from `0.arguments` and so on, with a null character between them.
/// It writes the status and then the messages to `0.result`.
struct LoadedCompiler: Sendable {
    private let runtime: [String]
    private let harness: HarnessFile
    private let compiler: String
    private var variables: [String: String] = [:]

    static func javac(on java: Path) -> Self {
        Self(runtime: jvm(java, optimizing: false), harness: .jvmCompileEach, compiler: "javac")
    }

    static func kotlinc(in home: Path, on java: Path, forMany isLong: Bool) -> Self {
        let options = ["-Dkotlin.environment.keepalive=true", "-cp", "\(home)/lib/kotlin-compiler.jar"]
        return Self(runtime: jvm(java, optimizing: isLong) + options, harness: .jvmCompileEach, compiler: "kotlinc")
    }

    static func tsc(_ program: Path, on node: NodeToolchain) -> Self {
        let library = (program.resolved ?? program).parent.parent / "lib/typescript.js"
        return Self(runtime: node.words, harness: .nodeCompileEach, compiler: library.string, variables: node.variables)
    }

    /// A JVM's optimizer pays off only in a long run.
    private static func jvm(_ java: Path, optimizing: Bool) -> [String] {
        [java.string, "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xmx2g"]
            + (optimizing ? [] : ["-XX:TieredStopAtLevel=1"])
    }

    /// The files in the requests need absolute paths. The result is short if the harness stopped early or cannot run.
    func compile(_ requests: [[String]], on machine: Machine) throws(Diagnostic) -> [ProcessResult] {
        let files = requests.enumerated().map { ("\($0).arguments", $1.joined(separator: "\0")) }
        let folder = try machine.scratch.makeFolder(containing: Dictionary(uniqueKeysWithValues: files))
        defer { Files.removeTree(folder) }
        // In the working folder, javac could take it for a class that an example mentions.
        try Files.write(harness.file, in: folder / "harness")
        _ = try machine.runTool(runtime + ["harness/" + harness.rawValue, compiler], in: folder, adding: variables)
        var runs: [ProcessResult] = []
        while let result = try? Files.read(folder / "\(runs.count).result"),
            let (status, text) = String(bytes: result).cut(at: "\n"), let code = Int32(status)
        {
            runs.append(ProcessResult(ending: .exited(code), errors: Array(text.utf8)))
        }
        return runs
    }
}
