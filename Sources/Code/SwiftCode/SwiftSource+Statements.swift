import DocgenLexing

// Where a statement ends. The tests compare these rules with the toolchain's own parser.

extension SwiftSource {
    /// A statement cannot end with one of these.
    private static let unfinishedWords: Set<String> = [
        "let", "var", "func", "struct", "class", "enum", "protocol", "extension", "typealias", "import", "case", "if",
        "else", "guard", "for", "in", "while", "repeat", "where", "switch", "catch", "throw", "try", "await", "as",
        "is",
    ]
    /// A statement cannot start with one of these.
    private static let joiningWords: Set<String> = ["else", "catch", "where", "as", "is", "in", "throws", "rethrows"]

    func readStatements(_ range: Range<Int>, in block: SwiftStatement.Block.Kind?) -> [SwiftStatement] {
        var statements: [SwiftStatement] = []
        var start = range.lowerBound
        while start < range.upperBound {
            guard tokens[start].text != ";" else {
                start += 1
                continue
            }
            var statement = opening(of: start..<range.upperBound, in: block)
            statement.tokens = start..<end(of: statement, in: block)
            statement.blocks = blocks(of: statement)
            findNames(of: &statement)
            statements.append(statement)
            start = statement.tokens.upperBound
        }
        return statements
    }

    private func end(of statement: SwiftStatement, in block: SwiftStatement.Block.Kind?) -> Int {
        let limit = statement.tokens.upperBound
        if ["#else", "#endif"].contains(statement.keyword) { return statement.head + 2 }
        var last = statement.head
        var openConditions = 0
        for index in outerTokens(in: statement.fromHead).dropFirst() {
            defer { last = index }
            let token = tokens[index]
            let directive = directive(at: index)
            if token.text == ";" || (statement.kind == .caseLabel && tokens[last].text == ":") { return index }
            if openConditions > 0 || (directive == "#if" && choosesMembers(index..<limit, of: statement)) {
                openConditions += directive == "#if" ? 1 : directive == "#endif" ? -1 : 0
                continue
            }
            // Only `get set`, the labels of a `switch` and directives need no line of their own.
            let mayStart =
                token.startsLine || directive != nil
                || (block == .accessors && (token.kind == .word || token.text == "@"))
                || (block == .cases
                    && ["case", "default"].contains(tokens.text(at: endOfAttribute(at: index) ?? index)))
            guard mayStart, !isUnfinished(statement, at: last), !joins(statement, at: index, after: last) else {
                continue
            }
            // What `return` gives may stand on the next line.
            guard last == statement.head, statement.keyword == "return" else { return index }
            let next = opening(of: index..<limit, in: block)
            guard next.kind == .expression || token.text == "if" || token.text == "switch" else { return index }
        }
        return limit
    }

    /// Whether the `#if` that starts a range goes on with an expression, as in `text #if DEBUG .bold() #endif`.
    private func choosesMembers(_ range: Range<Int>, of statement: SwiftStatement) -> Bool {
        [.expression, .variable, .jump].contains(statement.kind)
            && outerTokens(in: range).dropFirst().first { tokens[$0].startsLine }.map { tokens[$0].text } == "."
    }

    /// Whether something has to follow a token, or the group that it opens.
    private func isUnfinished(_ statement: SwiftStatement, at last: Int) -> Bool {
        let token = tokens[last]
        if token.kind == .word { return Self.unfinishedWords.contains(token.text) && !tokens.isMember(at: last) }
        guard token.kind == .symbol, groupEnds[last] == last + 1 else { return false }
        if statement.keyword == "operator", last == statement.head + 1 { return false }
        let isPostfix =
            tokens.touchesNext(last - 1) && ![",", ":", "=", "->"].contains(token.text)
            && !tokens.isMember(at: last + 1)
        return !isPostfix || (["try", "as"].contains(tokens[last - 1].text) && !tokens.isMember(at: last - 1))
    }

    /// Whether a token goes on with a statement that could have ended before it.
    private func joins(_ statement: SwiftStatement, at index: Int, after last: Int) -> Bool {
        let token = tokens[index]
        let next = tokens.text(at: index + 1)
        let followsBlock = tokens[last].text == "{"
        switch token.text {
        case "{":
            if [.expression, .variable, .jump, .control].contains(statement.kind) { return true }
            let hasBody = [.type, .extending, .function, .accessor].contains(statement.kind)
            return !followsBlock && (hasBody || statement.keyword == "precedencegroup")
        case "(": return statement.kind == .function && !followsBlock && first("(", in: statement.head..<index) == nil
        case ".": return statement.kind != .directive
        case ",", ":", "=", "->": return true
        case "async":
            return ["throws", "->"].contains(next)
                || (!followsBlock && next != "let" && [.function, .accessor].contains(statement.kind))
        case "while": return statement.keyword == "repeat" && last == statement.head + 1
        case _ where token.kind == .symbol: return !tokens.touchesNext(index)
        default:
            let labelsClosure = followsBlock && next == ":" && tokens.text(at: index + 2) == "{"
            return (labelsClosure && token.text != "default") || Self.joiningWords.contains(token.text)
        }
    }
}
