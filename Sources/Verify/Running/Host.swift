import DocgenChecks
import DocgenDiagnostics
import DocgenPlatform
import DocgenProcesses
import DocgenSandbox
import DocgenSettings
import DocgenText

/// The environment, temporary folder and sandbox of one run. Nothing is started or created until it is needed.
final class Host: Sendable {
    /// The time for one compilation, or for building the package.
    static let toolSeconds = 900.0

    let settings: Settings
    let jobs: Int
    /// Caches the versions of toolchains and the description of the package.
    let cache: Cache?
    let cancellation: Cancellation
    let userEnvironment = ProcessInfo.processInfo.environment
    let installedTools: InstalledTools
    let secrets: Secrets
    let usedPorts = Locked<Set<UInt16>>([])
    let lazySandbox = Once<Sandbox, Diagnostic>()

    private let lazySupervisor = Once<Supervisor, FileError>()
    private let lazyDigest = Once<String, Never>()
    private let folderCount = Locked(0)

    init(settings: Settings, jobs: Int, usesCache: Bool, cancellation: Cancellation) {
        self.settings = settings
        self.jobs = jobs
        let secrets = Secrets(of: settings)
        self.secrets = secrets
        installedTools = InstalledTools(in: userEnvironment)
        cache = usesCache ? settings.cacheFolder.map { Cache(folder: $0 / "toolchains", secrets: secrets) } : nil
        self.cancellation = cancellation
    }

    /// How many of the jobs can compute at once. Splitting a batch further would only start more compilers.
    var cores: Int { min(jobs, Worker.coreCount) }

    func finish() { lazySupervisor.existing?.finish() }

    /// The digest of docgen's own file. If that cannot be read, no pass is ever found again.
    var docgenDigest: String {
        lazyDigest.value {
            guard let file = executableFile else { return UUID().uuidString }
            let digest = { Digest(ofFile: file)?.text ?? UUID().uuidString }
            return cache?.remembering(["docgen"], whileUnchanged: [file], digest) ?? digest()
        }
    }

    func supervisor() throws(Diagnostic) -> Supervisor {
        do {
            return try lazySupervisor.value { () throws(FileError) in try Supervisor(cancellation: cancellation) }
        } catch {
            var problem = Diagnostic(error)
            problem.hint = "examples are built under TMPDIR; set it to a folder that can be written"
            throw problem
        }
    }

    /// A path in the temporary folder that nothing else uses.
    func freshPath() throws(Diagnostic) -> Path {
        let number = folderCount.withLock { count in
            count += 1
            return count
        }
        return try supervisor().folder / String(number)
    }

    /// Where a compiler keeps what it has built: beside the cache if there is one, and otherwise for this run only.
    func buildCache(for language: String) throws(Diagnostic) -> Path {
        guard let cache else { return try supervisor().folder / "builds-\(language)" }
        return cache.folder.parent / "builds" / language
    }

    func makeFolder(containing files: [String: String] = [:]) throws(Diagnostic) -> Path {
        let folder = try freshPath()
        try write(files, in: folder)
        return folder
    }

    func write(_ files: [String: String], in folder: Path) throws(Diagnostic) {
        try reporting { () throws(FileError) in
            try Files.makeFolder(folder)
            for (name, text) in files { try Files.write(Array(text.utf8), to: folder / name) }
        }
    }

    /// A fault of a toolchain's settings that shows only when it is used.
    func settingsFailure(_ message: String, details: [String] = []) -> Diagnostic {
        .error(
            .toolchainBroken, message, at: settings.file.map { Location($0) }, details: Excerpt.of(details),
            fault: .setup
        )
    }

    func locate(_ program: String) -> Path? { Command.locate(program, from: settings.root, searchPath: searchPath) }

    /// A program of the same installation as another, or else of the search path.
    func locate(_ name: String, beside other: Path) -> Path? {
        [other, other.resolved ?? other].lazy.compactMap { self.locate("\($0.parent)/\(name)") }.first ?? locate(name)
    }

    /// Runs a compiler or another tool of a toolchain.
    func runTool(_ words: [String], in folder: Path, adding variables: [String: String] = [:]) throws(Diagnostic)
        -> ProcessResult
    {
        let environment = environment(temporary: try supervisor().folder).merging(variables) { $1 }
        let command = Command(words, environment: environment, folder: folder)
        let result = try run(command, within: TimeLimit(seconds: Self.toolSeconds), outputLimit: 64 << 20)
        // A full disk would otherwise be reported as an error in the example or the settings. A line with a double
        // quote is ignored, since it may quote the example's source.
        let noSpace = FileError("cannot write", try supervisor().folder.parent, code: ENOSPC)
        if !result.succeeded, result.text.lines.contains(where: { $0.contains(noSpace.reason) && !$0.contains("\"") }) {
            throw Diagnostic(noSpace)
        }
        return result
    }

    func run(_ command: Command, within limit: TimeLimit, outputLimit: Int) throws(Diagnostic) -> ProcessResult {
        let supervisor = try supervisor()
        return try reporting { () throws(FileError) in
            try supervisor.run(command, within: limit, outputLimit: outputLimit)
        }
    }
}

/// Runs `body`, and turns a `FileError` into a `Diagnostic` that blames the setup.
func reporting<Value>(_ body: () throws(FileError) -> Value) throws(Diagnostic) -> Value {
    do { return try body() } catch { throw Diagnostic(error) }
}
