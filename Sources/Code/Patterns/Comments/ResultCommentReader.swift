import DocgenLanguages
import DocgenLexing
import DocgenSwiftCode
import DocgenText

/// Finds the comments that state a result, such as `// Prints "2"`. A comment that could be prose is taken for prose,
/// since a false alarm is as bad as a missed error.
struct ResultCommentReader {
    let source: SwiftSource
    var found: ResultComments
    /// The comment lines that are not read yet.
    var rest: ArraySlice<CommentLine>
    /// All that a comment can be about, outer ones first.
    let statements: [SwiftStatement]
    /// The statements by their last token. An outer one wins.
    private let statementsByEnd: [Int: SwiftStatement]
    private let statementsByStart: [Int: SwiftStatement]
    private let commentLines: Set<Int>
    /// Whether `Prints` comments stand above their statements in this listing. The first one decides.
    var areHeadings: Bool?

    static func read(_ source: SwiftSource, into comments: inout ResultComments) {
        guard source.isBalanced, !source.comments.isEmpty else { return }
        let lines = CommentLine.all(in: source)
        let statements = source.statements.withNested.filter { $0.kind != .caseLabel }
        var reader = ResultCommentReader(
            source: source, found: comments, rest: lines[...], statements: statements,
            statementsByEnd: Dictionary(statements.map { ($0.tokens.upperBound - 1, $0) }) { outer, _ in outer },
            statementsByStart: Dictionary(statements.map { ($0.tokens.lowerBound, $0) }) { outer, _ in outer },
            commentLines: Set(lines.map(\.line)))
        while let comment = reader.rest.popFirst() {
            _ =
                reader.readError(comment) || reader.readPrints(comment) || reader.readVariable(comment)
                || reader.readValue(comment)
        }
        comments = reader.found
    }

    // MARK: Where a comment stands

    /// The statement that ends before a comment, in the same block.
    func statement(before comment: CommentLine) -> SwiftStatement? {
        let last = comment.nextToken - (source.tokens.text(at: comment.nextToken - 1) == ";" ? 2 : 1)
        return statementsByEnd[last].flatMap { source.tokens[$0.tokens.lowerBound].depth == comment.depth ? $0 : nil }
    }

    func statement(after comment: CommentLine) -> SwiftStatement? { statementsByStart[comment.nextToken] }

    /// How many lines below the code above it a comment is; 0 if it is on the same line.
    private func distance(of comment: CommentLine) -> Int? {
        comment.nextToken > 0 ? comment.line - source.line(ofToken: comment.nextToken - 1) : nil
    }

    /// Whether a comment stands beside some code, or on the next line.
    func touchesCode(_ comment: CommentLine) -> Bool { distance(of: comment).map { $0 <= 1 } == true }

    /// Whether no blank line parts a comment from the code above it.
    func followsCode(_ comment: CommentLine) -> Bool {
        guard let distance = distance(of: comment) else { return false }
        return (0..<distance).allSatisfy { commentLines.contains(comment.line - $0) }
    }

    /// Whether no blank line parts a comment from the code below it.
    private func precedesCode(_ comment: CommentLine) -> Bool {
        comment.nextToken < source.tokens.count
            && (comment.line..<source.line(ofToken: comment.nextToken)).allSatisfy(commentLines.contains)
    }

    /// Whether a comment is set apart from the code above, and stands right on the code below.
    func isHeading(_ comment: CommentLine) -> Bool { !followsCode(comment) && precedesCode(comment) }

    /// Takes the comment lines that directly follow one, for as long as they pass a test.
    mutating func takeLines(below comment: CommentLine, while isWanted: (CommentLine) -> Bool) -> [CommentLine] {
        var lines: [CommentLine] = []
        while let next = rest.first, next.line == comment.line + lines.count + 1, !next.isTrailing, isWanted(next) {
            lines.append(rest.removeFirst())
        }
        return lines
    }

    // MARK: Reporters

    /// The reporter belongs to the result that is added next.
    mutating func addReporter(_ code: String, at offset: Int) {
        let line = source.line(at: offset)
        found.reporters.append(
            .init(result: found.results.count, line: line, column: offset - source.start(ofLine: line), code: code))
    }

    mutating func addMarks(around statement: SwiftStatement, markingEnd: Bool = true) {
        let span = source.span(of: statement.tokens)
        let mark = { [number = found.results.count] (sign: String) in
            "let _ = __docgen_mark(\"\(Mark.claim.rawValue)\(number) \(sign)\\n\", 0)"
        }
        addReporter(mark("+") + "; ", at: span.lowerBound)
        if markingEnd { addReporter("; " + mark("-"), at: span.upperBound) }
    }

    // MARK: Errors

    private mutating func readError(_ comment: CommentLine) -> Bool {
        guard let rest = comment.text(after: "error"),
            rest.isEmpty || [":", "!", ".", "- ", "— "].contains(where: rest.hasPrefix)
        else { return false }
        var subject = touchesCode(comment) ? statement(before: comment) : nil
        if comment.isTrailing {
            subject = subject ?? statements.last { $0.tokens.contains(comment.nextToken - 1) }
        } else if subject == nil, !followsCode(comment) || distance(of: comment) == 1, precedesCode(comment) {
            subject = statement(after: comment)
        }
        guard let subject else { return true }
        // The compiler reports some errors at the function or the type that contains the statement.
        let outer = statements.filter { $0.tokens.contains(subject.head) }
        let lines = Array(source.lines(of: subject.tokens)) + outer.map { source.line(ofToken: $0.head) }
        if subject.isExecuted { addMarks(around: subject, markingEnd: subject.kind != .jump) }
        found.results.append(StatedResult(kind: .error(lines: lines, text: comment.text), line: comment.line))
        return true
    }
}

extension SwiftStatement {
    /// Whether it runs where it stands. A macro such as `#run()` may stand for a declaration.
    var isExecuted: Bool { !isMember && keyword != "#" && [.variable, .control, .jump, .expression].contains(kind) }
}
