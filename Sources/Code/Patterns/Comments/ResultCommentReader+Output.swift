import DocgenLexing
import DocgenSwiftCode
import DocgenText

// The comments that say what is printed.
extension ResultCommentReader {
    mutating func readPrints(_ comment: CommentLine) -> Bool {
        guard let claims = rest.takePrintedClaims(startingAt: comment) else { return false }
        if !claims.isEmpty { add(claims, in: comment) }
        return true
    }

    /// Reads `print(x) // 5`, and lines of literals under a loop that prints.
    mutating func readPrintedLiteral(_ text: String, in comment: CommentLine, after statement: SwiftStatement) -> Bool {
        let words = source.tokens[statement.tokens].map(\.text)
        let isLoop = ["for", "while", "repeat"].contains(statement.keyword) || words.contains("forEach")
        guard isPrint(statement) || (isLoop && words.contains("print") && !comment.isTrailing) else { return false }
        // Beside `print("Total: \(n)")`, a number is likely to be only that of `n`.
        let isDoubtful =
            isPrint(statement) && source.tokens.text(at: statement.head + 2) == "\"" && text.unquoted == nil
        add([rest.takePrintedLiterals(startingWith: text, in: comment, isDoubtful: isDoubtful)], in: comment)
        return true
    }

    private mutating func add(_ claims: [StatedResult], in comment: CommentLine) {
        if !comment.isTrailing, areHeadings == nil { areHeadings = comment.isHeading }
        let isHeading = !comment.isTrailing && areHeadings == true && comment.precedesCode
        let isNested = comment.depth > 0
        let branch = statement(inBranchBeside: comment)
        guard let subject = isHeading ? statement(headedBy: comment) : branch ?? statement(before: comment),
            !subject.isMember,
            subject.kind != .jump, subject.kind != .directive, subject.isExecuted || !isHeading
        else {
            let isAtEnd = nextToken(after: comment) == source.tokens.count
            return found.add(claims, about: isAtEnd ? .end : .unknown, isNested: !isAtEnd)
        }
        let end = source.span(of: subject.tokens).upperBound
        // Several such comments in a row are about the several statements above them.
        let isFollowed = rest.first.map { $0.lineAbove == comment.lineAbove && $0.isAboutOutput } == true
        let isOneLine = claims.count == 1 && claims[0].claim?.lines.count == 1
        var scope = PrintedClaim.Scope.place(found.results.count)
        if let shared = markedPlaces[end] {
            scope = shared
        } else if isPrint(subject), !isHeading, comment.isTrailing || (isOneLine && comment.touchesCode && !isFollowed)
        {
            scope = .statement(found.results.count)
            addMarks(around: subject)
        } else if subject.tokens.upperBound == source.tokens.count {
            scope = .end
        } else {
            addReporter("; " + mark("-"), at: end)
        }
        markedPlaces[end] = scope
        found.add(claims, about: scope, isNested: isNested || branch != nil)
    }

    /// The last statement of a branch that has a line to itself, as in `else { print(2) }`.
    private func statement(inBranchBeside comment: CommentLine) -> SwiftStatement? {
        let closer = nextToken(after: comment) - 1
        guard comment.isTrailing, source.tokens.text(at: closer) == "}", !source.tokens[closer].startsLine,
            let whole = statements.last(where: { $0.tokens.contains(closer) }), whole.kind == .control,
            source.lines(of: whole.tokens).count > 1
        else { return nil }
        return whole.blocks.flatMap(\.statements).first { $0.tokens.upperBound == closer }
    }

    /// The first statement below a comment that does more than prepare a value.
    private func statement(headedBy comment: CommentLine) -> SwiftStatement? {
        var subject = statement(after: comment)
        while let current = subject, current.kind == .variable,
            let next = statement(startingAt: current.tokens.upperBound),
            source.lines(of: next.tokens).lowerBound <= source.lines(of: current.tokens).upperBound
        {
            subject = next
        }
        return subject
    }

    private func isPrint(_ statement: SwiftStatement) -> Bool {
        ["print", "debugPrint"].contains(statement.keyword) && source.tokens.text(at: statement.head + 1) == "("
    }
}
