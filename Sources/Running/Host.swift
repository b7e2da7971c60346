import DocgenContent
import DocgenDiagnostics
import DocgenPlatform
import DocgenProcesses
import DocgenSandbox
import DocgenText

/// The environment, temporary folder and sandbox of one run. Nothing is started or created until it is needed.
final class Host: Sendable {
    /// The time for one compilation, or for building the package.
    static let toolSeconds = 900.0

    /// What toolchains and their version managers need to be found.
    private static let toolVariables = [
        "CONDA_PREFIX", "DEVELOPER_DIR", "SDKROOT", "TOOLCHAINS", "SWIFTLY_HOME_DIR", "SWIFTLY_BIN_DIR",
        "SWIFTLY_TOOLCHAINS_DIR", "JAVA_HOME", "PYENV_ROOT", "PYENV_VERSION", "ASDF_DATA_DIR", "VOLTA_HOME",
        "PKG_CONFIG_PATH", "XDG_CACHE_HOME", "LD_LIBRARY_PATH", "GOROOT", "RUSTUP_HOME", "RUSTUP_TOOLCHAIN",
        "CARGO_HOME",
    ]

    let settings: Settings
    let jobs: Int
    /// Caches the versions of toolchains and the description of the package.
    let cache: Cache?
    let cancellation: Cancellation
    let userEnvironment = ProcessInfo.processInfo.environment

    private let lazySupervisor = Once<Supervisor, FileError>()
    private let lazyDigest = Once<String, Never>()
    private let lazySandbox = Once<(Sandbox, readable: [Path]), Diagnostic>()
    private let folderCount = Locked(0)

    init(settings: Settings, jobs: Int, usesCache: Bool, cancellation: Cancellation) {
        self.settings = settings
        self.jobs = jobs
        cache = usesCache ? settings.cacheFolder.map { Cache(folder: $0 / "toolchains") } : nil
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

    private var searchPath: String { userEnvironment["PATH"] ?? "/usr/local/bin:/usr/bin:/bin" }

    /// All that an example sees of the user's environment, so that no secret is printed by accident.
    func environment(temporary: Path) -> [String: String] {
        var variables = [
            "PATH": searchPath, "HOME": userEnvironment["HOME"] ?? temporary.string, "TMPDIR": temporary.string,
            "LANG": "C.UTF-8", "TZ": "UTC",
        ]
        for name in settings.examples.passedVariables { variables[name] = userEnvironment[name] ?? variables[name] }
        return variables
    }

    /// Runs a compiler or another tool of a toolchain.
    func runTool(_ words: [String], in folder: Path, adding variables: [String: String] = [:]) throws(Diagnostic)
        -> ProcessResult
    {
        var environment = environment(temporary: try supervisor().folder)
        for name in Self.toolVariables { environment[name] = userEnvironment[name] }
        environment.merge(variables) { $1 }
        let command = Command(words, environment: environment, folder: folder)
        let result = try run(command, seconds: Self.toolSeconds, outputLimit: 64 << 20)
        // A full disk would otherwise be reported as an error in the example or the settings. A line with a double
        // quote is ignored, since it may quote the example's source.
        let noSpace = FileError("cannot write", try supervisor().folder.parent, code: ENOSPC)
        if !result.succeeded, result.text.lines.contains(where: { $0.contains(noSpace.reason) && !$0.contains("\"") }) {
            throw Diagnostic(noSpace)
        }
        return result
    }

    /// Nil if the site asks for none.
    func sandbox() throws(Diagnostic) -> (Sandbox, readable: [Path])? {
        guard settings.examples.usesSandbox else { return nil }
        return try lazySandbox.value { () throws(Diagnostic) in
            let sandbox = try Sandbox(choosing: userEnvironment, locate: locate, supervisor: try supervisor())
            return (sandbox, [settings.root, settings.content] + ExampleInputs.allPaths(of: settings))
        }
    }

    var sandboxName: String? { (try? sandbox())?.0.name }

    /// Runs an example's program, inside the sandbox if there is one. It may then reach only these paths and ports.
    func runExample(
        _ command: Command, seconds: Double, outputLimit: Int, writingIn writable: [Path], reading toolchains: [Path],
        ports: [UInt16]
    ) throws(Diagnostic) -> ProcessResult {
        guard let (sandbox, site) = try sandbox() else {
            return try run(command, seconds: seconds, outputLimit: outputLimit)
        }
        var permissions = Sandbox.Permissions()
        permissions.writable = writable
        permissions.readable = site
        permissions.toolchains = toolchains
        permissions.ports = ports
        return try sandbox.run(command, with: permissions, seconds: seconds, outputLimit: outputLimit)
    }

    func run(_ command: Command, seconds: Double, outputLimit: Int) throws(Diagnostic) -> ProcessResult {
        let supervisor = try supervisor()
        return try reporting { () throws(FileError) in
            try supervisor.run(command, seconds: seconds, outputLimit: outputLimit)
        }
    }
}

/// Runs `body`, and turns a `FileError` into a `Diagnostic` that blames the setup.
func reporting<Value>(_ body: () throws(FileError) -> Value) throws(Diagnostic) -> Value {
    do { return try body() } catch { throw Diagnostic(error) }
}
