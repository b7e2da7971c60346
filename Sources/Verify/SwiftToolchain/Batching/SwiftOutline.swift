import DocgenLanguages
import DocgenLexing
import DocgenPlatform
import DocgenText

/// Why a program is not known to behave in a batch as it does alone.
package struct BatchDoubt: Error, Equatable, Sendable {
    package let reason: String

    init(_ reason: String) { self.reason = reason }
}

/// A Swift program that is made only of the plainest statements and declarations.
///
/// This is a recognizer for a small part of Swift, and no parser of the whole. It throws at any form that it does not
/// list, so new syntax, or syntax that nobody thought of, is never batched.
struct SwiftOutline: Sendable {
    /// What encloses a token.
    struct Scope {
        enum Body { case topLevel, statements, members, cases }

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

    let tokens: [CodeToken]
    var declarations: [Declaration] = []
    /// Parameters, labels, cases and the names in patterns.
    var otherDeclaredNames: Set<String> = []
    /// Where each operator's `func` stands. All of them are members of a type.
    var operators: [Int] = []
    var uses: [Use] = []
    /// Whether the top level has an `await`.
    var isAsync = false

    init(_ code: String) throws(BatchDoubt) {
        let lexer = Lexer(code, rules: .swift)
        tokens = lexer.tokens
        guard lexer.isBalanced, (tokens.map(\.depth).max() ?? 0) < 40 else { throw BatchDoubt("unbalanced brackets") }
        guard code.utf8.allSatisfy({ $0 >= .space || $0 == .newline || $0 == .tab }) else {
            throw BatchDoubt("a control character")
        }
        try readBlock(tokens.indices, scope: Scope())
    }

    mutating func readBlock(_ range: Range<Int>, scope: Scope) throws(BatchDoubt) {
        var start = range.lowerBound
        for index in range where tokens[index].depth == tokens[range.lowerBound].depth {
            let isSemicolon = tokens[index].text == ";"
            guard isSemicolon || (index > start && startsStatement(at: index, after: start)) else { continue }
            try readStatement(start..<index, scope: scope)
            start = isSemicolon ? index + 1 : index
        }
        if start < range.upperBound { try readStatement(start..<range.upperBound, scope: scope) }
    }

    /// In doubt, two lines are one statement. If the second was a declaration, its keyword is then refused.
    private func startsStatement(at index: Int, after start: Int) -> Bool {
        let token = tokens[index]
        let before = tokens[index - 1]
        guard token.startsLine, token.kind != .close, token.kind != .stringEnd else { return false }
        if token.kind == .symbol { return token.text == "@" }
        if ["else", "catch", "where", "as", "is"].contains(token.text) { return false }
        if token.text == "while", tokens[start].text == "repeat" { return false }
        if index == start + 2, tokens[start].text == "@" { return false }
        return before.kind != .symbol || ["!", "?", ">", ">?", ":"].contains(before.text)
    }

    private mutating func readStatement(_ whole: Range<Int>, scope: Scope) throws(BatchDoubt) {
        var range = whole
        if scope.body == .cases { range = try readCaseLabel(range, scope: scope) }
        guard !range.isEmpty else { return }
        range = try readModifiers(range, scope: scope)
        guard let first = range.first else { throw BatchDoubt("a modifier with no declaration") }
        let isInBody = scope.isInFunction || scope.isInClosure

        switch (tokens[first].text, scope.body) {
        case ("let", _), ("var", _): try readVariable(range, scope: scope)
        case ("func", _), ("init", .members): try readFunction(range, scope: scope)
        case ("struct", _), ("class", _), ("enum", _): try readType(range, scope: scope)
        case ("protocol", .topLevel), ("extension", .topLevel): try readType(range, scope: scope)
        case ("subscript", .members): try readFunction(range, scope: scope)
        case ("typealias", _), ("associatedtype", .members):
            try declare(range, scope: scope)
            try readExpression(range.dropFirst(2), in: range, scope: scope)
        case ("case", .members): try readEnumCases(range, scope: scope)
        case (let word, .members): throw BatchDoubt("'\(word)' in a type")
        case ("defer", _) where !isInBody: throw BatchDoubt("'defer' at the top level")
        // The compiler knows a local constant's value, and does not check a branch that is then never taken.
        case ("guard", _) where !isInBody && !endsWithJump(range): throw BatchDoubt("a 'guard' that may fall through")
        case ("if", _), ("for", _), ("while", _), ("repeat", _), ("do", _), ("switch", _), ("guard", _), ("defer", _):
            try readControlFlow(range, scope: scope)
        // It would leave the function that the top level becomes.
        case ("return", _) where !isInBody: throw BatchDoubt("'return' at the top level")
        case ("return", _), ("throw", _), ("break", _), ("continue", _), ("fallthrough", _):
            try readExpression(range.dropFirst(), in: range, scope: scope)
        case ("{", _): throw BatchDoubt("a statement that starts with a brace")
        default: try readExpression(range, in: range, scope: scope)
        }
    }

    private func endsWithJump(_ statement: Range<Int>) -> Bool {
        let last = statement.upperBound - 2
        return ["continue", "break"].contains(tokens.text(at: last)) && !tokens.isMember(at: last)
    }

    /// Returns what follows `case …:` or `default:`, or the whole statement if it starts with neither.
    private mutating func readCaseLabel(_ range: Range<Int>, scope: Scope) throws(BatchDoubt) -> Range<Int> {
        guard let first = range.first, ["case", "default"].contains(tokens[first].text) else { return range }
        guard let colon = tokens.firstOuter(":", in: range) else { throw BatchDoubt("a case with no colon") }
        try readExpression(first + 1..<colon, in: range, scope: scope, isHeader: true)
        return colon + 1..<range.upperBound
    }

    /// Each block must be the last part, or stand before the keyword of the next one. Any other is a closure.
    private mutating func readControlFlow(_ range: Range<Int>, scope: Scope) throws(BatchDoubt) {
        let keyword = tokens[range.lowerBound].text
        var rest = range.dropFirst()
        while let open = tokens.firstOuter("{", in: rest) {
            try readExpression(rest.lowerBound..<open, in: range, scope: scope, isHeader: true)
            let close = tokens.closer(of: open)
            try readBlock(open + 1..<close, scope: scope.entering(keyword == "switch" ? .cases : .statements))
            rest = close + 1..<range.upperBound
            guard let next = rest.first else { return }
            guard ["else", "catch", "while"].contains(tokens[next].text) else { break }
            if keyword == "repeat" { return try readExpression(rest.dropFirst(), in: range, scope: scope) }
        }
        throw BatchDoubt("'\(keyword)' in an unknown form")
    }
}
