import DocgenChecks
import DocgenCollecting
import DocgenContent
import DocgenDiagnostics
import DocgenEditing
import DocgenJudging
import DocgenPlanning
import DocgenPlatform
import DocgenRunning
import DocgenVerdicts

/// What verifying a site found.
package struct Verification: Sendable {
    /// The site that the verdicts are about. After `--update`, it is the one that was read again.
    package let site: Site
    /// In the order of their paths and lines.
    package let verdicts: [Verdict]
    package var diagnostics: [Diagnostic]
    /// The pages that `--update` rewrote.
    package var updatedFiles: [Path] = []
    /// How many examples passed in a batch, and so were never compiled alone.
    package let batchedCount: Int
}

/// Takes a site through the stages: collect, plan, run, judge and, if asked, edit.
package struct Verifier: Sendable {
    package var running = CheckRunner.Options()
    package var shard: Shard?
    package var progress: CheckRunner.ProgressHandler = { _, _ in }

    package init() {}

    package func verify(_ site: Site) -> Verification {
        let plan = plan(for: site)
        let (observations, notes) = run(plan, of: site)
        return Verification(site, Judgement(of: plan, observations: observations), observations, notes: notes)
    }

    /// Verifies a site, rewrites the fences that are out of date, and judges the pages as they then are.
    package func update(_ readSite: () -> Site) -> Verification {
        let site = readSite()
        let plan = plan(for: site)
        let (observations, notes) = run(plan, of: site)
        let judgement = Judgement(of: plan, observations: observations)
        let edits = Edit.edits(for: judgement.corrections, in: site.pages)
        guard !edits.isEmpty else { return Verification(site, judgement, observations, notes: notes) }

        let written = SourceWriter(site: site).write(edits)
        let updated = readSite()
        let newPlan = self.plan(for: updated)
        // Only what is expected has changed, unless someone else has edited a page meanwhile.
        var verification =
            newPlan.checks.elementsEqual(plan.checks, by: { $0.doesSameWork(as: $1) })
            ? Verification(updated, Judgement(of: newPlan, observations: observations), observations, notes: notes)
            : verify(updated)
        verification.updatedFiles = written.files
        verification.diagnostics += written.problems
        return verification
    }

    private func plan(for site: Site) -> Plan {
        let collected = CollectedExamples(from: site.pages)
        return Planner(settings: site.settings, vectors: site.vectors)
            .plan(collected.examples, staleCopies: collected.staleCopies)
            .restricted(to: site.selection).restricted(to: shard)
    }

    private func run(_ plan: Plan, of site: Site) -> (observations: [Observation], notes: [Diagnostic]) {
        let runner = CheckRunner(site: site, options: running)
        defer { runner.finish(trimmingCache: shard == nil && site.selection == nil) }
        let observations = runner.observe(plan.groups, accepting: { Judge($0).accepts($1) }, progress: progress)
        return (observations, runner.notes)
    }
}

extension Verification {
    fileprivate init(_ site: Site, _ judgement: Judgement, _ observations: [Observation], notes: [Diagnostic]) {
        self.init(
            site: site, verdicts: judgement.verdicts, diagnostics: judgement.diagnostics + notes,
            batchedCount: observations.count { $0.source == .batch })
    }
}
