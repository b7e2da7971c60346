import DocgenChecks
import DocgenContent
import DocgenJudging
import DocgenRunning

/// Runs the checks that could catch each mistake. In each round, every undecided mistake is tried with its next check.
struct TrialRounds {
    typealias ProgressHandler = @Sendable (_ round: Int, _ done: Int, _ total: Int) -> Void

    let runner: CheckRunner

    /// Whether a result is the last word on its mistake, so that no further witness is tried.
    let isFinal: @Sendable (TrialResult) -> Bool
    let progress: ProgressHandler

    /// Returns the trials of each mistake, in the order in which they ran.
    func trials(of mistakes: [Mistake]) -> [[Trial]] {
        var trials = mistakes.map { _ in [Trial]() }
        var open = mistakes.indices.filter { !mistakes[$0].witnesses.isEmpty }
        while !open.isEmpty {
            let number = trials[open[0]].count + 1
            let witnesses = open.map { mistakes[$0].witnesses[trials[$0].count] }
            let groups = zip(open, witnesses).map { $1.group(with: mistakes[$0].patch, asTrial: $0) }
            var round = run(groups, of: witnesses) { progress(number, $0, $1) }
            confirmCatches(in: &round, of: open.map { mistakes[$0].patch }, by: witnesses)
            for (index, trial) in zip(open, round) { trials[index].append(trial) }
            open = zip(open, round).filter { !isFinal($1.result) && trials[$0].count < mistakes[$0].witnesses.count }
                .map(\.0)
        }
        return trials
    }

    /// A service, a server on the network or a file outside the sandbox may remember an earlier run. So a catch then counts
    /// only if the check still passes without the mistake.
    private func confirmCatches(in round: inout [Trial], of patches: [Patch], by witnesses: [Mistake.Witness]) {
        let doubtful = round.indices.filter {
            guard case .caught = round[$0].result else { return false }
            return !runner.usesSandbox || witnesses[$0].check.usesNetwork || !witnesses[$0].check.services.isEmpty
        }
        let byWitness = Array(Dictionary(grouping: doubtful) { witnesses[$0].check.id }.values)
        let controls = run(
            byWitness.map { indexes in
                var witness = witnesses[indexes[0]]
                witness.check.confirmedMistakes = indexes.map { patches[$0] }
                return witness.group(with: nil, asTrial: indexes[0])
            }, of: byWitness.map { witnesses[$0[0]] })
        for (indexes, control) in zip(byWitness, controls) {
            switch control.result {
            case .unnoticed, .unwatched: continue
            case .obstructed: for index in indexes { round[index].result = control.result }
            default: for index in indexes { round[index].result = .unrepeatable }
            }
        }
    }

    /// The last check of each group is the one on trial, or else the first that fails after a saved file.
    private func run(
        _ groups: [[Check]], of witnesses: [Mistake.Witness],
        progress: @escaping CheckRunner.ProgressHandler = { _, _ in }
    ) -> [Trial] {
        let observations = runner.observe(groups, by: RunPolicy(caching: isWorthCaching), progress: progress)
        return zip(groups, witnesses).map { group, witness in
            let suspects = group.indices.dropFirst(witness.saving ?? group.count)
            let index =
                suspects.first { observations[group[$0]].evidence.map(Judge(group[$0]).accepts) != true } ?? group.count
                - 1
            var trial = Judge(group[index]).trial(after: group[..<index], in: observations)
            if case .caught = trial.result, let saved = witness.saving.map({ group[$0].subject.example }),
                let typo = observations[group[index]].evidence?.typo(inFileOf: saved)
            {
                trial.result = .invalid(typo)
            }
            return trial
        }
    }

    /// A trial is cached whether it passes or fails, unless a slow machine may have caused its result.
    @Sendable private func isWorthCaching(_ check: Check, _ evidence: Evidence) -> Bool {
        let result = Judge(check).trialResult(on: Observation(.evidence(evidence)))
        return if case .neverEnded = result { isFinal(result) } else { true }
    }
}
