import DocgenChecks
import DocgenDiagnostics
import DocgenLanguages
import DocgenText

extension Judge {
    /// Adjusts the verdict on an example that is checked as it was written.
    func applyInference(to verdict: inout Verdict, on evidence: Evidence) {
        guard let inference = check.inference, verdict.status == .failed else { return }
        verdict.program = check.program().text
        if let reason = reasonToSkip(evidence, inference) { return verdict.skip(because: reason) }
        // Later errors are mostly caused by the first.
        verdict.failures = verdict.failures.prefix(1).map(explained)
    }

    /// The examples that lent this one the code in which it failed.
    func lendersAtFault(in evidence: Evidence) -> [ExampleID] {
        guard check.inference != nil else { return [] }
        if evidence.run?.progress == .context { return check.context.map(\.example.id) }
        let borrowed = evidence.build.errors.compactMap(\.origin.position).filter { !isOwn($0) }
        return borrowed.map { check.context[$0.step].example.id }
    }

    private func reasonToSkip(_ evidence: Evidence, _ inference: Check.Inference) -> String? {
        guard case .rejected(let errors) = evidence.build else { return nil }
        // A formula can parse, with its signs taken for operators.
        let isFormula = errors.contains { $0.message.hasPrefix("cannot find operator") }
        if inference.mayBeProse, evidence.parses == false || isFormula { return "not Swift" }
        let missing = errors.compactMap {
            $0.message.hasPrefix("cannot find ") ? $0.message.cut(at: "'")?.after.cut(at: "'")?.before : nil
        }
        guard let name = missing.first, missing.allSatisfy(inference.namesOfFragments.contains) else { return nil }
        return "it needs '\(name)' from a listing that cannot be run"
    }

    private func explained(_ failure: Diagnostic) -> Diagnostic {
        var failure = failure
        if failure.id == .compileError, check.language.errors.undefinedName(in: failure.message) != nil {
            failure.id = .undefinedName
            failure.hint =
                "was it renamed? If not, declare it here or in a listing above, or mark this listing skip=\"why\""
        }
        failure.hint =
            failure.hint ?? "if that is meant, say so with '// Error' on that line; or mark this listing skip=\"why\""
        return failure
    }
}
