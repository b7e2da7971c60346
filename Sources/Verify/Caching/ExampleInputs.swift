import DocgenLanguages
import DocgenPlatform
import DocgenSettings
import DocgenText

/// The files and folders that examples depend on, apart from the pages. The cache and `serve` both go by this list.
package struct ExampleInputs: Sendable {
    /// What tools and editors write beside the sources.
    private static let byproducts: Set<String> = [
        ".build", ".docgen", ".git", ".swiftpm", ".venv", "__pycache__", ".DS_Store", ".mypy_cache", ".ruff_cache",
        Settings.baselineName,
    ]

    private(set) var paths: [Path]
    /// The folders of the package that Swift examples import. They are not among `paths`, since only their code counts.
    private(set) var packageFolders: [Path] = []
    /// False if a command may run files that are not among `paths`, and the site has not said which.
    private(set) var areKnown = true

    var all: [Path] { paths + packageFolders }

    package static func allPaths(of settings: Settings) -> [Path] {
        settings.examples.languages.flatMap { ExampleInputs(ofLanguage: $0, in: settings).all }
            + settings.services.values.flatMap { ExampleInputs(of: $0, root: settings.root).paths }
    }

    /// Whether a file or folder of this name, inside an input, is no part of it.
    package static func isByproduct(_ name: String) -> Bool {
        byproducts.contains(name) || name.hasSuffix("~") || name.hasSuffix(".swp") || name.hasPrefix(".docgen-")
    }

    init(ofLanguage name: String, in settings: Settings) {
        let toolchains = settings.examples.toolchainNames(of: name).compactMap { settings.examples.toolchains[$0] }
        paths = toolchains.flatMap { toolchain in
            let words = ShellWords.split(toolchain.command ?? "") + toolchain.flags
            return (toolchain.inputs + toolchain.paths).map(\.path)
                + CommandFiles(words: words, root: settings.root).named
        }
        if let package = settings.examples.package {
            if name == Language.swift.name { packageFolders = Self.folders(ofPackage: package) }
            if name == Language.console.name { paths += Self.folders(ofPackage: package) }
        }
        if let runner = settings.examples.runners[name] {
            let files = CommandFiles(runner.command, root: settings.root)
            add(runner.inputs, files: files, areKnown: files.showsAllThatARunnerRuns)
        }
    }

    init(of service: Service, root: Path) {
        let files = CommandFiles(service.command, root: root)
        paths = []
        add(service.inputs, files: files, areKnown: files.showsAllThatAServiceRuns)
    }

    /// If the site lists `inputs`, that list is trusted. Otherwise the files beside a script count too, since it may
    /// import them.
    private mutating func add(_ listed: [Input], files: CommandFiles, areKnown: Bool) {
        paths += listed.map(\.path) + files.named
        guard listed.isEmpty else { return }
        paths += files.named.flatMap(Self.sources)
        self.areKnown = areKnown
    }

    /// The package's folder, and those outside it that its manifests name by path: its local dependencies.
    package static func folders(ofPackage package: Path) -> [Path] {
        var manifests = [package]
        var next = 0
        while next < manifests.count {
            let folder = manifests[next]
            let manifest = String(bytes: (try? Files.read(folder / "Package.swift")) ?? [])
            // Every other piece is a string literal. Any that leads to a package is taken for a dependency.
            for piece in manifest.components("\"") where !piece.contains("\n") {
                let path = Path(piece, from: folder)
                if !manifests.contains(path), (path / "Package.swift").exists { manifests.append(path) }
            }
            next += 1
        }
        return manifests.filter { $0 == package || !$0.isInside(package) }
    }

    /// The files of a script's kind that lie in its folder, or below it.
    private static func sources(beside script: Path) -> [Path] {
        guard !script.fileExtension.isEmpty, Files.status(of: script)?.kind == .file, !script.isInstalledTool else {
            return []
        }
        func visit(_ folder: Path) -> [Path] {
            let names = ((try? Files.names(in: folder)) ?? []).filter { !isByproduct($0) && $0 != "node_modules" }
            return names.map { folder / $0 }.flatMap { path in
                let isFolder = Files.status(of: path, followingLinks: false)?.kind == .folder
                return isFolder ? visit(path) : path.fileExtension == script.fileExtension ? [path] : []
            }
        }
        return visit(script.parent)
    }
}
