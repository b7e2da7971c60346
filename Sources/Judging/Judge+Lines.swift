import DocgenChecks
import DocgenContent
import DocgenDiagnostics
import DocgenLanguages
import DocgenVerdicts

extension Judge {
    /// Right answers say nothing of the functions that a page shows, if those never ran.
    func failureOfUnusedFunctions(in evidence: Evidence) -> Diagnostic? {
        guard check.subject.call != nil, let coverage = evidence.transcript?.coverage else { return nil }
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

extension Example {
    /// The shown lines that were compiled: each one's number among those shown, and its index in the code.
    fileprivate func countedLines(omission: Omission?) -> [(shownNumber: Int, index: Int)] {
        let leftOut = Set(omission?.leftOut ?? [])
        return zip(1..., code.shownIndexes).filter { !leftOut.contains($1) }.map { ($0, $1) }
    }
}

/// The lines that ran, merged over every program in which an example took part.
struct SiteCoverage: Sendable {
    private var marks: [ExampleID: [LineCoverage.Marks]] = [:]

    /// Adds the run of a check that passed.
    mutating func add(_ evidence: Evidence, of check: Check) {
        guard let coverage = evidence.transcript?.coverage else { return }
        for (index, step) in check.steps.enumerated() {
            var merged = marks[step.example.id] ?? step.code.map { _ in [] }
            for line in merged.indices { merged[line].formUnion(coverage[CodePosition(step: index, line: line)]) }
            marks[step.example.id] = merged
        }
    }

    /// Nil if the example's own run was not measured.
    func lines(of example: Example, evidence: Evidence) -> LinesRun? {
        guard evidence.transcript?.coverage != nil, let marks = marks[example.id] else { return nil }
        return LinesRun(
            example.countedLines(omission: evidence.omission).filter { marks[$0.index].contains(.hasCode) }.map {
                LinesRun.Line(
                    shownNumber: $0.shownNumber, fileNumber: example.code.lines[$0.index].number,
                    didRun: marks[$0.index].contains(.ran))
            })
    }
}
