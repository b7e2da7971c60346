import DocgenLexing
import DocgenText

/// The statements of any Swift program that compiles, as far as its tokens show them.
package struct SwiftStatements: Sendable {
    package struct Statement: Sendable {
        /// With those of the statements inside it.
        package let tokens: Range<Int>
        /// How many functions and closures enclose it.
        package let functionDepth: Int
        /// The first token of the innermost of those; 0 at the top level.
        package let function: Int
        /// The `if`, loop or other statement that it is in, within the same function.
        package let parent: Int?
        /// The statement before it in its block or its `case`. This one is only reached through that one.
        package let previous: Int?
        /// False for `do`, `break` and the like, and for a statement that only gives a closure a name.
        package var hasSomethingToExecute = true
        /// Whether it gives a type's property its first value.
        package fileprivate(set) var isProperty = false
    }

    /// A statement or a declaration, whether or not it has anything to execute.
    package struct Item: Sendable {
        /// With its attributes and modifiers.
        package let tokens: Range<Int>
        /// The first token after those. It is past the end for an attribute on a line of its own.
        package let head: Int
        /// Whether it stands directly in the body of a type.
        package let isMember: Bool
    }

    private struct Scope {
        var functionDepth = 0
        var function = 0
        var parent: Int?
        var isType = false

        func enteringFunction(at token: Int) -> Scope { Scope(functionDepth: functionDepth + 1, function: token) }
    }

    private static let modifiers: Set<String> = [
        "public", "package", "internal", "fileprivate", "private", "open", "final", "static", "override", "mutating",
        "nonmutating", "lazy", "weak", "unowned", "required", "convenience", "indirect", "nonisolated", "dynamic",
        "async",
        "prefix", "postfix", "infix", "consuming", "borrowing", "distributed",
    ]
    private static let accessors: Set<String> = ["get", "set", "willSet", "didSet", "_read", "_modify"]

    package let tokens: [CodeToken]
    package private(set) var statements: [Statement] = []
    /// Outer ones come first.
    package private(set) var items: [Item] = []
    /// For each token, the index of the innermost statement that executes it.
    package private(set) var owners: [Int?]

    /// For the closing brace of each function and closure, its first statement, which begins whenever it is called.
    package private(set) var firstStatements: [Int: (statement: Int, isClosure: Bool)] = [:]

    /// Nil if the brackets do not balance, or nest absurdly.
    package init?(_ code: String) {
        let lexer = Lexer(code, rules: .swift)
        guard lexer.isBalanced, lexer.tokens.allSatisfy({ $0.depth < 200 }) else { return nil }
        tokens = lexer.tokens
        owners = tokens.map { _ in nil }
        readBlock(tokens.indices, scope: Scope())
    }

    private mutating func readBlock(_ range: Range<Int>, scope: Scope) {
        var start = range.lowerBound
        var previous: Int?
        for index in range where tokens[index].depth == tokens[range.lowerBound].depth {
            let isSemicolon = tokens[index].text == ";"
            guard isSemicolon || (index > start && startsStatement(at: index, after: start)) else { continue }
            read(start..<index, scope: scope, previous: &previous)
            start = isSemicolon ? index + 1 : index
        }
        if start < range.upperBound { read(start..<range.upperBound, scope: scope, previous: &previous) }
    }

    private func startsStatement(at index: Int, after start: Int) -> Bool {
        let token = tokens[index]
        let before = tokens[index - 1]
        guard token.kind != .close, token.kind != .stringEnd, token.text != "{" else { return false }
        // `get { … } set { … }` and `case 1: … case 2: …` may share a line.
        let isLabel =
            token.text == "case" && tokens[start].text == "case" && tokens.firstOuter(":", in: start..<index) != nil
        guard token.startsLine else { return isLabel || (before.text == "}" && Self.accessors.contains(token.text)) }
        if ["else", "catch", "where", "as", "is", "in", "throws", "rethrows"].contains(token.text) { return false }
        if token.text == "async", tokens.text(at: index + 1) != "let", before.text == ")" { return false }
        if token.text == "while", tokens[start].text == "repeat" { return false }
        if before.text == "guard" || before.text == "if" || before.text == "where" { return false }
        let endsOperand =
            before.kind != .symbol || before.text == ":"
            || (index > 1 && tokens.touchesNext(index - 2) && before.text != ",")
        let isPrefix = token.kind != .symbol || (tokens.touchesNext(index) && (token.text != "." || before.text == ":"))
        return endsOperand && isPrefix
    }

    private mutating func read(_ whole: Range<Int>, scope: Scope, previous: inout Int?) {
        var start = whole.lowerBound
        var range = withoutAttributes(whole)
        if !scope.isType, ["case", "default"].contains(text(at: range)), let colon = tokens.firstOuter(":", in: range) {
            previous = nil
            start = colon + 1
            range = withoutAttributes(start..<range.upperBound)
        }
        if start < whole.upperBound {
            items.append(Item(tokens: start..<whole.upperBound, head: range.lowerBound, isMember: scope.isType))
        }
        if range.count > 2, tokens[range.lowerBound + 1].text == ":" { range = range.dropFirst(2) }
        guard let first = range.first else { return }
        let next = tokens.text(at: first + 1)
        let body = tokens.firstOuter("{", in: range)
        switch tokens[first].text {
        case "#" where ["if", "elseif", "else", "endif"].contains(next): previous = nil
        case "#" where next == "warning": break
        case "import", "typealias", "protocol", "operator", "precedencegroup", "associatedtype", "case", "macro": break
        case let word
        where ["struct", "class", "enum", "extension", "actor"].contains(word) && range.count > 1
            && tokens[first + 1].kind == .word:
            // What a type's properties start with is worked out in its initializer.
            var inner = scope.enteringFunction(at: first)
            inner.isType = true
            if let body { readBody(at: body, scope: inner) }
        case let word
        where ["func", "init", "deinit", "subscript"].contains(word)
            || (Self.accessors.contains(word) && isAccessor(range)):
            if let body { readFunction(at: body, scope: scope) }
        case "let", "var": readVariable(range, scope: scope, previous: &previous)
        case "if", "guard", "for", "while", "switch", "do", "repeat", "defer":
            previous = readControlFlow(range, scope: scope, previous: previous)
        default:
            let statement = add(range, scope: scope, previous: previous)
            statements[statement].hasSomethingToExecute = !["break", "fallthrough"].contains(tokens[first].text)
            readExpression(range, of: statement, scope: scope)
            previous = statement
        }
    }

    private func isAccessor(_ range: Range<Int>) -> Bool {
        ["{", "async", "throws"].contains(tokens.text(at: range.lowerBound + 1))
            || (tokens.text(at: range.lowerBound + 3) == ")" && tokens.text(at: range.lowerBound + 4) == "{")
    }

    private mutating func readVariable(_ range: Range<Int>, scope: Scope, previous: inout Int?) {
        guard let sign = tokens.firstOuter("=", in: range) else {
            if let body = tokens.firstOuter("{", in: range) { readFunction(at: body, scope: scope) }
            return
        }
        // The compiler places a property's getter at its name, and the getter can run without the initial value being
        // computed. So for a property, only the tokens after `=` belong to the statement.
        let statement = add(range, scope: scope, previous: scope.isType ? nil : previous)
        let isNamedClosure = tokens.text(at: sign + 1) == "{" && tokens.closer(of: sign + 1) == range.upperBound - 1
        statements[statement].hasSomethingToExecute = !isNamedClosure
        statements[statement].isProperty = scope.isType
        readExpression(scope.isType ? sign + 1..<range.upperBound : range, of: statement, scope: scope)
        previous = statement
    }

    private mutating func readControlFlow(_ range: Range<Int>, scope: Scope, previous: Int?) -> Int {
        let keyword = tokens[range.lowerBound].text
        let statement = add(range, scope: scope, previous: previous)
        statements[statement].hasSomethingToExecute = !["do", "repeat", "defer"].contains(keyword)
        var inner = scope
        inner.parent = statement
        var rest = range
        while let open = rest.first(where: { isBlock(at: $0, of: range) }) {
            readExpression(rest.lowerBound..<open, of: statement, scope: scope)
            readBody(at: open, scope: inner)
            rest = tokens.closer(of: open) + 1..<range.upperBound
            if text(at: rest) == "else", text(at: rest.dropFirst()) == "if" {
                _ = readControlFlow(rest.dropFirst(), scope: inner, previous: nil)
                return statement
            }
        }
        readExpression(rest, of: statement, scope: scope)
        return statement
    }

    /// Any other brace in a control statement opens a closure.
    private func isBlock(at index: Int, of statement: Range<Int>) -> Bool {
        guard tokens[index].text == "{", tokens[index].depth == tokens[statement.lowerBound].depth else { return false }
        let after = tokens.closer(of: index) + 1
        let isBeforeNextPart =
            ["else", "catch", "while"].contains(tokens.text(at: after)) && text(at: statement) != "guard"
        return after == statement.upperBound || isBeforeNextPart
    }

    private mutating func readExpression(_ range: Range<Int>, of statement: Int, scope: Scope) {
        var index = range.lowerBound
        var isBranching = false
        while index < range.upperBound {
            owners[index] = statement
            if ["if", "switch"].contains(tokens[index].text), !tokens.isMember(at: index) { isBranching = true }
            if tokens[index].text == "{" {
                var branch = scope
                branch.parent = statement
                branch.isType = false
                if isBranching {
                    readBody(at: index, scope: branch)
                } else {
                    readFunction(at: index, scope: scope, isClosure: true)
                }
                index = tokens.closer(of: index)
            }
            index += 1
        }
    }

    private mutating func readFunction(at open: Int, scope: Scope, isClosure: Bool = false) {
        let first = statements.count
        readBody(at: open, scope: scope.enteringFunction(at: open))
        let close = tokens.closer(of: open)
        // A body that starts with `#if` may not begin with its first statement.
        guard first < statements.count, statements[first].function == open,
            !tokens[open..<statements[first].tokens.lowerBound].contains(where: { $0.text == "#" })
        else { return }
        firstStatements[close] = (first, isClosure)
    }

    /// Passes over a closure's parameters, which end with `in`.
    private mutating func readBody(at open: Int, scope: Scope) {
        var body = open + 1..<tokens.closer(of: open)
        if let end = tokens.firstOuter("in", in: body), tokens.firstOuter("for", in: body.lowerBound..<end) == nil {
            body = end + 1..<body.upperBound
        }
        readBlock(body, scope: scope)
    }

    private mutating func add(_ range: Range<Int>, scope: Scope, previous: Int?) -> Int {
        statements.append(
            Statement(
                tokens: range, functionDepth: scope.functionDepth, function: scope.function, parent: scope.parent,
                previous: previous))
        return statements.count - 1
    }

    private func withoutAttributes(_ range: Range<Int>) -> Range<Int> {
        var index = range.lowerBound
        while index + 1 < range.upperBound {
            let word = tokens[index].text
            let isClassMember =
                word == "class" && ["func", "var", "subscript", "override"].contains(tokens[index + 1].text)
            guard word == "@" || Self.modifiers.contains(word) || isClassMember else { break }
            var end = word == "@" ? index + 2 : index + 1
            if tokens.text(at: end) == "(", tokens.touchesNext(end - 1) { end = tokens.closer(of: end) + 1 }
            // A modifier is an ordinary name too, as in `open(file)`.
            guard word == "@" || (end < range.upperBound && (tokens[end].kind == .word || tokens[end].text == "@"))
            else { break }
            index = end
        }
        return min(index, range.upperBound)..<range.upperBound
    }

    private func text(at range: Range<Int>) -> String { range.first.map { tokens[$0].text } ?? "" }
}
