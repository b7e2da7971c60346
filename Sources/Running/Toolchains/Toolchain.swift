import DocgenChecks
import DocgenContent
import DocgenDiagnostics
import DocgenLanguages
import DocgenPlatform
import DocgenProcesses
import DocgenText

/// A language's compiler or interpreter, as it is installed on this machine.
protocol Toolchain: Sendable {
    /// Finds the toolchain. It may ask for a version, and compiles nothing.
    init(_ setup: ToolchainSetup) throws(ToolchainError)
    var identity: ToolchainIdentity { get }
    /// Writes the program and its harness to the workspace, and takes it as far toward running as the check asks.
    func build(in workspace: Workspace) throws(Diagnostic) -> Build
    /// The work that tries these checks. By default, each is built and run alone.
    func jobs(for workspaces: [Workspace], batching: Batching, executor: Executor) -> [Job]
}

extension Toolchain {
    func jobs(for workspaces: [Workspace], batching: Batching, executor: Executor) -> [Job] {
        workspaces.map { executor.job(alone: $0, with: self) }
    }
}

extension ToolchainSetup {
    private static let builtIn: [String: any Toolchain.Type] = [
        Language.swift.name: SwiftToolchain.self, Language.python.name: PythonToolchain.self,
        Language.javascript.name: NodeToolchain.self, Language.kotlin.name: KotlinToolchain.self,
        Language.shell.name: BashToolchain.self, Language.json.name: DataToolchain.self,
        Language.yaml.name: DataToolchain.self, Language.http.name: HTTPToolchain.self,
        Language.console.name: ConsoleToolchain.self, Language.pycon.name: DoctestToolchain.self,
    ]

    func findToolchain() throws(ToolchainError) -> any Toolchain {
        guard host.settings.examples.runners[name] == nil else { return try RunnerToolchain(self) }
        return try (Self.builtIn[name] ?? RecipeToolchain.self).init(self)
    }
}

enum ToolchainError: Error {
    /// With a reason such as "'kotlinc' is not installed", and a hint unless the remedy is to install it.
    case missing(String, details: [String] = [], hint: String? = nil)
    /// Nothing can be started at all, which says nothing of the toolchain.
    case machine(Diagnostic)
}

/// What a toolchain made of a check.
struct Build: Sendable {
    /// What it takes to run the check.
    enum Action {
        case start(Executable)
        case send(HTTPToolchain)
        case enter(any SessionToolchain)
    }

    var evidence: Evidence
    /// Nil if the toolchain runs nothing.
    let action: Action?

    init(_ result: BuildResult, action: Action? = nil) {
        evidence = Evidence(build: result)
        self.action = action
    }

    init(_ result: BuildResult, executable: Executable) { self.init(result, action: .start(executable)) }
}

/// A program that is ready to start.
struct Executable: Sendable {
    let command: Command
    let program: Program
    /// The name by which its errors call the program's source.
    let fileName: String
    /// Where its toolchain is installed, which a sandbox must not hide.
    var toolchainPaths: [Path] = []
    /// Whether measuring its lines can make it much slower. Without `Workspace.lineFile` it runs at full speed.
    var isSlowedByMeasuring = false
    /// Adds what only this toolchain can tell of a run.
    var complete: @Sendable (inout Transcript, ProcessResult) -> Void = { _, _ in }
}

extension BuildResult {
    var hasCrashed: Bool { if case .crashed = self { true } else { false } }

    /// A compiler that ends with another status than its own for a rejection, or names no error, has crashed.
    init(_ result: ProcessResult, rejectionStatus: Int32 = 1, errors: (_ log: [String]) -> [CompilerError]) {
        guard !result.succeeded else {
            self = .succeeded
            return
        }
        let log = result.text.lines
        let found = result.ending == .exited(rejectionStatus) ? errors(log) : []
        self = found.isEmpty ? .crashed(result.ending, log: Excerpt.of(log)) : .rejected(found)
    }
}

/// A line of the form `FILE:LINE:COLUMN: error: MESSAGE`.
struct CompilerMessage {
    let file: String
    let line: Int
    let column: Int?
    let text: String

    init?(_ logLine: String) {
        guard let (place, text) = logLine.cut(at: ": error: ") else { return nil }
        let parts = place.components(":")
        guard parts.count >= 3, let line = Int(parts[parts.count - 2]) else { return nil }
        file = parts.dropLast(2).joined(separator: ":")
        self.line = line
        column = Int(parts[parts.count - 1])
        self.text = text
    }

    /// The errors of a log that are in the program's own file.
    static func errors(in log: [String], of program: Program, fileName: String) -> [CompilerError] {
        log.compactMap(CompilerMessage.init).filter { $0.file.hasSuffix(fileName) }.map {
            CompilerError($0.text, at: program.origin(ofLine: $0.line), column: $0.column)
        }
    }
}
