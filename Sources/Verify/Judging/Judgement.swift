import DocgenChecks
import DocgenDiagnostics
import DocgenPlatform
import DocgenVerdicts

/// The fourth stage of verification: the verdicts on a whole plan. It touches no file and starts no process.
package struct Judgement: Sendable {
    /// In the order of their paths and lines.
    package private(set) var verdicts: [Verdict] = []
    /// The failures of the verdicts and all other findings, each once.
    package private(set) var diagnostics: [Diagnostic] = []
    /// What `--update` would write.
    package private(set) var corrections: [Correction] = []

    /// There is one observation for each of the plan's checks, and one list of trials for each of its mistakes.
    package init(
        of plan: Plan, observations: [Observation], trials: [[Trial]] = [], secrets: SiteSecrets = SiteSecrets()
    ) {
        var findings: [Diagnostic] = []
        var coverage = SiteCoverage()
        let checks = plan.checks
        var derailed: [Path: Set<Check.Sharing>] = [:]
        for (check, observation) in zip(checks, observations) {
            var (verdict, warnings) = Judge(check, secrets: secrets[check.subject.example.id.file]).verdict(
                on: observation)
            // Once an example has failed, the later ones that share its state may print wrong output, so `--update`
            // must not write it.
            let shared = check.turns.map(\.sharing)
            if derailed[verdict.example.file]?.isDisjoint(with: shared) == false { verdict.corrections = [] }
            if verdict.status == .failed, verdict.corrections.isEmpty {
                derailed[verdict.example.file, default: []].formUnion(shared)
            }
            verdicts.append(verdict)
            if verdict.status == .passed, let evidence = observation.evidence { coverage.add(evidence, of: check) }
            if !plan.bystanders.contains(verdict.example) {
                findings += warnings
            } else if observation.evidence == nil {
                // A bystander that could not run is reported, since the examples that depend on it were not tried
                // properly.
                findings += verdict.failures + warnings
            }
        }
        silenceEchoes(of: checks, observations: observations, bystanders: plan.bystanders)
        for index in verdicts.indices where verdicts[index].hasRun {
            let lines = observations[index].evidence.flatMap {
                coverage.lines(of: checks[index].subject.example, evidence: $0)
            }
            if let lines { verdicts[index].claims.append(.linesRan(lines)) }
        }
        verdicts += plan.unchecked.map(Self.verdict)
        judge(plan.mistakes, trials: trials, secrets: secrets)
        verdicts.removeAll { plan.bystanders.contains($0.example) }
        verdicts.sort { $0.location < $1.location }
        findings += failStaleCopies(plan.staleCopies)

        var seen: Set<Diagnostic> = []
        diagnostics = (findings.map(secrets.masking) + verdicts.flatMap(\.failures)).filter { seen.insert($0).inserted }
        corrections = verdicts.flatMap(\.corrections) + plan.staleCopies.map(\.correction)
    }

    private var indexes: [ExampleID: Int] { Dictionary(zip(verdicts.map(\.example), 0...)) { first, _ in first } }

    /// Reports a broken listing once. Other listings that fail in code borrowed from it lose their own errors.
    private mutating func silenceEchoes(of checks: [Check], observations: [Observation], bystanders: Set<ExampleID>) {
        let failed = Set(verdicts.filter { $0.status == .failed }.map(\.example)).subtracting(bystanders)
        for index in verdicts.indices where verdicts[index].status == .failed {
            let lenders = observations[index].evidence.map(Judge(checks[index]).lendersAtFault) ?? []
            // Two listings can lend to each other, and the earlier one then keeps its error.
            if lenders.contains(where: { failed.contains($0) && $0.index < verdicts[index].example.index }) {
                verdicts[index].failures = []
            }
        }
    }

    private mutating func judge(_ mistakes: [StatedMistake], trials: [[Trial]], secrets: SiteSecrets) {
        guard !mistakes.isEmpty else { return }
        let indexes = indexes
        var caught: [Int: [ExampleID]] = [:]
        for (number, mistake) in mistakes.enumerated() {
            let target = indexes[mistake.target.id]
            var verdict = Self.verdict(
                on: mistake, target: target.map { verdicts[$0] }, trials: number < trials.count ? trials[number] : [])
            verdict.failures = verdict.failures.map(secrets.masking)
            if verdict.status == .passed, let target { caught[target, default: []].append(verdict.example) }
            verdicts.append(verdict)
        }
        for (target, diffs) in caught { verdicts[target].claims.append(.catchesMistakes(diffs)) }
    }

    private static func verdict(on unchecked: Plan.Unchecked) -> Verdict {
        var verdict = Verdict(failing: unchecked.example)
        switch unchecked.reason {
        case .skipped(let reason): verdict.skip(because: reason)
        case .invalid(let problems): verdict.failures = problems
        }
        return verdict
    }

    /// A stale copy of a file fails its example, since the page's source then shows what did not run.
    private mutating func failStaleCopies(_ copies: [StaleCopy]) -> [Diagnostic] {
        guard !copies.isEmpty else { return [] }
        let indexes = indexes
        return copies.map { copy in
            let failure = Diagnostic.error(
                .staleCopy, "this fence is a stale copy of '\(copy.fileName)'", at: copy.correction.fence,
                hint: "run 'docgen check --update', or empty the fence")
            if let index = copy.example.flatMap({ indexes[$0] }) { verdicts[index].fail(with: [failure]) }
            return failure
        }
    }
}
