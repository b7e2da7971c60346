import DocgenChecks
import DocgenDiagnostics
import DocgenLanguages
import DocgenPlatform
import DocgenSettings

/// A language's compiler or interpreter, as it is installed on this machine.
protocol Toolchain: Sendable {
    /// Finds the toolchain. It may ask for a version, and compiles nothing.
    init(_ setup: ToolchainSetup) throws(ToolchainError)
    var identity: ToolchainIdentity { get }
    /// Writes the program and its harness to the workspace, and parses or compiles it as far as the check needs.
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
