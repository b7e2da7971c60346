import DocgenDataFormats
import DocgenDiagnostics
import DocgenLanguages
import DocgenPlatform
import DocgenText

extension Settings {
    package static let fileNames = ["docgen.yml", "docgen.yaml"]

    /// The settings file of a folder, if it has one.
    package static func file(in folder: Path) -> Path? {
        fileNames.map { folder / $0 }.first(where: \.exists)
    }

    package init(loadingFrom root: Path) throws(Problems) {
        guard let file = Self.file(in: root) else {
            let folder = root == .workingDirectory ? "this folder" : root.relative(to: .workingDirectory)
            let message = "there is no docgen.yml in \(folder)"
            throw Self.failure([.error(.missingFile, message, at: nil, hint: "'docgen init' starts a site")])
        }
        guard Self.fileNames.count(where: { (root / $0).exists }) == 1 else {
            let message = "there is both a docgen.yml and a docgen.yaml"
            throw Self.failure([.error(.invalidSetting, message, at: Location(file), hint: "keep one")])
        }
        let source: SourceFile
        do { source = try SourceFile(reading: file) } catch { throw Self.failure([error]) }
        try self.init(reading: source)
    }

    package init(reading source: SourceFile) throws(Problems) {
        var reader = SettingsReader(source: source)
        self = reader.read()
        guard reader.nodes.problems.isEmpty else { throw Self.failure(reader.nodes.problems) }
    }

    /// The folder whose settings apply to a path: that of the nearest `docgen.yml`, or else of the other generator's site
    /// that it is a part of, or else the nearest Swift package.
    package static func home(of path: Path) -> Path? {
        path.ancestors.first { file(in: $0) != nil } ?? ExistingSite.root(ofPage: path) ?? package(of: path)
    }

    /// Groups the paths that have the same `home`, and so can be checked with the same settings.
    package static func groupedByHome(_ paths: [Path]) -> [[Path]] {
        Dictionary(grouping: paths, by: Settings.home).values.sorted { $0[0] < $1[0] }
    }

    /// The settings for checking files and folders that have one `home`.
    package init(forChecking paths: [Path]) throws(Problems) {
        let problems = paths.filter { !$0.exists }.map { path -> Diagnostic in
            let message = Diagnostic.misspelling(of: path)?.message ?? "there is no such file or folder"
            return .error(.missingFile, message, at: Location(path))
        }
        guard problems.isEmpty else { throw Self.failure(problems) }
        let home = paths.first.flatMap(Self.home)
        if let home, Self.file(in: home) != nil {
            try self.init(loadingFrom: home)
            return
        }
        if let home, paths.first.flatMap(ExistingSite.root(ofPage:)) == home,
            let site = try? ExistingSite.find(in: home)
        {
            try self.init(for: site, in: home)
            examples.package = Self.package(of: home)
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
            let name = ExampleSettings.usualName(of: spelling)
            if let problem = examples.problem(withLanguage: name, at: nil) { throw problem }
            examples.languages.insert(name)
            examples.hasChosenLanguages = true
        }
    }

    /// Whatever is wrong with the settings is a fault of the setup, and not of the content.
    private static func failure(_ problems: [Diagnostic]) -> Problems {
        var problems = problems
        for index in problems.indices { problems[index].fault = .setup }
        return Problems(problems)
    }
}

extension Path {
    package func nearestFolder(containing name: String) -> Path? { ancestors.first { ($0 / name).exists } }
}
