import DocgenChecks
import DocgenDiagnostics

extension Judge {
    /// Counts an example as not checked, and warns, if its verdict rests on a failure not having been seen.
    func withhold(_ verdict: inout Verdict, for blindSpot: ProgramRun.BlindSpot?) -> [Diagnostic] {
        guard let blindSpot, verdict.status == .passed || verdict.failures.map(\.id) == [.unexpectedSuccess] else {
            return []
        }
        verdict.skip(because: blindSpot.reason)
        let line = blindSpot.position.flatMap { isOwn($0) ? location(of: $0) : nil }
        let warning = Diagnostic.warning(
            .failuresUnwatched, "this example is not checked: " + blindSpot.reason, at: line ?? example.location,
            hint: blindSpot.remedy)
        return [warning]
    }
}
