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
            /// It follows an invalid request or session on its page, and would fail only because that did not run.
            case notReached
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
    package var supportingExamples: Set<ExampleID> = []

    package init() {}

    package var checks: [Check] { groups.flatMap { $0 } }

    package mutating func markKnownFailures(_ examples: Set<ExampleID>) {
        for group in groups.indices {
            for index in groups[group].indices {
                groups[group][index].isKnownFailure = examples.contains(groups[group][index].id.example)
            }
        }
    }
}

/// One of `count` parts of a site's examples, counted from 1.
package struct Shard: Equatable, Sendable {
    package let index: Int
    package let count: Int

    package init(index: Int, count: Int) {
        self.index = index
        self.count = count
    }
}
