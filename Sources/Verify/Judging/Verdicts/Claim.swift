import DocgenChecks
import DocgenText

/// One thing that a page may say of an example. The judge makes these, and the later stages only print them.
package enum Claim: Equatable, Sendable {
    // What was proved.
    case parsed
    case compiled
    case exitedCleanly
    /// It declares types and functions, and none of them is known to have run.
    case onlyDeclared
    /// What it printed matched its `output` code block.
    case printedOutput(hasWildcards: Bool)
    /// The request was sent, and its response matched the one that is shown.
    case gotResponse(hasWildcards: Bool)
    /// The request was sent, and got a status below 400.
    case gotNoErrorStatus
    /// Each command of a session succeeded, or printed what is shown. doctest can be told to skip some.
    case ranCommands(count: Int, skipped: Int, hasWildcards: Bool)
    case checkedComments(CommentCounts)
    case passedVectors(VectorResults)
    /// It is wrong, as the page says.
    case missedVectors(VectorResults)
    /// With the text that the error contains; empty if the page names none.
    case failedToCompile(saying: String)
    case failedWhenRun(saying: String)
    case linesRan(LinesRun)
    /// It was written to a file of the page's recipe. That alone proves nothing.
    case saved
    /// A later command read that version of the file, and passed.
    case readByCommand
    /// Its last command was ready as the page says, and ran until it was no longer needed.
    case keptRunning
    /// A request and its response, as they are shown, fit the API's description. Nothing was sent.
    case fitDescriptionUnsent
    /// Every exchange with a service that has a description fitted it.
    case fitDescription
    /// Its last response had the status that its option names.
    case gotStatus(Int)
    /// It sent the same requests as this first tab of its group.
    case sentSameRequests(as: ExampleID)
    /// Said of a first tab, with the number of other tabs that did.
    case sentSameRequestsAsTabs(count: Int)
    /// Said of a `breaks` diff: with this mistake in that example, a check fails.
    case mistakeCaught(in: ExampleID, Catch)
    /// Said of the example that these diffs change.
    case catchesMistakes([ExampleID])

    // What took part.
    /// The examples that came before it in one program, in that order.
    case usedExamples([ExampleID])
    case usedHiddenCode
    /// The variables that give it the addresses of services, such as `AUTH_URL`.
    case needsServices([String])
    /// The same for services whose variables are not in the code that is shown.
    case hadServices([String])
    /// The hosts that it shows, and for which one of the site's services answered.
    case usedServicesFor(hosts: [String])

    // What was not proved.
    case skipped(reason: String)
    /// The lines that `#if` kept from the compiler, counted from 1 among those that are shown.
    case leftOutLines([Int])
    /// The names of the values that differ from run to run, and so are made up on the page.
    case valuesVaried([String])
    /// Its code shows sample values, and the real ones were sent.
    case usedSamples
    /// Some of its requests may not have been recorded, or could not be compared with the description.
    case requestsUnchecked
    /// Why a fragment was only parsed or compiled.
    case notRun(reason: String)
    /// The names that nothing declares, without which it could only be type-checked.
    case assumed([String])
    /// Its lines were not measured, so its answers may come from other code than it shows.
    case functionsUnwatched
    case wroteToStandardError
    case assertionsOff(flag: String)
}

/// How many of the results that an example's comments state were found true, and which could not be checked.
package struct CommentCounts: Equatable, Sendable {
    package let checked: Int
    package let unchecked: [UncheckedResult]
    /// Whether the example fails to compile or traps, as a comment announces.
    let showFailure: Bool
}

/// What a call answered to the cases of a vector set.
package struct VectorResults: Equatable, Sendable {
    package struct Case: Equatable, Sendable {
        package let id: String
        package let source: String?
        /// The value of each of the call's fields.
        package let inputs: [String]
        package let expected: String
        package let actual: String

        package var isRight: Bool { actual.hasSameBytes(as: expected) }
    }

    package let setName: String
    package let call: String
    package let inputFields: [String]
    package let expectedField: String
    package let cases: [Case]

    init(of call: Check.Call, expecting expected: ExpectedAnswers, answers: [String]) {
        setName = expected.setName
        self.call = call.expression
        inputFields = call.fields
        expectedField = expected.field
        cases = zip(zip(expected.cases, call.cases), answers).map { given, actual in
            Case(id: given.0.id, source: given.0.source, inputs: given.1, expected: given.0.answer, actual: actual)
        }
    }
}
