import DocgenDataFormats
import DocgenDiagnostics
import DocgenLanguages
import DocgenPlatform
import DocgenText

extension Settings {
    package static let fileNames = ["docgen.yml", "docgen.yaml"]

    /// The settings file of a folder, if it has one.
    package static func file(in folder: Path) -> Path? {
        fileNames.map { folder / $0 }.first { Files.status(of: $0) != nil }
    }

    package init(loadingFrom root: Path) throws(Problems) {
        guard let file = Self.file(in: root) else {
            let folder = root == .workingDirectory ? "this folder" : root.relative(to: .workingDirectory)
            throw Self.failure(.missingFile, "there is no docgen.yml in \(folder)", hint: "'docgen init' starts a site")
        }
        guard Self.fileNames.count(where: { Files.status(of: root / $0) != nil }) == 1 else {
            throw Self.failure(
                .invalidSetting, "there is both a docgen.yml and a docgen.yaml", at: Location(file), hint: "keep one")
        }
        try self.init(reading: { () throws(Diagnostic) in try SourceFile(reading: file) }, at: file)
    }

    init(reading source: () throws(Diagnostic) -> SourceFile, at file: Path) throws(Problems) {
        var reader = SettingsReader(file: file)
        self = reader.read(source)
        guard reader.nodes.problems.isEmpty else {
            throw Problems(
                reader.nodes.problems.map { problem in
                    var problem = problem
                    problem.fault = .setup
                    return problem
                })
        }
    }

    /// The folder whose settings apply to a path: that of the nearest `docgen.yml`, or else the nearest Swift package.
    package static func home(of path: Path) -> Path? {
        path.ancestors.first { file(in: $0) != nil } ?? package(of: path)
    }

    /// Groups the paths that have the same `home`, and so can be checked with the same settings.
    package static func groupedByHome(_ paths: [Path]) -> [[Path]] {
        Dictionary(grouping: paths, by: Settings.home).values.sorted { $0[0] < $1[0] }
    }

    /// The settings for checking files and folders that have one `home`.
    package init(forChecking paths: [Path]) throws(Problems) {
        let missing = paths.filter { Files.status(of: $0) == nil }
        guard missing.isEmpty else {
            throw Problems(
                missing.map {
                    let message = Diagnostic.misspelling(of: $0)?.message ?? "there is no such file or folder"
                    return .error(.missingFile, message, at: Location($0), fault: .setup)
                })
        }
        let home = paths.first.flatMap(Self.home)
        if let home, Self.file(in: home) != nil {
            try self.init(loadingFrom: home)
            return
        }
        let checkouts = Set(paths.map { $0.nearestFolder(containing: ".git") })
        let checkout = checkouts.count == 1 ? checkouts.first ?? nil : nil
        // A pipe lies in no folder of the user's, so its examples run in the working directory.
        let shared = paths.filter { Files.status(of: $0)?.kind != .other }.reduce(Path.workingDirectory) {
            shared, path in
            shared.ancestors.first(where: path.isInside) ?? shared
        }
        self.init(root: home ?? checkout ?? shared)
        content = root
        examples.package = home
    }

    /// The folder of the nearest Swift package.
    package static func package(of path: Path) -> Path? { path.nearestFolder(containing: "Package.swift") }

    /// The settings of `docgen test`. They are those of `forChecking`, with Swift and inference turned on.
    package init(forTesting paths: [Path]) throws(Problems) {
        try self.init(forChecking: paths)
        examples.package = examples.package ?? paths.first.flatMap(Self.package)
        otherCacheFolder = examples.package.map { $0 / ".build/docgen-cache" }
        examples.languages.insert(Language.swift.name)
        examples.asksForInference = true
        examples.sandbox = .onWhateverTheSettings
        examples.measuresLines = false
    }

    /// Turns on more built-in languages, as `--lang` asks.
    package mutating func turnOn(languages: [String]) throws(Diagnostic) {
        for spelling in languages {
            let name = examples.name(of: spelling)
            if let problem = examples.problem(withLanguage: name, at: nil) { throw problem }
            examples.languages.insert(name)
        }
    }

    private static func failure(_ id: DiagnosticID, _ message: String, at location: Location? = nil, hint: String)
        -> Problems
    {
        Problems([.error(id, message, at: location, hint: hint, fault: .setup)])
    }
}

extension Path {
    package func nearestFolder(containing name: String) -> Path? {
        ancestors.first { Files.status(of: $0 / name) != nil }
    }
}
