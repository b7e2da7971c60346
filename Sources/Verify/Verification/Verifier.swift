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
    package var request = Selection.Request()
    /// What surveying found out about the Swift package that examples import.
    package var survey: PackageSurvey?
    package var baseline: Baseline?
    /// What is written to the baseline.
    package var acceptance: Baseline.Acceptance?
    /// Called by one thread at a time, with what is being counted.
    package var progress: @Sendable (_ label: String, _ done: Int, _ total: Int) -> Void = { _, _, _ in }

    package init() {}

    package func verify(_ site: Site) -> Verification {
        let runner = CheckRunner(site: site, survey: survey, options: running)
        let selection = Selection(in: site, request)
        let plan = plan(for: site, selection)
        var verification = conclude(plan, of: site, selection, from: observe(plan.groups, with: runner), with: runner)
        verification.diagnostics += runner.finish(trimming: coversAll(selection) ? .passes : .nothing)
        return verification
    }

    /// Verifies a site, rewrites the results that are out of date, and judges the pages as they then are.
    package func update(_ readSite: () -> Site) -> Verification {
        var site = readSite()
        let runner = CheckRunner(site: site, survey: survey, options: running)
        // Edits move lines, so the examples are chosen only once.
        let selection = Selection(in: site, request)
        var plan = plan(for: site, selection)
        var observations = observe(plan.groups, with: runner)
        var updatedFiles: Set<Path> = []
        var problems: [Diagnostic] = []
        var rewritten: Set<ExampleID> = []
        var unreachedCount = Int.max
        // A conversation stops at its first mismatch, so each round can reach examples that the last one could not.
        while true {
            let judgement = Judgement(of: plan, observations: observations, secrets: SiteSecrets(of: site))
            let edits = Edit.edits(for: judgement.corrections, in: site.pages)
            let stillUnreached =
                judgement.verdicts.count { $0.kind == .notReached }
                + plan.checks.count { if case .notTried = observations[$0].result { true } else { false } }
            guard !edits.isEmpty, stillUnreached < unreachedCount else { break }
            unreachedCount = stillUnreached

            let written = SourceWriter(site: site).write(edits)
            updatedFiles.formUnion(written.files)
            problems += written.problems
            site = readSite()
            let newPlan = self.plan(for: site, selection)
            // What was rewritten runs again, since only that shows whether it prints the same twice.
            let old = Dictionary(plan.groups.map { ($0.map(\.id), $0) }) { first, _ in first }
            observations.merge(observe(newPlan.groups.filter { old[$0.map(\.id)] != $0 }, with: runner))
            plan = newPlan
            rewritten.formUnion(
                judgement.verdicts.filter { !$0.corrections.isEmpty && written.files.contains($0.location.file) }.map(
                    \.example))
        }
        var verification = conclude(plan, of: site, selection, from: observations, with: runner)
        problems += runner.finish(trimming: .nothing)
        verification.updatedFiles = updatedFiles.sorted() + verification.updatedFiles
        verification.diagnostics +=
            problems
            + verification.verdicts.filter { rewritten.contains($0.example) && !$0.corrections.isEmpty }.map {
                .error(
                    .updateFailed, "this example was updated, but then gave another result", at: $0.location,
                    hint: "write [..] in the place of what changes from run to run")
            }
        return verification
    }

    /// Verifies a site and, if no example fails, tries mutants of its examples.
    package func mutate(_ site: Site) -> Verification {
        let runner = CheckRunner(site: site, survey: survey, options: running)
        let selection = Selection(in: site, request)
        let plan = plan(for: site, selection, keepingUsers: true)
        let observations = observe(plan.groups, with: runner)
        var verification = conclude(plan, of: site, selection, from: observations, with: runner)
        if !verification.verdicts.contains(where: { $0.status == .failed }) {
            let run = MutationRun(
                of: plan, observations: observations, verdicts: verification.verdicts,
                witnesses: witnesses(of: plan, observations))
            let (mutants, problems) = run.results(with: runner) { progress("Trying mutants, round \($0)", $1, $2) }
            verification.mutants = mutants
            verification.diagnostics += problems.map(SiteSecrets(of: site).masking)
        }
        verification.diagnostics += runner.finish(trimming: coversAll(selection) ? .passesAndTrials : .nothing)
        return verification
    }

    private func coversAll(_ selection: Selection) -> Bool { shard == nil && selection.isEverything }

    private func plan(for site: Site, _ selection: Selection, keepingUsers: Bool = false) -> Plan {
        let collected = CollectedExamples(from: site)
        var plan = Planner(
            settings: site.settings, vectors: site.vectors, preludes: collected.preludes,
            api: survey?.api ?? PackageAPI(), acceptedNames: baseline?.acceptedNames ?? [:], descriptions: site.apis
        )
        .plan(collected.examples, staleCopies: collected.staleCopies)
        .restricted(to: selection, shard: shard, keepingUsers: keepingUsers)
        // Accepting has to see which examples still fail, so it takes no failure from the cache.
        if acceptance != .namesAndFailures, let known = baseline?.excuses(for: site).failures {
            plan.markKnownFailures(Set(known.keys))
        }
        return plan
    }

    private func observe(_ groups: [[Check]], with runner: CheckRunner) -> ObservationTable {
        let policy = RunPolicy { check, evidence in check.isKnownFailure || Judge(check).accepts(evidence) }
        let tries = SecondTries(
            observe: { checks in
                runner.observe(checks.map { [$0] }, by: policy) { progress("Checking examples again", $0, $1) }
            },
            checks: groups.filter { $0.count == 1 && $0[0].inference != nil }.map { $0[0] },
            acceptedNames: baseline?.acceptedNames ?? [:])
        return tries.settle(runner.observe(groups, by: policy) { progress("Checking examples", $0, $1) })
    }

    private func witnesses(of plan: Plan, _ observations: ObservationTable) -> Witnesses {
        // A trial gets no stand-ins, and none of its code is left out.
        let passing = plan.checks.filter { check in
            observations[check].evidence.map {
                $0.leftOutLines.isEmpty && Judge(check).acceptsUnassumed($0)
            } == true
        }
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

    private func conclude(
        _ plan: Plan, of site: Site, _ selection: Selection, from observations: ObservationTable,
        with runner: CheckRunner
    )
        -> Verification
    {
        let trials = trials(of: plan, observations, with: runner)
        let judge = { (excuses: Excuses) in
            Judgement(
                of: plan, observations: observations, trials: trials, excuses: excuses,
                secrets: SiteSecrets(of: site))
        }
        var baseline = baseline
        var written: Path?
        var problems = selection.problems
        // A shard cannot tell that an example is gone, since another shard may have it.
        let whole = shard == nil ? selection : nil
        do {
            if let acceptance {
                var names = Excuses()
                names.names = baseline?.acceptedNames ?? [:]
                written = try baseline?.accept(acceptance, from: judge(names).verdicts, on: site, covering: whole)
            }
        } catch {
            problems.append(error)
        }
        let judgement = judge(baseline?.excuses(for: site) ?? Excuses())
        problems += baseline?.warnings(after: judgement.verdicts, on: site, covering: whole) ?? []
        return Verification(
            site: site, selection: selection, verdicts: judgement.verdicts,
            diagnostics: judgement.diagnostics + problems,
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
