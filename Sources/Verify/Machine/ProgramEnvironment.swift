import DocgenPlatform
import DocgenProcesses
import DocgenSandbox
import DocgenSettings

/// Finds programs, and gives each only a few of the user's variables, so that no secret is printed by accident.
package struct ProgramEnvironment: Sendable {
    /// Where tools keep their downloads and caches. An example has its own.
    private static let cacheVariables = ["CARGO_HOME", "XDG_CACHE_HOME"]

    /// All the variables that docgen was started with.
    package let ofUser = ProcessInfo.processInfo.environment
    let installedTools: InstalledTools
    private let settings: Settings

    init(settings: Settings) {
        self.settings = settings
        installedTools = InstalledTools(in: ofUser)
    }

    package var searchPath: String { ofUser["PATH"] ?? "/usr/local/bin:/usr/bin:/bin" }

    package func locate(_ program: String) -> Path? {
        Command.locate(program, from: settings.root, searchPath: searchPath)
    }

    /// A program of the same installation as another, or else of the search path.
    package func locate(_ name: String, beside other: Path) -> Path? {
        [other, other.resolved ?? other].lazy.compactMap { locate("\($0.parent)/\(name)") }.first ?? locate(name)
    }

    /// The variables of a service or a tool, which has the user's home folder.
    package func ofTool(temporary: Path) -> [String: String] {
        variables(home: Path.home ?? temporary, temporary: temporary)
            .merging(ofUser.filter { Self.cacheVariables.contains($0.key) }) { $1 }
    }

    package func ofExample(in folders: ExampleFolders) -> [String: String] {
        guard settings.examples.sandbox != .off else { return ofTool(temporary: folders.temporary) }
        // Swift's Foundation asks the system for the home folder, unless this variable is set.
        return variables(home: folders.home, temporary: folders.temporary)
            .merging(["CFFIXED_USER_HOME": folders.home.string, "GIT_CONFIG_SYSTEM": folders.gitSettings.string]) { $1 }
    }

    private func variables(home: Path, temporary: Path) -> [String: String] {
        var variables = installedTools.variables.merging(plainLocaleVariables) { $1 }
        variables.merge(["PATH": searchPath, "HOME": home.string, "TMPDIR": temporary.string, "TZ": "UTC"]) { $1 }
        for name in settings.examples.passedVariables { variables[name] = ofUser[name] ?? variables[name] }
        return variables.merging(settings.examples.fixedVariables) { $1 }
    }
}
