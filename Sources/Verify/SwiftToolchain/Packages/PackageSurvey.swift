import DocgenCaching
import DocgenChecks
import DocgenContent
import DocgenDiagnostics
import DocgenHashing
import DocgenMachine
import DocgenPlatform
import DocgenProcesses
import DocgenSettings
import DocgenSwiftCode
import DocgenText

/// The facts about the site's Swift package that are needed before its pages are read.
package struct PackageSurvey: Codable, Sendable {
    private struct Remembered: Codable {
        let fingerprint: String
        let survey: PackageSurvey
    }

    package private(set) var api = PackageAPI()
    /// Such as "6". Only the package's own documentation is compiled in its mode, so this is nil for a site.
    let languageMode: String?
    package private(set) var sources: LibrarySources
    /// False if the package did not build, so that its declarations are not known.
    private var isComplete = true

    /// Nil if there is no package.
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
            if last == nil, isComplete, fingerprint.isCurrent {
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
        let root = package.folder.resolved ?? package.folder
        languageMode = forItsOwnDocs ? description.languageMode : nil
        sources = LibrarySources(root: root)
        api.modules = description.libraryTargets.map {
            PackageAPI.Module(name: $0.module, folder: $0.folder(in: package.folder))
        }
        api.packageNames = [description.name, root.name].map { $0.lowercased() }
        api.products = description.products.map(\.name)
        let flags: [String]
        do { flags = try package.build(described: description).importFlags } catch {
            // On a site, the examples that import the package say that it does not build.
            if forItsOwnDocs { throw error }
            isComplete = false
            return
        }
        var targets = description.libraryTargets
        var graphs: [SymbolGraph] = []
        var conditional: [(file: Path, code: String)] = []
        var next = 0
        while next < targets.count {
            let target = targets[next]
            next += 1
            let own = try SymbolGraph.all(of: target.module, importFlags: flags, in: package)
            graphs += own
            if next <= api.modules.count { api.modules[next - 1].add(own.flatMap(\.symbols)) }
            guard let folder = target.folder(in: root)?.resolved else { continue }
            sources.folders.append(folder)
            sources.excluded += (target.exclude ?? []).map { Path($0, from: folder) }
            let files = Self.swiftFiles(in: folder).compactMap { file in
                (try? Files.read(file)).map { (file, String(bytes: $0)) }
            }
            conditional += files.filter { $1.contains("#if") }
            let exported = Set(files.flatMap { Self.modulesExported(by: $1) }).subtracting(targets.map(\.module))
            targets += description.targets.filter { $0.type == "regular" && exported.contains($0.module) }
        }
        for (file, lines) in graphs.flatMap(\.publicLines) where file.isInside(root) {
            sources.publicLines[file, default: []].formUnion(lines)
        }
        api.add(graphs.flatMap(\.symbols))
        let publicLines = sources.publicLines
        api.compiledOutNames = Set(
            conditional.parallelMap(jobs: package.machine.options.jobs) {
                SourceDeclarations(in: $0.code, publicLines: publicLines[$0.file.resolved ?? $0.file] ?? [])
                    .compiledOutNames
            }.joined())
    }

    private static func swiftFiles(in path: Path) -> [Path] {
        guard Files.status(of: path, followingLinks: false)?.kind == .folder else {
            return path.fileExtension == "swift" ? [path] : []
        }
        return path.children.flatMap(swiftFiles)
    }

    /// The declarations of such a module are the library's too, though it may be no product.
    private static func modulesExported(by code: String) -> [String] {
        guard code.contains("@_exported") else { return [] }
        let source = SwiftSource(code)
        let imports = source.statements.filter {
            $0.kind == .importing && $0.attributes.contains { $0.name == "_exported" }
        }
        return source.names(at: imports.compactMap(\.names.first))
    }
}
