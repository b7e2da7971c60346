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

    private mutating func examples(_ node: Node?) -> ExampleSettings {
        var examples = ExampleSettings()
        let fields = nodes.fields(
            of: node, named: "examples",
            known: [
                "languages", "optional", "timeout", "package", "env", "toolchains", "runners", "coverage", "sandbox",
                "network", "infer", "prelude",
            ])
        for entry in named(fields["runners"]) {
            let name = entry.key.text.lowercased()
            if name == "output" { note("'output' is no language, and cannot have a runner", at: entry.key.location) }
            if examples.runners.updateValue(runner(entry), forKey: name) != nil {
                note("there are two runners for '\(name)', since case does not count", at: entry.key.location)
            }
        }
        examples.optional = languages(fields["optional"], of: examples) ?? []
        examples.languages = languages(fields["languages"], of: examples) ?? examples.languages
        examples.languages.formUnion(examples.optional.union(examples.runners.keys))
        examples.hasChosenLanguages = ["languages", "optional", "runners"].contains { fields[$0] != nil }
        for entry in named(fields["prelude"]) { readPrelude(entry, into: &examples) }
        examples.timeout =
            nodes.convert(fields["timeout"], to: "a number of seconds above 0", ExampleSettings.seconds)
            ?? examples.timeout
        examples.measuresLines = nodes.flag(fields["coverage"]) ?? true
        examples.sandbox = nodes.flag(fields["sandbox"]) == false ? .off : .on
        examples.usesNetwork = nodes.flag(fields["network"]) ?? false
        examples.asksForInference = nodes.flag(fields["infer"]) ?? false
        for variable in nodes.list(fields["env"]) ?? [] { readVariable(variable, into: &examples) }
        examples.package = path(fields["package"])
        if let package = examples.package, !(package / "Package.swift").exists {
            note("the folder that 'package' names holds no Package.swift", at: fields["package"]?.value.location)
        }
        for entry in named(fields["toolchains"]) {
            let name = ExampleSettings.usualName(of: entry.key.text)
            if let problem = ExampleSettings().problem(withLanguage: name, at: entry.key.location) {
                nodes.problems.append(problem)
            }
            examples.toolchains[name] = toolchain(entry)
        }
        return examples
    }

    private mutating func readVariable(_ written: Located, into examples: inout ExampleSettings) {
        let name = written.text.cut(at: "=")?.before ?? written.text
        guard !name.isEmpty, name.utf8.allSatisfy(\.isWordPart) else {
            return note("'\(name)' is not the name of a variable", at: written.location)
        }
        if let value = written.text.cut(at: "=")?.after {
            examples.fixedVariables[name] = value
        } else {
            examples.passedVariables.append(name)
        }
        if examples.fixedVariables[name] != nil, examples.passedVariables.contains(name) {
            note("'\(name)' is listed both with a value and without one", at: written.location)
        }
    }

    private mutating func readPrelude(_ entry: Node.Entry, into examples: inout ExampleSettings) {
        let name = examples.name(of: entry.key.text)
        if let problem = examples.problem(withLanguage: name, at: entry.key.location) {
            return nodes.problems.append(problem)
        }
        guard examples.runners[name] != nil || Language.builtIn(named: name)?.takesPrelude == true else {
            return note(
                "\(name) examples cannot have a prelude, because nothing can stand before their code",
                at: entry.key.location)
        }
        examples.preludes[name] = nodes.text(entry).map { input($0, at: entry.value.location) }
    }

    private mutating func languages(_ entry: Node.Entry?, of examples: ExampleSettings) -> Set<String>? {
        guard let spellings = nodes.list(entry) else { return nil }
        let names = spellings.map { ExampleSettings.usualName(of: $0.text) }
        nodes.problems += zip(names, spellings).compactMap { examples.problem(withLanguage: $0, at: $1.location) }
        return Set(names)
    }

    private mutating func toolchain(_ entry: Node.Entry) -> ToolchainSettings {
        let manifest = Language.builtIn(named: entry.key.text.lowercased())?.recipe?.packageManifest
        let known = ["command", "flags", "inputs", "paths"] + (manifest == nil ? [] : ["package"])
        let fields = nodes.fields(of: entry.value, named: entry.key.text, known: known)
        var toolchain = ToolchainSettings()
        if let manifest, let text = nodes.text(fields["package"]), let place = fields["package"]?.value.location {
            toolchain.package = input(text, at: place)
            if toolchain.package.map({ ($0.path / manifest).exists }) == false {
                note("the folder that 'package' names holds no \(manifest)", at: place)
            }
        }
        toolchain.command = nodes.text(fields["command"])
        toolchain.flags = nodes.list(fields["flags"])?.map(\.text) ?? []
        toolchain.inputs = inputs(fields["inputs"])
        toolchain.paths = inputs(fields["paths"]) ?? []
        return toolchain
    }

    private mutating func runner(_ entry: Node.Entry) -> RunnerSettings {
        let fields = nodes.fields(of: entry.value, named: entry.key.text, known: ["command", "extension", "inputs"])
        let command = command(in: fields, of: entry)
        if !command.isEmpty, !command.contains("{file}") {
            note(
                "a runner's command must hold {file}, or it cannot run the example",
                at: fields["command"]?.value.location)
        }
        let fileExtension = nodes.convert(fields["extension"], to: "a file name's extension") {
            $0.contains("/") ? nil : $0.removingPrefix(".") ?? $0
        }
        return RunnerSettings(command: command, fileExtension: fileExtension ?? "txt", inputs: inputs(fields["inputs"]))
    }

    private mutating func service(_ entry: Node.Entry) -> Service {
        let fields = nodes.fields(
            of: entry.value, named: entry.key.text,
            known: ["command", "inputs", "hosts", "reset", "openapi", "reference", "optional"])
        let reset = nodes.convert(fields["reset"], to: "restart, or a path such as /reset") { text -> Service.Reset? in
            let isPath = text.hasPrefix("/") && text.utf8.allSatisfy { (0x21...0x7E).contains($0) }
            return isPath ? .post(path: text) : text == "restart" ? .restart : nil
        }
        let description = fields["openapi"].flatMap { entry in
            nodes.text(entry).map { input($0, at: entry.value.location) }
        }
        let reference = nodes.convert(fields["reference"], to: "a folder of the site, such as api") { text -> String? in
            let names = text.components("/").filter { !$0.isEmpty }
            return !names.isEmpty
                && names.allSatisfy { !$0.isPrivateName && $0.utf8.allSatisfy { $0.isNamePart || $0.is(".") } }
                ? names.joined(separator: "/") : nil
        }
        if description == nil, let entry = fields["reference"] {
            note("'reference' needs 'openapi' beside it", at: entry.key.location)
        }
        return Service(
            name: entry.key.text,
            command: description == nil ? command(in: fields, of: entry) : nodes.text(fields["command"]),
            inputs: inputs(fields["inputs"]),
            hosts: hosts(fields["hosts"], of: entry.key.text), reset: reset, description: description,
            reference: reference, isOptional: nodes.flag(fields["optional"]) ?? false, location: entry.key.location)
    }

    private mutating func hosts(_ entry: Node.Entry?, of service: String) -> [String] {
        (nodes.list(entry) ?? []).map { written in
            let host = written.text.lowercased()
            if host.isEmpty || !host.utf8.allSatisfy({ $0.isLetter || $0.isDigit || ".-:".utf8.contains($0) }) {
                note(
                    "'\(written.text)' is not a host; write only its name, such as api.example.com",
                    at: written.location)
            } else if let other = serviceOfHost.updateValue(service, forKey: host) {
                note("the host '\(host)' is listed already, by the service '\(other)'", at: written.location)
            }
            return host
        }
    }

    private mutating func command(in fields: [String: Node.Entry], of entry: Node.Entry) -> String {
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
    private mutating func named(_ entry: Node.Entry?) -> [Node.Entry] {
        nodes.entries(of: entry?.value, named: entry?.key.text ?? "").filter { !$0.key.text.hasPrefix("x-") }
    }

    private mutating func path(_ entry: Node.Entry?) -> Path? {
        nodes.text(entry).map { Path($0, from: root) }
    }

    private mutating func inputs(_ entry: Node.Entry?) -> [Input]? {
        nodes.list(entry)?.map { input($0.text, at: $0.location) }
    }

    private func input(_ text: String, at location: Location) -> Input {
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
