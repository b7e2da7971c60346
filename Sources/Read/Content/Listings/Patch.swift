/// A change to some lines of an example's code.
package struct Patch: Hashable, Encodable, Sendable {
    package struct Hunk: Hashable, Encodable, Sendable {
        /// Indexes into the code's lines.
        package let lines: Range<Int>
        package let replacement: [String]

        package init(lines: Range<Int>, replacement: [String]) {
            self.lines = lines
            self.replacement = replacement
        }
    }

    /// In order, and apart from each other.
    package let hunks: [Hunk]

    package init(_ hunks: [Hunk]) { self.hunks = hunks }

    package func applied(to code: Code) -> Code {
        hunks.reversed().reduce(code) { $0.replacingLines($1.lines, with: $1.replacement) }
    }
}
