import DocgenDiagnostics
import DocgenLanguages
import DocgenMarkdown
import DocgenPatterns
import DocgenSettings
import DocgenText

/// Checks a code block's options against the site's languages, vectors and services, so that no example goes
/// unchecked without a message.
struct FenceRules {
    let context: PageContext
    let listing: Listing
    let language: Language
    let reader: FenceOptionsReader

    private var options: FenceOptions { listing.options }
    private var place: Location { listing.location }

    func problems(_ info: InfoString) -> [Diagnostic] {
        if options.save != nil, let problem = problemOfSavedFile { return [problem] }
        guard !listing.isMistake else {
            return idleOptions
                + reader.exampleOptions.map {
                    .error(.invalidOption, "a diff with 'breaks' takes no '\($0)'", at: reader.location(of: $0))
                }
        }
        guard listing.role == .example else { return idleOptions + [problemWhenOff(info)].compactMap { $0 } }
        return idleOptions + problemsOfExample
    }

    private var problemOfSavedFile: Diagnostic? {
        let examples = context.settings.examples
        let place = reader.location(of: "save")
        guard examples.languages.contains(Language.console.name) else {
            return .error(
                .languageOff, "'save' writes a file for the page's terminal sessions, but console is off", at: place,
                hint: ExampleSettings.hintForAdding(Language.console.name))
        }
        if let other = ["breaks", "background", "output", "same_requests"].first(where: {
            reader.location(of: $0) != nil
        }) {
            return .error(.invalidOption, "'save' and '\(other)' cannot go together", at: place)
        }
        guard options.asksToRun, !listing.changesFile,
            language.form != .code || !examples.languages.contains(language.name)
        else { return nil }
        return .error(
            .languageOff, "an option asks to run this file as an example, but its language is off or does not run",
            at: place, hint: ExampleSettings.hintForAdding(language.name))
    }

    /// The options that mean something only on another kind of code block.
    private var idleOptions: [Diagnostic] {
        let canVary =
            listing.outputKind == .json || listing.outputKind == .response || options.asksForSameRequests
            || (language.form == .http
                && HTTPConversation.turns(in: listing.code.shownLines).contains { $0.response != nil })
        let reasons = [
            ("breaks", listing.isMistake, "this is no diff code block"),
            ("output", listing.outputKind == .json, "this is no json code block"),
            ("varies", canVary, "this is neither a 'json output' code block nor an HTTP response that is checked"),
        ]
        return reasons.compactMap { option, hasEffect, reason in
            guard !hasEffect, let place = reader.location(of: option) else { return nil }
            return .warning(.unknownOption, "'\(option)' has no effect, because \(reason)", at: place)
        }
    }

    private var problemsOfExample: [Diagnostic] {
        let subject = listing.outputKind == .response ? "HTTP responses" : "\(language.name) examples"
        var problems = reader.exampleOptions.filter(isRefused).map {
            Diagnostic.error(.invalidOption, "\(subject) take no '\($0)'", at: reader.location(of: $0))
        }
        let services = context.settings.services
        for name in options.needs where services[name] == nil {
            let hint = Spelling.hint(for: name, among: services.keys) ?? "services are named in docgen.yml"
            problems.append(
                .error(.unknownService, "unknown service '\(name)'", at: reader.location(of: "needs"), hint: hint))
        }
        for name in options.needs where services[name].map({ $0.command == nil }) == true && options.skip == nil {
            problems.append(
                .error(
                    .unknownService, "the service '\(name)' has no 'command', so code cannot call it",
                    at: reader.location(of: "needs"),
                    hint: "only http code blocks are checked against a description alone"))
        }
        if let check = options.vectors, var problem = problem(with: check) {
            problem.location = reader.location(of: "vectors")
            problems.append(problem)
        }
        return problems
    }

    private func isRefused(_ option: String) -> Bool {
        switch (language.form, option) {
        case (_, "background"): language.form != .shellSession
        case _ where options.save != nil && (listing.changesFile || ["name", "syntax"].contains(option)): false
        case (.http, _):
            option != "syntax"
                && (listing.outputKind != nil || !["name", "timeout", "status", "same_requests"].contains(option))
        case (.shellSession, _), (.pythonSession, _):
            !["name", "needs", "timeout", "network", "listen", "status", "same_requests"].contains(option)
        case (.code, "uses"), (.code, "continue"): !language.can(.joins)
        case (.code, "vectors"), (.code, "call"), (.code, "expect"), (.code, "wrong"): !language.can(.answersVectors)
        case (.code, "syntax"): !language.can(.parses)
        case (.code, "no_run"), (.code, "compile_fail"): !language.can(.parses) && !language.can(.compiles)
        case (.code, "should_fail"), (.code, "needs"), (.code, "timeout"), (.code, "network"), (.code, "listen"),
            (.code, "status"), (.code, "same_requests"):
            !language.can(.runs)
        case (.code, _): false
        }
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

    private func problemWhenOff(_ info: InfoString) -> Diagnostic? {
        let name = language.name
        let option = reader.exampleOptions.first
        if let option, listing.outputKind != nil {
            return .error(.invalidOption, "'\(option)' belongs on the example, not on its output", at: place)
        }
        let guess = intendedLanguage(info).map { "did you mean '\($0)'?" }
        guard let option else {
            return guess.map {
                let written = name.isEmpty ? info.words[0].key : name
                return .warning(
                    .languageOff, "'\(written)' is no language that is on, so this is only shown", at: place, hint: $0)
            }
        }
        let cause = name.isEmpty ? "this code block names no language" : "\(name) is off"
        let hint = guess ?? (name.isEmpty ? nil : ExampleSettings.hintForAdding(name))
        if let promise = reader.promises.first, listing.options.skip == nil {
            return .error(.languageOff, "'\(promise)' asks for a check, but \(cause)", at: place, hint: hint)
        }
        return .warning(.languageOff, "'\(option)' has no effect, because \(cause)", at: place, hint: hint)
    }

    /// The enabled language that the author probably meant: the code block misspells it, or writes it as `{swift}`.
    private func intendedLanguage(_ info: InfoString) -> String? {
        let language = language.name
        guard Language.builtIn(named: language) == nil, !Language.lookalikes.contains(language), language != "output",
            context.settings.renderers[language] == nil
        else { return nil }
        let written = language.isEmpty ? info.words.first?.key.lowercased() ?? "" : language
        let bare = String(bytes: written.utf8.drop { $0.is("{") || $0.is(".") }.prefix { !" :;}".utf8.contains($0) })
        guard !bare.isEmpty, !context.checkedSpellings.isEmpty else { return nil }
        return Spelling.nearest(to: bare, among: context.checkedSpellings + ["output"], within: 1)
    }
}
