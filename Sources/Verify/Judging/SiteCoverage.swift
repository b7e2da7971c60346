import DocgenChecks
import DocgenContent
import DocgenLanguages

/// The lines that ran, merged over every program in which an example took part.
struct SiteCoverage: Sendable {
    private var marks: [ExampleID: [LineCoverage.Marks]] = [:]

    /// Adds the run of a check that passed.
    mutating func add(_ evidence: Evidence, of check: Check) {
        guard let coverage = evidence.run?.coverage else { return }
        for (index, step) in check.steps.enumerated() {
            var merged = marks[step.example.id] ?? step.code.map { _ in [] }
            for line in merged.indices { merged[line].formUnion(coverage[CodePosition(step: index, line: line)]) }
            marks[step.example.id] = merged
        }
    }

    /// Whether a line of one of its functions was seen to run.
    func hasRunFunction(of example: Example) -> Bool {
        marks[example.id].map { marks in example.code.shownIndexes.contains { marks[$0].contains(.functionRan) } }
            == true
    }

    /// Nil if the example's own run was not measured.
    func lines(of example: Example, evidence: Evidence) -> LinesRun? {
        guard evidence.run?.coverage != nil, let marks = marks[example.id] else { return nil }
        return LinesRun(
            lines: example.countedLines(omission: evidence.omission).filter { marks[$0.index].contains(.hasCode) }.map {
                LinesRun.Line(
                    shownNumber: $0.shownNumber, fileNumber: example.code.lines[$0.index].number,
                    didRun: marks[$0.index].contains(.ran))
            })
    }
}

extension Example {
    /// The shown lines that were compiled: each one's number among those shown, and its index in the code.
    func countedLines(omission: Omission?) -> [(shownNumber: Int, index: Int)] {
        let leftOut = Set(omission?.leftOut ?? [])
        return zip(1..., code.shownIndexes).filter { !leftOut.contains($1) }.map { ($0, $1) }
    }
}

extension Verdict {
    /// A line has run if either measurement saw it run.
    mutating func add(_ new: LinesRun) {
        let all = Dictionary(grouping: (linesRun?.lines ?? []) + new.lines, by: \.shownNumber)
        claims.removeAll { if case .linesRan = $0 { true } else { false } }
        let lines = all.sorted { $0.key < $1.key }.map { $1.first(where: \.didRun) ?? $1[0] }
        claims.append(.linesRan(LinesRun(lines: lines)))
    }
}

/// Which of an example's shown lines ran, in it or in any example that uses it.
package struct LinesRun: Equatable, Sendable {
    package struct Line: Equatable, Sendable {
        /// Counted from 1 among those that are shown.
        package let shownNumber: Int
        /// In the file that the author edits.
        package let fileNumber: Int
        package let didRun: Bool
    }

    /// Only those with something to execute.
    package let lines: [Line]

    package var ranCount: Int { lines.count(where: \.didRun) }
}
