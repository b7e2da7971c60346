import DocgenDataFormats
import DocgenDiagnostics
import DocgenLanguages
import DocgenPlatform
import DocgenText

extension SettingsReader {
    mutating func examples(_ node: Node?) -> ExampleSettings {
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
}
