import DocgenChecks
import DocgenContent
import DocgenDiagnostics
import DocgenLanguages
import DocgenOpenAPI
import DocgenPatterns
import DocgenPlatform
import DocgenSettings
import DocgenText

/// The second stage of verification: turns examples into checks. It touches no file and starts no process.
package struct Planner {
    private let settings: Settings
    private let vectors: [String: VectorSet]
    private let api: PackageAPI
    private let acceptedNames: [Path: AcceptedNames]
    private let preludes: [String: Example]
    private let descriptions: [String: APIDescription]

    /// Swift examples that are checked as they are written import the package that has this `api`.
    package init(
        settings: Settings, vectors: [String: VectorSet], preludes: [String: Example] = [:],
        api: PackageAPI = PackageAPI(), acceptedNames: [Path: AcceptedNames] = [:],
        descriptions: [String: APIDescription] = [:]
    ) {
        self.descriptions = descriptions
        self.preludes = preludes
        self.settings = settings
        self.vectors = vectors
        self.api = api
        self.acceptedNames = acceptedNames
    }

    /// The examples must be all of the site's, in the order of their paths and lines.
    package func plan(_ examples: [Example], staleCopies: [StaleCopy] = []) -> Plan {
        let dependencies = SiteDependencies(of: examples, root: settings.root)
        let steps = examples.map(Check.Step.init)
        var plan = Plan()
        var checks: [Check] = []
        let inferrer =
            settings.examples.infers
            ? Inferrer(examples.filter { $0.options.save == nil }, api: api, acceptedNames: acceptedNames) : nil
        let transcripts = TranscriptPlanner(settings: settings, descriptions: descriptions)
        let projects = ProjectPlanner(settings: settings)
        for (index, example) in examples.enumerated() {
            if dependencies.isValid(index), let version = example.savedVersion {
                let isSkipped = example.options.skip != nil
                var saving = projects.check(saving: version, of: example)
                saving.prelude = prelude(for: saving.subject.example)
                checks.append(saving)
                if isSkipped {
                    plan.unchecked.append(.init(example: example, reason: .skipped(example.options.skip ?? "")))
                }
                if !isSkipped, !example.runsByItself, let parsing = projects.check(parsing: example) {
                    checks.append(parsing)
                }
                if isSkipped || !example.runsByItself { continue }
            }
            if !dependencies.isValid(index) {
                plan.unchecked.append(.init(example: example, reason: .invalid(dependencies.problems[index])))
            } else if let problems = inferrer?.problems(of: example), !problems.isEmpty {
                plan.unchecked.append(.init(example: example, reason: .invalid(problems)))
            } else if let reason = example.options.skip ?? example.reasonToSkipAsEmpty
                ?? inferrer?.reasonToSkip(example)
            {
                plan.unchecked.append(.init(example: example, reason: .skipped(reason)))
            } else {
                do {
                    if example.isMistake {
                        plan.mistakes.append(
                            try mistake(example, among: examples, names: dependencies.names(seenFrom: example)))
                    } else if example.language.form == .code {
                        var check = try check(of: steps[index], after: dependencies.contexts[index].map { steps[$0] })
                        inferrer?.complete(&check)
                        if check.action != .parse, let prelude = prelude(for: example) {
                            check.context.insert(prelude, at: 0)
                        }
                        if check.resultComments == nil, example.language.can(.runs) {
                            check.expectResultsInComments(.explicit)
                        }
                        checks += splittingOffTests(of: connecting(check))
                    } else if example.language.form == .http {
                        checks += try transcripts.checks(ofHTTP: steps[index])
                    } else if var check = try transcripts.check(ofSession: steps[index]) {
                        check.prelude = prelude(for: example)
                        checks.append(connecting(check))
                    } else {
                        plan.unchecked.append(.init(example: example, reason: .skipped("it shows no command")))
                    }
                } catch {
                    plan.unchecked.append(.init(example: example, reason: .invalid([error])))
                }
            }
        }
        plan.unchecked += PageSharing.removeUnreachable(from: &checks, after: plan.unchecked)
        checks = projects.markingSteps(in: PageSharing.markingSharedState(in: checks))
        for index in checks.indices where !checks[index].services.isEmpty {
            checks[index].apis = descriptions.filter { name, _ in checks[index].services.contains { $0.name == name } }
        }
        plan.groups = Check.groupedBySharedState(checks)
        plan.staleCopies = staleCopies
        return plan
    }

    private func mistake(_ diff: Example, among examples: [Example], names: [String: Int]) throws(Diagnostic)
        -> StatedMistake
    {
        let name = diff.options.breaks ?? ""
        guard let target = names[name].map({ examples[$0] }) else {
            let hint =
                Spelling.hint(for: name, among: names.keys) ?? "give the example name=\(name), and turn its language on"
            throw .error(.unknownExample, "no example is named '\(name)'", at: diff.location, hint: hint)
        }
        guard target.language.form == .code || target.savedVersion != nil else {
            let message = "'breaks' can only change code, and '\(name)' is in \(target.language.name)"
            throw .error(.unusableExample, message, at: diff.location)
        }
        return StatedMistake(
            diff: diff, target: target,
            patch: try DiffReader(diff.code, at: diff.location, changing: target.code, named: name).patch())
    }

    private func check(of step: Check.Step, after context: [Check.Step]) throws(Diagnostic) -> Check {
        let example = step.example
        try refuseSessionAsCode(example)
        var (action, ending) = Self.aim(of: example.mode)
        // Declarations that cannot be started are still worth compiling.
        if example.mode == .run, !example.statesOutcome, example.language.source.lacksEntryPoint(example.code.text) {
            action = .compile
        }
        var check = Check(action, subject: step, timeout: settings.timeout(of: example))
        check.context = context
        check.ending = ending
        check.edition = example.options.edition ?? settings.edition(of: example.language)
        check.acceptsAnyCompileError = settings.dialect == .mdbook && ending == .compileError("")
        guard action == .run else { return check }
        // Only the lines can show that the answers come from the code on the page.
        check.measuresLines =
            (settings.examples.measuresLines || example.options.vectors != nil) && example.language.can(.measuresLines)
        if let request = example.options.vectors {
            guard let set = vectors[request.set] else {
                throw .error(.unknownVector, "unknown vector set '\(request.set)'", at: example.location)
            }
            check.call = try Self.call(request, on: set, of: example)
            let answers = ExpectedAnswers(field: request.expect, of: set)
            check.expectations.append(example.options.isWrong ? .missesAnAnswer(answers) : .answers(answers))
        }
        if let output = example.output {
            let expectation: Check.Expectation =
                if let pattern = output.pattern { .prints(pattern) } else { .printsJSON(try output.jsonPattern()) }
            check.expectations.append(expectation)
        }
        return check
    }

    /// A session takes that of the language that it runs on, unless it has its own.
    private func prelude(for example: Example) -> Check.Step? {
        let language = example.language
        return (preludes[language.name] ?? language.base.flatMap { language.form == .code ? nil : preludes[$0] }).map(
            Check.Step.init)
    }

    private func refuseSessionAsCode(_ example: Example) throws(Diagnostic) {
        guard example.mode == .run, let session = example.language.session(writtenIn: example.code.shownLines) else {
            return
        }
        throw .error(
            .invalidSession, "this is written as a session, with prompts, but \(session.name) is off",
            at: example.location, hint: ExampleSettings.hintForAdding(session.name))
    }

    /// A second check for tests that need a build of their own, or that check alone if the tests are all there is to run.
    private func splittingOffTests(of check: Check) -> [Check] {
        let example = check.subject.example
        let rules = example.language.source
        let usesHarness = example.options.usesTestHarness && example.language.recipe?.signOfNoTests != nil
        guard usesHarness || rules.hasSeparateTests(example.code.text) else { return [check] }
        var tests = check
        tests.isForTests = true
        if usesHarness || (check.expectedFailure != nil && rules.onlyDeclares(example.code.text)) {
            return [tests]
        }
        guard check.ending == .success else { return [check] }
        tests.id.part = 1
        (tests.status, tests.tab) = (nil, nil)
        tests.lower(to: check.action == .run && rules.hasTests(example.code.text) ? .run : .compile)
        return [check, tests]
    }

    /// Gives a check the services, the network and the ports that any of its steps asks for.
    private func connecting(_ check: Check) -> Check {
        var check = check
        check.expectTraffic()
        guard check.runsCode else { return check }
        let options = check.steps.map(\.example.options)
        check.services = Set(options.flatMap(\.needs)).sorted().compactMap { settings.services[$0] }
        check.usesNetwork = settings.examples.usesNetwork || options.contains(where: \.usesNetwork)
        check.ports = Set(options.flatMap(\.ports)).sorted()
        return check
    }

    private static func aim(of mode: FenceOptions.Mode) -> (Check.Action, Check.Ending) {
        switch mode {
        case .syntaxOnly: (.parse, .success)
        case .compileOnly: (.compile, .success)
        case .compileFail(let text): (.compile, .compileError(text))
        case .run: (.run, .success)
        case .shouldFail(let text): (.run, .failure(text))
        }
    }

    private static func call(
        _ request: FenceOptions.VectorCheck, on set: VectorSet, of example: Example
    ) throws(Diagnostic) -> Check.Call {
        let rules = example.language.source
        let code = example.code.text
        guard !rules.ownsEntryPoint(code) else {
            throw .error(.invalidCall, "an example with @main takes no 'vectors'", at: example.location)
        }
        let fields = set.fields.filter { $0 != request.expect }
        var used = rules.usedNames(request.call)
        used.free.subtract(fields)
        guard used.overlaps(rules.declaredNames(code)) else {
            throw .error(
                .invalidCall,
                "the call uses no name that this example declares, so the vectors would prove nothing about it",
                at: example.location,
                hint:
                    "call a function that this code block defines, or one of a module that it imports, by its full name"
            )
        }
        let cases = set.cases.map { item in fields.map { item.values[$0] ?? "" } }
        return Check.Call(expression: request.call, fields: fields, cases: cases)
    }
}

extension Settings {
    func timeout(of example: Example) -> Double { example.options.timeout ?? examples.timeout }
}

extension Example {
    /// Whether its page says what it prints or answers.
    var statesOutcome: Bool { output != nil || options.vectors != nil }

    fileprivate var reasonToSkipAsEmpty: String? {
        language.form == .code && !isMistake && !statesOutcome && language.isEmpty(code.text) ? "it has no code" : nil
    }
}

extension Check {
    /// Takes on what its example says of its requests, or warns if it will send none.
    mutating func expectTraffic() {
        let example = subject.example
        guard isPerformed else {
            guard example.options.status != nil || example.tab != nil else { return }
            return warnings.append(
                .warning(
                    .requestsUnchecked, "this is not run against a service, so its requests are not checked",
                    at: example.location))
        }
        status = example.options.status
        tab = example.tab
    }
}
