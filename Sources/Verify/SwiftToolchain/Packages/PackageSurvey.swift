import DocgenCaching
import DocgenChecks
import DocgenDiagnostics
import DocgenMachine
import DocgenPlatform
import DocgenProcesses
import DocgenSettings

/// The facts about the site's Swift package that are needed before its pages are read.
package struct PackageSurvey: Codable, Sendable {
    private struct Remembered: Codable {
        let fingerprint: String
        let survey: PackageSurvey
    }

    /// The modules of its libraries.
    package let modules: [String]
    /// Such as "6". Only the package's own documentation is compiled in its mode, so this is nil for a site.
    let languageMode: String?
    /// For each source file, by its resolved path, the lines of the doc comments that the package's users can see.
    package private(set) var documentedLines: [Path: Set<Int>] = [:]

    /// Nil if there is no package. The package is built only for its own documentation, to find the doc comments.
    package init?(of settings: Settings, options: RunOptions, forItsOwnDocs: Bool) throws(Diagnostic) {
        guard settings.examples.package != nil else { return nil }
        let machine = Machine(settings: settings, options: options)
        defer { machine.scratch.finish() }
        guard let package = try SwiftPackage(of: machine) else { return nil }
        do throws(Diagnostic) {
            let fingerprint = try PackageFingerprint(of: package)
            let key = Digest(of: ["survey", String(forItsOwnDocs)])
            let last = machine.cache?.load(Remembered.self, key: key).flatMap {
                $0.fingerprint == fingerprint.text ? $0 : nil
            }
            self = if let last { last.survey } else { try PackageSurvey(of: package, forItsOwnDocs: forItsOwnDocs) }
            if last == nil, fingerprint.isCurrent {
                machine.cache?.store(Remembered(fingerprint: fingerprint.text, survey: self), key: key)
            }
        } catch var error {
            // Nothing can be said of the documentation of a package that does not build.
            if forItsOwnDocs { error.fault = .setup }
            throw machine.secrets.masking(error)
        }
    }

    private init(of package: SwiftPackage, forItsOwnDocs: Bool) throws(Diagnostic) {
        let description = try package.description()
        modules = description.libraryModules
        languageMode = forItsOwnDocs ? description.languageMode : nil
        guard forItsOwnDocs else { return }
        let flags = try package.build(described: description).importFlags
        let folder = package.folder.resolved ?? package.folder
        for module in modules {
            for graph in try SymbolGraph.all(of: module, importFlags: flags, in: package) {
                for (file, lines) in graph.documentedLines where file.isInside(folder) {
                    documentedLines[file, default: []].formUnion(lines)
                }
            }
        }
    }
}
