/// What a dialect says of a line of code.
package struct LineMarks: OptionSet, Sendable {
    package let rawValue: UInt8

    package init(rawValue: UInt8) { self.rawValue = rawValue }

    /// It runs, and is not shown.
    package static let hidden = LineMarks(rawValue: 1)
    /// It does not stand like this in the page's own file.
    package static let rewritten = LineMarks(rawValue: 2)
    /// It stands for an include that failed.
    package static let faulty = LineMarks(rawValue: 4)
}
