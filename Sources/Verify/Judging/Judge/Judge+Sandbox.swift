import DocgenChecks
import DocgenDiagnostics
import DocgenPatterns
import DocgenText

extension Judge {
    /// Says which rule of the sandbox a failed example may have met, and keeps `--update` from recording that.
    func explainRefusals(in verdict: inout Verdict, on evidence: Evidence) {
        guard evidence.sandbox != nil else { return }
        let messages = evidence.run?.messages ?? []
        for (index, failure) in verdict.failures.enumerated() {
            let printed = failure.details.filter { failure.id != .outputMismatch || $0.hasPrefix("+ ") }
            // `curl -s` says nothing when it cannot connect.
            let lacksOutput = verdict.stdout.isEmpty || failure.details.first == OutputDiff.legend
            let isSilent =
                (failure.id == .exampleFailed || failure.id == .outputMismatch && lacksOutput)
                && (printed + messages).isEmpty
            if let refusal = refusal(in: [failure.message] + printed, of: evidence) ?? (isSilent ? unseenRefusal : nil)
            {
                verdict.failures[index].hint = refusal.hint
                verdict.corrections = []
            } else if let refusal = refusal(in: messages, of: evidence) {
                verdict.failures[index].hint = [failure.hint, refusal.hint].compactMap { $0 }.joined(separator: "; ")
            }
        }
    }

    /// With no text to expect, `should_fail` would pass for a failure that only the sandbox causes.
    func failureCausedBySandbox(in evidence: Evidence) -> Diagnostic? {
        guard evidence.sandbox != nil, check.expectedFailure == "", let run = evidence.run,
            let refusal = refusal(in: run.messages, of: evidence) ?? unseenRefusal
        else { return nil }
        return failure(
            .wrongFailure, "the sandbox may be why this fails, so 'should_fail' needs the text of the error",
            details: run.errors.map(text), hint: refusal.hint)
    }

    private func refusal(in lines: [String], of evidence: Evidence) -> SandboxRefusal? {
        guard !evidence.missedHomeFolder else { return .homeFolder }
        let refusal = SandboxRefusal(in: lines)
        guard check.usesNetwork else { return refusal }
        return refusal == .connection ? nil : refusal == .writeOrConnection ? .write : refusal
    }

    /// Nil unless its code looks as if it connects somewhere, and no option lets it.
    private var unseenRefusal: SandboxRefusal? {
        guard !check.usesNetwork, check.services.isEmpty, check.ports.isEmpty else { return nil }
        let code = check.steps.flatMap(\.code).joined(separator: "\n")
        return ["http://", "https://", "localhost", "127.0.0.1", "curl ", "wget "].contains(where: code.contains)
            ? .connection : nil
    }
}
