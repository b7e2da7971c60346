import DocgenLexing

// What each pair of braces in a statement is.

extension SwiftSource {
    func blocks(of statement: SwiftStatement) -> [SwiftStatement.Block] {
        guard statement.kind != .operatorDeclaration else { return [] }
        var blocks: [SwiftStatement.Block] = []
        // An `if` or a `switch` may also be an expression, in any statement.
        var keyword = statement.keyword
        var hasValue = false
        var index = statement.tokens.lowerBound
        while index < statement.tokens.upperBound {
            let text = tokens[index].text
            let isOuter = tokens[index].depth == tokens[statement.head].depth
            if text == "{" {
                let kind =
                    isOuter ? kind(ofBlockAt: index, in: statement, after: keyword, hasValue: hasValue) : .closure
                blocks.append(block(at: index, kind: kind))
            } else if isOuter, text == "=" {
                hasValue = true
            } else if isOuter, text == "if" || text == "switch", !tokens.isMember(at: index) {
                keyword = text
            }
            index = text == "{" ? groupEnds[index] : index + 1
        }
        return blocks
    }

    private func kind(
        ofBlockAt open: Int, in statement: SwiftStatement, after keyword: String, hasValue: Bool
    ) -> SwiftStatement.Block.Kind {
        if statement.kind == .type || statement.kind == .extending { return .members }
        if keyword == "var" || keyword == "subscript" {
            let inside = inside(groupAt: open)
            let first = inside.isEmpty ? nil : opening(of: inside, in: .accessors)
            if let first, first.kind == .accessor, !hasValue || first.keyword.hasSuffix("Set") { return .accessors }
            return hasValue ? .closure : .function
        }
        if statement.kind == .function || statement.kind == .accessor { return .function }
        if ["else", "do", "repeat", "defer"].contains(tokens.text(at: open - 1)), !tokens.isMember(at: open - 1) {
            return .branch
        }
        // A block ends its statement or stands before the next branch. Any other is a closure in a condition.
        let end = groupEnds[open]
        guard ["if", "switch", "for", "while", "do"].contains(keyword),
            end == statement.tokens.upperBound || ["else", "catch"].contains(tokens.text(at: end))
        else { return .closure }
        return keyword == "switch" ? .cases : .branch
    }

    private func block(at open: Int, kind: SwiftStatement.Block.Kind) -> SwiftStatement.Block {
        var body = inside(groupAt: open)
        var signature = body.prefix(0)
        if kind == .closure,
            let end = outerTokens(in: body).first(where: {
                (tokens[$0].text == "in" || tokens[$0].text == "for") && !tokens.isMember(at: $0)
            }), tokens[end].text == "in"
        {
            signature = body.lowerBound..<end
            body = end + 1..<body.upperBound
        }
        return SwiftStatement.Block(
            kind: kind, tokens: open..<groupEnds[open], signature: signature,
            parameters: parameters(ofClosureSignature: signature), statements: readStatements(body, in: kind))
    }
}
