import DocgenContent
import DocgenDiagnostics
import DocgenMustache
import DocgenPlatform
import DocgenRouting
import DocgenSettings
import DocgenText

/// The built-in theme, with the site's own `templates/` laid over it.
struct ThemeFiles: Sendable {
    /// The files of this repository's `templates/` by their paths there, as they were when docgen was built.
    private static let builtIn = Dictionary(uniqueKeysWithValues: embeddedFiles)

    static let customStyles = "custom.css"
    static let icons = ["favicon.svg", "favicon.ico"]
    static let searchIndex = "search/index.js"

    /// The theme is kept in small files, and published in a few, which each join a folder in the order of its names.
    /// The names in a scoped script cannot clash with those of a site's own scripts.
    private static let bundles = [
        (address: "assets/docgen.css", folder: "styles", fileExtension: "css", isScoped: false),
        (address: "assets/docgen.js", folder: "scripts", fileExtension: "js", isScoped: false),
        (address: "assets/search-engine.js", folder: "search-engine", fileExtension: "js", isScoped: true),
    ]

    /// By their names without `.html`, which is how one includes another.
    private(set) var templates: [String: Template] = [:]
    /// The site's own files that are published as they are.
    private(set) var copiedAssets: [Asset] = []
    private(set) var diagnostics: [Diagnostic] = []
    private var files: [String: SourceFile] = [:]

    init(of site: Site) {
        for (name, text) in Self.builtIn {
            files[name] = SourceFile(path: site.settings.templateFolder / name, bytes: Array(text.utf8))
        }
        for asset in site.templates { overlay(asset) }
        var names: [String] = []
        for (path, file) in files.sorted(by: { $0.key < $1.key }) where path.hasSuffix(".html") {
            let name = String(path.dropLast(".html".count))
            names.append(name)
            do { templates[name] = try Template(parsing: file) } catch { diagnostics.append(error) }
        }
        linkIncludes(among: names)
    }

    /// The addresses of the files that the theme makes.
    var addresses: [String] {
        let made = Self.bundles.map(\.address) + files.keys.filter(Self.isPublished).sorted() + [Self.searchIndex]
        return made.filter { address in !copiedAssets.contains { $0.address == address } }
    }

    func bytes(at address: String) -> [UInt8]? {
        guard let bundle = Self.bundles.first(where: { $0.address == address }) else { return files[address]?.bytes }
        let parts = files.filter { Address.folder(of: $0.key) == bundle.folder }.sorted { $0.key < $1.key }
        let joined = Array(parts.map(Self.compacted).joined(separator: [.newline]))
        return bundle.isScoped ? Array("\"use strict\";\n{\n".utf8) + joined + Array("\n}\n".utf8) : joined
    }

    /// A built-in file without its indentation and its lines of comment. In a site's own, those could be in a string.
    private static func compacted(_ name: String, _ file: SourceFile) -> [UInt8] {
        guard Self.builtIn[name]?.utf8.elementsEqual(file.bytes) == true else { return file.bytes }
        let lines = file.bytes.split(separator: .newline).map { $0.drop { $0 == .space } }
        let isComment = { (line: ArraySlice<UInt8>) in
            line.starts(with: "//".utf8) || line.starts(with: "/*".utf8) && line.suffix(2).elementsEqual("*/".utf8)
        }
        return Array(lines.filter { !isComment($0) }.joined(separator: [.newline]))
    }

    private static func isPublished(_ name: String) -> Bool { name == customStyles || name.hasPrefix("assets/") }

    private mutating func overlay(_ asset: Asset) {
        if Self.isPublished(asset.address) { return copiedAssets.append(asset) }
        let isBundled = Self.bundles.contains {
            $0.folder == Address.folder(of: asset.address) && $0.fileExtension == asset.file.fileExtension
        }
        guard isBundled || asset.address.hasSuffix(".html") else { return }
        do { files[asset.address] = try SourceFile(reading: asset.file) } catch { diagnostics.append(error) }
    }

    /// Lets `{{> head.html}}` stand for `{{> head}}`, and warns of a partial that would silently be empty.
    private mutating func linkIncludes(among names: [String]) {
        for include in names.flatMap({ templates[$0]?.includes ?? [] }) where files[include.name + ".html"] == nil {
            if include.name.hasSuffix(".html"), files[include.name] != nil {
                templates[include.name] = templates[String(include.name.dropLast(".html".count))]
            } else {
                let hint = Spelling.hint(for: include.name, among: names)
                diagnostics.append(
                    .warning(
                        .missingTemplate, "there is no template '\(include.name)'", at: include.location, hint: hint))
            }
        }
    }
}
