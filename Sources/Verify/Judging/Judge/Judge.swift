import DocgenChecks
import DocgenContent
import DocgenDiagnostics
import DocgenLanguages
import DocgenPatterns
import DocgenPlatform
import DocgenText

/// Decides whether an example did what its page says. Results from a batch or from the cache are judged here too.
package struct Judge {
    /// What comparing one expectation with the evidence found.
    enum Finding {
        case proved(Claim)
        case refuted([Diagnostic], corrections: [Correction] = [])
    }

    private(set) var check: Check
    /// They change no verdict, and are kept out of all that it says.
    let secrets: Secrets
    /// The temporary folder of the run that is judged, if that printed it.
    private(set) var mentionedFolder: String?

    var example: Example { check.subject.example }

    package init(_ check: Check, secrets: Secrets = Secrets()) {
        self.check = check
        self.secrets = secrets
    }

    package func accepts(_ evidence: Evidence) -> Bool { verdict(on: evidence).status == .passed }

    /// The same, but false for a pass that needed a stand-in.
    package func acceptsUnassumed(_ evidence: Evidence) -> Bool {
        let verdict = verdict(on: evidence)
        return verdict.status == .passed && verdict.standIns.isEmpty
            && (evidence.typeCheck == nil || verdict.level == .failure)
    }

    /// Whether later examples that share state with this one would only fail in its wake, and so are not reached.
    package func spoilsSharedState(_ result: Observation.Result) -> Bool {
        switch result {
        case .obstacle, .notTried: true
        case .unavailable: false
        // A shell goes on after a command that failed, as it would for a reader.
        // Each step of a recipe needs those before it.
        case .evidence(let evidence):
            (check.projectStep != nil || evidence.commands?.last?.endedSession != false) && !accepts(evidence)
        }
    }

    package func verdict(on observation: Observation) -> (verdict: Verdict, warnings: [Diagnostic]) {
        var verdict = Verdict(failing: check)
        var warnings = check.warnings
        switch observation.result {
        case .notTried: verdict.kind = .notReached
        case .obstacle(let problem): verdict.failures = [problem]
        case .unavailable(let warning):
            let missing =
                warning.id == .serviceFailed ? "a service that it needs" : "the \(check.languageName) toolchain"
            verdict.skip(because: "\(missing) was missing when this site was built")
            warnings.append(warning)
        case .evidence(let evidence):
            var judge = self
            judge.mentionedFolder = evidence.mentionedFolder
            verdict = judge.verdict(on: evidence)
            addInferenceHint(to: &verdict)
            judge.check = check.leavingOut(evidence.leftOutLines)
            if check.inference != nil, verdict.status == .failed { verdict.program = judge.check.program().text }
            explainRefusals(in: &verdict, on: evidence)
            explainInTermsOfProject(&verdict, on: evidence)
            warnings += withhold(&verdict, for: evidence.run?.blindSpot)
            warnings += withhold(&verdict, forGapIn: evidence.traffic)
            guard verdict.status == .passed else { break }
            warnings += verdict.remarks
            if case .ranCommands(count: 0, _, _) = verdict.claims[0] {
                verdict.skip(because: "doctest is told to skip all of it")
                break
            }
            if check.savedPath == nil { verdict.program = judge.check.program().text }
            if let omission = evidence.omission { warnings += withdrawClaims(of: &verdict, for: omission) }
            verdict.claims += judge.circumstances(of: evidence, toolchain: observation.toolchain)
        }
        verdict.toolchain = check.savedPath == nil ? observation.toolchain : nil
        verdict.isCached = observation.source == .cache
        verdict.duration = observation.duration
        maskSecrets(in: &verdict)
        return (verdict, warnings)
    }

    func failure(_ id: DiagnosticID, _ message: String, details: [String] = [], hint: String? = nil) -> Diagnostic {
        .error(id, message, at: place, details: Excerpt.of(details), hint: hint)
    }

    /// The example's first line, or that of the request if its code block has earlier ones.
    var place: Location {
        check.turn.flatMap { check.id.part > 0 ? example.code.location(ofShownLine: $0.request.lowerBound) : nil }
            ?? example.location
    }

    func refuted(_ id: DiagnosticID, _ message: String, details: [String] = [], hint: String? = nil) -> Finding {
        .refuted([failure(id, message, details: details, hint: hint)])
    }

    /// Where the author wrote a line of the program, with the column of its first byte.
    func location(of position: CodePosition) -> Location {
        let code = (isOwn(position) ? check.subject : check.context[position.step]).example.code
        let line = code.lines[position.line]
        return Location(line.file, line: line.number, column: line.indent + 1)
    }

    /// The place of a column of a line of the program.
    func location(of position: CodePosition, column: Int?) -> Location {
        var place = location(of: position)
        place.column = column.map { $0 + (place.column ?? 1) - 1 }
        return place
    }

    func isOwn(_ position: CodePosition) -> Bool { position.step == check.context.count }

    private func verdict(on evidence: Evidence) -> Verdict {
        var verdict = verdict(onResultsIn: evidence)
        judgeTraffic(in: evidence, for: &verdict)
        return verdict
    }

    private func verdict(onResultsIn evidence: Evidence) -> Verdict {
        if let limited = limitedVerdict(on: evidence) { return limited }
        var verdict = Verdict(failing: check)
        verdict.stdout = String(bytes: evidence.output)
        if case .response(let response) = evidence.reply { verdict.stdout = response.lines.map { $0 + "\n" }.joined() }
        verdict.stderr = evidence.run?.errors.map { text(of: $0) + "\n" }.joined() ?? ""
        var claims: [Claim] = []
        switch finding(onEndingIn: evidence) {
        case .proved(let claim): claims.append(claim)
        case nil: break
        case .refuted(let failures, let corrections):
            // Further failures would only repeat this one.
            verdict.failures = failures
            verdict.corrections = corrections
            return verdict
        }
        var isRefuted = false
        for expectation in check.expectations {
            switch finding(on: expectation, evidence, isOtherwiseRight: !isRefuted) {
            case .proved(let claim): claims.append(claim)
            case .refuted(let failures, let corrections):
                isRefuted = true
                verdict.failures += failures
                verdict.corrections += corrections
            }
        }
        guard !isRefuted, !claims.isEmpty else { return verdict }
        if let failure = failureOfUnusedFunctions(in: evidence) ?? failureCausedBySandbox(in: evidence) {
            verdict.failures = [failure]
            return verdict
        }
        verdict.status = .passed
        verdict.claims = claims
        if let counts = verdict.commentCounts, counts.checked > 0,
            [.ran, .output].contains(verdict.level) || counts.showFailure
        {
            verdict.level = counts.showFailure ? .failure : .output
        }
        return verdict
    }

    /// Nil if the action was carried out, and only an expectation can tell whether that went well.
    private func finding(onEndingIn evidence: Evidence) -> Finding? {
        switch (check.ending, evidence.build) {
        case (_, .crashed(let ending, let log)):
            refuted(.compilerCrashed, "the compiler \(ending.phrase) without a verdict", details: log)
        case (.compileError(let text), .rejected(let errors)): finding(onCompileFailure: errors, saying: text)
        case (.compileError, .succeeded):
            refuted(.unexpectedSuccess, "this is marked 'compile_fail', but it compiles")
        case (.announcedError(let comments), .rejected(let errors)): finding(onAnnounced: errors, by: comments)
        case (.announcedError(let comments), .succeeded):
            finding(on: .statesResults(comments), evidence, isOtherwiseRight: true)
        case (_, .rejected(let errors)): .refuted(diagnostics(for: errors))
        case (.failure(let text), .succeeded): evidence.run.map { finding(onFailure: $0, saying: text) } ?? neverStarted
        case (.success, .succeeded):
            switch check.action {
            case .parse: .proved(.parsed)
            case .compile: .proved(.compiled)
            case .describe: .proved(.fitDescriptionUnsent)
            case .run: evidence.run.map(finding(onCleanExit:)) ?? neverStarted
            case .send: evidence.reply.map(finding(onArrivalOf:)) ?? neverStarted
            case .type: nil
            case .save: finding(onSaving: evidence)
            }
        }
    }

    private func finding(on expectation: Check.Expectation, _ evidence: Evidence, isOtherwiseRight: Bool) -> Finding {
        let recalled = evidence.recalled ?? VariedValues()
        if case .statesResults(let comments) = expectation { return finding(on: evidence, stating: comments) }
        if case .rejected(let errors) = evidence.build { return .refuted(diagnostics(for: errors)) }
        return switch (expectation, evidence.run, evidence.reply) {
        case (.responds(let pattern), _, .response(let response)):
            finding(on: response, expecting: pattern, recalled: recalled)
        case (.replays(let session), _, _):
            evidence.commands.map { finding(on: $0, expecting: session) } ?? neverStarted
        case (.responds, _, _), (.statesResults, _, _), (_, nil, _): neverStarted
        case (.printsJSON(let pattern), let run?, _):
            finding(onJSON: Array(run.output), expecting: pattern, recalled: recalled, mayCorrect: isOtherwiseRight)

        case (.prints(let pattern), let run?, _):
            finding(onOutput: Array(run.output), expecting: pattern, mayCorrect: isOtherwiseRight)
        case (.answers(let expected), let run?, _): finding(onAnswers: run, expecting: expected)
        case (.missesAnAnswer(let expected), let run?, _): finding(onMistake: run, expecting: expected)
        }
    }

    var neverStarted: Finding { refuted(.exampleFailed, "the example was never started") }
}
