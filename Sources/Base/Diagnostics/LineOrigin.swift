import DocgenPlatform

/// Where an author wrote a line of a text that docgen put together, such as a page with the files that it includes.
package struct LineOrigin: Equatable, Sendable {
    package let file: Path
    package let line: Int
    /// What to add to a column of the text, to get the column in the file.
    package var shift = 0

    package init(file: Path, line: Int) {
        self.file = file
        self.line = line
    }

    package func location(column: Int? = nil) -> Location {
        Location(file, line: line, column: column.map { max($0 + shift, 1) })
    }
}
