import DocgenChecks
import DocgenJudging
import DocgenRunning
import DocgenVerdicts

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
            var round = run(zip(open, witnesses).map { $1.group(with: mistakes[$0].patch) }) { [progress] in
                progress(number, $0, $1)
            }
            confirmCatches(in: &round, by: witnesses)
            for (index, trial) in zip(open, round) { trials[index].append(trial) }
            open = zip(open, round).filter { !isFinal($1.result) && trials[$0].count < mistakes[$0].witnesses.count }
                .map(\.0)
        }
        return trials
    }

    /// A service may remember an earlier run, on disk for one. So a catch counts only if the check still passes without
    /// the mistake.
    private func confirmCatches(in round: inout [Trial], by witnesses: [Mistake.Witness]) {
        let doubtful = round.indices.filter {
            if case .caught = round[$0].result { !witnesses[$0].check.services.isEmpty } else { false }
        }
        let byWitness = Array(Dictionary(grouping: doubtful) { witnesses[$0].check.subject.example.id }.values)
        for (indexes, control) in zip(byWitness, run(byWitness.map { witnesses[$0[0]].group(with: nil) })) {
            switch control.result {
            case .unnoticed, .unwatched: continue
            case .obstructed: for index in indexes { round[index].result = control.result }
            default: for index in indexes { round[index].result = .unrepeatable }
            }
        }
    }

    /// The last check of each group is the one on trial. Those before it must pass, as they did without the mistake.
    private func run(_ groups: [[Check]], progress: @escaping CheckRunner.ProgressHandler = { _, _ in }) -> [Trial] {
        var observations = runner.observe(groups, judgedBy: standards, progress: progress)[...]
        return groups.compactMap { group in
            let seen = observations.prefix(group.count)
            observations = observations.dropFirst(group.count)
            guard let check = group.last, let observation = seen.last else { return nil }
            let isPrepared = zip(group, seen).dropLast().allSatisfy { $1.evidence.map(Judge($0).accepts) != false }
            var trial = Trial(
                witness: check.subject.example.location,
                result: isPrepared ? Judge(check).trialResult(on: observation) : .unrepeatable)
            trial.isCached = observation.source == .cache
            trial.duration = observation.duration
            return trial
        }
    }

    /// A trial is cached whether it passes or fails, unless a compiler crash or a slow machine may have caused its
    /// result.
    private var standards: CheckRunner.Standards {
        var standards = CheckRunner.Standards.usual
        standards.isWorthKeeping = { [isFinal] check, evidence in
            if case .crashed = evidence.build { return false }
            let result = Judge(check).trialResult(on: Observation(.evidence(evidence)))
            if case .neverEnded = result { return isFinal(result) }
            return true
        }
        return standards
    }
}
