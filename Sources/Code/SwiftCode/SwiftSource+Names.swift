import DocgenLexing

// The names that a statement declares.

extension SwiftSource {
    private static let patternEnds: Set<String> = ["=", ":", ",", "in", "where", "as", "{", "else", "case"]
    private static let patternWords: Set<String> = ["_", "try", "await", "is", "as", "nil", "true", "false"]

    func findNames(of statement: inout SwiftStatement) {
        let rest = statement.fromHead.dropFirst()
        switch statement.kind {
        case .importing:
            statement.names = rest.filter { tokens[$0].kind == .word && Self.kinds[tokens[$0].text] == nil }
        case .enumCase: statement.names = items(in: rest).map(\.lowerBound)
        case .variable:
            statement.names = variableNames(in: rest)
            statement.innerNames = boundNames(in: rest)
        case .control where statement.keyword == "guard": statement.names = boundNames(in: rest)
        case .control, .caseLabel, .jump, .expression:
            statement.innerNames = boundNames(in: rest, startsWithPattern: statement.keyword == "for")
        case .type, .alias, .macro, .operatorDeclaration, .function, .accessor: findNames(inHeaderOf: &statement)
        case .extending, .directive: break
        }
        let parameters = statement.parameters + statement.blocks.flatMap(\.parameters)
        statement.innerNames += parameters.map(\.name).filter { tokens[$0].text != "_" }
    }

    func parameters(ofClosureSignature signature: Range<Int>) -> [SwiftStatement.Parameter] {
        var rest = withoutAttributes(signature)
        if let first = rest.first, tokens[first].text == "[" { rest = rest.dropFirst(groupEnds[first] - first) }
        guard let first = rest.first else { return [] }
        if tokens[first].text == "(" { return parameters(in: inside(groupAt: first)) }
        return parameters(in: rest.prefix { !["->", "async", "throws"].contains(tokens[$0].text) })
    }

    private func findNames(inHeaderOf statement: inout SwiftStatement) {
        var rest = statement.header.dropFirst()
        if statement.keyword == "func" || ![.function, .accessor].contains(statement.kind) {
            statement.names = Array(rest.prefix(1))
            rest = rest.dropFirst()
        } else if let first = rest.first, ["?", "!"].contains(tokens[first].text) {
            rest = rest.dropFirst()
        }
        if let open = rest.first, tokens[open].text.hasSuffix("<") {
            // The name is the last word before any constraint, as in `<each Element: Equatable>`.
            statement.innerNames = parameters(in: inside(groupAt: open)).map(\.name)
            rest = rest.dropFirst(groupEnds[open] - open)
        }
        if let open = rest.first, tokens[open].text == "(" {
            statement.parameters = parameters(in: inside(groupAt: open))
        }
    }

    private func parameters(in list: Range<Int>) -> [SwiftStatement.Parameter] {
        items(in: list).compactMap { item in
            let words = withoutAttributes(item).prefix { tokens[$0].text != ":" }
            return words.last.map { .init(tokens: item, label: words.lowerBound, name: $0) }
        }
    }

    private func withoutAttributes(_ range: Range<Int>) -> Range<Int> {
        var rest = range
        while let end = rest.first.flatMap(endOfAttribute) { rest = rest.dropFirst(end - rest.lowerBound) }
        return rest
    }

    /// The names in `a = 1, (b, c) = pair`. The commas between the conditions of an `if` part no variables.
    private func variableNames(in list: Range<Int>) -> [Int] {
        var isInCondition = false
        return items(in: list).flatMap { item -> [Int] in
            let pattern = item.prefix(isInCondition ? 0 : groupEnds[item.lowerBound] - item.lowerBound)
            for index in outerTokens(in: item) where tokens[index].text == "if" || tokens[index].text == "{" {
                isInCondition = tokens[index].text == "if"
            }
            return boundNames(in: pattern, startsWithPattern: true)
        }
    }

    /// The names in the patterns that follow `let` or `var`, outside any block.
    private func boundNames(in range: Range<Int>, startsWithPattern: Bool = false) -> [Int] {
        var names: [Int] = []
        var patternDepth = startsWithPattern ? range.first.map { tokens[$0].depth } : nil
        var index = range.lowerBound
        while index < range.upperBound {
            let token = tokens[index]
            let isType =
                patternDepth != nil && (token.text == "<" || ["as", "is"].contains(tokens.text(at: index - 1)))
            defer { index = isType || token.text == "{" ? groupEnds[index] : index + 1 }
            if token.text == "let" || token.text == "var", !tokens.isMember(at: index) {
                patternDepth = min(patternDepth ?? .max, token.depth)
            } else if let depth = patternDepth {
                // A word before a dot or a bracket names a type or a case, and one before a colon is a label.
                let next = index + 1 < range.upperBound ? tokens[index + 1].text : ""
                let isName = ![".", "(", "<"].contains(next) && (next != ":" || token.depth == depth)
                if token.depth < depth || (token.depth == depth && Self.patternEnds.contains(token.text)) {
                    patternDepth = nil
                } else if token.kind == .word, isName, !isType, !tokens.isMember(at: index),
                    !Self.patternWords.contains(token.text)
                {
                    names.append(index)
                }
            }
        }
        return names
    }
}
