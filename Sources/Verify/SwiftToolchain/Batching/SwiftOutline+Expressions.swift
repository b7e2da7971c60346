import DocgenLanguages
import DocgenLexing
import DocgenSwiftCode
import DocgenText

extension SwiftOutline {
    private static let expressionKeywords: Set<String> = [
        "true", "false", "nil", "self", "Self", "super", "try", "as", "is", "any", "inout", "throws", "rethrows",
        "where", "_", "some", "async", "await",
    ]
    /// These may also stand before a block of a control statement.
    private static let headerKeywords: Set<String> = ["if", "else", "catch", "case", "let", "var", "in"]
    private static let symbolCharacters = Array("=-+*/%<>!&|^~?.,:\\".utf8)

    /// Checks an expression, a type or a pattern. These have no statements but in their closures.
    mutating func checkExpression(
        _ range: Range<Int>, in statement: SwiftStatement, scope: Scope, isHeader: Bool = false
    ) throws(BatchDoubt) {
        var index = range.lowerBound
        while index < range.upperBound {
            let token = tokens[index]
            switch token.kind {
            case .open where token.text == "{":
                let later = statement.blocks.dropFirst(
                    statement.blocks.partitionPoint { $0.tokens.lowerBound >= index })
                guard let block = later.first, block.tokens.lowerBound == index, block.kind == .closure else {
                    throw BatchDoubt("a block that is no closure")
                }
                try checkClosure(block, in: statement, scope: scope)
                index = block.tokens.upperBound - 1
            case .symbol where token.text == "@" && tokens.text(at: index + 1) == "escaping": index += 1
            case .symbol: try requireKnownSymbol(at: index)
            case .word:
                try checkWord(at: index, from: range.lowerBound, in: statement, scope: scope, isHeader: isHeader)
            case .pattern: throw BatchDoubt("a regular expression")
            case .number, .open, .close, .stringStart, .stringEnd: break
            }
            index += 1
        }
    }

    private func requireKnownSymbol(at index: Int) throws(BatchDoubt) {
        let token = tokens[index]
        // A slash that stands like a prefix starts a regular expression, whose text the tokens do not describe.
        let isPrefix = index > 0 && !tokens.touchesNext(index - 1) && tokens.touchesNext(index)
        guard token.text.utf8.allSatisfy(Self.symbolCharacters.contains), !(isPrefix && token.text.contains("/")) else {
            throw BatchDoubt("the symbol '\(token.text)'")
        }
    }

    private mutating func checkWord(
        at index: Int, from start: Int, in statement: SwiftStatement, scope: Scope, isHeader: Bool
    ) throws(BatchDoubt) {
        let word = tokens[index].text
        let before = tokens.text(at: index - 1)
        let isKeyword = { Self.expressionKeywords.contains($0) || (isHeader && Self.headerKeywords.contains($0)) }
        var role = Use.Role.name
        if before.hasSuffix("."), !before.hasSuffix("..") {
            role = .member
        } else if before == "(" || before == ",", tokens.text(at: index + 1) == ":",
            let open = tokens.opener(around: index)
        {
            role = tokens[open].text == "[" && !isCall(at: open) ? .name : .label
            if role == .label, !isCall(at: open) { otherDeclaredNames.insert(word) }
        }
        if role == .name, word == "await", !scope.isInFunction, !scope.isInClosure { isAsync = true }
        if role == .name, isKeyword(word) || word.removingPrefix("$").flatMap({ Int($0) }) != nil { return }
        // Two words in a row are a keyword that is not listed, such as `consume`, whatever else is called so.
        let followsWord = index > start && tokens[index - 1].kind == .word && !isKeyword(before) && before != "escaping"
        guard tokens[index].isPlainWord, !followsWord else { throw BatchDoubt("the word '\(before) \(word)'") }
        uses.append(Use(index: index, role: role, scope: scope, statement: statement.fromHead))
    }

    /// Whether a bracket starts the arguments of a call or a subscript, and not a tuple or a collection.
    private func isCall(at open: Int) -> Bool {
        guard open > 0, tokens.touchesNext(open - 1) || tokens[open - 1].kind != .symbol else { return false }
        let before = tokens[open - 1]
        return before.kind != .open && !["return", "in", "case", "=", ",", ":"].contains(before.text)
            && !tokens[open].startsLine
    }

    private mutating func checkClosure(
        _ block: SwiftStatement.Block, in statement: SwiftStatement, scope: Scope
    ) throws(BatchDoubt) {
        let open = block.tokens.lowerBound
        guard !tokens[open].startsLine || ["(", ",", ":"].contains(tokens.text(at: open - 1)) else {
            throw BatchDoubt("a line that starts with a brace")
        }
        if let first = tokens[block.signature].first, first.kind != .word, first.text != "(" {
            throw BatchDoubt("a closure with a capture list or an attribute")
        }
        var inner = scope.entering(.statements)
        inner.isInClosure = true
        if !tokens.isMember(at: open - 1) { inner.isInStoredClosure = true }
        try checkParameters(block.parameters, andResultIn: block.signature, of: statement, scope: &inner)
        try check(block.statements, scope: inner)
    }
}
