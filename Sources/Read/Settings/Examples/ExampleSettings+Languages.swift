import DocgenDiagnostics
import DocgenLanguages
import DocgenText

extension ExampleSettings {
    /// Whether Swift examples get their imports and context, and have the looser results in their comments checked.
    package var infers: Bool { asksForInference && runners[Language.swift.name] == nil }

    /// The language that a code block names. It is a runner's if the site has one for it, or if nothing is known of it.
    package func language(spelled spelling: String) -> Language {
        let name = name(of: spelling)
        guard runners[name] == nil else { return .runner(named: name) }
        guard let builtIn = Language.builtIn(named: name), builtIn.isKnownWhenOff || languages.contains(name) else {
            return .runner(named: spelling.lowercased())
        }
        return builtIn
    }

    /// The name of the runner or the built-in language that checks a code block.
    func name(of spelling: String) -> String {
        runners[spelling.lowercased()] == nil ? Self.usualName(of: spelling) : spelling.lowercased()
    }

    /// The name under which a language is turned on, with all its other names.
    static func usualName(of spelling: String) -> String {
        // Attribute lists write a language as a class, with a dot.
        Language.builtIn(named: (spelling.removingPrefix(".") ?? spelling).lowercased())?.name ?? spelling.lowercased()
    }

    /// The built-in language that would check a code block if it were on.
    package func languageThatIsOff(spelled spelling: String) -> String? {
        Language.builtIn(named: name(of: spelling)).flatMap { languages.contains($0.name) ? nil : $0.name }
    }

    /// The names under `toolchains` whose settings apply to a language: its own, and that of the one it runs on.
    package func toolchainNames(of name: String) -> [String] {
        [name] + [language(spelled: name).base].compactMap { $0 }
    }

    /// The languages whose programs a terminal session starts by name, and that the site uses or has settings for.
    package func languagesOfPrograms(in name: String) -> [String] {
        guard name == Language.console.name, runners[name] == nil else { return [] }
        return [Language.python.name, Language.javascript.name].filter {
            toolchains[$0] != nil || (languages.contains($0) && runners[$0] == nil)
        }
    }

    func problem(withLanguage name: String, at location: Location?) -> Diagnostic? {
        let known = Language.builtIn.map(\.name) + runners.keys.sorted()
        guard !known.contains(name) else { return nil }
        // `pyton` is as near to `pycon` as to the far likelier `python`.
        let guess = Spelling.hint(for: name, among: known.filter { $0 != Language.pycon.name })
        let hint = guess.map { $0 + " If not, " + Self.hintForAdding(name) }
        return .error(
            .unknownLanguage, "unknown language '\(name)'", at: location,
            details: ["the languages are " + known.joined(separator: ", ")], hint: hint ?? Self.hintForAdding(name),
            fault: .setup)
    }

    /// How to have the examples of a language checked.
    package static func hintForAdding(_ name: String) -> String {
        if let name = Language.builtIn(named: name)?.name {
            return "add \(name) to 'examples.languages' in docgen.yml, or pass --lang \(name)"
        }
        return
            "add it under 'examples.runners' in docgen.yml, as in \(name): {command: \"\(name) {file}\", extension: \(name)}"
    }
}
