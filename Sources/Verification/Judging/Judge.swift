import DocgenContent
import DocgenDiagnostics
import DocgenProcesses
import DocgenText

/// Decides whether an example did what its page says. Every pass, alone or in a batch, is given here.
struct Judge {
    let trial: Trial
    let language: any Language

    var example: Example { trial.example }

    func failure(_ message: String, details: [String] = [], hint: String? = nil) -> Diagnostic {
        .error(.exampleFailed, message, at: example.location, details: Excerpt.of(details), hint: hint)
    }

    /// For an example that is not run, or could not be.
    func outcome(of build: Build) -> TrialOutcome {
        switch (build, example.mode) {
        case (.broke(let run), _):
            TrialOutcome(failures: [
                failure("the compiler \(run.ending.phrase) without a verdict", details: run.text.lines)
            ])
        case (.succeeded, .compileFail):
            TrialOutcome(failures: [failure("this is marked 'compile_fail', but it compiles")])
        case (.succeeded, _): TrialOutcome()
        case (.rejected(let complaints), .compileFail(let text)):
            TrialOutcome(failures: failures(expecting: text, among: complaints))
        case (.rejected(let complaints), _): TrialOutcome(failures: diagnostics(for: complaints))
        }
    }

    func outcome(of run: ProcessResult) -> TrialOutcome {
        let program = language.instrumented(trial)
        let transcript = Transcript(run, of: trial, expectsStart: program.text.contains(trial.marks.start))
        var outcome = TrialOutcome(output: transcript.output)
        if let failure = failure(of: run, transcript, program) {
            outcome.failures = [failure]
            return outcome
        }
        if let vectors = example.vectors {
            let answers = transcript.answers.map(language.value)
            outcome.answers = answers.map { String(bytes: $0) }
            outcome.failures = VectorJudge(example: example, set: vectors).failures(of: answers)
        }
        if let fence = example.output, let pattern = fence.pattern, !pattern.matches(transcript.output) {
            outcome.isOnlyStale = outcome.failures.isEmpty
            outcome.failures.append(
                .error(
                    .exampleFailed, "the example prints something else", at: fence.location,
                    details: OutputDiff(pattern, transcript.output).report,
                    hint: fence.isRewritable && outcome.isOnlyStale
                        ? "if the new output is right, 'docgen check --update' writes it here" : nil))
        }
        return outcome
    }
}
