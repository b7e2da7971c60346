/// A statement or a declaration. Every index and range counts the tokens of its `SwiftSource`.
package struct SwiftStatement: Sendable {
    package enum Kind: Sendable {
        case importing, type, extending, alias, variable, enumCase, macro, operatorDeclaration
        /// Also an initializer, a deinitializer or a subscript.
        case function
        /// `get`, `didSet` and their like.
        case accessor
        /// One line of an `#if`, or a `#warning`. The statements of a branch follow it in the same block.
        case directive
        /// `case …:` or `default:`. The statements of the case follow it in the same block.
        case caseLabel
        /// `if`, `guard`, `switch`, `do`, `defer` or a loop, with all of its branches.
        case control
        /// `return`, `throw`, `break`, `continue` or `fallthrough`.
        case jump
        case expression

        package var isDeclaration: Bool { ![.directive, .caseLabel, .control, .jump, .expression].contains(self) }
    }

    package struct Attribute: Sendable {
        package let name: String
        /// From its `@`.
        package let tokens: Range<Int>
    }

    package struct Parameter: Sendable {
        package let tokens: Range<Int>
        /// The same as `name` if it has only one word.
        package let label: Int
        package let name: Int
    }

    /// A pair of braces.
    package struct Block: Sendable {
        package enum Kind: Sendable { case members, accessors, function, closure, branch, cases }

        package let kind: Kind
        /// With the braces.
        package let tokens: Range<Int>
        /// What stands before a closure's `in`.
        package let signature: Range<Int>
        package let parameters: [Parameter]
        package let statements: [SwiftStatement]
    }

    /// With its attributes, its modifiers and a loop's label, and without a semicolon.
    package internal(set) var tokens: Range<Int>
    package let kind: Kind
    /// The first token after the attributes, the modifiers and the label.
    package let head: Int
    /// The text of `head`, or a directive such as `#if`.
    package let keyword: String
    /// Whether it stands directly in the body of a type.
    package let isMember: Bool
    package internal(set) var attributes: [Attribute] = []
    package internal(set) var modifiers: [String] = []
    package internal(set) var parameters: [Parameter] = []
    /// Its own blocks in order, without those inside them.
    package internal(set) var blocks: [Block] = []
    /// The names that it declares for the code around it. For an import, these are the parts of the path.
    package internal(set) var names: [Int] = []
    /// The names that it declares for its own blocks: parameters, generic parameters and those that patterns bind.
    package internal(set) var innerNames: [Int] = []

    /// Its tokens from `head` on.
    package var fromHead: Range<Int> { head..<tokens.upperBound }

    /// Its first block that is no closure.
    package var body: Block? { blocks.first { $0.kind != .closure } }

    /// Its tokens from `head` up to `body`.
    package var header: Range<Int> { head..<(body?.tokens.lowerBound ?? tokens.upperBound) }

    package var isMarkedPublic: Bool { modifiers.contains("public") || modifiers.contains("open") }

    /// Whether it is, or contains, a type with the attribute `@main`.
    package var isMain: Bool {
        attributes.contains { $0.name == "main" } || body?.statements.contains(where: \.isMain) == true
    }
}

extension [SwiftStatement] {
    /// These statements and all that are inside them, in the order in which they start.
    package var withNested: [SwiftStatement] {
        var all: [SwiftStatement] = []
        func add(_ statement: SwiftStatement) {
            all.append(statement)
            for block in statement.blocks { block.statements.forEach(add) }
        }
        forEach(add)
        return all
    }
}
