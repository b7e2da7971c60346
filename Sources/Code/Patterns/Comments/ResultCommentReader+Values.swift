import DocgenLexing
import DocgenSwiftCode
import DocgenText

// The comments that give the value of a variable or of an expression.

extension ResultCommentReader {
    /// Reads `// x == 5`, `// x is 5` and `// x is now 5`.
    mutating func readVariable(_ comment: CommentLine) -> Bool {
        guard let (name, tail) = [" == ", " is now ", " is "].lazy.compactMap(comment.text.cut).first,
            let expression = expression(name, at: comment), !comment.isHeading
        else { return false }
        let before = statement(before: comment)
        guard let neighbour = before ?? (comment.isTrailing || comment.depth > 0 ? nil : statement(after: comment)),
            !neighbour.isMember,
            let (text, places) = takeLiteral(tail.trimmed, in: comment, allowingStop: true)
        else { return false }
        // Anything but a name could change a value as it is evaluated.
        let reporter = expression.utf8.allSatisfy(\.isWordPart) ? "__docgen_value" : "__docgen_look"
        let call = "let _ = \(reporter)(\(found.results.count), \(expression))"
        let span = source.span(of: neighbour.tokens)
        if before == nil {
            addReporter(call + "; ", at: span.lowerBound)
        } else {
            addReporter("; " + call, at: span.upperBound)
        }
        found.expressions.append(expression)
        found.results.append(StatedResult(kind: .value(text), line: comment.line, places: places))
        return true
    }

    /// Reads `// Returns 5`, unless it describes the function below it.
    mutating func readReturns(_ comment: CommentLine) -> Bool {
        guard let tail = comment.text(after: "returns").map({ ($0.removingPrefix(":") ?? $0).trimmed }),
            Literal(tail.withoutFinalStop) != nil, comment.touchesCode,
            comment.isTrailing || !comment.precedesCode || statement(after: comment)?.kind != .function
        else { return false }
        if !readValue(tail, in: comment, allowingStop: true) {
            found.results.append(StatedResult(kind: .value(tail.withoutFinalStop), line: comment.line))
        }
        return true
    }

    /// Reads a literal beside or straight under a statement.
    mutating func readValue(_ comment: CommentLine) -> Bool {
        let signs = ["==", "=>", "->", "=", "→", "result:", "Result:"]
        let tail = signs.lazy.compactMap(comment.text.removingPrefix).first?.trimmed ?? comment.text
        // After a number, a full stop more likely starts a list.
        return readValue(tail, in: comment, allowingStop: tail.withoutFinalStop.utf8.last?.isDigit != true)
    }

    private mutating func readValue(_ tail: String, in comment: CommentLine, allowingStop: Bool) -> Bool {
        guard let statement = statement(before: comment), !statement.isMember, comment.touchesCode else { return false }
        if Literal(tail) != nil, readPrintedLiteral(tail, in: comment, after: statement) { return true }
        let call = "__docgen_value(\(found.results.count), "
        let span = source.span(of: statement.tokens)
        let pattern = declaredPattern(of: statement)
        let isExpression =
            statement.kind == .expression && statement.isExecuted && statement.keyword != "print"
            && !source.tokens[statement.tokens].contains { $0.isAssignment && $0.depth == comment.depth }
        guard pattern != nil || isExpression,
            let (text, places) = takeLiteral(tail, in: comment, allowingStop: allowingStop)
        else { return false }
        if let pattern {
            addReporter("; let _ = \(call)\(pattern))", at: span.upperBound)
        } else {
            addReporter(call, at: span.lowerBound)
            addReporter(")", at: span.upperBound)
        }
        found.results.append(StatedResult(kind: .value(text), line: comment.line, places: places))
        return true
    }

    /// The name or the tuple that a `let` or a `var` gives a value, if it gives only one.
    private func declaredPattern(of statement: SwiftStatement) -> String? {
        let tokens = source.tokens
        guard statement.kind == .variable, statement.head == statement.tokens.lowerBound,
            let sign = source.first("=", in: statement.tokens), sign > statement.head + 1,
            source.first(",", in: statement.tokens).map({ $0 < sign }) ?? true
        else { return nil }
        let start = statement.head + 1
        let pattern = start..<(tokens[start].kind == .open ? tokens.closer(of: start) : start) + 1
        return tokens[pattern].contains { $0.text == "_" } ? nil : source.text(of: pattern)
    }

    /// A literal may go on over the next comment lines, until its brackets close.
    private mutating func takeLiteral(_ start: String, in comment: CommentLine, allowingStop: Bool)
        -> (String, [StatedResult.Place])?
    {
        var lines = rest
        var text = start
        let more = lines.take(below: comment) { line in
            guard start.hasPrefix("[") || start.hasPrefix("("), !Lexer(text, rules: .swift).isBalanced else {
                return false
            }
            text += " " + line.text
            return true
        }
        let bare = allowingStop ? text.withoutFinalStop : text
        guard Literal(bare) != nil else { return nil }
        rest = lines
        guard !more.isEmpty else {
            return (bare, [comment.place(ofLast: bare, trailing: text.utf8.count - bare.utf8.count)])
        }
        return (bare, [comment.place(ofLast: start)] + more.map { $0.place(ofLast: $0.text) })
    }

    /// The text, if it is a variable that exists at a comment, or a part or a conversion of one. No function is
    /// called.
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
        let declaration = statements.lazy.filter { $0.kind == .variable || $0.kind == .control }
            .flatMap { $0.names + $0.innerNames }.first { tokens[$0].text == name }
        if let declaration { return declaration < nextToken(after: comment) }
        if case .all(let outerVariables) = found.forms, outerVariables.contains(name) { return true }
        return tokens[..<nextToken(after: comment)].contains { $0.text == name }
    }
}
