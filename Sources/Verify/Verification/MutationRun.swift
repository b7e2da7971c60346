import DocgenChecks
import DocgenContent
import DocgenDiagnostics
import DocgenJudging
import DocgenLanguages
import DocgenMutating
import DocgenPlanning
import DocgenRunning
import DocgenText

/// Makes mutants of the examples that passed, and tries each against the checks that run its line.
struct MutationRun {
    private struct Identity: Hashable {
        let location: Location
        let replacement: [String]
    }

    private var mutants: [Mutant] = []
    private var mistakes: [Mistake] = []

    init(of plan: Plan, observations: ObservationTable, verdicts: [Verdict], witnesses: Witnesses) {
        let examples = Dictionary(
            plan.checks.filter { $0.savedPath == nil }.map { ($0.id.example, $0.subject.example) }
        ) { first, _ in first }
        var indexes: [Identity: Int] = [:]
        // An example that is meant to fail is a mistake already.
        for verdict in verdicts where verdict.level != .failure {
            guard let lines = verdict.linesRun, let example = examples[verdict.example], !example.options.isHidden,
                // The lines of a diff are not those of the file that it changes.
                example.savedVersion == nil || !example.code.isTranslated
            else { continue }
            let candidates = witnesses.of(example.id)
            for mutant in Mutant.all(of: example, lines: lines) {
                let able = candidates.compactMap {
                    Self.witness($0, for: mutant, seen: observations[$0.check].evidence?.run)
                }
                // A file that two examples include has each mutant once, and either may catch it.
                let identity = Identity(location: mutant.location, replacement: mutant.hunk.replacement)
                if let index = indexes[identity] {
                    if mutants[index].hunk == mutant.hunk { mistakes[index].witnesses += able }
                    continue
                }
                indexes[identity] = mutants.count
                mutants.append(mutant)
                mistakes.append(Mistake(patch: Patch([mutant.hunk]), witnesses: able))
            }
        }
    }

    /// Nil if the check does not run the mutant's line.
    private static func witness(_ witness: Mistake.Witness, for mutant: Mutant, seen run: ProgramRun?)
        -> Mistake.Witness?
    {
        guard witness.saving == nil else { return witness }
        let position = CodePosition(step: witness.step, line: mutant.statementLine)
        guard let run, run.coverage?[position].contains(.ran) != false else { return nil }
        // The limit is part of the cache's key, so it moves in large steps.
        let limit = sequence(first: 2.0) { $0 * 2 }.first { $0 >= 5 * run.seconds }
        var witness = witness
        witness.check.timeout = min(limit ?? .infinity, 2 * witness.check.timeout)
        return witness
    }

    /// A problem is something that kept a mutant from being tried.
    func results(
        with runner: CheckRunner, progress: @escaping TrialRounds.ProgressHandler
    ) -> (mutants: [MutantResult], problems: [Diagnostic]) {
        let rounds = TrialRounds(runner: runner, isFinal: { Self.status(after: $0) != .survived }, progress: progress)
        var results: [MutantResult] = []
        var problems: [Diagnostic] = []
        for (mutant, trials) in zip(mutants, rounds.trials(of: mistakes)) {
            if case .obstructed(let problem) = trials.last?.result { problems.append(problem) }
            guard let status = trials.last.map({ Self.status(after: $0.result) }) ?? .survived else { continue }
            results.append(MutantResult(of: mutant, status: status))
        }
        return (results.sorted { $0.location < $1.location }, problems)
    }

    /// Nil if the trial could not take place, or could not have shown a failure.
    private static func status(after result: TrialResult) -> MutantResult.Status? {
        switch result {
        case .caught, .neverEnded: .caught
        case .unnoticed, .unrepeatable: .survived
        case .invalid: .invalid
        case .obstructed, .unwatched: nil
        }
    }
}
