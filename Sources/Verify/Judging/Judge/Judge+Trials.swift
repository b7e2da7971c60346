import DocgenChecks
import DocgenContent
import DocgenDiagnostics
import DocgenLanguages
import DocgenPatterns
import DocgenPlatform
import DocgenText

extension Judge {
    /// The checks that run before it must have passed, as they did without the mistake.
    package func trial(after earlier: some Sequence<Check>, in observations: ObservationTable) -> Trial {
        let observation = observations[check]
        let isPrepared = earlier.allSatisfy { observations[$0].evidence.map(Judge($0).accepts) != false }
        return Trial(
            witness: example.location, result: isPrepared ? trialResult(on: observation) : .unrepeatable,
            isCached: observation.source == .cache, duration: observation.duration)
    }

    /// What a run of this check, which has a mistake in it, says of that mistake.
    package func trialResult(on observation: Observation) -> TrialResult {
        let evidence: Evidence
        switch observation.result {
        case .obstacle(let problem), .unavailable(let problem): return .obstructed(problem)
        case .notTried: return .unrepeatable
        case .evidence(let found): evidence = found
        }
        let verdict = verdict(on: observation).verdict
        guard let failure = verdict.failures.first else {
            return evidence.run?.blindSpot.map { .unwatched($0.reason) } ?? .unnoticed
        }
        if case .rejected(let errors) = evidence.build { return .invalid(errors.first?.message ?? failure.message) }
        if failure.id == .compilerCrashed { return .invalid(failure.message) }
        // A typo fails any example, also when it is handled first and something else fails later.
        if let typo = evidence.run?.messages.first(where: {
            check.language.errors.undefinedName(in: $0)?.isAskedFor(by: check.expectedFailure ?? "") == false
        }) {
            return .invalid(evidence.run?.errors.first { $0.message == typo }.map(text) ?? typo)
        }
        guard failure.id != .timedOut, failure.id != .limitExceeded else { return .neverEnded }

        var found = Catch(example: example.id, kind: kind(of: failure, run: evidence.run))
        if let place = failure.location.map({ Location($0.file, line: $0.line) }) {
            let shown = example.code.shownIndexes.firstIndex { example.code.lines[$0].location == place }
            found.shownLine = shown.map { $0 + 1 }
        }
        return .caught(found)
    }

    private func kind(of failure: Diagnostic, run: ProgramRun?) -> Catch.Kind {
        if case .type = check.action {
            let missing = failure.details.first { $0.hasPrefix("- ") && $0 != OutputDiff.legend }
            return failure.id == .outputMismatch ? .printedOtherOutput(missing: missing?.removingPrefix("- ")) : .failed
        }
        guard let run, failure.id != .unexpectedSuccess, failure.id != .wrongFailure else { return .stoppedFailing }
        for expectation in check.expectations {
            switch (failure.id, expectation) {
            case (.outputMismatch, .prints(let pattern)):
                return .printedOtherOutput(missing: OutputDiff(pattern, Array(run.output)).firstMissingLine)
            case (.outputMismatch, .printsJSON), (.falseComment, _): return .printedOtherOutput(missing: nil)
            case (.wrongAnswer, .answers(let expected)):
                guard let results = results(of: run, expected), let miss = misses(of: run, among: results).first
                else { continue }
                return .gaveWrongAnswer(caseID: miss.id)
            default: continue
            }
        }
        return failure.id == .exitedEarly ? .exitedEarly : .failed
    }
}
