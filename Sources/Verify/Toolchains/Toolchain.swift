import DocgenChecks
import DocgenDiagnostics
import DocgenLanguages
import DocgenMachine
import DocgenPatterns
import DocgenPlatform
import DocgenSettings

/// A language's compiler or interpreter, as it is installed on this machine.
package protocol Toolchain: Sendable {
    var identity: ToolchainIdentity { get }

    /// Writes the program and its harness to the workspace, and parses or compiles it as far as the check needs.
    func build(in workspace: Workspace) throws(Diagnostic) -> Build

    /// How to get through these checks. By default, each is built and run alone.
    func work(for workspaces: [Workspace]) -> [Work]
}

extension Toolchain {
    package func work(for workspaces: [Workspace]) -> [Work] { workspaces.map { .alone($0, because: nil) } }

    /// A reporter must never be why an example fails to compile. So those on a line with an error are left out, and then all.
    package func buildWithReporters(in workspace: Workspace) throws(Diagnostic) -> Build {
        let all = workspace.check.reportedResults
        var workspace = workspace
        var build = try self.build(in: workspace)
        for isLastTry in [false, true] where workspace.unreported != all && build.evidence.build != .succeeded {
            // That was found without reporters.
            guard build.evidence.typeCheck == nil else { break }
            let lines = Set(build.evidence.build.errors.compactMap(\.origin.position?.line))
            let suspects = workspace.check.resultComments?.reported(onLines: lines) ?? []
            workspace.unreported = isLastTry || suspects.isEmpty ? all : suspects
            workspace.machine.explain(
                "compiled again with fewer of its comments checked, since it had errors", for: workspace.check)
            // Building again may add to what the first try wrote.
            Files.removeTree(workspace.folder)
            build = try self.build(in: workspace)
        }
        build.evidence.unreported = workspace.unreported
        return build
    }
}

/// What a toolchain asks the scheduler to do next.
package enum Work: Sendable {
    /// Build the check by itself, and run it. A toolchain that has batches says why.
    case alone(Workspace, because: String?)
    /// Run a check that was compiled together with others.
    case built(Workspace, Build, Duration)
    /// Take what a check did in a batch if that is a pass, and otherwise try it alone. It must share no state.
    case ran(Workspace, Evidence, Duration)
    case task(Job.Priority, @Sendable () -> [Work])

    /// A task that only works out early what others will need.
    package static func preparation(_ priority: Job.Priority, _ step: @escaping @Sendable () -> Void) -> Work {
        .task(priority) {
            step()
            return []
        }
    }
}

package enum ToolchainError: Error {
    /// With a reason such as "'kotlinc' is not installed", and a hint unless the remedy is to install it.
    case missing(String, details: [String] = [], hint: String? = nil)
    /// Nothing can be started at all, or the site's package is at fault, which says nothing of the toolchain.
    case machine(Diagnostic)
}

extension ToolchainSetup {
    /// Finds the toolchain of any language but Swift. It may ask for a version, and compiles nothing.
    ///
    /// `packagePrograms` builds the executables of the site's Swift package, and returns their folder.
    package func findToolchain(packagePrograms: @escaping @Sendable () throws(Diagnostic) -> Path?)
        throws(ToolchainError) -> any Toolchain
    {
        switch name {
        case _ where machine.settings.examples.runners[name] != nil: try RunnerToolchain(self)
        case Language.python.name: try PythonToolchain(self)
        case Language.javascript.name: try NodeToolchain(self)
        case Language.kotlin.name: try KotlinToolchain(self)
        case Language.shell.name: try BashToolchain(self)
        case Language.json.name, Language.yaml.name: DataToolchain(self)
        case Language.http.name: HTTPToolchain()
        case Language.console.name: try ConsoleToolchain(self, packagePrograms: packagePrograms)
        case Language.pycon.name: try DoctestToolchain(self)
        default: try RecipeToolchain(self)
        }
    }
}
