import DocgenLexing
import DocgenText

/// What can be told from a language's code without its toolchain.
package struct SourceRules: Sendable {
    /// Nil if `Lexer` cannot read it.
    package var lexicalRules: LexicalRules?
    package var declaredNames: @Sendable (_ code: String) -> Names = { _ in Names() }
    var namesInCall: (@Sendable (_ call: String) -> Names)?
    /// Whether the code takes over the start of the program, so that nothing can run after it.
    package var ownsEntryPoint: @Sendable (_ code: String) -> Bool = { _ in false }
    /// Whether the code cannot be made a program, because the language needs a `main` and it has none.
    package var lacksEntryPoint: @Sendable (_ code: String) -> Bool = { _ in false }
    /// Whether the code only imports and declares types and functions, so that it does nothing until it is called.
    package var onlyDeclares: @Sendable (_ code: String) -> Bool = { _ in false }
    /// Whether it declares something that is called when it is run as an example: a test, or a `main` that is not empty.
    var declaresStart: @Sendable (_ code: String) -> Bool = { _ in false }
    /// Whether it has code that only a build for tests compiles, and whether a part of that is a test.
    package var hasSeparateTests: @Sendable (_ code: String) -> Bool = { _ in false }
    package var hasTests: @Sendable (_ code: String) -> Bool = { _ in false }
    /// Nil if docgen cannot have a program say where it is.
    package var placeMarks: PlaceMarks?
    /// Makes one valid program of several examples' lines, such as by moving their imports.
    var join: @Sendable (inout Program) -> Void = { _ in }

    package func usedNames(_ call: String) -> Names {
        namesInCall?(call) ?? Names(usedBy: lexicalRules.map { Lexer(call, rules: $0).tokens } ?? [])
    }

    /// Whether running the code as an example runs nothing that it declares, and nothing else.
    package func runsNothing(_ code: String) -> Bool { onlyDeclares(code) && !declaresStart(code) }
}

/// How a statement is added to a program that prints a mark, so that its output can be cut at a comment.
package struct PlaceMarks: Sendable {
    package enum Style: Sendable {
        case indented, shell
        /// With whether a line break can end a statement, and whether some code may have statements at its top level.
        case braces(endsAtLineBreak: Bool, isScript: @Sendable ([CodeToken]) -> Bool)
    }

    package let style: Style
    /// It prints `Mark.lead`, `{text}` and a line break, after all that the program has printed so far.
    let statement: String
    /// The calls that print, as they are written. A comment beside one is about that call alone.
    package let printers: Set<String>
    /// A program that contains one of these texts could notice the statement.
    package var obstacles: [String] = []

    package func statement(printing text: String) -> String { statement.replacing("{text}", with: text) }
}
