import DocgenPlatform
import DocgenTestSupport
import DocgenText
import Foundation

/// The settings of most sites here: shell examples start in milliseconds.
let shellOn = "examples:\n  languages: [sh]\n"
/// For a test that watches an example through the files that it writes.
let shellOutsideSandbox = shellOn + "  sandbox: false\n"

/// What a finished docgen did.
struct Run {
    /// The exit code, or the negated number of the signal that ended it.
    let code: Int32
    let out: String
    let err: String

    /// The place of each error, as in `content/a.md:3`.
    var errorPlaces: [String] {
        err.lines.compactMap { $0.cut(at: ": error: ")?.before.components(":").prefix(2).joined(separator: ":") }
    }
}

/// The built binary, running in a site's folder. It is killed if the test lets go of it.
final class Launch {
    static let binary: String = {
        let bundle = Bundle(for: Launch.self).bundleURL
        return (bundle.pathExtension == "xctest" ? bundle.deletingLastPathComponent() : bundle).path + "/docgen"
    }()

    /// Held so that the folder outlasts the process.
    private let site: TemporarySite
    private let streams: TemporarySite
    private var process: pid_t = 0
    private var isRunning = true

    /// Runs a line of shell in which `$docgen` is the binary.
    init(_ line: String, in site: TemporarySite) throws {
        self.site = site
        streams = try TemporarySite(settings: nil, ["out": "", "err": ""])
        let script =
            #"cd "$1"; docgen=$2; unset ${!GITHUB_@} NO_COLOR; exec </dev/null >>"$3/out" 2>>"$3/err"; "# + line
        let words = ["bash", "-c", script, "bash", site.root.string, Self.binary, streams.root.string]
        let variables = ProcessInfo.processInfo.environment.map { "\($0.key)=\($0.value)" }
        let arguments = words.map { strdup($0) }
        let environment = variables.map { strdup($0) }
        defer { for pointer in arguments + environment { free(pointer) } }
        #if canImport(Darwin)
            var attributes: posix_spawnattr_t?
        #else
            var attributes = posix_spawnattr_t()
        #endif
        // The threads that run tests block signals, and a child would inherit that.
        var none = sigset_t()
        sigemptyset(&none)
        posix_spawnattr_init(&attributes)
        defer { posix_spawnattr_destroy(&attributes) }
        posix_spawnattr_setsigmask(&attributes, &none)
        posix_spawnattr_setflags(&attributes, Int16(POSIX_SPAWN_SETSIGMASK))
        let failure = posix_spawnp(&process, "bash", nil, &attributes, arguments + [nil], environment + [nil])
        isRunning = failure == 0
        guard isRunning else { throw FileError("cannot run", Path(Self.binary), code: failure) }
    }

    deinit {
        guard isRunning else { return }
        send(SIGKILL)
        waitpid(process, nil, 0)
    }

    var out: String { (try? streams.read("out")) ?? "" }
    /// Without the lines of progress that a slow machine adds.
    var err: String {
        let text = (try? streams.read("err")) ?? ""
        return text.replacingOccurrences(
            of: #"(?m)^(Preparing|[\w ]+: \d+ of \d+) \(\d+ s\)\n"#, with: "", options: .regularExpression)
    }

    func send(_ signal: Int32) { kill(process, signal) }

    func wait() -> Run {
        var status: Int32 = 0
        while waitpid(process, &status, 0) < 0, errno == EINTR {}
        isRunning = false
        return Run(code: status & 0x7F == 0 ? status >> 8 : -(status & 0x7F), out: out, err: err)
    }
}

extension TemporarySite {
    /// Starts docgen with these arguments, after some lines of shell.
    func start(_ arguments: String, after setup: String = ":") throws -> Launch {
        try Launch(#"\#(setup); exec "$docgen" \#(arguments)"#, in: self)
    }

    @discardableResult func docgen(_ arguments: String, after setup: String = ":") throws -> Run {
        try start(arguments, after: setup).wait()
    }

    func has(_ name: String) -> Bool { Files.status(of: root / name) != nil }
}

/// Whether a condition comes true. The limit is only there so that a broken test ends.
func eventually(_ condition: () throws -> Bool) rethrows -> Bool {
    let limit = ContinuousClock.now + .seconds(60)
    while try !condition() {
        guard ContinuousClock.now < limit else { return false }
        usleep(500)
    }
    return true
}
