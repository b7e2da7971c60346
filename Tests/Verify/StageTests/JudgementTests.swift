import DocgenChecks
import DocgenContent
import DocgenDiagnostics
import DocgenJudging
import DocgenPlanning
import DocgenPlatform
import DocgenTestSupport
import Testing

/// The verdicts on a whole plan.
@Suite struct JudgementTests {
    private let failure = Observation(.evidence(Evidence(build: .succeeded, run: ProgramRun(ending: .exited(1)))))

    private func passing(_ check: Check) -> Observation { Observation(.evidence(Evidence(passing: check))) }

    @Test func observationsAreMatchedByIDAndAMissingOneIsNoPass() throws {
        let plan = try PlannedSite(fence("sh", "a") + fence("sh", "b") + fence("sh", "c")).plan
        var observations = ObservationTable()
        observations[plan.checks[2]] = passing(plan.checks[2])
        observations[plan.checks[0]] = failure
        let verdicts = Judgement(of: plan, observations: observations).verdicts
        #expect(verdicts.map(\.kind) == [.failed, .failed, .ran])
        #expect(verdicts.map { $0.failures.map(\.id) } == [[.exampleFailed], [.interrupted], []])
    }

    @Test(arguments: [nil, 0, 1]) func anExampleWithSeveralChecksPassesOnlyIfAllDo(failingPart: Int?) throws {
        var plan = try PlannedSite(fence("sh", "echo 1") + fence("output", "1")).plan
        var running = plan.checks[0]
        running.id.part = 1
        plan.groups[0][0].lower(to: .parse)
        plan.groups.append([running])
        let rejected = Observation(.evidence(Evidence(build: .rejected([CompilerError("no", at: .end)]))))
        let observations = ObservationTable(of: plan.checks) { $0.id.part == failingPart ? rejected : passing($0) }
        let verdicts = Judgement(of: plan, observations: observations).verdicts
        let claims: [Claim] = [.parsed, .exitedCleanly, .printedOutput(hasWildcards: false)]
        #expect(verdicts.map(\.kind) == [failingPart == nil ? .output : .failed])
        #expect(verdicts.map(\.claims) == [failingPart == nil ? claims : []])
    }

    @Test func theBaselineExcusesOnlyWhatTheContentIsToBlameFor() throws {
        let plan = try PlannedSite(fence("sh", "a") + fence("sh", "b") + fence("sh", "c") + fence("sh", "d")).plan
        var observations = ObservationTable(of: plan.checks) { _ in failure }
        observations[plan.checks[1]] = Observation(.obstacle(.interrupted))
        observations[plan.checks[2]] = passing(plan.checks[2])
        let known = Set(plan.checks.prefix(3).map(\.id.example))
        var excuses = Excuses()
        for id in known { excuses.failures[id] = .any }
        let judgement = Judgement(of: plan, observations: observations, excuses: excuses)
        #expect(judgement.verdicts.map(\.kind) == [.knownFailure, .failed, .ran, .failed])
        #expect(judgement.verdicts[0].status == .skipped)
        #expect(judgement.diagnostics.map(\.id) == [.interrupted, .exampleFailed])
    }

    @Test func whatFollowsAnInvalidSessionIsNotReached() throws {
        let page = fence("console", "stray\n$ true") + fence("console", "$ true")
        let plan = try PlannedSite(page, settings: "examples: {languages: [console]}").plan
        let judgement = Judgement(of: plan, observations: ObservationTable())
        #expect(judgement.verdicts.map(\.kind) == [.failed, .notReached])
        #expect(judgement.verdicts[1].status == .failed && judgement.diagnostics.map(\.id) == [.invalidSession])
    }

    @Test func aSupportingExampleGetsNoVerdict() throws {
        let planned = try PlannedSite(fence("sh needs=api", "a"), ["content/other.md": fence("sh needs=api", "b")])
        let plan = planned.plan(of: "other.md")
        let judgement = Judgement(of: plan, observations: ObservationTable(of: plan.checks) { _ in failure })
        #expect(judgement.verdicts.map(\.location.file.name) == ["other.md"] && judgement.diagnostics.count == 1)
    }
}
