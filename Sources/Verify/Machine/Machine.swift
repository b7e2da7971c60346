import DocgenCaching
import DocgenChecks
import DocgenDiagnostics
import DocgenHashing
import DocgenPlatform
import DocgenProcesses
import DocgenSettings
import DocgenText

/// What the toolchains and the services of one run work with.
package final class Machine: Sendable {
    /// The time for one compilation, or for building the package.
    package static let toolSeconds = 900.0

    /// With large pages, glibc's allocator saves a compiler a third of its page faults. Other C libraries ignore this.
    private static let quickHeap = ["GLIBC_TUNABLES": "glibc.malloc.hugetlb=1:glibc.malloc.top_pad=8000000"]

    package let settings: Settings
    package let options: RunOptions
    package let secrets: Secrets
    /// Keeps the versions of toolchains and the description of the package.
    package let cache: Cache?
    package let environment: ProgramEnvironment
    package let scratch: Scratch
    package let launcher: ExampleLauncher
    package let ports: FixedPorts
    private let run = UUID()

    package init(settings: Settings, options: RunOptions) {
        self.settings = settings
        self.options = options
        let secrets = Secrets(of: settings)
        self.secrets = secrets
        cache =
            options.usesCache ? settings.cacheFolder.map { Cache(folder: $0 / "toolchains", secrets: secrets) } : nil
        environment = ProgramEnvironment(settings: settings)
        scratch = Scratch(cancellation: options.cancellation)
        launcher = ExampleLauncher(settings: settings, environment: environment, scratch: scratch)
        ports = FixedPorts(launcher: launcher, cancellation: options.cancellation)
    }

    /// A tool's answer, which holds while these files are untouched. Unless it `lasts`, it holds only for this machine's run.
    package func remembering<Failure>(
        _ question: [String], whileUnchanged files: [Path], lasts: Bool = true, _ answer: () throws(Failure) -> String
    ) throws(Failure) -> String {
        let stamps = files.compactMap { Files.status(of: $0)?.stamp }
        let lasts = lasts && !files.isEmpty && stamps.count == files.count
        let key = Digest(of: question + (lasts ? stamps : [run.uuidString]))
        return try options.answers.withLock { (answers) throws(Failure) in
            if let known = answers[key] { return known }
            let text =
                if lasts, let cache { try cache.remembering(question, whileUnchanged: files, answer) } else {
                    try answer()
                }
            answers[key] = text
            return text
        }
    }

    /// Tells `--verbose` why work is done again or in a slower way.
    package func explain(_ text: String, for check: Check? = nil) {
        let purpose = check?.id.trial == nil ? "" : "while a mistake is tried, "
        options.explain?(secrets.masking(purpose + text), check?.subject.example.location)
    }

    /// Runs a compiler or another tool of a toolchain.
    package func runTool(_ words: [String], in folder: Path, adding variables: [String: String] = [:])
        throws(Diagnostic)
        -> ProcessResult
    {
        let temporary = try scratch.supervisor().folder
        let environment = environment.ofTool(temporary: temporary).merging(Self.quickHeap) { own, _ in own }.merging(
            variables
        ) { $1 }
        let command = Command(words, environment: environment, folder: folder)
        let result = try scratch.run(command, within: TimeLimit(seconds: Self.toolSeconds), outputLimit: 64 << 20)
        // A full disk would otherwise be reported as an error in the example or the settings. A line with a double
        // quote is ignored, since it may quote the example's source.
        let noSpace = FileError("cannot write", temporary.parent, code: ENOSPC)
        if !result.succeeded, result.text.lines.contains(where: { $0.contains(noSpace.reason) && !$0.contains("\"") }) {
            throw Diagnostic(noSpace)
        }
        return result
    }
}
