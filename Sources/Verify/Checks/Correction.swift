import DocgenDiagnostics

/// New lines for a code block that is out of date, or for a comment in one.
package struct Correction: Equatable, Sendable {
    /// Some lines of the file that become one, or none. What stands before the end of the first, such as `/// x // `, stays.
    package struct Comment: Equatable, Sendable {
        package let lines: Range<Int>
        /// How many bytes of the first line are replaced.
        package let tail: Int

        package init(lines: Range<Int>, tail: Int) {
            self.lines = lines
            self.tail = tail
        }
    }

    /// The line that opens the code block.
    package let fence: Location
    package let lines: [String]
    /// Nil if the lines are the code block's whole body.
    package let comment: Comment?

    package init(fence: Location, lines: [String], comment: Comment? = nil) {
        self.fence = fence
        self.lines = lines
        self.comment = comment
    }
}

/// A code block that repeats the text of its `file`, but no longer matches it.
package struct StaleCopy: Sendable {
    /// Nil if the code block is only shown.
    package let example: ExampleID?
    package let fileName: String
    package let correction: Correction

    package init(example: ExampleID?, fileName: String, correction: Correction) {
        self.example = example
        self.fileName = fileName
        self.correction = correction
    }
}
