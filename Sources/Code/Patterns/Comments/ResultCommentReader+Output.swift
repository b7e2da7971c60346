import DocgenLexing
import DocgenSwiftCode
import DocgenText

// The comments that say what is printed.

extension ResultCommentReader {
    private typealias Stated = (text: String, place: StatedResult.Place)

    mutating func readPrints(_ comment: CommentLine) -> Bool {
        let afterOutput = comment.text(after: "output").flatMap { $0.isEmpty || $0.hasPrefix(":") ? $0 : nil }
        guard let tail = comment.text(after: "prints") ?? afterOutput else { return false }
        let text = (tail.removingPrefix(":") ?? tail).trimmed
        var stated: [Stated] = []
        var isDoubtful = false
        if text.isEmpty {
            let block = takeLines(below: comment) { !$0.isAboutOutput }
            let paragraphs = block.split { $0.text.isEmpty }
            // After a blank line there may be more output, or prose.
            for (index, lines) in paragraphs.enumerated() {
                addPrints(lines.map(Self.whole), in: comment, isDoubtful: index > 0, isWhole: paragraphs.count == 1)
            }
        } else if let first = Self.quotedOrLiteral(text, in: comment) {
            let more = takeLines(below: comment) { Self.quotedOrLiteral($0.text, in: $0) != nil }
            stated = [first] + more.compactMap { Self.quotedOrLiteral($0.text, in: $0) }
            // As in `"a" and then "b"`.
            let afterInnerQuote =
                Literal(first.text) == nil ? first.text.unquoted?.cut(at: String(first.text.suffix(1)))?.after : nil
            isDoubtful = [" ", ","].contains { afterInnerQuote?.hasPrefix($0) == true }
        } else if tail.hasPrefix(":") {
            stated = [(text, comment.place(ofLast: text))]
            isDoubtful = afterOutput == nil
        }
        if !stated.isEmpty { addPrints(stated, in: comment, isDoubtful: isDoubtful) }
        return true
    }

    /// Reads `print(x) // 5`, and lines of literals under a loop that prints.
    mutating func readPrintedLiteral(_ text: String, in comment: CommentLine, after statement: SwiftStatement) -> Bool {
        let words = source.tokens[statement.tokens].map(\.text)
        let isLoop = ["for", "while", "repeat"].contains(statement.keyword) || words.contains("forEach")
        guard isPrint(statement) || (isLoop && words.contains("print") && !comment.isTrailing) else { return false }
        let more = comment.isTrailing ? [] : takeLines(below: comment) { Literal($0.text) != nil || $0.text == "..." }
        // Beside `print("Total: \(n)")`, a number is likely to be only that of `n`.
        let isDoubtful =
            isPrint(statement) && source.tokens.text(at: statement.head + 2) == "\"" && text.unquoted == nil
        addPrints([(text, comment.place(ofLast: text))] + more.map(Self.whole), in: comment, isDoubtful: isDoubtful)
        return true
    }

    private mutating func addPrints(_ stated: [Stated], in comment: CommentLine, isDoubtful: Bool, isWhole: Bool = true)
    {
        if !comment.isTrailing, areHeadings == nil { areHeadings = isHeading(comment) }
        let isHeading = !comment.isTrailing && areHeadings == true
        let neighbour =
            isHeading
            ? statement(after: comment)
            : statement(before: comment) ?? (comment.isTrailing ? nil : statement(after: comment))
        var scope = StatedResult.Scope.example
        if let neighbour, !isHeading, isPrint(neighbour), followsCode(comment),
            neighbour.tokens.lowerBound < comment.nextToken
        {
            // Several such comments in a row are about the several statements above them.
            let isFollowed = rest.first.map { $0.nextToken == comment.nextToken && $0.isAboutOutput } == true
            let isAlone = isWhole && stated.count == 1 && touchesCode(comment) && !isFollowed
            scope = comment.isTrailing || isAlone ? .statement : .soFar
            addMarks(around: neighbour)
        } else if let neighbour, comment.depth > 0, !neighbour.isMember {
            addMarks(around: neighbour, markingEnd: false)
        }
        var result = StatedResult(
            kind: .prints(stated.map(\.text), scope), line: comment.line, places: stated.map(\.place))
        result.isBlock = stated.count > 1 || stated[0].place.line != comment.line
        result.isDoubtful = isDoubtful || (!result.isBlock && stated[0].text.contains("..."))
        result.isNested = comment.depth > 0
        found.results.append(result)
    }

    private func isPrint(_ statement: SwiftStatement) -> Bool {
        ["print", "debugPrint"].contains(statement.keyword) && source.tokens.text(at: statement.head + 1) == "("
    }

    private static func whole(_ line: CommentLine) -> Stated {
        (line.indentation + line.text, line.place(ofLast: line.text))
    }

    private static func quotedOrLiteral(_ text: String, in comment: CommentLine) -> Stated? {
        let bare = text.withoutFinalStop
        guard bare.unquoted != nil || Literal(bare) != nil else { return nil }
        return (bare, comment.place(ofLast: bare, trailing: text.utf8.count - bare.utf8.count))
    }
}
