import DocgenChecks
import DocgenContent
import DocgenDiagnostics
import DocgenLanguages
import DocgenPatterns
import DocgenPlatform
import DocgenSettings
import DocgenText
import DocgenVerdicts

/// Decides whether an example did what its page says. Results from a batch or from the cache are judged here too.
package struct Judge {
    /// What comparing one expectation with the evidence found.
    enum Finding {
        case proved(Claim)
        case refuted([Diagnostic], corrections: [Correction] = [])
    }

    let check: Check
    /// They change no verdict, and are kept out of all that it says.
    let secrets: Secrets

    var example: Example { check.subject.example }

    package init(_ check: Check, secrets: Secrets = Secrets()) {
        self.check = check
        self.secrets = secrets
    }

    package func accepts(_ evidence: Evidence) -> Bool { verdict(on: evidence).status == .passed }

    package func verdict(on observation: Observation) -> (verdict: Verdict, warnings: [Diagnostic]) {
        var verdict = Verdict(failing: check)
        var warnings = check.warnings
        switch observation.result {
        case .notReached: break
        case .obstacle(let problem):
            verdict.failures = [problem]
        case .noToolchain(let warning):
            verdict.skip(because: "the \(check.languageName) toolchain was missing when this site was built")
            warnings.append(warning)
        case .evidence(let evidence):
            verdict = self.verdict(on: evidence)
            applyInference(to: &verdict, on: evidence)
            explainRefusals(in: &verdict, on: evidence)
            warnings += withhold(&verdict, for: evidence.transcript?.blindSpot)
            guard verdict.status == .passed else { break }
            if case .ranCommands(count: 0, _, _) = verdict.claims[0] {
                verdict.skip(because: "doctest is told to skip all of it")
                break
            }
            verdict.program = check.program().text
            verdict.claims += circumstances(of: evidence, toolchain: observation.toolchain)
            if let omission = evidence.omission { warnings += withdrawClaims(of: &verdict, for: omission) }
        }
        verdict.toolchain = observation.toolchain
        verdict.isCached = observation.source == .cache
        verdict.duration = observation.duration
        maskSecrets(in: &verdict)
        return (verdict, warnings)
    }

    func failure(_ id: DiagnosticID, _ message: String, details: [String] = [], hint: String? = nil) -> Diagnostic {
        .error(id, message, at: example.location, details: Excerpt.of(details), hint: hint)
    }

    /// Where the author wrote a line of the program, with the column of its first byte.
    func location(of position: CodePosition) -> Location {
        let code = (isOwn(position) ? check.subject : check.context[position.step]).example.code
        let line = code.lines[position.line]
        return Location(line.file, line: line.number, column: line.indent + 1)
    }

    func isOwn(_ position: CodePosition) -> Bool { position.step == check.context.count }

    private func verdict(on evidence: Evidence) -> Verdict {
        var verdict = Verdict(failing: check)
        if case .response(let response) = evidence.reply { verdict.stdout = response.lines.map { $0 + "\n" }.joined() }
        if let commands = evidence.commands { verdict.stdout = String(bytes: commands.flatMap(\.output)) }
        if let transcript = evidence.transcript {
            verdict.stdout = String(bytes: transcript.output)
            verdict.stderr = transcript.errors.map { text(of: $0) + "\n" }.joined()
        }
        var claims: [Claim] = []
        for expectation in check.subject.expectations {
            switch finding(on: expectation, evidence, isOtherwiseRight: verdict.failures.isEmpty) {
            case .proved(let claim): claims.append(claim)
            case .refuted(let failures, let corrections):
                // The first expectation says how the program ends. If that is wrong, further failures would only repeat
                // it.
                let isFirst = claims.isEmpty && verdict.failures.isEmpty
                verdict.failures += failures
                verdict.corrections += corrections
                if isFirst { return verdict }
            }
        }
        guard claims.count == check.subject.expectations.count, !claims.isEmpty else { return verdict }
        if let failure = failureOfUnusedFunctions(in: evidence) ?? failureCausedBySandbox(in: evidence) {
            verdict.failures = [failure]
            return verdict
        }
        verdict.status = .passed
        verdict.claims = claims
        return verdict
    }

    private func finding(on expectation: Check.Expectation, _ evidence: Evidence, isOtherwiseRight: Bool) -> Finding {
        switch (expectation, evidence.build, evidence.transcript) {
        case (_, .crashed(let ending, let log), _):
            .refuted([failure(.compilerCrashed, "the compiler \(ending.phrase) without a verdict", details: log)])
        case (.failsToCompile(let text), .rejected(let errors), _): finding(onCompileFailure: errors, saying: text)
        case (.statesResults(let comments), .rejected(let errors), _): finding(onAnnounced: errors, by: comments)
        case (.failsToCompile, .succeeded, _):
            .refuted([failure(.unexpectedSuccess, "this is marked 'compile_fail', but it compiles")])
        case (_, .rejected(let errors), _): .refuted(diagnostics(for: errors))
        case (.parses, _, _): .proved(.parsed)
        case (.compiles, _, _): .proved(.compiled)
        case (.responds(_, let pattern), _, _):
            evidence.reply.map { finding(on: $0, expecting: pattern, recalled: evidence.recalled ?? VariedValues()) }
                ?? neverStarted
        case (.replays(let session), _, _):
            evidence.commands.map { finding(on: $0, expecting: session) } ?? neverStarted
        case (_, _, nil): neverStarted
        case (.printsJSON(let pattern), _, let transcript?):
            finding(
                onJSON: Array(transcript.output), expecting: pattern, recalled: evidence.recalled ?? VariedValues(),
                mayCorrect: isOtherwiseRight)
        case (.statesResults(let comments), _, let transcript?):
            finding(on: transcript, stating: comments, reruns: evidence.reruns ?? [])
        case (.exitsCleanly, _, let transcript?): finding(onCleanExit: transcript)
        case (.fails(let text), _, let transcript?): finding(onFailure: transcript, saying: text)
        case (.prints(let pattern), _, let transcript?):
            finding(onOutput: Array(transcript.output), expecting: pattern, mayCorrect: isOtherwiseRight)
        case (.answers(let expected), _, let transcript?): finding(onAnswers: transcript, expecting: expected)
        case (.missesAnAnswer(let expected), _, let transcript?): finding(onMistake: transcript, expecting: expected)
        }
    }

    private var neverStarted: Finding { .refuted([failure(.exampleFailed, "the example was never started")]) }

    /// How the services took part: under hosts that the page shows, or through their variables.
    private var serviceClaims: [Claim] {
        if case .responds(let request, _) = check.subject.expectations.first {
            return [.usedServicesFor(hosts: [request.wrappedValue.host ?? ""])]
        }
        let hosts = check.services.flatMap(check.hosts(mentionedOf:))
        let variables = check.services.filter { service in
            check.hosts(mentionedOf: service).isEmpty || check.subject.code.contains { $0.contains(service.variable) }
        }.map(\.variable)
        let shown = check.steps.filter { !$0.example.options.isHidden }.flatMap(\.example.code.shownLines)
        let needed = variables.filter { variable in shown.contains { $0.contains(variable) } }
        let others = variables.filter { !needed.contains($0) }
        return (hosts.isEmpty ? [] : [.usedServicesFor(hosts: hosts)])
            + (needed.isEmpty ? [] : [.needsServices(needed)]) + (others.isEmpty ? [] : [.hadServices(others)])
    }

    /// The claims that qualify a pass: what else took part in it, and what it does not prove.
    private func circumstances(of evidence: Evidence, toolchain: ToolchainIdentity?) -> [Claim] {
        let used = check.context.map(\.example)
        var claims: [Claim] = []
        if !used.isEmpty { claims.append(.usedExamples(used.map(\.id))) }
        if example.code.hasHiddenCode || check.followsHiddenExample
            || used.contains(where: { $0.options.isHidden || $0.code.hasHiddenCode })
        {
            claims.append(.usedHiddenCode)
        }
        claims += serviceClaims
        if let names = check.variation?.names, !names.isEmpty { claims.append(.valuesVaried(names)) }
        guard let transcript = evidence.transcript else { return claims }
        if check.expectedFailure == nil, transcript.errors.contains(where: { !$0.text.trimmed.isEmpty }) {
            claims.append(.wroteToStandardError)
        }
        if let flag = toolchain?.flagAgainstAssertions { claims.append(.assertionsOff(flag: flag)) }
        return claims
    }

    /// Takes back what a pass would claim of shown lines that were never compiled. It warns if that is all of them.
    private func withdrawClaims(of verdict: inout Verdict, for omission: Omission) -> [Diagnostic] {
        let shown = example.code.shownIndexes
        let leftOut = Set(omission.leftOut)
        let numbers = shown.indices
            .filter { leftOut.contains(shown[$0]) && !example.code.shownLines[$0].trimmed.isEmpty }.map { $0 + 1 }
        guard !numbers.isEmpty else { return [] }
        verdict.claims.append(.leftOutLines(numbers))
        guard Set(omission.kept).isDisjoint(with: shown) else { return [] }
        verdict.level = .syntax
        verdict.claims.replaceSubrange(check.subject.expectations.indices, with: [.parsed])
        let warning = Diagnostic.warning(
            .codeLeftOut, "'#if' leaves out all the code that this example shows, so only its syntax is checked",
            at: example.location, hint: "mark it 'syntax' if it is meant for another platform")
        return [warning]
    }
}
