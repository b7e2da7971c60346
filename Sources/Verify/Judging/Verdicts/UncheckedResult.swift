import DocgenDiagnostics

/// A result that a comment states, and that was found neither true nor false.
package struct UncheckedResult: Equatable, Sendable {
    package enum Reason: String, Sendable {
        case exampleNotRun = "the example is not run"
        case followsBrokenCode = "code above it that cannot run may change it"
        case ambiguous = "the page declares something again, and either declaration may be meant"
        case neverRan = "its line never ran"
        case inTest = "its line ran only in a test, or never"
        case varies = "it differs from run to run"
        case readsClock = "the program reads the clock"
        case mayBeProse = "it does not match, and may be a loose description"
        case notPrinted = "nothing was printed there"
        case aboveCode = "it stands above the code that it may be about"
        case printedLater = "a task or a thread may print it later"
        case claimedInside = "a comment inside a block claims that output first"
        case noPlace = "docgen cannot tell which part of the output belongs to it"
        case otherLayout = "it matches only apart from its layout or a remark"
        case onlyWildcards = "it has only wildcards"
        case noValue = "docgen cannot take the value of that statement"
        case readOnce = "reading the value would change it"
        case otherKind = "the value is another kind of thing"
        case otherCase = "the line had several values, and this was none of them"
    }

    package let location: Location
    package let reason: Reason
}
