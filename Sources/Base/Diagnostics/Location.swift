import DocgenPlatform

/// A place in a file that an author edits. Lines count from 1, and so do columns, in bytes of UTF-8.
package struct Location: Hashable, Comparable, Sendable {
    package var file: Path
    package var line: Int?
    package var column: Int?

    package init(_ file: Path, line: Int? = nil, column: Int? = nil) {
        self.file = file
        self.line = line
        self.column = column
    }

    package static func < (left: Location, right: Location) -> Bool {
        (left.file, left.line ?? 0, left.column ?? 0) < (right.file, right.line ?? 0, right.column ?? 0)
    }
}

/// A text with the place where it is written.
package struct Located: Equatable, Sendable {
    package let text: String
    package let location: Location

    package init(text: String, location: Location) {
        self.text = text
        self.location = location
    }
}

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
