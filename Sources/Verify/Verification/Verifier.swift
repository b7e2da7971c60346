import DocgenCaching
import DocgenChecks
import DocgenContent
import DocgenDiagnostics
import DocgenJudging
import DocgenMachine
import DocgenPlanning
import DocgenPlatform
import DocgenRunning
import DocgenSwiftToolchain

/// Takes a site through the stages: collect, plan, run, judge and, if asked, edit.
package struct Verifier: Sendable {
    package var running = RunOptions()
    package var shard: Shard?
    /// What surveying found out about the Swift package that examples import.
    package var survey: PackageSurvey?
    package var baseline: Baseline?
    /// Whether the examples that fail now are written to the baseline.
    package var acceptsFailures = false
    /// Called by one thread at a time, with what is being counted.
    package var progress: @Sendable (_ label: String, _ done: Int, _ total: Int) -> Void = { _, _, _ in }

    package init() {}

    package func verify(_ site: Site) -> Verification {
        let runner = CheckRunner(site: site, survey: survey, options: running)
        defer { runner.finish(trimming: coversAll(of: site) ? .passes : .nothing) }
        let plan = plan(for: site)
        return conclude(plan, of: site, from: observe(plan, with: runner), with: runner)
    }

    /// Verifies a site, rewrites the results that are out of date, and judges the pages as they then are.
    package func update(_ readSite: () -> Site) -> Verification {
        var site = readSite()
        let runner = CheckRunner(site: site, survey: survey, options: running)
        defer { runner.finish(trimming: .nothing) }
        var plan = plan(for: site)
        var observations = observe(plan, with: runner)
        var updatedFiles: Set<Path> = []
        var problems: [Diagnostic] = []
        var unreachedCount = Int.max
        // A conversation stops at its first mismatch, so each round can reach examples that the last one could not.
        while true {
            let judgement = Judgement(of: plan, observations: observations, secrets: SiteSecrets(of: site))
            let edits = Edit.edits(for: judgement.corrections, in: site.pages)
            let stillUnreached = judgement.verdicts.count { $0.kind == .notReached }
            guard !edits.isEmpty, stillUnreached < unreachedCount else { break }
            unreachedCount = stillUnreached

            let written = SourceWriter(site: site).write(edits)
            updatedFiles.formUnion(written.files)
            problems += written.problems
            site = readSite()
            let newPlan = self.plan(for: site)
            let isSameWork = newPlan.checks.elementsEqual(plan.checks) { $0.id == $1.id && $0.doesSameWork(as: $1) }
            if !isSameWork { observations = observe(newPlan, with: runner) }
            plan = newPlan
        }
        var verification = conclude(plan, of: site, from: observations, with: runner)
        verification.updatedFiles = updatedFiles.sorted() + verification.updatedFiles
        verification.diagnostics += problems
        return verification
    }

    /// Verifies a site and, if no example fails, tries mutants of its examples.
    package func mutate(_ site: Site) -> Verification {
        let runner = CheckRunner(site: site, survey: survey, options: running)
        defer { runner.finish(trimming: coversAll(of: site) ? .passesAndTrials : .nothing) }
        let plan = plan(for: site, keepingUsers: true)
        let observations = observe(plan, with: runner)
        var verification = conclude(plan, of: site, from: observations, with: runner)
        guard !verification.verdicts.contains(where: { $0.status == .failed }) else { return verification }
        let run = MutationRun(
            of: plan, observations: observations, verdicts: verification.verdicts,
            witnesses: witnesses(of: plan, observations))
        let (mutants, problems) = run.results(with: runner) { progress("Trying mutants, round \($0)", $1, $2) }
        verification.mutants = mutants
        verification.diagnostics += problems.map(SiteSecrets(of: site).masking)
        return verification
    }

    private func coversAll(of site: Site) -> Bool { shard == nil && site.selection == nil }

    private func plan(for site: Site, keepingUsers: Bool = false) -> Plan {
        let collected = CollectedExamples(from: site)
        var plan = Planner(settings: site.settings, vectors: site.vectors, packageModules: survey?.modules ?? [])
            .plan(collected.examples, staleCopies: collected.staleCopies)
            .restricted(to: site.selection, shard: shard, keepingUsers: keepingUsers)
        // Accepting has to see which examples still fail, so it takes no failure from the cache.
        if !acceptsFailures, let known = baseline?.examples(of: site) { plan.markKnownFailures(known) }
        return plan
    }

    private func observe(_ plan: Plan, with runner: CheckRunner) -> ObservationTable {
        let policy = RunPolicy { check, evidence in check.isKnownFailure || Judge(check).accepts(evidence) }
        return runner.observe(plan.groups, by: policy) { progress("Checking examples", $0, $1) }
    }

    private func witnesses(of plan: Plan, _ observations: ObservationTable) -> Witnesses {
        let passing = plan.checks.filter { observations[$0].evidence.map(Judge($0).accepts) == true }
        return Witnesses(of: plan, passed: Set(passing.map(\.id)))
    }

    /// The mistakes that the pages state can be tried only once the examples' own results are known.
    private func trials(of plan: Plan, _ observations: ObservationTable, with runner: CheckRunner)
        -> [ExampleID: [Trial]]
    {
        guard !plan.mistakes.isEmpty else { return [:] }
        let witnesses = witnesses(of: plan, observations)
        let rounds = TrialRounds(runner: runner, isFinal: \.settlesStatedMistake) {
            progress("Trying mistakes, round \($0)", $1, $2)
        }
        let mistakes = plan.mistakes.map { Mistake(patch: $0.patch, witnesses: witnesses.of($0.target.id)) }
        return Dictionary(uniqueKeysWithValues: zip(plan.mistakes.map(\.diff.id), rounds.trials(of: mistakes)))
    }

    private func conclude(_ plan: Plan, of site: Site, from observations: ObservationTable, with runner: CheckRunner)
        -> Verification
    {
        let trials = trials(of: plan, observations, with: runner)
        let judge = { (known: Set<ExampleID>) in
            Judgement(
                of: plan, observations: observations, trials: trials, knownFailures: known,
                secrets: SiteSecrets(of: site))
        }
        var baseline = baseline
        var written: Path?
        var problems = runner.notes
        do { if acceptsFailures { written = try baseline?.accept(judge([]).verdicts, on: site) } } catch {
            problems.append(error)
        }
        let judgement = judge(baseline?.examples(of: site) ?? [])
        problems += baseline?.warnings(after: judgement.verdicts, on: site) ?? []
        return Verification(
            site: site, verdicts: judgement.verdicts, diagnostics: judgement.diagnostics + problems,
            sandboxName: runner.sandboxName, batchedCount: observations.byID.values.count { $0.source == .batch },
            updatedFiles: written.map { [$0] } ?? [])
    }
}

extension TrialResult {
    /// A time-out is no catch, so another example may still give one.
    fileprivate var settlesStatedMistake: Bool {
        switch self {
        case .caught, .invalid, .obstructed: true
        case .unnoticed, .unwatched, .neverEnded, .unrepeatable: false
        }
    }
}

extension RunPolicy {
    /// The judge's answers. A compiler's crash says nothing of the example, so that is never cached.
    init(caching isWorthCaching: @escaping @Sendable (Check, Evidence) -> Bool) {
        self.init(
            isPass: { Judge($0).accepts($1) }, spoilsSharedState: { Judge($0).spoilsSharedState($1) },
            isWorthCaching: { !$1.build.hasCrashed && isWorthCaching($0, $1) })
    }
}
