import DocgenCaching
import DocgenDiagnostics
import DocgenLanguages
import DocgenMachine
import DocgenPlatform
import DocgenProcesses
import DocgenSettings
import DocgenText

/// What a toolchain needs to set itself up: the site's settings for its language, and the machine.
package struct ToolchainSetup: Sendable {
    package let name: String
    package let settings: ToolchainSettings
    package let machine: Machine

    package init(name: String, machine: Machine) {
        self.name = name
        self.machine = machine
        settings = machine.settings.examples.toolchains[name] ?? ToolchainSettings()
    }

    var language: Language { machine.settings.examples.language(spelled: name) }

    /// The setup of the language whose toolchain this one runs on, such as JavaScript for TypeScript.
    var base: ToolchainSetup { ToolchainSetup(name: language.base ?? name, machine: machine) }

    /// This setup if the site has settings for this language, and otherwise `base`.
    var orBase: ToolchainSetup { machine.settings.examples.toolchains[name] == nil ? base : self }

    /// The site's flags. Examples are built elsewhere, so a path among them is made absolute.
    package var flags: [String] { ShellWords.anchoring(settings.flags, at: machine.settings.root) }

    /// Whether the site gives a command or flags of its own.
    package var isAdjusted: Bool { settings.command != nil || !settings.flags.isEmpty }

    package var paths: [String] { settings.paths.map(\.path.string) }

    /// Where its compiler keeps what it has built: beside the cache if there is one, and otherwise for this run only.
    func buildCache() throws(Diagnostic) -> Path {
        guard let cache = machine.cache else { return try machine.scratch.supervisor().folder / "builds-\(name)" }
        return cache.folder.parent / "builds" / name
    }

    /// The site's command for this language, or else the usual program, starting with an absolute path.
    package func command(usually program: String) throws(ToolchainError) -> [String] {
        let text = settings.command ?? program
        if let whole = machine.environment.locate(text) { return [whole.string] }
        let words = ShellWords.split(text)
        guard let first = words.first.flatMap(machine.environment.locate) else {
            throw .missing("'\(words.first ?? text)' is not installed")
        }
        return [first.string] + ShellWords.anchoring(Array(words.dropFirst()), at: machine.settings.root)
    }

    /// Runs a tool in the site's root, where a version manager looks for its settings, and returns what it printed.
    func ask(_ words: [String], adding variables: [String: String] = [:]) throws(ToolchainError) -> ProcessResult {
        let run: ProcessResult
        do { _ = try machine.scratch.supervisor() } catch { throw .machine(error) }
        do { run = try machine.runTool(words, in: machine.settings.root, adding: variables) } catch {
            throw .missing("'\(words[0])' does not start", details: [error.message])
        }
        guard run.succeeded else {
            throw .missing("'\(Path(words[0]).name)' does not work", details: run.text.lines.suffix(10))
        }
        return run
    }

    /// Refuses a command or flags of the site's with which every example would pass, such as `--check`, or a wrapper
    /// that drops its arguments. The script prints 127 × 337. If it fails outright, so will the examples.
    ///
    /// Returns what the script printed, which is nothing if the site has no settings to doubt.
    @discardableResult func requireRunning(
        _ script: String, named name: String, by words: [String]
    ) throws(ToolchainError) -> String {
        guard isAdjusted, let folder = try? machine.scratch.makeFolder(containing: [name: script + "\n"]),
            let run = try? machine.runTool(words + [(folder / name).string], in: folder)
        else { return "" }
        let output = String(bytes: run.output)
        guard run.succeeded, !output.contains(String(127 * 337)) else { return output }
        throw .missing(
            "the \(self.name) toolchain exits 0 without running its script",
            hint: "look at its 'command' and 'flags' in docgen.yml; a wrapper must pass its arguments on")
    }

    /// Like `ask`, but remembered for as long as these files are untouched. They must be the toolchain itself: a
    /// wrapper or a shim stays the same while what it starts changes.
    package func remembering(
        _ words: [String], adding variables: [String: String] = [:], whileUnchanged files: [Path]
    ) throws(ToolchainError) -> String {
        try machine.remembering(words, whileUnchanged: files) { () throws(ToolchainError) in
            try ask(words, adding: variables).text
        }
    }
}

extension Settings {
    /// A fault of a toolchain's settings that shows only when it is used.
    package func toolchainFailure(_ message: String, details: [String] = []) -> Diagnostic {
        .error(.toolchainBroken, message, at: file.map { Location($0) }, details: Excerpt.of(details), fault: .setup)
    }
}
