import DocgenLanguages
import DocgenLexing
import DocgenText

/// Finds the comments that claim printed lines in any language but Swift, and has their places marked.
enum PrintedClaimReader {
    /// Where a comment stands in the running program.
    enum Place: Equatable {
        case start, end, unknown
        /// A statement can be added at this offset, between these two texts.
        case markable(offset: Int, before: String = "", after: String = "", isAlone: Bool = false)
    }

    struct Finding {
        let place: Place
        /// Whether the program may get there often, or never.
        var isNested = false
        /// The bytes of an expression that has just been evaluated, and whose value a console would show.
        var expression: Range<Int>?
    }

    static func read(_ code: String, in language: Language, into found: inout ResultComments) {
        let bytes = Array(code.utf8)
        let lexer = language.source.lexicalRules.map { Lexer(code, rules: $0) }
        guard lexer?.isBalanced != false else { return }
        let lines = LineIndex(bytes)
        var rest = CommentLine.all(of: lexer?.comments ?? comments(in: code, language: language), in: bytes)[...]
        let marks = language.source.placeMarks.flatMap { $0.obstacles.contains(where: code.contains) ? nil : $0 }
        let find = finder(for: language, in: code, tokens: lexer?.tokens ?? [])
        var claims: [(results: [StatedResult], finding: Finding)] = []
        var previous: (comment: CommentLine, finding: Finding)?
        while let comment = rest.popFirst() {
            guard var results = rest.takePrintedClaims(startingAt: comment), !results.isEmpty else { continue }
            // The statement beside it may be a branch that was not taken.
            let firstWord = String(
                bytes: bytes[lines.start(ofLine: comment.line)...].drop(while: \.isBlank).prefix(while: \.isWordPart))
            if ["if", "else", "elif", "case"].contains(firstWord) { results[0].claim?.mayBeIdle = true }
            var finding = comment.lineAbove == nil ? Finding(place: .start) : find(comment)
            if let previous, previous.comment.lineAbove == comment.lineAbove,
                previous.finding.isNested == finding.isNested
            {
                finding = previous.finding
            }
            previous = (comment, finding)
            claims.append((results, finding))
        }
        if case .indented = marks?.style {
            claims += PythonPlaces(bytes: bytes, tokens: lexer?.tokens ?? []).quotedOutputs
        }
        var last: (place: Place, scope: PrintedClaim.Scope)?
        for (results, finding) in claims.sorted(by: { $0.results[0].line < $1.results[0].line }) {
            let scope = last?.place == finding.place ? last?.scope : nil
            last = (finding.place, scope ?? mark(finding, with: marks, lines: lines, in: &found))
            found.add(results, about: last?.scope ?? .unknown, isNested: finding.isNested)
        }
    }

    /// The comments of a language that `Lexer` cannot read.
    static func comments(in code: String, language: Language) -> [Lexer.Comment] {
        if case .shell = language.source.placeMarks?.style {
            return ShellOutline(code)?.comments.map { Lexer.Comment(range: $0, depth: 0) } ?? []
        }
        let bytes = Array(code.utf8)
        return bytes.split(separator: .newline).compactMap { line in
            let start = line.indices.first { index in
                (index == line.startIndex || line[index - 1].isBlank)
                    && ["#", "//", "--", ";", "%"].contains { line[index...].starts(with: $0.utf8) }
                    && ["\"", "'"].allSatisfy { quote in line[..<index].count { $0.is(quote) }.isMultiple(of: 2) }
            }
            return start.map { Lexer.Comment(range: $0..<line.endIndex, depth: 0) }
        }
    }

    private static func finder(for language: Language, in code: String, tokens: [CodeToken]) -> (CommentLine) -> Finding
    {
        switch language.source.placeMarks?.style {
        case nil: return { _ in Finding(place: .unknown) }
        case .indented: return PythonPlaces(bytes: Array(code.utf8), tokens: tokens).finding
        case .braces(let endsAtLineBreak, let isScript):
            return BracePlaces(
                tokens: tokens, endsAtLineBreak: endsAtLineBreak, isScript: isScript(tokens),
                lastValueCounts: language.source.lexicalRules == .kotlin
            ).finding
        case .shell:
            let outline = ShellOutline(code)
            let commands = outline?.commands ?? []
            return { line in
                let start = line.range.lowerBound
                guard commands.contains(where: { $0.range.upperBound > start }) else { return Finding(place: .end) }
                let place = outline?.endOfCommand(before: line.range).map { Place.markable(offset: $0) }
                return Finding(place: place ?? .unknown, isNested: commands.contains { $0.range.contains(start) })
            }
        }
    }

    private static func mark(
        _ finding: Finding, with marks: PlaceMarks?, lines: LineIndex, in found: inout ResultComments
    ) -> PrintedClaim.Scope {
        guard let marks else { return .unknown }
        let statement = { [found] (sign: String) in marks.statement(printing: found.report(sign)) }
        let scope: PrintedClaim.Scope =
            switch finding.place {
            case .start: .start
            case .end: .end
            case .unknown: .unknown
            case .markable: .place(found.results.count)
            }
        if let expression = finding.expression {
            found.addReporter(statement("+") + "; None is (", at: expression.lowerBound, in: lines)
            found.addReporter(") or " + statement("="), at: expression.upperBound, in: lines)
        }
        if case .markable(let offset, let before, let after, let isAlone) = finding.place {
            found.addReporter(before + statement("-") + after, at: offset, in: lines, isAlone: isAlone)
        }
        return scope
    }
}
