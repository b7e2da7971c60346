import DocgenContent
import DocgenDiagnostics
import DocgenProcesses
import DocgenText

/// The table of languages. A name that is not built in belongs to one of the site's runners.
func languageType(named name: String) -> any Language.Type {
    switch BuiltInLanguage(rawValue: name) {
    case .swift: SwiftLanguage.self
    case .python: Python.self
    case .javascript: JavaScript.self
    case .kotlin: Kotlin.self
    case .sh: Shell.self
    case .json: JSON.self
    case nil: SiteRunner.self
    }
}

/// One language. The type knows its text; an instance is its toolchain on this machine.
protocol Language: Sendable {
    /// The mode that a fence's words come to. With no compiler, `no_run` can only parse.
    static func mode(for asked: FenceOptions.Mode) -> FenceOptions.Mode
    /// Whether the code takes over the program's start, so that nothing can run after it.
    static func ownsEntryPoint(_ code: String) -> Bool
    static func names(declaredIn code: String) -> Names
    static func names(usedBy call: String) -> Names
    /// Makes one program of several examples' lines, such as by moving their imports.
    static func join(_ program: inout Program)

    /// Finds the toolchain. It may ask for a version, and compiles nothing.
    init(_ setup: ToolchainSetup) throws(MissingToolchain)
    var identity: ToolchainIdentity { get }

    /// The example's program, with the code that marks where its own part starts and that answers its vectors.
    func instrumented(_ trial: Trial) -> Program
    /// Writes the program to the trial's folder, and compiles or parses it as far as its mode needs.
    func build(_ trial: Trial) throws(Diagnostic) -> Build
    /// The lines that conditional compilation kept out of a build that succeeded.
    func omission(from trial: Trial) throws(Diagnostic) -> Omission?
    func launch(_ trial: Trial) -> Command
    /// How a running program's errors name its lines.
    func lineStyle(of trial: Trial) -> LineStyle?
    /// The line of the program at which it failed, if standard error tells.
    func failingLine(of trial: Trial, run: ProcessResult) -> Int?
    /// The lines of standard error, without the stack frames of the runtime and of docgen's own code.
    func withoutNoise(_ errors: [String], of trial: Trial) -> [String]
    /// The lines of standard error, without those that only quote source code.
    func messages(in errors: [String], of trial: Trial) -> [String]
    /// Whether a failed run never got to the example, which is then no failure that `should_fail` may claim.
    func failedBeforeRunning(_ run: ProcessResult) -> Bool
    /// The value that an answer stands for.
    func value(ofAnswer answer: [UInt8]) -> [UInt8]
    /// The work that tries these examples. By default, each is built and run alone.
    func jobs(for trials: [Trial], on bench: Bench) -> [Job]
}

extension Language {
    static func mode(for asked: FenceOptions.Mode) -> FenceOptions.Mode { asked == .compileOnly ? .syntaxOnly : asked }
    static func ownsEntryPoint(_ code: String) -> Bool { false }
    static func names(declaredIn code: String) -> Names { Names() }
    static func names(usedBy call: String) -> Names { Names() }
    static func join(_ program: inout Program) {}

    func instrumented(_ trial: Trial) -> Program { Program(trial.example) }
    func omission(from trial: Trial) throws(Diagnostic) -> Omission? { nil }
    func lineStyle(of trial: Trial) -> LineStyle? { nil }
    func failingLine(of trial: Trial, run: ProcessResult) -> Int? {
        lineStyle(of: trial)?.failingLine(in: String(bytes: run.errors).lines, of: instrumented(trial))
    }
    func messages(in errors: [String], of trial: Trial) -> [String] { errors }
    func withoutNoise(_ errors: [String], of trial: Trial) -> [String] { errors }
    func failedBeforeRunning(_ run: ProcessResult) -> Bool { false }
    func value(ofAnswer answer: [UInt8]) -> [UInt8] { answer }
    func jobs(for trials: [Trial], on bench: Bench) -> [Job] { trials.map { bench.job(alone: $0, with: self) } }
}

struct ToolchainIdentity: Sendable {
    /// For readers, such as "Swift 6.3.1" and "Swift 6 mode".
    let name: String
    var mode: String?
    /// For the cache: all that tells this toolchain from another, with no path.
    let fingerprint: String
}

struct MissingToolchain: Error {
    /// Such as "'kotlinc' is not installed".
    let reason: String
    var details: [String] = []
    /// Nil if the remedy is to install it.
    var hint: String?
}

/// What came of compiling or parsing a program.
enum Build: Sendable {
    struct Complaint: Sendable {
        /// Nil for an error of the whole program, such as the linker's.
        var line: Int?
        var column: Int?
        let message: String
    }

    case succeeded
    case rejected([Complaint])
    /// The compiler crashed, or ran out of time. That says nothing of the example.
    case broke(ProcessResult)

    /// A run that ends with another status than the tool's own for a rejection, or with no complaint, is a broken one.
    init(_ run: ProcessResult, rejectionStatus: Int32 = 1, complaints: (String) -> [Complaint]) {
        guard !run.succeeded else {
            self = .succeeded
            return
        }
        let found = run.ending == .exited(rejectionStatus) ? complaints(run.text) : []
        self = found.isEmpty ? .broke(run) : .rejected(found)
    }
}

extension Build.Complaint {
    /// Reads `FILE:LINE:COLUMN: error: MESSAGE`, where the file's name ends as given.
    init?(_ text: String, in fileName: String) {
        guard let (place, message) = text.cut(at: ": error: ") else { return nil }
        let parts = place.components(":")
        guard parts.count == 3, parts[0].hasSuffix(fileName), let line = Int(parts[1]) else { return nil }
        self.init(line: line, column: Int(parts[2]), message: message)
    }
}

extension String {
    /// The number that directly follows the first occurrence of a text.
    func number(after text: String) -> Int? {
        cut(at: text).flatMap { Int(String(bytes: $0.after.utf8.prefix(while: \.isDigit))) }
    }
}
