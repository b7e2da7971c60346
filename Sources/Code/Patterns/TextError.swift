/// What is wrong with the text of a listing.
package struct TextError: Error, Equatable, Sendable {
    /// Counted from 0 among the lines that were given.
    package var line: Int
    package let message: String
    package var hint: String?

    init(_ message: String, line: Int, hint: String? = nil) {
        self.line = line
        self.message = message
        self.hint = hint
    }
}
