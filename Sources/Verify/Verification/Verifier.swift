import DocgenChecks
import DocgenContent
import DocgenDiagnostics
import DocgenJudging
import DocgenPlanning
import DocgenPlatform
import DocgenRunning
import DocgenVerdicts

/// Takes a site through the stages: collect, plan, run, judge and, if asked, edit.
package struct Verifier: Sendable {
    /// What is being counted.
    package enum Activity: Equatable, Sendable {
        case examples
        case mistakes(round: Int)
        case mutants(round: Int)
    }

    package var running = CheckRunner.Options()
    package var shard: Shard?
    /// The examples that it lists are not run again to see the same failure.
    package var baseline: Baseline?
    /// Called by one thread at a time.
    package var progress: @Sendable (Activity, _ done: Int, _ total: Int) -> Void = { _, _, _ in }

    package init() {}

    package func verify(_ site: Site) -> Verification {
        let runner = CheckRunner(site: site, options: running)
        defer { runner.finish(trimming: coversAll(of: site) ? .passes : .nothing) }
        let plan = plan(for: site)
        return conclude(plan, of: site, from: observe(plan, with: runner), with: runner)
    }

    /// Verifies a site, rewrites the fences that are out of date, and judges the pages as they then are.
    package func update(_ readSite: () -> Site) -> Verification {
        var site = readSite()
        let runner = CheckRunner(site: site, options: running)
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
            let stillUnreached = observations.count { if case .notReached = $0.result { true } else { false } }
            guard !edits.isEmpty, stillUnreached < unreachedCount else { break }
            unreachedCount = stillUnreached
            let written = SourceWriter(site: site).write(edits)
            updatedFiles.formUnion(written.files)
            problems += written.problems
            site = readSite()
            let newPlan = self.plan(for: site)
            let isSameWork = newPlan.checks.elementsEqual(plan.checks) { $0.doesSameWork(as: $1) }
            if !isSameWork { observations = observe(newPlan, with: runner) }
            plan = newPlan
        }
        var verification = conclude(plan, of: site, from: observations, with: runner)
        verification.updatedFiles = updatedFiles.sorted()
        verification.diagnostics += problems
        return verification
    }

    /// Verifies a site and, if no example fails, tries mutants of its examples.
    package func mutate(_ site: Site) -> Verification {
        let runner = CheckRunner(site: site, options: running)
        defer { runner.finish(trimming: coversAll(of: site) ? .passesAndTrials : .nothing) }
        let plan = plan(for: site, keepingUsers: true)
        let observations = observe(plan, with: runner)
        var verification = conclude(plan, of: site, from: observations, with: runner)
        guard !verification.verdicts.contains(where: { $0.status == .failed }) else { return verification }

        let run = MutationRun(
            of: plan, observations: observations, verdicts: verification.verdicts,
            witnesses: witnesses(of: plan, observations))
        let (mutants, problems) = run.results(with: runner) { progress(.mutants(round: $0), $1, $2) }
        verification.mutants = mutants
        verification.diagnostics += problems.map(SiteSecrets(of: site).masking)
        return verification
    }

    private func coversAll(of site: Site) -> Bool { shard == nil && site.selection == nil }

    private func plan(for site: Site, keepingUsers: Bool = false) -> Plan {
        let collected = CollectedExamples(from: site)
        var plan = Planner(settings: site.settings, vectors: site.vectors)
            .plan(collected.examples, staleCopies: collected.staleCopies)
            .restricted(to: site.selection, shard: shard, keepingUsers: keepingUsers)
        if let baseline { plan.groups = plan.groups.map { $0.map(baseline.marking) } }
        return plan
    }

    private func observe(_ plan: Plan, with runner: CheckRunner) -> [Observation] {
        var standards = CheckRunner.Standards.usual
        standards.isWorthKeeping = { check, evidence in
            if case .crashed = evidence.build { return false }
            return check.isKnownFailure || Judge(check).accepts(evidence)
        }
        return runner.observe(plan.groups, judgedBy: standards) { progress(.examples, $0, $1) }
    }

    private func witnesses(of plan: Plan, _ observations: [Observation]) -> Witnesses {
        let passing = zip(plan.checks, observations).filter { $1.evidence.map(Judge($0).accepts) == true }
        return Witnesses(of: plan, passed: Set(passing.map(\.0.subject.example.id)))
    }

    /// Tries the mistakes that the pages state, which needs the examples' own results, and then judges everything.
    private func conclude(_ plan: Plan, of site: Site, from observations: [Observation], with runner: CheckRunner)
        -> Verification
    {
        var trials: [[Trial]] = []
        if !plan.mistakes.isEmpty {
            let witnesses = witnesses(of: plan, observations)
            let rounds = TrialRounds(runner: runner, isFinal: \.settlesStatedMistake) {
                progress(.mistakes(round: $0), $1, $2)
            }
            trials = rounds.trials(
                of: plan.mistakes.map { Mistake(patch: $0.patch, witnesses: witnesses.of($0.target.id)) })
        }
        let judgement = Judgement(of: plan, observations: observations, trials: trials, secrets: SiteSecrets(of: site))
        return Verification(
            site: site, verdicts: judgement.verdicts, diagnostics: judgement.diagnostics + runner.notes,
            sandboxName: runner.sandboxName, batchedCount: observations.count { $0.source == .batch })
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

extension CheckRunner.Standards {
    static let usual = Self { Judge($0).accepts($1) }
}
