import DocgenChecks
import DocgenContent
import DocgenDiagnostics
import DocgenLanguages
import DocgenPlatform
import DocgenSettings
import DocgenText

/// The fourth stage of verification: the final verdicts on a whole plan. It touches no file and starts no process.
package struct Judgement: Sendable {
    /// One for each example, in the order of their paths and lines.
    package private(set) var verdicts: [Verdict] = []
    /// The failures of the verdicts and all other findings, each once.
    package private(set) var diagnostics: [Diagnostic] = []
    /// What `--update` would write.
    package private(set) var corrections: [Correction] = []

    private typealias Observed = [(check: Check, observation: Observation)]

    private var byExample: [ExampleID: Verdict] = [:]

    /// `trials` are those of the plan's mistakes, by the ids of their diffs.
    package init(
        of plan: Plan, observations: ObservationTable, trials: [ExampleID: [Trial]] = [:],
        excuses: Excuses = Excuses(), secrets: SiteSecrets = SiteSecrets()
    ) {
        let observed = plan.checks.map { (check: $0, observation: observations[$0]) }
        var findings = judge(observed, unreported: plan.supportingExamples, secrets: secrets)

        concludeWhatRan(of: observed)
        for (id, claim) in Self.claimsOfFirstTabs(among: byExample.values) where byExample[id]?.status == .passed {
            byExample[id]?.claims.append(claim)
        }
        findings += concludeSavedFiles(of: observed).filter { !plan.supportingExamples.contains($0.example) }.map(
            \.warning)
        for unchecked in plan.unchecked where byExample[unchecked.example.id]?.failures.isEmpty != false {
            byExample[unchecked.example.id] = Self.verdict(on: unchecked)
        }
        judge(plan.mistakes, trials: trials, secrets: secrets)
        for id in plan.supportingExamples { byExample[id] = nil }
        findings = (findings + failStaleCopies(plan.staleCopies)).map(secrets.masking)
        askAboutStandIns(excusing: excuses)
        let excused = excuse(excuses.failures)

        // The plan's order is nearly right already, which makes sorting quick.
        let examples =
            observed.map(\.check.id.example) + plan.unchecked.map(\.example.id) + plan.mistakes.map(\.diff.id)
        verdicts = examples.compactMap { byExample.removeValue(forKey: $0) }.sorted { $0.location < $1.location }
        for index in verdicts.indices { verdicts[index].conclude() }
        withdrawDisputedCorrections(in: plan)
        let failures = verdicts.flatMap(\.failures)
        var seen = excused.subtracting(failures)
        diagnostics = (findings + failures).filter { seen.insert($0).inserted }
        corrections = verdicts.flatMap(\.corrections) + plan.staleCopies.map(\.correction)
    }

    /// Output that several tabs share is rewritten only if all of them ask for the same lines.
    private mutating func withdrawDisputedCorrections(in plan: Plan) {
        let byFence = Dictionary(grouping: verdicts.flatMap(\.corrections), by: \.fence)
        guard !byFence.isEmpty else { return }
        let outputs = plan.checks.compactMap(\.subject.example.output).filter { $0.ownerCount > 1 }
        let owners = Dictionary(outputs.map { ($0.location, $0.ownerCount) }) { first, _ in first }
        let isDisputed = { (correction: Correction) in
            owners[correction.fence].map { count in byFence[correction.fence]?.count { $0 == correction } != count }
                == true
        }
        for index in verdicts.indices where verdicts[index].corrections.contains(where: isDisputed) {
            verdicts[index].withdrawCorrections(because: "not every tab above it was seen to print the same")
        }
    }

    /// Returns what is to be reported beside the verdicts.
    private mutating func judge(_ observed: Observed, unreported: Set<ExampleID>, secrets: SiteSecrets)
        -> [Diagnostic]
    {
        var findings: [Diagnostic] = []
        var doubtful: [Path: Set<Check.PageState>] = [:]
        for (check, observation) in observed {
            let id = check.id.example
            var (verdict, warnings) = Judge(check, secrets: secrets[id.file]).verdict(on: observation)
            // Once an example has failed, the later ones that share its state may print wrong output, so `--update`
            // must not write it.
            if doubtful[id.file]?.isDisjoint(with: check.sharedState.keys) == false {
                verdict.withdrawCorrections(because: "an example that it builds on failed")
            }
            if verdict.status == .failed, verdict.corrections.isEmpty {
                doubtful[id.file, default: []].formUnion(check.sharedState.keys)
            }
            if byExample[id]?.merge(verdict) == nil { byExample[id] = verdict }
            if !unreported.contains(id) {
                findings += warnings
            } else if observation.evidence == nil {
                // The examples that depend on it were not tried properly.
                findings += verdict.failures + warnings
            }
        }
        return findings
    }

    /// Fails each example that has a name which is not accepted. Those of one file share one error, at its first use.
    private mutating func askAboutStandIns(excusing excuses: Excuses) {
        var questions: [Path: [String: Diagnostic]] = [:]
        for verdict in byExample.values.filter({ !$0.standIns.isEmpty }).sorted(by: { $0.location < $1.location }) {
            let id = verdict.example
            for (index, standIn) in verdict.standIns.enumerated() {
                guard let place = standIn.firstUse, excuses.names[id.file]?.keys.contains(standIn.name) != true else {
                    continue
                }
                if let lookalike = standIn.lookalike {
                    let message = "nothing declares '\(standIn.name)'; did you mean '\(lookalike)'?"
                    byExample[id]?.fail(with: [.error(.misspelledName, message, at: place)])
                    continue
                }
                let question =
                    questions[id.file]?[standIn.name]
                    ?? Self.question(about: standIn, in: verdict, at: place)
                byExample[id]?.fail(with: [question])
                if case .any = excuses.failures[id] { continue }
                questions[id.file, default: [:]][standIn.name] = question
                byExample[id]?.standIns[index].isOpenQuestion = true
            }
        }
    }

    private mutating func concludeSavedFiles(of observed: Observed) -> [(example: ExampleID, warning: Diagnostic)] {
        let pages = Dictionary(grouping: observed.filter { $0.check.projectStep != nil }, by: \.check.id.example.file)
        return pages.sorted { $0.key < $1.key }.flatMap { _, steps in
            // A file that does not parse has that error already, and the command that stumbles on it needs no other.
            let brokenLines = Set(
                steps.filter { $0.check.savedPath != nil }.flatMap { byExample[$0.check.id.example]?.failures ?? [] }
                    .compactMap(\.location).map { Location($0.file, line: $0.line) })
            for id in steps.filter({ $0.check.savedPath == nil }).map(\.check.id.example)
            where byExample[id]?.failures.last?.location.map(brokenLines.contains) == true {
                byExample[id]?.failures = []
                byExample[id]?.kind = .notReached
            }
            return SavedFileUse(in: steps) { byExample[$0]?.status == .passed }.conclude(&byExample)
        }
    }

    private mutating func concludeWhatRan(of observed: Observed) {
        var coverage = SiteCoverage()
        for (check, observation) in observed where byExample[check.id.example]?.status == .passed {
            if let evidence = observation.evidence { coverage.add(evidence, of: check) }
        }
        for (check, observation) in observed where check.id.part == 0 {
            guard let index = byExample.index(forKey: check.id.example), byExample.values[index].wasStarted,
                let evidence = observation.evidence
            else { continue }
            let example = check.subject.example
            let lines = coverage.lines(of: example, evidence: evidence)
            if let lines { byExample.values[index].claims.append(.linesRan(lines)) }
            guard byExample.values[index].level == .ran, example.language.form == .code,
                !coverage.hasRunFunction(of: example)
            else { continue }
            let ranNoLine = lines.map { !$0.lines.isEmpty && $0.ranCount == 0 } == true
            if ranNoLine || example.language.source.runsNothing(example.code.text) {
                byExample.values[index].claims.append(.onlyDeclared)
            }
        }
    }

    private mutating func judge(_ mistakes: [StatedMistake], trials: [ExampleID: [Trial]], secrets: SiteSecrets) {
        var caught: [ExampleID: [ExampleID]] = [:]
        for mistake in mistakes {
            let target = mistake.target.id
            var verdict = Self.verdict(on: mistake, target: byExample[target], trials: trials[mistake.diff.id] ?? [])
            verdict.failures = verdict.failures.map(secrets.masking)
            if verdict.status == .passed { caught[target, default: []].append(verdict.example) }
            byExample[verdict.example] = verdict
        }
        for (target, diffs) in caught { byExample[target]?.claims.append(.catchesMistakes(diffs)) }
    }

    private static func verdict(on unchecked: Plan.Unchecked) -> Verdict {
        var verdict = Verdict(failing: unchecked.example)
        switch unchecked.reason {
        case .skipped(let reason): verdict.skip(because: reason)
        case .invalid(let problems): verdict.failures = problems
        case .notReached: verdict.kind = .notReached
        }
        return verdict
    }

    /// A stale copy of a file fails its example, since the page's source then shows what did not run.
    private mutating func failStaleCopies(_ copies: [StaleCopy]) -> [Diagnostic] {
        copies.map { copy in
            let failure = Diagnostic.error(
                .staleCopy, "this code block is a stale copy of '\(copy.fileName)'", at: copy.correction.fence,
                hint: "run 'docgen check --update', or empty the code block")
            if let id = copy.example { byExample[id]?.fail(with: [failure]) }
            return failure
        }
    }

    private static func question(about standIn: Verdict.AssumedName, in verdict: Verdict, at place: Location)
        -> Diagnostic
    {
        guard standIn.name.hasPrefix("\"") else {
            return .error(.undefinedName, "nothing declares '\(standIn.name)'", at: place)
        }
        return .error(
            .undefinedName, "the example fails because it cannot use \(standIn.name)", at: place,
            details: Excerpt.of(verdict.stderr.lines))
    }

    /// Returns the failures that are excused.
    private mutating func excuse(_ knownFailures: [ExampleID: Excuses.KnownErrors]) -> Set<Diagnostic> {
        var excused: Set<Diagnostic> = []
        for (id, known) in knownFailures {
            guard let verdict = byExample[id], verdict.isContentFailure else { continue }
            let new = known.newFailures(among: verdict.failures)
            excused.formUnion(Set(verdict.failures).subtracting(new))
            byExample[id]?.failures = new
            if new.isEmpty {
                byExample[id]?.skip(because: "a known failure, listed in \(Settings.baselineName)", as: .knownFailure)
            }
        }
        return excused
    }
}
