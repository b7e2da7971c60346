import DocgenChecks
import DocgenDiagnostics
import DocgenVerdicts

/// The fourth stage of verification: the verdicts on a whole plan. It touches no file and starts no process.
package struct Judgement: Sendable {
    /// In the order of their paths and lines.
    package private(set) var verdicts: [Verdict] = []
    /// The failures of the verdicts and all other findings, each once.
    package private(set) var diagnostics: [Diagnostic] = []
    /// What `--update` would write.
    package private(set) var corrections: [Correction] = []

    /// There is one observation for each of the plan's checks, in the same order.
    package init(of plan: Plan, observations: [Observation]) {
        var findings: [Diagnostic] = []
        for (check, observation) in zip(plan.checks, observations) {
            let (verdict, warnings) = Judge(check).verdict(on: observation)
            if plan.bystanders.contains(verdict.example) {
                // One that could not be tried has left its service in another state than a whole run would.
                if observation.evidence == nil { findings += verdict.failures + warnings }
            } else {
                verdicts.append(verdict)
                findings += warnings
            }
        }
        verdicts += plan.unchecked.map(Self.verdict)
        verdicts.sort { $0.location < $1.location }
        findings += failStaleCopies(plan.staleCopies)

        var seen: Set<Diagnostic> = []
        diagnostics = (findings + verdicts.flatMap(\.failures)).filter { seen.insert($0).inserted }
        corrections = verdicts.flatMap(\.corrections) + plan.staleCopies.map(\.correction)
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
        let indexes = Dictionary(zip(verdicts.map(\.example), 0...)) { first, _ in first }
        return copies.map { copy in
            let failure = Diagnostic.error(
                .staleCopy, "this fence is a stale copy of '\(copy.fileName)'", at: copy.correction.fence,
                hint: "run 'docgen check --update', or empty the fence")
            if let index = copy.example.flatMap({ indexes[$0] }) { verdicts[index].fail(with: [failure]) }
            return failure
        }
    }
}
