/// The lines that one Swift example lends to a later one.
package struct Loan: Equatable, Encodable, Sendable {
    /// Why a line is lent, from the strongest reason to the weakest.
    package enum Reason: Int, Comparable, Encodable, Sendable {
        /// The later example needs what it declares.
        case named
        /// It may change a variable of the page that the later example uses.
        case changesVariable
        /// It is there for its effect on a library or on files, and the later example may see that.
        case changesWorld
        /// It calls a library, so it is not known to have no such effect.
        case callsLibrary

        package static func < (left: Reason, right: Reason) -> Bool { left.rawValue < right.rawValue }
    }

    /// For each line of the example; nil if it is not lent.
    let reasons: [Reason?]
    /// The lent lines that turned out to be broken.
    var leftOut: [Int] = []

    package init(reasons: [Reason?]) { self.reasons = reasons }

    func includes(_ line: Int) -> Bool { reasons[line] != nil && !leftOut.contains(line) }
}
