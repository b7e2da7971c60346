import DocgenChecks
import DocgenContent
import DocgenDiagnostics
import DocgenText

/// What became of one mutant.
package struct MutantResult: Sendable {
    package enum Status: String, Sendable {
        case caught, survived
        /// It does not compile, or uses an undefined name, and so says nothing of the checks.
        case invalid
    }

    package let location: Location
    package let old: String
    package let new: String
    package let status: Status
    /// The lines of a `breaks` diff for it, and the name of its example if that has one.
    package let diff: [String]
    package let exampleName: String?

    package init(of mutant: Mutant, status: Status) {
        let text = { (lines: [String]) in lines.map(\.trimmed).joined(separator: "\n") }
        location = mutant.location
        old = text(mutant.oldLines)
        new = text(mutant.hunk.replacement)
        self.status = status
        diff = status == .survived ? mutant.diff : []
        exampleName = mutant.example.options.name
    }
}

extension [MutantResult] {
    package func count(_ status: MutantResult.Status) -> Int { count { $0.status == status } }

    /// The share of the valid mutants that were caught; nil if there are none.
    package var percentCaught: Double? {
        let valid = count - count(.invalid)
        return valid == 0 ? nil : 100 * Double(count(.caught)) / Double(valid)
    }
}
