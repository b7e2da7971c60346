import DocgenCaching
import DocgenDiagnostics
import DocgenMachine
import DocgenPlatform
import DocgenProcesses
import DocgenSettings
import DocgenText

extension SwiftPackage {
    /// A manifest with one of these words may say something else although its text is the same.
    private static let signsOfReading = ["FileManager", "contentsOf", "fopen", "access(", "Process(", "gitInformation"]

    /// The folders of the site's package and of its local dependencies; none if SwiftPM cannot say.
    package static func folders(of settings: Settings, options: RunOptions) -> [Path] {
        guard settings.examples.package != nil else { return [] }
        let machine = Machine(settings: settings, options: options)
        defer { machine.scratch.finish() }
        return (try? SwiftPackage(of: machine)?.files().folders) ?? []
    }

    package func files() throws(Diagnostic) -> PackageFiles {
        var folders = [folder]
        var resources: [Path] = []
        var next = 0
        while next < folders.count {
            let description = try description(of: folders[next])
            resources += description.resources(in: folders[next])
            // One that is missing is SwiftPM's to report, when it builds.
            folders += description.localDependencies.uniqued().filter {
                !folders.contains($0) && ($0 / "Package.swift").exists
            }
            next += 1
        }
        let real = folder.resolved ?? folder
        return PackageFiles(
            folders: [folder] + folders.filter { !$0.isInside(folder) && !$0.isInside(real) }, resources: resources)
    }

    /// SwiftPM is asked again only if the manifest, a variable that it names or the toolchain has changed.
    func description(of package: Path) throws(Diagnostic) -> PackageDescription {
        let manifests = package.children.filter { $0.name.hasPrefix("Package") && $0.fileExtension == "swift" }
        let text = manifests.map { String(bytes: (try? Files.read($0)) ?? []) }.joined()
        let variables = machine.environment.ofUser.filter { $0.key.count > 1 && text.contains($0.key) }.map {
            "\($0)=\($1)"
        }.sorted()
        let question = ["dump-package", package.string, text] + variables
        func ask() throws(Diagnostic) -> String {
            String(bytes: try swiftPM(["package"] + ownScratch + ["dump-package"], in: package).output)
        }
        let dump = try machine.remembering(
            question, whileUnchanged: [swift], lasts: !Self.signsOfReading.contains(where: text.contains), ask)
        guard let description = try? JSONDecoder().decode(PackageDescription.self, from: Data(dump.utf8)) else {
            let message = "SwiftPM's description of this package cannot be read"
            throw .error(.packageBroken, message, at: Location(package / "Package.swift"), fault: .setup)
        }
        return description
    }
}
