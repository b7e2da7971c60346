import DocgenChecks
import DocgenContent
import DocgenDiagnostics
import DocgenPlatform
import DocgenText

extension Judgement {
    /// The verdict on a `breaks` diff, from that on its example and from its trials, in the order in which they ran.
    static func verdict(on mistake: StatedMistake, target: Verdict?, trials: [Trial]) -> Verdict {
        var verdict = Verdict(failing: mistake.diff)
        verdict.toolchain = target?.toolchain
        verdict.duration = trials.reduce(.zero) { $0 + $1.duration }
        if let reason = target?.skipReason {
            verdict.skip(because: "the example that it changes is skipped" + (reason.isEmpty ? "" : ": " + reason))
            return verdict
        }
        let name = mistake.diff.options.breaks ?? ""
        let place = mistake.diff.location
        guard target?.status == .passed, let last = trials.last else {
            let message = "this cannot be checked until '\(name)' passes, with all that runs before it"
            verdict.failures = [.error(.unusableExample, message, at: place)]
            return verdict
        }
        switch last.result {
        case .caught(let found):
            verdict.status = .passed
            verdict.claims = [.mistakeCaught(in: mistake.target.id, found)]
            verdict.isCached = trials.allSatisfy(\.isCached)
        case .obstructed(let problem): verdict.failures = [problem]
        default:
            verdict.failures = [failure(of: trials, in: name, at: place)]
            for case .unwatched(let reason) in trials.map(\.result)
            where verdict.failures.first?.id == .mistakeNotCaught {
                verdict.skip(because: reason)
            }
        }
        return verdict
    }

    private static func failure(of trials: [Trial], in name: String, at place: Location) -> Diagnostic {
        for trial in trials {
            switch trial.result {
            case .invalid(let message):
                return .error(
                    .invalidMistake, "with this diff, '\(name)' does not compile or uses an undefined name", at: place,
                    details: [Excerpt.of(message)],
                    hint: "any typo fails like that; state a mistake that would get past a compiler")
            case .neverEnded:
                return .error(
                    .mistakeNotCaught, "with this diff an example never ends, and a time-out does not count as a catch",
                    at: place, details: [describe(trial)], hint: "add an example that fails for this mistake")
            case .unrepeatable:
                return .error(
                    .mistakeNotCaught, "an example fails with this diff, but now also fails without it", at: place,
                    details: [describe(trial)],
                    hint:
                        "let it start from nothing each time, and let its service forget all state when it is started or reset"
                )
            case .caught, .unnoticed, .unwatched, .obstructed: continue
            }
        }
        return .error(
            .mistakeNotCaught,
            "nothing would notice this mistake: every passing example with '\(name)' in it still passes", at: place,
            details: Excerpt.of(trials.map { "still passes: " + describe($0) }),
            hint: "add an example with uses=\(name) that fails for it, or for a saved file a command; it may be hidden")
    }

    private static func describe(_ trial: Trial) -> String {
        "the example at \(trial.witness.file.name):\(trial.witness.line ?? 1)"
    }
}
