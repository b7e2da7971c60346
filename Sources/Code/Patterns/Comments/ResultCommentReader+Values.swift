import DocgenLanguages
import DocgenLexing
import DocgenText

// The comments that give the value of a variable or of an expression.

extension ResultCommentReader {
    private static let statementKeywords: Set<String> = [
        "if", "guard", "for", "while", "repeat", "switch", "do", "defer", "return", "throw", "break", "continue",
        "fallthrough", "async",
    ]

    /// Reads `// x == 5`, `// x is 5` and `// x is now 5`.
    mutating func readVariable(_ comment: CommentLine) -> Bool {
        guard let (name, tail) = [" == ", " is now ", " is "].lazy.compactMap(comment.text.cut).first,
            let expression = expression(name, at: comment), !isHeading(comment)
        else { return false }
        let before = item(before: comment)
        guard let neighbour = before ?? (comment.isTrailing || comment.depth > 0 ? nil : item(after: comment)),
            !neighbour.isMember,
            let (text, places) = takeLiteral(tail.trimmed, in: comment, allowingStop: true)
        else { return false }
        let call = "let _ = __docgen_value(\(found.results.count), \(expression))"
        let span = source.span(of: neighbour.tokens)
        if before == nil {
            addProbe(call + "; ", at: span.lowerBound)
        } else {
            addProbe("; " + call, at: span.upperBound)
        }
        found.expressions.append(expression)
        found.results.append(StatedResult(kind: .value(text), line: comment.line, places: places))
        return true
    }

    /// Reads a literal beside or straight under a statement.
    mutating func readValue(_ comment: CommentLine) -> Bool {
        guard let item = item(before: comment), !item.isMember, distance(of: comment).map({ $0 <= 1 }) == true else {
            return false
        }
        let tail = ["==", "=>", "->"].lazy.compactMap(comment.text.removingPrefix).first?.trimmed ?? comment.text
        if Literal(tail) != nil, readPrintedLiteral(tail, in: comment, after: item) { return true }
        let keyword = source.keyword(of: item)
        let call = "__docgen_value(\(found.results.count), "
        let span = source.span(of: item.tokens)
        let pattern = declaredPattern(of: item)
        let isExpression =
            !Self.declarationKeywords.contains(keyword) && !Self.statementKeywords.contains(keyword)
            && !["let", "var", "print"].contains(keyword)
            && !source.tokens[item.tokens].contains { $0.isAssignment && $0.depth == comment.depth }
        guard pattern != nil || isExpression, let (text, places) = takeLiteral(tail, in: comment, allowingStop: false)
        else { return false }
        if let pattern {
            addProbe("; let _ = \(call)\(pattern))", at: span.upperBound)
        } else {
            addProbe(call, at: span.lowerBound)
            addProbe(")", at: span.upperBound)
        }
        found.results.append(StatedResult(kind: .value(text), line: comment.line, places: places))
        return true
    }

    /// The name or the tuple that a `let` or a `var` gives a value, if it gives only one.
    private func declaredPattern(of item: Item) -> String? {
        let tokens = source.tokens
        guard ["let", "var"].contains(source.keyword(of: item)), item.head == item.tokens.lowerBound,
            let sign = tokens.firstOuter("=", in: item.tokens), sign > item.head + 1,
            tokens.firstOuter(",", in: item.tokens).map({ $0 < sign }) ?? true
        else { return nil }
        let start = item.head + 1
        let pattern = start..<(tokens[start].kind == .open ? tokens.closer(of: start) : start) + 1
        return tokens[pattern].contains { $0.text == "_" || $0.text == "`" } ? nil : source.text(of: pattern)
    }

    /// A literal may go on over the next comment lines, until its brackets close.
    private mutating func takeLiteral(_ start: String, in comment: CommentLine, allowingStop: Bool) -> (
        String, [StatedResult.Place]
    )? {
        var reader = self
        var text = start
        let more = reader.takeLines(below: comment) { line in
            guard start.hasPrefix("[") || start.hasPrefix("("), !Lexer(text, rules: .swift).isBalanced else {
                return false
            }
            text += " " + line.text
            return true
        }
        let bare = allowingStop ? text.withoutFinalStop : text
        guard Literal(bare) != nil else { return nil }
        rest = reader.rest
        guard !more.isEmpty else {
            return (bare, [comment.place(ofLast: bare, trailing: text.utf8.count - bare.utf8.count)])
        }
        return (bare, [comment.place(ofLast: start)] + more.map { $0.place(ofLast: $0.text) })
    }

    /// The text, if it is a variable that exists at a comment, or a part or a conversion of one. Nothing that could
    /// change a value is evaluated.
    private func expression(_ written: String, at comment: CommentLine) -> String? {
        let text = written.replacing("`", with: "")
        let lexer = Lexer(text, rules: .swift)
        let tokens = lexer.tokens
        var hasVariable = false
        for (index, token) in tokens.enumerated() {
            let previous = tokens.text(at: index - 1)
            let isType = previous.first?.isUppercase == true
            switch token.kind {
            case .word where tokens.isMember(at: index): break
            case .word where index > 0 && tokens[index - 1].kind != .open: return nil
            case .word where exists(token.text, at: comment): hasVariable = true
            case .word: guard tokens.text(at: index + 1) == "(" else { return nil }
            case .open where token.text == "(": guard isType else { return nil }
            case .symbol: guard [".", "?.", "!."].contains(token.text) else { return nil }
            default: guard index > 0, token.text != "{" else { return nil }
            }
        }
        return lexer.isBalanced && hasVariable ? text : nil
    }

    private func exists(_ name: String, at comment: CommentLine) -> Bool {
        let tokens = source.tokens
        let declaration = tokens.indices.first {
            tokens[$0].text == name && ["let", "var", "for"].contains(tokens.text(at: $0 - 1))
        }
        if let declaration { return declaration < comment.nextToken }
        return found.outerVariables.contains(name) || tokens[..<comment.nextToken].contains { $0.text == name }
    }
}
