import DocgenContent
import DocgenDiagnostics
import DocgenLanguages
import DocgenPlatform
import DocgenProcesses
import DocgenText

/// What SwiftPM and the compiler know of the site's package, and what has to be known before its pages are read.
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

    /// Nil if there is no package. Only `readingDocComments` has it built.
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
        try self.init(of: package, readingDocComments: readingDocComments)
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

/// The part of the compiler's list of a module's public declarations that docgen reads.
private struct SymbolGraph: Decodable {
    struct Symbol: Decodable { let docComment: Comment? }

    struct Comment: Decodable {
        let uri: String?
        let lines: [Line]
    }

    struct Line: Decodable { let range: Span? }
    struct Span: Decodable { let start: Position }
    struct Position: Decodable { let line: Int }

    let symbols: [Symbol]

    /// Extensions of other modules' types are in graphs of their own.
    static func all(of module: String, importFlags: [String], in package: SwiftPackage) throws(Diagnostic)
        -> [SymbolGraph]
    {
        let host = package.host
        let folder = try host.makeFolder()
        let target = try host.runTool([package.swift.string, "-print-target-info"], in: folder).text
        var words =
            host.locate("swift-symbolgraph-extract", beside: package.swift).map { [$0.string] } ?? [
                package.swift.string, "symbolgraph-extract",
            ]
        words += [
            "-module-name", module, "-output-dir", folder.string, "-skip-synthesized-members", "-skip-inherited-docs",
        ]
        words += ["-target", target.cut(at: "\"triple\": \"")?.after.cut(at: "\"")?.before ?? ""] + importFlags
        if let xcrun = host.locate("xcrun") {
            words += [
                "-sdk", String(bytes: try host.runTool([xcrun.string, "--show-sdk-path"], in: folder).output).trimmed,
            ]
        }
        let run = try host.runTool(words, in: folder)
        let files = ((try? Files.names(in: folder)) ?? []).filter { $0.hasSuffix(".symbols.json") }
        let graphs = files.compactMap {
            try? JSONDecoder().decode(SymbolGraph.self, from: Data(Files.read(folder / $0)))
        }
        guard run.succeeded, graphs.count == files.count else {
            throw .error(
                .toolchainBroken, "the compiler cannot list the declarations of the module '\(module)'", at: nil,
                details: Excerpt.of(run.text.lines), fault: .setup)
        }
        return graphs
    }

    var documentedLines: [(Path, [Int])] {
        symbols.compactMap(\.docComment).compactMap { comment in
            guard let written = comment.uri?.removingPrefix("file://"),
                let file = Path(written).resolved ?? Path(written.percentDecoded).resolved
            else { return nil }
            return (file, comment.lines.compactMap { $0.range.map { $0.start.line + 1 } })
        }
    }
}
