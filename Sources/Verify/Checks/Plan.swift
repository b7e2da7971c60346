import DocgenDiagnostics

/// What is to be done about a site's examples.
package struct Plan: Sendable {
    /// An example that gets no check.
    package struct Unchecked: Sendable {
        package enum Reason: Sendable {
            /// It is skipped for this reason, which its author gave or docgen found.
            case skipped(String)
            /// Empty if reading the page has reported the problem.
            case invalid([Diagnostic])
        }

        package let example: Example
        package let reason: Reason

        package init(example: Example, reason: Reason) {
            self.example = example
            self.reason = reason
        }
    }

    /// The checks of a group share state, such as a service or a page's shell. They run in order, and either all of
    /// them run or none. Most groups have one check.
    package var groups: [[Check]] = []
    package var unchecked: [Unchecked] = []
    package var mistakes: [StatedMistake] = []
    package var staleCopies: [StaleCopy] = []
    /// Examples that were not asked for, and run only for their group or for a mistake. They get no verdict.
    package var bystanders: Set<ExampleID> = []

    package init() {}

    package var checks: [Check] { groups.flatMap { $0 } }
}
