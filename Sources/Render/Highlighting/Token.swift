/// A run of code that is shown in one style.
package struct Token: Equatable, Sendable {
    package enum Kind: UInt8, CaseIterable, Sendable {
        case plain, keyword, string, number, comment, type, function, variable
        /// An escape in a string, or the brackets around an interpolation.
        case escape
        /// A value with a fixed name, or a command's option.
        case constant
        /// A member, a key, a label, a header or an attribute in markup.
        case property
        /// An annotation, a macro or a directive.
        case attribute
        /// An element's name in markup.
        case tag
        /// The parts of a terminal session that nobody types.
        case prompt, output
        /// The lines of a diff.
        case inserted, deleted
    }

    package let kind: Kind
    package let range: Range<Int>
}
