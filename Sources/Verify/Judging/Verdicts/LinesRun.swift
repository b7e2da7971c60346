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
