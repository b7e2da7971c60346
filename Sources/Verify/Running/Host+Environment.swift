import DocgenPlatform
import DocgenSandbox
import DocgenSettings

// A program gets only a few of the user's variables, so that no secret is printed by accident.

extension Host {
    /// Where tools keep their downloads and caches. An example has its own.
    private static let cacheVariables = ["CARGO_HOME", "XDG_CACHE_HOME"]

    var searchPath: String { userEnvironment["PATH"] ?? "/usr/local/bin:/usr/bin:/bin" }

    /// The environment of a service or a tool, which has the user's home folder.
    func environment(temporary: Path) -> [String: String] {
        environment(home: Path.home ?? temporary, temporary: temporary)
            .merging(userEnvironment.filter { Self.cacheVariables.contains($0.key) }) { $1 }
    }

    func environment(ofExampleIn folders: ExampleFolders) -> [String: String] {
        guard settings.examples.sandbox != .off else { return environment(temporary: folders.temporary) }
        // Swift's Foundation asks the system for the home folder, unless this variable is set.
        return environment(home: folders.home, temporary: folders.temporary)
            .merging(["CFFIXED_USER_HOME": folders.home.string, "GIT_CONFIG_SYSTEM": folders.gitSettings.string]) { $1 }
    }

    private func environment(home: Path, temporary: Path) -> [String: String] {
        var variables = installedTools.variables.merging(plainLocaleVariables) { $1 }
        variables.merge(["PATH": searchPath, "HOME": home.string, "TMPDIR": temporary.string, "TZ": "UTC"]) { $1 }
        for name in settings.examples.passedVariables { variables[name] = userEnvironment[name] ?? variables[name] }
        return variables
    }
}
