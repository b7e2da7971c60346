import DocgenLanguages
import DocgenPatterns
import DocgenPlatform
import DocgenSettings
import DocgenText

/// What the examples of a language or a service depend on, as far as the settings say. The cache, the sandbox and `serve`
/// all go by this.
package struct ExampleInputs: Sendable {
    /// The files and folders that the settings list, or name from the site's root.
    private(set) var paths: [Path] = []
    /// Those that a command or a flag names by an absolute path, and the folders of scripts outside the project.
    private(set) var otherPaths: [Path] = []
    private(set) var usesPackage = false
    /// Whether the site says which files count, so that the rest of the project does not.
    let areListed: Bool
    /// Whether they are commands, which can start any program.
    let areCommands: Bool
    private var namesProjectCode = false

    /// Whether they can run any code of the project.
    var needProject: Bool { !areListed && (areCommands || namesProjectCode) }

    package static func allPaths(of settings: Settings) -> [Path] {
        all(of: settings).flatMap { $0.paths + ($0.usesPackage ? [settings.examples.package].compactMap(\.self) : []) }
    }

    /// Whether a change to any file of the project may change a result. Only a run shows where a toolchain is installed.
    package static func mayNeedProject(_ settings: Settings) -> Bool {
        all(of: settings).contains(where: \.needProject)
            || settings.examples.languages.contains {
                $0 == Language.python.name && settings.examples.toolchains[$0]?.inputs == nil
            }
    }

    private static func all(of settings: Settings) -> [ExampleInputs] {
        settings.examples.languages.map { ExampleInputs(ofLanguage: $0, in: settings) }
            + settings.services.values.filter { $0.command != nil }.map { ExampleInputs(of: $0, in: settings) }
    }

    init(ofLanguage name: String, in settings: Settings) {
        if let runner = settings.examples.runners[name] {
            self.init(command: runner.command, listing: runner.inputs, in: settings)
        } else {
            self.init(builtIn: name, in: settings)
        }
    }

    private init(builtIn name: String, in settings: Settings) {
        let examples = settings.examples
        let language = examples.language(spelled: name)
        let toolchains = examples.toolchainNames(of: name).compactMap { examples.toolchains[$0] }
        areListed = toolchains.contains { $0.inputs != nil }
        areCommands = name == Language.shell.name || TerminalSession.Kind(language.form) != nil
        usesPackage = examples.package != nil && [Language.swift.name, Language.console.name].contains(name)
        for toolchain in toolchains + examples.languagesOfPrograms(in: name).compactMap({ examples.toolchains[$0] }) {
            let command = add(ShellWords.split(toolchain.command ?? ""), from: settings.root)
            add(toolchain.flags, from: settings.root)
            paths += ((toolchain.inputs ?? []) + toolchain.paths + [toolchain.package].compactMap(\.self)).map(\.path)
            if (command + toolchain.paths.map(\.path)).contains(where: settings.isInProject) { namesProjectCode = true }
        }
    }

    init(of service: Service, in settings: Settings) {
        self.init(command: service.command ?? "", listing: service.inputs, in: settings)
    }

    private init(command: String, listing inputs: [Input]?, in settings: Settings) {
        areListed = inputs != nil
        areCommands = true
        paths = inputs?.map(\.path) ?? []
        let named = add(ShellWords.split(command), from: settings.root)
        guard inputs == nil else { return }
        // A script may import the files beside it. An installed program does not.
        otherPaths += named.filter {
            !settings.isInProject($0) && Files.status(of: $0)?.kind == .file && !$0.fileExtension.isEmpty
                && $0.parent.name != "bin"
        }.map(\.parent)
    }

    /// Adds the folders that only a toolchain can name.
    mutating func include(_ folders: [Path]) { otherPaths += folders.filter { !paths.contains($0) } }

    @discardableResult private mutating func add(_ words: [String], from root: Path) -> [Path] {
        let named = ShellWords.paths(among: words, from: root).joined()
        paths += named.filter { !$0.isAbsolute }.map(\.path)
        otherPaths += named.filter(\.isAbsolute).map(\.path)
        return named.map(\.path)
    }
}

extension Settings {
    func isInProject(_ path: Path) -> Bool {
        let top = project ?? root
        return path.isInside(top) || path.isInside(top.resolved ?? top)
    }
}
