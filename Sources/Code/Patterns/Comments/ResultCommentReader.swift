import DocgenLanguages
import DocgenLexing
import DocgenSwiftCode
import DocgenText

/// Finds the comments of Swift code that state a result, such as `// Prints "2"`. A comment that could be prose is taken for prose,
/// since a false alarm is as bad as a missed error.
struct ResultCommentReader {
    private static let errorOpenings: KeyValuePairs<String, StatedResult.Stage?> = [
        "error": nil, "compiler error": .compiling, "compile error": .compiling, "compile-time error": .compiling,
        "compile time error": .compiling, "compilation error": .compiling, "does not compile": .compiling,
        "doesn't compile": .compiling, "won't compile": .compiling, "runtime error": .running,
    ]

    private static let signsOfTraps = ["overflow", "trap", "crash", "fatal error", "runtime error", "throws"]
    private static let signsOfRefusal = ["doesn't compile", "not compile", "won't compile", "❌"]

    let source: SwiftSource
    var found: ResultComments
    /// The comment lines that are not read yet.
    var rest: ArraySlice<CommentLine>
    /// All that a comment can be about, outer ones first.
    let statements: [SwiftStatement]
    /// The statements by their last token. An outer one wins.
    private let statementsByEnd: [Int: SwiftStatement]
    private let statementsByStart: [Int: SwiftStatement]

    /// Whether `Prints` comments stand above their statements in this listing. The first one decides.
    var areHeadings: Bool?
    /// The scope of the claims at each offset that is marked.
    var markedPlaces: [Int: PrintedClaim.Scope] = [:]

    static func read(_ source: SwiftSource, into comments: inout ResultComments) {
        guard source.isBalanced, !source.comments.isEmpty else { return }
        let lines = withoutStepNumbers(CommentLine.all(of: source.comments, in: source.bytes), in: source)
        let statements = source.statements.withNested.filter { $0.kind != .caseLabel }
        var reader = ResultCommentReader(
            source: source, found: comments, rest: lines[...], statements: statements,
            statementsByEnd: Dictionary(statements.map { ($0.tokens.upperBound - 1, $0) }) { outer, _ in outer },
            statementsByStart: Dictionary(statements.map { ($0.tokens.lowerBound, $0) }) { outer, _ in outer })
        while let comment = reader.rest.popFirst() {
            guard !reader.readPrints(comment), !reader.readReturns(comment), comments.forms != .explicit else {
                continue
            }
            _ =
                reader.readError(comment) || reader.readVariable(comment) || reader.readValue(comment)
                || reader.readHintOfError(comment)
        }
        comments = reader.found
    }

    /// Tutorials number the steps that their prose explains. Those numbers count from 1, and one of them stands where no value can.
    private static func withoutStepNumbers(_ lines: [CommentLine], in source: SwiftSource) -> [CommentLine] {
        let numbered = lines.filter { Int($0.text.withoutFinalStop) != nil }
        let areSteps =
            numbered.count > 1 && numbered.map { Int($0.text.withoutFinalStop) } == Array(1...numbered.count)
            && numbered.allSatisfy { $0.isTrailing || $0.precedesCode }
            && !zip(numbered, numbered.dropFirst()).contains { $1.line == $0.line + 1 && !$1.isTrailing }
            && numbered.contains { comment in
                let last = source.tokens.partitionPoint { $0.offset > comment.range.lowerBound } - 1
                return !comment.touchesCode || source.tokens.text(at: last) == "{"
            }
        return areSteps ? lines.filter { Int($0.text.withoutFinalStop) == nil } : lines
    }

    // MARK: Where a comment stands

    /// The index of the first token after a comment.
    func nextToken(after line: CommentLine) -> Int {
        source.tokens.partitionPoint { $0.offset > line.range.lowerBound }
    }

    /// The statement that ends before a comment, in the same block.
    func statement(before comment: CommentLine) -> SwiftStatement? {
        let last = nextToken(after: comment) - (source.tokens.text(at: nextToken(after: comment) - 1) == ";" ? 2 : 1)
        return statementsByEnd[last].flatMap { source.tokens[$0.tokens.lowerBound].depth == comment.depth ? $0 : nil }
    }

    func statement(after comment: CommentLine) -> SwiftStatement? { statementsByStart[nextToken(after: comment)] }

    func statement(startingAt token: Int) -> SwiftStatement? { statementsByStart[token] }

    // MARK: Reporters

    /// The reporter belongs to the result that is added next.
    mutating func addReporter(_ code: String, at offset: Int) {
        found.addReporter(code, at: offset, in: source.lineIndex)
    }

    func mark(_ sign: String) -> String { "let _ = __docgen_mark(\"\(found.report(sign))\\n\", 0)" }

    mutating func addMarks(around statement: SwiftStatement, markingEnd: Bool = true) {
        let span = source.span(of: statement.tokens)
        addReporter(mark("+") + "; ", at: span.lowerBound)
        if markingEnd { addReporter("; " + mark("-"), at: span.upperBound) }
    }

    // MARK: Errors

    private mutating func readError(_ comment: CommentLine) -> Bool {
        guard let opening = Self.errorOpenings.first(where: { comment.text(after: $0.key) != nil }),
            let rest = comment.text(after: opening.key),
            rest.isEmpty || [":", "!", ".", "- ", "— "].contains(where: rest.hasPrefix)
        else { return false }
        var subject = comment.touchesCode ? statement(before: comment) : nil
        // Between brackets, it stands inside its statement.
        let opener = source.tokens.prefix(nextToken(after: comment)).last { $0.depth < comment.depth }
        if comment.isTrailing || opener.map({ $0.text != "{" }) == true {
            subject = subject ?? statements.last { $0.tokens.contains(nextToken(after: comment) - 1) }
        } else if subject == nil, !comment.followsCode || comment.touchesCode, comment.precedesCode {
            subject = statement(after: comment)
        }
        guard let subject else { return true }
        // The compiler reports some errors at the function or the type that contains the statement.
        let outer = statements.filter { $0.tokens.contains(subject.head) }
        let lines = Array(source.lines(of: subject.tokens)) + outer.map { source.line(ofToken: $0.head) }
        if subject.isExecuted { addMarks(around: subject, markingEnd: subject.kind != .jump) }
        found.results.append(
            StatedResult(kind: .error(lines: lines, text: comment.text), line: comment.line, stage: opening.value))
        return true
    }

    /// A remark such as `// This overflows` accounts for an error, but does not promise one.
    private mutating func readHintOfError(_ comment: CommentLine) -> Bool {
        let text = comment.text.lowercased()
        let words = text.components(" ")
        // With a condition after it, as in "doesn't work offline", it is about what happens at run time.
        let afterWork = ["doesn't work", "does not work"].lazy.compactMap { text.cut(at: $0)?.after.trimmed }.first
        let isRefused =
            Self.signsOfRefusal.contains(where: text.contains)
            || afterWork.map { $0.first?.isLetter != true || $0.hasPrefix("because") } == true
        let mayTrap =
            Self.signsOfTraps.contains { (" " + text).contains(" " + $0) }
            && !words.contains {
                ["no", "not", "never", "without", "if", "avoid", "avoids"].contains($0) || $0.hasSuffix("n't")
            }
        guard comment.isTrailing, isRefused || mayTrap, let subject = statement(before: comment),
            isRefused || subject.isExecuted
        else { return false }
        if subject.isExecuted { addMarks(around: subject, markingEnd: subject.kind != .jump) }
        var result = StatedResult(
            kind: .error(lines: isRefused ? Array(source.lines(of: subject.tokens)) : [], text: comment.text),
            line: comment.line)
        result.isDoubtful = true
        found.results.append(result)
        return true
    }
}

extension SwiftStatement {
    /// Whether it runs where it stands. A macro such as `#run()` may stand for a declaration.
    var isExecuted: Bool { !isMember && keyword != "#" && [.variable, .control, .jump, .expression].contains(kind) }
}
