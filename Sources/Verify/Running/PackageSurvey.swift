import DocgenChecks
import DocgenDiagnostics
import DocgenLanguages
import DocgenPlatform
import DocgenProcesses
import DocgenSettings
import DocgenText

/// The facts about the site's Swift package that are needed before its pages are read.
package struct PackageSurvey: Codable, Sendable {
    private struct Remembered: Codable {
        let fingerprint: String
        let survey: PackageSurvey
    }

    /// The modules of its libraries.
    package let modules: [String]
    /// Such as "6".
    package let languageMode: String
    /// For each source file, by its resolved path, the lines of the doc comments that the package's users can see.
    package private(set) var documentedLines: [Path: Set<Int>] = [:]

    /// Nil if there is no package. The package is built only if `readingDocComments` is true.
    package init?(of settings: Settings, jobs: Int, usesCache: Bool, readingDocComments: Bool) throws(Diagnostic) {
        guard settings.examples.package != nil else { return nil }
        let host = Host(settings: settings, jobs: jobs, usesCache: usesCache, cancellation: Cancellation())
        defer { host.finish() }
        guard let package = try SwiftPackage(of: host) else { return nil }
        let fingerprint = PackageFingerprint(of: package.folder, host: host)
        let key = Digest(of: ["survey", String(readingDocComments)])
        if let last = host.cache?.load(Remembered.self, key: key), last.fingerprint == fingerprint.text {
            self = last.survey
            return
        }
        do { try self.init(of: package, readingDocComments: readingDocComments) } catch {
            throw host.secrets.masking(error)
        }
        if fingerprint.isCurrent {
            host.cache?.store(Remembered(fingerprint: fingerprint.text, survey: self), key: key)
        }
    }

    private init(of package: SwiftPackage, readingDocComments: Bool) throws(Diagnostic) {
        let description = try package.description()
        modules = description.libraryModules
        languageMode = description.languageMode
        guard readingDocComments else { return }
        let flags = try package.build(described: description).importFlags
        for module in description.libraryModules {
            for graph in try SymbolGraph.all(of: module, importFlags: flags, in: package) {
                for (file, lines) in graph.documentedLines
                where file.isInside(package.folder.resolved ?? package.folder) {
                    documentedLines[file, default: []].formUnion(lines)
                }
            }
        }
    }
}
