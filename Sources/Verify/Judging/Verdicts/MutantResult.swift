import DocgenDiagnostics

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

    package init(location: Location, old: String, new: String, status: Status, diff: [String], exampleName: String?) {
        self.location = location
        self.old = old
        self.new = new
        self.status = status
        self.diff = diff
        self.exampleName = exampleName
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
