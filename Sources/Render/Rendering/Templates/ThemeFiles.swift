import DocgenContent
import DocgenDataFormats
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
    /// In English, until `translated(into:)` says otherwise.
    private(set) var strings = Strings([])
    private var files: [String: SourceFile] = [:]
    /// By the codes of their languages, in lower case: the built-in one, and then the site's own.
    private var stringFiles: [String: [Strings.File]] = [:]

    init(of site: Site) {
        let wanted = Set(([site.settings.locales.original] + site.settings.locales.codes).flatMap(Self.fallbacks))
        for (name, text) in Self.builtIn {
            let file = SourceFile(path: site.settings.templateFolder / name, bytes: Array(text.utf8))
            files[name] = file
            guard let code = Self.language(ofStringsAt: name), wanted.contains(code) else { continue }
            stringFiles[code] = [Strings.File(file, problems: &diagnostics)]
        }
        for asset in site.templates { overlay(asset) }
        var names: [String] = []
        for (path, file) in files.sorted(by: { $0.key < $1.key }) where path.hasSuffix(".html") {
            let name = String(path.dropLast(".html".count))
            names.append(name)
            do { templates[name] = try Template(parsing: file) } catch { diagnostics.append(error) }
        }
        linkIncludes(among: names)
        checkStrings(hasTemplates: !site.templates.isEmpty)
    }

    /// The theme with the strings of a language. Those that it lacks are in English.
    func translated(into locale: String) -> ThemeFiles {
        var theme = self
        theme.strings = Strings(Self.fallbacks(of: locale).flatMap { stringFiles[$0] ?? [] })
        theme.templates.merge(theme.strings.partials) { $1 }
        return theme
    }

    /// What a language calls itself, as in "Deutsch" and "Deutsch (CH)".
    func name(ofLanguage locale: String) -> String {
        func name(of code: String) -> String? {
            stringFiles[code]?.compactMap { $0.texts["language_name"]?.text }.last ?? Self.languageNames[code]
        }
        let tag = Locales.tag(of: locale)
        if let exact = name(of: tag.lowercased()) { return exact }
        guard let (language, region) = tag.cut(at: "-"), let general = name(of: language.lowercased()) else {
            return locale
        }
        return "\(general) (\(region))"
    }

    private static let languageNames: [String: String] = {
        let source = SourceFile(path: Path("/"), bytes: Array((builtIn["language-names.yml"] ?? "").utf8))
        return (try? Node(yaml: source))?.textsByKey ?? [:]
    }()

    /// As `en`, `pt` and `pt-br` for `pt_BR`.
    private static func fallbacks(of locale: String) -> [String] {
        let parts = Locales.tag(of: locale).lowercased().components("-")
        return (["en"] + parts.indices.map { parts[...$0].joined(separator: "-") }).uniqued()
    }

    private static func language(ofStringsAt name: String) -> String? {
        (name.enclosed(by: Strings.folder + "/", ".yml") ?? name.enclosed(by: Strings.folder + "/", ".yaml")).map {
            Locales.tag(of: $0).lowercased()
        }
    }

    private mutating func checkStrings(hasTemplates: Bool) {
        guard hasTemplates, let english = stringFiles["en"] else { return }
        let includes = templates.values.flatMap(\.includes).filter { $0.name.hasPrefix(Strings.folder + "/") }
        let included = Set(includes.map { Address.name(of: $0.name) })
        let all = stringFiles.sorted { $0.key < $1.key }.flatMap(\.value)
        diagnostics += all.flatMap { $0.problems(beside: english[0], isIncluded: included.contains) }
        let known = Set(all.flatMap(\.texts.keys))
        for (name, place) in includes.sorted(by: { $0.location < $1.location })
        where !known.contains(Address.name(of: name)) && files[name + ".html"] == nil {
            let hint = Spelling.hint(for: Address.name(of: name), among: known)
            diagnostics.append(
                .warning(.missingTemplate, "there is no string '\(Address.name(of: name))'", at: place, hint: hint))
        }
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
        if let code = Self.language(ofStringsAt: asset.address) {
            do {
                stringFiles[code, default: []].append(
                    Strings.File(try SourceFile(reading: asset.file), problems: &diagnostics))
            } catch {
                diagnostics.append(error)
            }
        }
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
            } else if !include.name.hasPrefix(Strings.folder + "/") {
                let hint = Spelling.hint(for: include.name, among: names)
                diagnostics.append(
                    .warning(
                        .missingTemplate, "there is no template '\(include.name)'", at: include.location, hint: hint))
            }
        }
    }
}
