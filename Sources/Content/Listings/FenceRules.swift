import DocgenDiagnostics
import DocgenLanguages
import DocgenText

/// The rules that keep a fence from being skipped in silence, given the site's languages, vectors and services.
struct FenceRules {
    /// What a language must be able to do, for its examples to take an option.
    private static let neededAbilities: [String: Language.Ability] = [
        "uses": .joins, "continue": .joins,
        "vectors": .answersVectors, "call": .answersVectors, "expect": .answersVectors, "wrong": .answersVectors,
        "syntax": .parses, "no_run": .parses, "compile_fail": .parses,
        "should_fail": .runs, "needs": .runs, "timeout": .runs,
    ]

    let context: PageContext
    let language: String
    let place: Location

    private var examples: ExampleSettings { context.settings.examples }

    func problems(_ options: FenceOptions, _ reader: FenceOptionsReader, _ info: InfoString) -> [Diagnostic] {
        guard options.breaks != nil else { return problems(ofCodeWith: options, reader, info) }
        guard language == Language.diff.name else {
            let message = "'breaks' has no effect, because this is no diff fence"
            return [.warning(.unknownOption, message, at: reader.location(of: "breaks"))]
                + problems(ofCodeWith: options, reader, info)
        }
        return reader.checkingOptions.map {
            .error(.invalidOption, "a diff with 'breaks' takes no '\($0)'", at: reader.location(of: $0))
        }
    }

    private func problems(ofCodeWith options: FenceOptions, _ reader: FenceOptionsReader, _ info: InfoString)
        -> [Diagnostic]
    {
        guard examples.languages.contains(language) else {
            return problemWhenOff(checkingOption: reader.checkingOptions.first, info).map { [$0] } ?? []
        }
        var problems = reader.checkingOptions.filter(isRefused).map {
            Diagnostic.error(.invalidOption, "\(language) examples take no '\($0)'", at: reader.location(of: $0))
        }
        let services = context.settings.services
        for name in options.needs where services[name] == nil {
            let hint = Spelling.hint(for: name, among: services.keys) ?? "services are named in docgen.yml"
            problems.append(
                .error(.unknownService, "unknown service '\(name)'", at: reader.location(of: "needs"), hint: hint))
        }
        if let check = options.vectors, var problem = problem(with: check) {
            problem.location = reader.location(of: "vectors")
            problems.append(problem)
        }
        return problems
    }

    private func isRefused(_ option: String) -> Bool {
        Self.neededAbilities[option].map(Language.named(language).can) == false
    }

    private func problem(with check: FenceOptions.VectorCheck) -> Diagnostic? {
        do {
            let set = try context.placeholders.set(named: check.set)
            guard !set.fields.contains(check.expect) else { return nil }
            return .error(
                .unknownVector, "the vector set '\(set.name)' has no field '\(check.expect)' to expect", at: nil,
                hint: Spelling.hint(for: check.expect, among: set.fields)
                    ?? "its fields are " + set.fields.joined(separator: ", "))
        } catch {
            return error
        }
    }

    private func problemWhenOff(checkingOption: String?, _ info: InfoString) -> Diagnostic? {
        let isBuiltIn = Language.builtIn(named: language) != nil
        if let checkingOption, isBuiltIn {
            return .error(
                .languageOff, "'\(checkingOption)' asks for a check, but \(language) is off", at: place,
                hint: "add \(language) to 'examples.languages' in docgen.yml, or pass --lang \(language)")
        }
        if let checkingOption, language == "output" {
            return .error(.invalidOption, "'\(checkingOption)' belongs on the example, not on its output", at: place)
        }
        if !isBuiltIn, let meant = intendedLanguage(info) {
            return .warning(
                .languageOff,
                "'\(language.isEmpty ? info.words[0].key : language)' is no language that is on, so this is only shown",
                at: place, hint: "did you mean '\(meant)'?")
        }
        return checkingOption.map {
            .warning(
                .languageOff, "'\($0)' has no effect: docgen has no runner for this fence, so it is only shown",
                at: place)
        }
    }

    /// The language that is on, and that this fence's is a slip for, or holds in another tool's notation.
    private func intendedLanguage(_ info: InfoString) -> String? {
        guard !Language.lookalikes.contains(language), language != "output" else { return nil }
        let written = language.isEmpty ? info.words.first?.key.lowercased() ?? "" : language
        let bare = String(bytes: written.utf8.drop { $0.is("{") || $0.is(".") }.prefix { !" :;}".utf8.contains($0) })
        guard !bare.isEmpty, !context.checkedSpellings.isEmpty else { return nil }
        return Spelling.nearest(to: bare, among: context.checkedSpellings + ["output"], within: 1)
    }

    static func problem(withOutputAt place: Location, under owner: Listing) -> Diagnostic? {
        guard owner.options.skip == nil else { return nil }
        guard owner.role == .example else {
            let fence = owner.language.isEmpty ? "names no language" : "is in \(owner.language), which is off"
            return .warning(.languageOff, "this output is only shown: the fence above it \(fence)", at: place)
        }
        guard owner.outputIndex == nil else {
            return .error(
                .strayOutput, "the example above has an output fence already", at: place, hint: "join the two")
        }
        switch owner.options.mode {
        case .run where Language.named(owner.language).can(.runs) && !owner.isMistake, .shouldFail: return nil
        default:
            return .error(.strayOutput, "this output cannot be checked: the example above it is never run", at: place)
        }
    }
}
