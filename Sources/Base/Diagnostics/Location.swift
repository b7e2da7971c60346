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
