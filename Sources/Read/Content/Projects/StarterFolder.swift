import DocgenDiagnostics
import DocgenPlatform
import DocgenSettings
import DocgenText

/// A folder that `with` names. Its files are published in the download, so it gives only those that are meant for readers.
struct StarterFolder {
    /// Names that start with a dot, and that belong to a project and not to its author.
    private static let sharedDotFiles: Set<String> = [
        ".dockerignore", ".editorconfig", ".env.example", ".env.sample", ".gitattributes", ".gitignore", ".gitkeep",
        ".node-version",
        ".babelrc", ".eslintrc.json", ".github", ".nvmrc", ".prettierrc", ".python-version", ".swift-format",
        ".swift-version", ".tool-versions",
    ]
    private static let litter: Set<String> = [".git", ".DS_Store", ".build", ".swiftpm", ".venv", "__pycache__"]

    /// A page links to each file that it publishes, but a folder gives all of its files, so their names have to tell.
    private static let doubtfulExtensions: Set = ["backup", "bak", "old", "orig", "tfstate", "tfvars"]
    private static let doubtfulStems: Set = ["credentials", "secrets"]

    private(set) var files: [Project.File] = []
    private(set) var problems: [Diagnostic] = []

    init(_ folder: Path, namedAt place: Location, of site: Site, localFiles: Site.LocalFileFinder) throws(Diagnostic) {
        let settings = site.settings
        var leftOut: [String] = []
        let walk = FolderWalk(folder, within: Boundary(settings), skipsDependencies: true) { path, _ in
            Self.litter.contains(path.name) || path == settings.output || path == settings.cacheFolder
        }
        problems = walk.problems
        let local = try localFiles(walk.files.map(\.path))
        // A pattern that matches every file is there to keep the folder off the site, and `with` asks for it all the same.
        let exclusions = settings.exclude.filter { glob in
            !walk.files.allSatisfy { glob.excludes($0.path, of: settings) }
        }
        let withHiddenLines = Set(
            (site.pages.flatMap(\.filesWithHiddenLines) + settings.examples.preludes.values.map(\.path)).compactMap(
                \.resolved))
        let entries = walk.files.filter { entry in
            guard !local.contains(entry.path) else { return false }
            let isPrivate =
                entry.name.components("/").contains(where: Self.isPrivate)
                || Self.isDoubtful(entry.path) || SecretFile(at: entry.path, settings: settings) != nil
                || entry.path.isDraft || exclusions.contains { $0.excludes(entry.path, of: settings) }
                || entry.path.resolved.map(withHiddenLines.contains) == true
            if isPrivate { leftOut.append(entry.name) }
            return !isPrivate
        }
        try Project.requireWithinLimits(
            count: entries.count, bytes: entries.reduce(0) { $0 + $1.status.size }, at: place)
        for entry in entries {
            let bytes: [UInt8]
            do { bytes = try Files.read(entry.path) } catch { throw Diagnostic(error) }
            files.append(
                Project.File(
                    path: entry.name, content: .copied(bytes, from: entry.path),
                    isExecutable: entry.status.permissions & 0o100 != 0))
        }
        guard !leftOut.isEmpty else { return }
        problems.append(
            .note(
                .fileLeftOut,
                "the recipe does not get \(leftOut.count.counting("file")) of this folder, which docgen never publishes",
                at: place,
                details: leftOut.abridged, hint: "to give readers such a file, show it in a code block with save=PATH"))
    }

    private static func isPrivate(_ name: String) -> Bool {
        name.isPrivateName && !sharedDotFiles.contains(name) && name.enclosed(by: "__", "__.py") == nil
    }

    private static func isDoubtful(_ file: Path) -> Bool {
        doubtfulExtensions.contains(file.fileExtension)
            || (doubtfulStems.contains(file.stem.lowercased())
                && ["", "ini", "json", "toml", "yaml", "yml"].contains(file.fileExtension))
    }
}

extension Glob {
    fileprivate func excludes(_ file: Path, of settings: Settings) -> Bool {
        file.isInside(settings.content) && covers(file.relative(to: settings.content))
    }
}

extension Project {
    static func requireWithinLimits(count: Int, bytes: Int, at place: Location) throws(Diagnostic) {
        guard count > Limits.projectFiles || bytes > Limits.projectBytes else { return }
        throw .error(
            .limitExceeded,
            "the files of a recipe pass the limit of \(Limits.projectFiles) files or \(Limits.projectBytes >> 20) MiB",
            at: place,
            hint: "leave out what a command can build or fetch, for example by listing it in .gitignore")
    }
}
