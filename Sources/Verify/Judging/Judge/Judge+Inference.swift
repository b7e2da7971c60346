import DocgenChecks
import DocgenContent
import DocgenDiagnostics
import DocgenLanguages
import DocgenMarkdown
import DocgenPatterns
import DocgenPlatform
import DocgenText

// Swift that is checked as it was written, and that cannot be run as its page shows it.

extension Judge {
    /// Nil if the example compiled, and had all that it builds on.
    func limitedVerdict(on evidence: Evidence) -> Verdict? {
        guard let inference = check.inference else { return nil }
        // A formula can parse, with its signs taken for operators.
        let isFormula = evidence.build.errors.contains { $0.message.hasPrefix("cannot find operator") }
        if inference.mayBeProse, evidence.parses == false || isFormula {
            var verdict = Verdict(failing: check)
            verdict.skip(because: "not Swift")
            return verdict
        }
        if let typeCheck = evidence.typeCheck { return verdict(on: typeCheck, ofErrors: evidence.build.errors) }
        guard let run = evidence.run else { return nil }
        guard check.ending == .success, example.output == nil, check.call == nil, let file = missingFile(in: run) else {
            return verdict(lackingChangesOn: run, evidence: evidence)
        }
        var typeCheck = TypeCheck()
        typeCheck.standIns = [file]
        var verdict = verdict(on: typeCheck, ofErrors: [])
        verdict?.stderr = run.errors.map { text(of: $0) + "\n" }.joined()
        return verdict
    }

    /// Gives the failures of such an example the hint that works in its kind of file.
    func addInferenceHint(to verdict: inout Verdict) {
        guard check.inference != nil, verdict.status == .failed, let last = verdict.failures.indices.last,
            verdict.failures[last].hint == nil
        else { return }
        verdict.failures[last].hint = "if the error is meant, put '// Error' at the end of its line; " + skipHint
    }

    private var skipHint: String {
        let comment = ((example.docComment?.margin ?? "") + " <!-- docgen: skip=\"why\" -->").trimmed
        if example.isFenced { return "to skip the example, put this line above its code block: \(comment)" }
        return example.docComment == nil
            ? "to skip the snippet, pass its path to --exclude"
            : "to skip the example, put it between lines of ``` and this line above them: \(comment)"
    }

    /// Nil if the errors of compiling it are just those that its comments announce.
    private func verdict(on typeCheck: TypeCheck, ofErrors firstErrors: [CompilerError]) -> Verdict? {
        var verdict = Verdict(failing: check)
        var claims = [typeCheck.isComplete ? Claim.compiled : .parsed] + uncheckedResults(because: .exampleNotRun)
        var errors = diagnostics(for: typeCheck.errors)
        var level = typeCheck.isComplete ? Level.compiled : .syntax
        if case .announcedError(let comments) = check.ending {
            if case .proved = finding(onAnnounced: firstErrors, by: comments) { return nil }
            switch finding(onAnnounced: typeCheck.errors, by: comments) {
            case .proved(let claim) where !errors.isEmpty: (claims, errors, level) = ([claim], [], .failure)
            case .proved: break
            case .refuted(let failures, _): errors = failures
            }
        }
        verdict.standIns = typeCheck.standIns.map { standIn in
            Verdict.AssumedName(
                standIn, firstUse: standIn.uses.first.map { location(of: $0.position, column: $0.column) })
        }
        verdict.failures = errors
        guard errors.isEmpty else { return verdict }
        if example.output != nil || check.call != nil || check.expectedFailure != nil {
            verdict.skip(because: "it has to run, but is no complete program")
            return verdict
        }
        if !typeCheck.standIns.isEmpty {
            claims.append(
                .assumed(verdict.standIns.map { standIn in standIn.name + (standIn.type.map { " (as \($0))" } ?? "") }))
        } else if check.inference?.limit == nil, level != .failure {
            claims.append(.notRun(reason: "it shows only a part of its code"))
        }
        verdict.status = .passed
        verdict.level = level
        verdict.claims = claims
        return verdict
    }

    /// Nil unless code that could have changed its values did not run, or may be the wrong code. A result then proves
    /// nothing, right or wrong.
    private func verdict(lackingChangesOn run: ProgramRun, evidence: Evidence) -> Verdict? {
        let isAmbiguous = check.inference?.isAmbiguous == true
        let missedChange = isAmbiguous ? .changesVariable : check.leavingOut(evidence.leftOutLines).missedChange
        var verdict = Verdict(failing: check)
        verdict.stdout = String(bytes: run.output)
        if case .proved(let claim) = finding(onCleanExit: run), example.output == nil, check.expectedFailure == nil {
            guard missedChange != nil || check.inference?.followsFragment == true else { return nil }
            verdict.status = .passed
            verdict.claims = [claim] + uncheckedResults(because: isAmbiguous ? .ambiguous : .followsBrokenCode)
            return verdict
        }
        // A call of a library is too weak a link to excuse a crash.
        guard
            missedChange == .changesVariable
                || (missedChange != nil && run.ending.isSuccess && run.reportedFailures.isEmpty)
        else { return nil }
        verdict.skip(
            because: isAmbiguous ? UncheckedResult.Reason.ambiguous.rawValue : "it builds on code that cannot run")
        return verdict
    }

    private func uncheckedResults(because reason: UncheckedResult.Reason) -> [Claim] {
        check.resultComments.map { [claim(of: $0.results.map { _ in .unchecked(reason) }, about: $0)] } ?? []
    }
}
