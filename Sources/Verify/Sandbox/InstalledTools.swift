import DocgenPlatform
import DocgenText

/// Where the user's toolchains and programs are. An example has a home folder of its own, so it has to be told.
package struct InstalledTools: Sendable {
    /// The variable that names each tool's folder, and where in the home folder that is if the variable is not set.
    private static let usualFolders: KeyValuePairs<String, [String]> = [
        "ASDF_DATA_DIR": [".asdf"], "DEVELOPER_DIR": [], "CONDA_PREFIX": [], "GEM_HOME": [], "GOENV_ROOT": [".goenv"],
        "GOROOT": [], "JAVA_HOME": [], "JENV_ROOT": [".jenv"], "MISE_CONFIG_DIR": [".config/mise"],
        "MISE_DATA_DIR": [".local/share/mise"], "NODENV_ROOT": [".nodenv"], "NVM_DIR": [".nvm"],
        "PYENV_ROOT": [".pyenv"], "RBENV_ROOT": [".rbenv"], "RUSTUP_HOME": [".rustup"], "SDKMAN_DIR": [".sdkman"],
        "SDKROOT": [], "SWIFTLY_BIN_DIR": [], "SWIFTLY_HOME_DIR": [".local/share/swiftly", ".swiftly"],
        "SWIFTLY_TOOLCHAINS_DIR": [], "VOLTA_HOME": [".volta"],
    ]
    /// These choose among the installed versions, or say where libraries are.
    private static let otherVariables = [
        "LD_LIBRARY_PATH", "PKG_CONFIG_PATH", "PYENV_VERSION", "RBENV_VERSION", "RUSTUP_TOOLCHAIN", "TOOLCHAINS",
    ]
    /// Folders of the home folder that programs reach by a link or a path that is built in.
    private static let otherFolders = [".local/lib", ".local/share/uv/python", "Library/Developer/Toolchains"]
    /// The system's packages never link into a home folder, and reading these would take most of the time.
    private static let systemFolders = ["/bin", "/sbin", "/usr/bin", "/usr/sbin"].map { Path($0) }

    /// The variables by which each tool finds its files, whatever `HOME` says.
    package private(set) var variables: [String: String] = [:]
    private var namedFolders: [Path] = []
    private let searchPath: [Path]

    package init(in environment: [String: String]) {
        let home = Self.paths(in: environment["HOME"]).first
        let inHome = { (names: [String]) in names.compactMap { name in home.map { $0 / name } } }
        searchPath = Self.paths(in: environment["PATH"])
        for (name, usual) in Self.usualFolders {
            variables[name] = environment[name] ?? inHome(usual).first { $0.exists }?.string
        }
        for name in Self.otherVariables { variables[name] = environment[name] }
        namedFolders = variables.values.flatMap { Self.paths(in: $0) } + inHome(Self.otherFolders)
        // The packages of `pip install --user`. Without any, an example may install its own.
        if let base = Self.paths(in: environment["PYTHONUSERBASE"]).first ?? home.map({ $0 / ".local" }),
            (try? Files.names(in: base / "lib"))?.contains(where: { $0.hasPrefix("python") }) == true
        {
            variables["PYTHONUSERBASE"] = base.string
            namedFolders.append(base / "lib")
        }
    }

    /// The absolute paths of a list such as `PATH`.
    static func paths(in list: String?) -> [Path] {
        (list ?? "").components(":").filter { $0.hasPrefix("/") }.map { Path($0) }
    }

    /// What must be readable for the programs on the `PATH` to work.
    package var folders: [Path] {
        let links = searchPath.filter { !Self.systemFolders.contains($0) }.flatMap { folder in
            folder.children
                .filter { Files.status(of: $0, followingLinks: false)?.kind == .link }
        }
        return namedFolders + searchPath + searchPath.filter { $0.name == "bin" }.map(\.parent)
            + links.flatMap(Self.installation)
    }

    /// A program, each link on the way to its file, and the installation whose `bin` folder holds one of those.
    static func installation(of program: Path) -> [Path] {
        let steps = sequence(first: program) { link in
            (try? FileManager.default.destinationOfSymbolicLink(atPath: link.string)).map {
                Path($0, from: link.parent.resolved ?? link.parent)
            }
        }
        return steps.prefix(40).flatMap { $0.parent.name == "bin" ? [$0, $0.parent.parent] : [$0] }
    }
}
