import DocgenChecks
import DocgenDiagnostics
import DocgenLanguages

extension Judge {
    /// Fails a vector check if none of the functions that the page shows ran. The right answers then came from other
    /// code.
    func failureOfUnusedFunctions(in evidence: Evidence) -> Diagnostic? {
        guard check.call != nil, let coverage = evidence.run?.coverage else { return nil }
        let marks = example.countedLines(omission: evidence.omission).map {
            coverage[CodePosition(step: check.context.count, line: $0.index)]
        }
        guard marks.contains(where: { $0.contains(.hasFunctionCode) }),
            !marks.contains(where: { $0.contains(.functionRan) })
        else { return nil }
        return failure(
            .functionsNotRun,
            "the call ran none of the functions that this example shows, so its vectors prove nothing",
            hint: "let 'call' call a function that is shown")
    }
}
