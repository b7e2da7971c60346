import DocgenText

/// What kind of error the Swift compiler reports, as far as its wording shows.
enum SwiftComplaint: Equatable {
    case missingModule(String)
    case missingValue(String)
    /// A type, an attribute or a macro.
    case missingOther(String)
    case missingMember(String, of: String)
    /// A call that does not fit its labels, or a declaration that is renamed or out of reach.
    case wrongUse
    /// A `try` or an `await` is missing, which the compiler says only of a call that it has understood.
    case missingKeyword
    /// It asks for a function or a class around the code.
    case lacksSurroundings
    /// It is what the compiler says when it lacks a type to go by.
    case vague
    case other

    private static let signsOfWrongUse = [
        "argument label", "extra argument", "missing argument", "arguments passed to call", "argument passed to call",
        "must precede argument", "extra trailing closure", "has been renamed", "has been replaced", "is unavailable",
        "is inaccessible", "has no subscripts", "cannot call value of non-function type", "cannot find operator",
    ]
    private static let signsOfSurroundings = [
        "return invalid outside", "'super' cannot be used", "does not override any", "'override' can only be",
        "is only allowed inside a loop", "cannot find 'self'", "cannot find 'Self'", "cannot find type 'Self'",
    ]
    private static let signsOfVagueness = [
        "could not be inferred", "cannot infer", "unable to infer", "ambiguous", "without a contextual type",
        "requires a contextual type", "unable to type-check", "failed to produce diagnostic", "<<error type>>",
        "requires explicit type annotation", "requires an explicit type", "'_'",
    ]

    init(_ message: String) {
        let quoted = message.quotedWords
        let starts = { (openings: [String]) in !quoted.isEmpty && openings.contains(where: message.hasPrefix) }
        if Self.signsOfSurroundings.contains(where: message.contains) {
            self = .lacksSurroundings
        } else if starts(["no such module"]) {
            self = .missingModule(quoted[0])
        } else if starts(["cannot find '"]) {
            self = .missingValue(quoted[0])
        } else if starts(["cannot find type '", "unknown attribute", "no macro named"]) {
            self = .missingOther(quoted[0])
        } else if let member = message.cut(at: "has no member ")?.after.quotedWords.first {
            self = .missingMember(member, of: quoted[0])
        } else if message.contains("is not a member type of"), quoted.count > 1 {
            self = .missingMember(quoted[0], of: quoted[1])
        } else if ["not marked with 'try'", "not marked with 'await'"].contains(where: message.contains) {
            self = .missingKeyword
        } else if Self.signsOfWrongUse.contains(where: message.contains) {
            self = .wrongUse
        } else {
            self = Self.signsOfVagueness.contains(where: message.contains) ? .vague : .other
        }
    }
}

extension String {
    /// The parts of a message that stand in single quotes.
    var quotedWords: [String] { components("'").enumerated().filter { !$0.offset.isMultiple(of: 2) }.map(\.element) }
}
