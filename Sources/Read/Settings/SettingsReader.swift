import DocgenDataFormats
import DocgenDiagnostics
import DocgenLanguages
import DocgenPlatform
import DocgenText

/// Reads `docgen.yml`, and notes every problem in it.
struct SettingsReader {
    let source: SourceFile
    var nodes = NodeReader()
    var serviceOfHost: [String: String] = [:]

    private var file: Path { source.path }
    private var root: Path { file.parent }

    mutating func read() -> Settings {
        var settings = Settings(root: root)
        settings.file = file
        let document: Node?
        do { document = try Node(yaml: source) } catch {
            nodes.problems.append(error)
            return settings
        }
        let fields = nodes.fields(
            of: document, named: file.name,
            known: [
                "title", "url", "logo", "edit_url", "content", "exclude", "output", "links", "examples", "services",
                "nav", "header", "addresses", "dialect", "search", "footer", "renderers", "locales", "versions",
            ])
        if fields["title"]?.value.isNothing ?? true { note("the site needs a 'title'", at: Location(file, line: 1)) }
        settings.title = nodes.text(fields["title"]) ?? ""
        settings.url = nodes.convert(fields["url"], to: Settings.kindOfURL, Settings.siteURL)
        settings.editURL = nodes.convert(fields["edit_url"], to: "an address that holds {path}") {
            $0.contains("{path}") ? $0 : nil
        }
        settings.content = path(fields["content"]) ?? settings.content
        settings.output = path(fields["output"]) ?? settings.output
        settings.usualOutput = settings.output
        settings.exclude = nodes.list(fields["exclude"])?.map { Glob($0.text) } ?? []
        settings.brokenLinks =
            nodes.convert(fields["links"], to: "error or warn") {
                ["error": .error, "warn": .warning][$0]
            } ?? .error
        settings.logo = logo(fields["logo"], in: settings.content)
        settings.examples = examples(fields["examples"]?.value)
        for entry in named(fields["services"]) { settings.services[entry.key.text] = service(entry) }
        settings.search = SearchSettings(fields["search"], reading: &nodes)
        readLayout(from: fields, into: &settings)
        let locales = nodes.list(fields["locales"]) ?? settings.generator.locales
        settings.locales = Locales(locales, problems: &nodes.problems)
        settings.versions = versions(fields["versions"], locales: settings.locales)
        settings.foldersOfOtherVersions = settings.versions.map(\.root).filter { $0 != root }
        settings.footers = footers(fields["footer"], locales: settings.locales)
        for entry in named(fields["renderers"]) { readRenderer(entry, into: &settings) }
        return settings
    }

    private mutating func footers(_ entry: Node.Entry?, locales: Locales) -> [String: Located] {
        guard let entry else { return [:] }
        let isByLanguage = entry.value.entries != nil && !locales.codes.isEmpty
        let entries =
            isByLanguage
            ? nodes.fields(of: entry.value, named: "footer", known: locales.codes) : [locales.original: entry]
        return entries.compactMapValues { entry in
            nodes.text(entry).map { Located(text: $0, location: entry.value.location) }
        }
    }

    private mutating func readRenderer(_ entry: Node.Entry, into settings: inout Settings) {
        let name = settings.examples.language(spelled: entry.key.text).name
        if name == "output" || settings.examples.languages.contains(name) {
            note("'\(name)' code blocks are checked, so they cannot be drawn", at: entry.key.location)
        }
        if entry.value.isNothing { note("the renderer '\(name)' needs a command", at: entry.key.location) }
        settings.renderers[name] = nodes.text(entry)
    }

    private mutating func readLayout(from fields: [String: Node.Entry], into settings: inout Settings) {
        settings.dialect = nodes.convert(fields["dialect"], to: "mkdocs, mdbook, docc or vitepress") {
            Dialect(rawValue: $0.lowercased())
        }
        if let dialect = settings.dialect {
            settings.generator = GeneratorConfig(of: dialect, root: root, content: settings.content, reader: &nodes)
        }
        settings.navigation = nodes.navigation(fields["nav"]) ?? settings.generator.navigation
        settings.addresses =
            nodes.convert(fields["addresses"], to: "files or folders", AddressStyle.init)
            ?? settings.generator.addresses
        settings.header = nodes.navigation(fields["header"]) ?? []
        for item in settings.header where item.target == .none {
            note("each link of 'header' needs a page or a URL, and cannot hold a list", at: item.location)
        }
    }

    mutating func command(in fields: [String: Node.Entry], of entry: Node.Entry) -> String {
        if fields["command"]?.value.isNothing ?? true {
            note("'\(entry.key.text)' needs a 'command'", at: entry.key.location)
        }
        return nodes.text(fields["command"]) ?? ""
    }

    private mutating func logo(_ entry: Node.Entry?, in content: Path) -> String? {
        nodes.convert(entry, to: "a published file of the content folder") { name in
            let file = Path(name, from: content)
            let address = file.relative(to: content)
            let isPublished = !address.components("/").contains(where: \.isPrivateName)
            return isPublished && Files.status(of: file)?.kind == .file ? address : nil
        }
    }

    /// The entries of a mapping whose keys the user chooses.
    mutating func named(_ entry: Node.Entry?) -> [Node.Entry] {
        nodes.entries(of: entry?.value, named: entry?.key.text ?? "").filter { !$0.key.text.hasPrefix("x-") }
    }

    mutating func path(_ entry: Node.Entry?) -> Path? {
        nodes.text(entry).map { Path($0, from: root) }
    }

    mutating func inputs(_ entry: Node.Entry?) -> [Input]? {
        nodes.list(entry)?.map { input($0.text, at: $0.location) }
    }

    func input(_ text: String, at location: Location) -> Input {
        if let below = text.removingPrefix("~/"), let home = Path.home {
            return Input(name: text, path: Path(below, from: home), setting: location)
        }
        let path = Path(text, from: root)
        return Input(name: path.relative(to: root), path: path, setting: location)
    }

    mutating func note(_ message: String, at location: Location?) {
        nodes.problems.append(.error(.invalidSetting, message, at: location))
    }
}
