import DocgenContent
import DocgenDiagnostics
import DocgenProcesses
import DocgenText

extension Judge {
    /// Why a run did not end as it should, whatever it printed or answered.
    func failure(of run: ProcessResult, _ transcript: Transcript, _ program: Program) -> Diagnostic? {
        if run.ending == .printedTooMuch || transcript.printedCount > Limits.outputBytes {
            return failure("the example printed more than the limit of 1 MiB")
        }
        let errors = language.withoutNoise(String(bytes: transcript.errors).lines, of: trial)
        let style = language.lineStyle(of: trial)
        let details = Excerpt.of(errors).map {
            (style?.translate($0, of: program) ?? $0).replacing("\(trial.folder)/", with: "")
        }
        let messages = language.messages(in: errors, of: trial).map { $0.replacing("\(trial.folder)/", with: "") }
        let moment = prematureMoment(of: transcript)
        if run.ending == .timedOut {
            let seconds = String(example.timeout)
            return failure(
                "the example timed out after \(seconds.hasSuffix(".0") ? String(seconds.dropLast(2)) : seconds) s\(moment ?? "")",
                details: details, hint: "timeout=SECONDS gives it longer")
        }
        if case .shouldFail(let text) = example.mode, transcript.reachedOwnCode, !language.failedBeforeRunning(run) {
            if run.succeeded { return failure("this is marked 'should_fail', but it ran to a clean exit") }
            if messages.joined(separator: "\n").contains(text) { return nil }
            return failure("the example fails, but standard error does not say \"\(text)\"", details: details)
        }
        guard !run.succeeded || moment != nil else { return nil }
        // An annotation or a list of tests shows the message alone.
        let cause = messages.last { line in ["Error: ", "error: ", "Exception: "].contains(where: line.contains) }
        var failure = failure(
            "the example \(run.ending.phrase)\(moment ?? "")\(cause.map { ": " + Excerpt.of($0.trimmed) } ?? "")",
            details: details)
        if case .own(let place) = program.origin(ofLine: language.failingLine(of: trial, run: run)), !run.succeeded {
            failure.location = Location(place.file, line: place.line)
        }
        return failure
    }

    /// Where a run stopped, if that was before all that it had to reach.
    private func prematureMoment(of transcript: Transcript) -> String? {
        guard transcript.reachedOwnCode else { return " before its own code began" }
        guard let unanswered = example.vectors?.cases.dropFirst(transcript.answers.count).first else { return nil }
        return transcript.reachedCalls ? " in the case '\(unanswered.id)'" : " before its first vector"
    }
}
