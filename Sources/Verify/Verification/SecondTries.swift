import DocgenChecks
import DocgenPlatform

/// The checks of inferred Swift that are tried again in another form, once it is known how they went.
struct SecondTries {
    /// So many uses of a name are needed to doubt its guessed type, and not the example.
    private static let fewestUsesToJudgeGuess = 3

    let observe: ([Check]) -> ObservationTable
    /// Each can be tried by itself.
    let checks: [Check]
    /// A guess that the baseline records is never doubted.
    let acceptedNames: [Path: AcceptedNames]

    /// The observations of the checks, under their own ids, after all further tries.
    func settle(_ first: ObservationTable) -> ObservationTable {
        var observations = first
        dropMisfitGuesses(in: &observations)
        leaveOutFailingContext(in: &observations)
        leaveOutEarlierSetUp(in: &observations)
        return observations
    }

    private func dropMisfitGuesses(in observations: inout ObservationTable) {
        let misfits = misfitGuesses(in: observations)
        let retried = checks.compactMap { check -> Check? in
            let dropped = misfits.subtracting(acceptedNames[check.id.example.file]?.map(\.key) ?? [])
            guard
                observations[check].evidence?.typeCheck?.standIns.contains(where: { dropped.contains($0.name) }) == true
            else { return nil }
            var check = check
            check.inference?.guesses.removeAll { dropped.contains($0.name) }
            return check
        }
        observations.merge(observe(retried))
    }

    private func leaveOutFailingContext(in observations: inout ObservationTable) {
        var pending = checks
        var tries = 0
        while !pending.isEmpty {
            pending = pending.compactMap { check in
                guard let evidence = observations[check].evidence, let run = evidence.run else { return nil }
                return check.leavingOut(evidence.leftOutLines).sparing(after: run, tries: tries)
            }
            observations.merge(observe(pending))
            tries += 1
        }
    }

    /// The second try counts only if it runs, so that an example's own crash stays a failure.
    private func leaveOutEarlierSetUp(in observations: inout ObservationTable) {
        let retried = checks.compactMap { check -> Check? in
            guard let evidence = observations[check].evidence, evidence.run?.ending.isSuccess == false,
                check.ending == .success, check.subject.example.output == nil
            else { return nil }
            return check.leavingOut(evidence.leftOutLines).withoutEarlierSetUp
        }
        let alone = observe(retried)
        for check in retried where alone[check].evidence?.run?.ending.isSuccess == true {
            observations[check] = alone[check]
        }
    }

    /// The names whose guessed type does not fit most of their uses.
    private func misfitGuesses(in observations: ObservationTable) -> Set<String> {
        let guessed = checks.flatMap { check in
            (observations[check].evidence?.typeCheck?.standIns ?? []).filter { $0.type != nil }
        }
        let uses = Dictionary(guessed.map { ($0.name, $0.uses) }, uniquingKeysWith: +)
        return Set(
            uses.filter { $1.count >= Self.fewestUsesToJudgeGuess && 2 * $1.count(where: \.fits) < $1.count }.keys)
    }
}
