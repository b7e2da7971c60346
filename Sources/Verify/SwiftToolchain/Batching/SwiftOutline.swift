import DocgenLanguages
import DocgenLexing
import DocgenSwiftCode
import DocgenText

/// A Swift program that is made only of the plainest statements and declarations.
///
/// It checks every token of every statement against a small part of Swift, and throws at any form that it does not
/// list. So new syntax, or syntax that nobody thought of, is never batched. Nor is a statement that was read wrongly:
/// it has a keyword or a block in a place where none is listed.
struct SwiftOutline: Sendable {
    /// What encloses a token.
    struct Scope {
        enum Body { case topLevel, statements, members }

        var body = Body.topLevel
        var isInFunction = false
        var isInType = false
        var isInProtocol = false
        /// There a name that stands alone can be a member of a library's type.
        var isInExtension = false
        var isInClosure = false
        /// In a closure that does not directly follow a method's name, and so may be stored and called later.
        var isInStoredClosure = false
        /// The parameters of the enclosing functions, which hide other names.
        var parameters: Set<String> = []

        func entering(_ body: Body) -> Scope {
            var scope = self
            scope.body = body
            return scope
        }

        func enteringFunction() -> Scope {
            var scope = entering(.statements)
            scope.isInFunction = true
            return scope
        }
    }

    struct Declaration {
        let keyword: String
        let name: String
        let scope: Scope
        let tokens: Range<Int>

        var isVariable: Bool { keyword == "let" || keyword == "var" }
        var isType: Bool { ["struct", "class", "enum", "protocol"].contains(keyword) }
    }

    /// A word that is neither a keyword of a statement nor the name in a declaration.
    struct Use {
        enum Role { case name, member, label }

        let index: Int
        let role: Role
        let scope: Scope
        /// The tokens of the innermost statement.
        let statement: Range<Int>
    }

    let source: SwiftSource
    var declarations: [Declaration] = []
    /// Parameters, labels, cases and the names in patterns.
    var otherDeclaredNames: Set<String> = []
    /// Where each operator's `func` stands. All of them are members of a type.
    var operators: [Int] = []
    var uses: [Use] = []
    /// Whether the top level has an `await`.
    var isAsync = false

    var tokens: [CodeToken] { source.tokens }

    init(_ code: String) throws(BatchDoubt) {
        source = SwiftSource(code)
        guard source.isBalanced, tokens.allSatisfy({ $0.depth < 40 }) else { throw BatchDoubt("unbalanced brackets") }
        guard code.utf8.allSatisfy({ $0 >= .space || $0 == .newline || $0 == .tab }) else {
            throw BatchDoubt("a control character")
        }
        try check(source.statements, scope: Scope())
    }

    mutating func check(_ statements: [SwiftStatement], scope: Scope) throws(BatchDoubt) {
        for statement in statements {
            try checkOpening(of: statement, scope: scope)
            otherDeclaredNames.formUnion(source.names(at: statement.names + statement.innerNames))
            if statement.kind.isDeclaration {
                try checkDeclaration(statement, scope: scope)
            } else {
                try checkExecuted(statement, scope: scope)
            }
        }
    }

    private mutating func checkExecuted(_ statement: SwiftStatement, scope: Scope) throws(BatchDoubt) {
        let start = statement.tokens.lowerBound
        guard scope.body != .members else { throw BatchDoubt("'\(statement.keyword)' in a type") }
        guard statement.head == start else { throw BatchDoubt("a statement with a label or an attribute") }
        // It could go on with the alias that takes the place of a declaration before it.
        if statement.keyword == "{" || (tokens[start].kind == .symbol && tokens.text(at: start - 1) == "}") {
            throw BatchDoubt("a statement that starts with '\(statement.keyword)'")
        }
        if !scope.isInFunction, !scope.isInClosure {
            // These would act on the function that the top level becomes.
            if ["return", "defer"].contains(statement.keyword) {
                throw BatchDoubt("'\(statement.keyword)' at the top level")
            }
            // The compiler knows a local constant's value, and does not check a branch that is then never taken.
            let last = statement.body?.statements.last?.keyword
            if statement.keyword == "guard", last != "continue", last != "break" {
                throw BatchDoubt("a 'guard' that may fall through")
            }
        }
        let rest = statement.tokens.dropFirst()
        switch statement.kind {
        case .control: try checkControlFlow(statement, scope: scope)
        case .caseLabel: try checkExpression(rest, in: statement, scope: scope, isHeader: true)
        case .jump: try checkExpression(rest, in: statement, scope: scope)
        case .expression: try checkExpression(statement.tokens, in: statement, scope: scope)
        default: throw BatchDoubt("'\(statement.keyword)'")
        }
    }

    /// A closure in a condition must be inside brackets, where it cannot be a branch that was read wrongly.
    private mutating func checkControlFlow(_ statement: SwiftStatement, scope: Scope) throws(BatchDoubt) {
        let doubt = BatchDoubt("'\(statement.keyword)' in an unknown form")
        var rest = statement.tokens.dropFirst()
        for block in statement.blocks where block.kind != .closure {
            let header = rest.lowerBound..<block.tokens.lowerBound
            guard source.first("{", in: header) == nil else { throw doubt }
            try checkExpression(header, in: statement, scope: scope, isHeader: true)
            try check(block.statements, scope: scope.entering(.statements))
            rest = block.tokens.upperBound..<rest.upperBound
            guard let next = rest.first.map({ tokens[$0].text }) else { return }
            if statement.keyword == "repeat", next == "while" {
                return try checkExpression(rest.dropFirst(), in: statement, scope: scope)
            }
            guard next == "else" || next == "catch" else { break }
        }
        throw doubt
    }
}
