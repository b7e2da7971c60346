/// A line that a program wrote to standard error.
package struct ErrorLine: Equatable, Codable, Sendable {
    /// Where the line names a line of an example, as `main.py", line 3` does.
    package struct Mention: Equatable, Codable, Sendable {
        package let position: CodePosition
        package let before: String
        /// What stands between the file's name and the number.
        package let separator: String
        package let after: String
    }

    package let text: String
    /// The message in the line; nil for a stack frame, or for a line that only quotes the source.
    package let message: String?
    package var mention: Mention?

    package init(_ text: String, message: String?) {
        self.text = text
        self.message = message
    }
}
