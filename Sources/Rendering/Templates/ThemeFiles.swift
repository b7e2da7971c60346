import DocgenContent
import DocgenDiagnostics
import DocgenMustache
import DocgenPlatform
import DocgenRouting
import DocgenText
import DocgenTheme

/// The built-in theme, with the site's own `templates/` laid over it.
struct ThemeFiles: Sendable {
    static let customStyles = "custom.css"
    static let searchIndex = "search/index.js"

    /// The theme is kept in small files, and published in two, which each join a folder in the order of its names.
    private static let bundles = [
        (address: "assets/docgen.css", folder: "styles", fileExtension: "css"),
        (address: "assets/docgen.js", folder: "scripts", fileExtension: "js"),
    ]

    /// By their names without `.html`, which is how one includes another.
    private(set) var templates: [String: Template] = [:]
    /// The site's own files that are published as they are.
    private(set) var copiedAssets: [Asset] = []
    private(set) var diagnostics: [Diagnostic] = []
    private var files: [String: SourceFile] = [:]

    init(of site: Site) {
        for (name, text) in BuiltInTheme.files {
            files[name] = SourceFile(path: site.settings.templateFolder / name, bytes: Array(text.utf8))
        }
        for asset in site.templates { overlay(asset) }
        let names = files.keys.filter { $0.hasSuffix(".html") }.sorted()
        for name in names { parse(name) }
        linkIncludes(among: names.map { String($0.dropLast(".html".count)) })
    }

    /// The addresses of the files that the theme makes.
    var addresses: [String] {
        let made = Self.bundles.map(\.address) + files.keys.filter(Self.isPublished).sorted() + [Self.searchIndex]
        return made.filter { address in !copiedAssets.contains { $0.address == address } }
    }

    func bytes(at address: String) -> [UInt8]? {
        guard let bundle = Self.bundles.first(where: { $0.address == address }) else { return files[address]?.bytes }
        let parts = files.filter { Address.folder(of: $0.key) == bundle.folder }.sorted { $0.key < $1.key }
        return Array(parts.map(\.value.bytes).joined(separator: [.newline]))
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

    private mutating func parse(_ name: String) {
        guard let file = files[name] else { return }
        do {
            templates[String(name.dropLast(".html".count))] = try Template(parsing: file)
        } catch {
            diagnostics.append(error)
        }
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
