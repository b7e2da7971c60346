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
        /// The call that prints, if the comment stands beside one.
        var call: PrintingCall?
    }

    /// A statement that prints, and the texts that let a statement stand before it and after it.
    struct PrintingCall {
        let range: Range<Int>
        var opening = (before: "", after: "")
        var closing = (before: "", after: "")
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
            guard var results = rest.takePrintedClaims(startingAt: comment), !results.isEmpty else {
                if let shown = comment.valueAfterArrow {
                    claims.append(claim(of: shown, in: comment, at: find(comment)))
                }
                continue
            }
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
            let isFollowed = rest.first.map { $0.lineAbove == comment.lineAbove && $0.isAboutOutput } == true
            if !comment.isTrailing || isFollowed || results.count > 1 || results[0].claim?.isBlock == true {
                finding.call = nil
            }
            previous = (comment, finding)
            claims.append((results, finding))
        }
        if case .indented = marks?.style {
            claims += PythonPlaces(bytes: bytes, tokens: lexer?.tokens ?? []).quotedOutputs
        }
        var last: (place: Place, scope: PrintedClaim.Scope)?
        for (results, finding) in claims.sorted(by: { $0.results[0].line < $1.results[0].line }) {
            guard results[0].claim != nil else {
                found.results += results
                continue
            }
            if let call = finding.call, let marks {
                found.add(results, about: mark(call, with: marks, lines: lines, in: &found), isNested: finding.isNested)
                continue
            }
            let scope = last?.place == finding.place ? last?.scope : nil
            last = (finding.place, scope ?? mark(finding, with: marks, lines: lines, in: &found))
            found.add(results, about: last?.scope ?? .unknown, isNested: finding.isNested)
        }
    }

    /// `// => 3` may show what a call prints. Anywhere else it is a value, which only Swift can report.
    private static func claim(of shown: String, in comment: CommentLine, at finding: Finding) -> (
        results: [StatedResult], finding: Finding
    ) {
        let printed = PrintedClaim(lines: [shown], form: .output)
        var result = StatedResult(kind: finding.call == nil ? .value(shown) : .prints(printed), line: comment.line)
        result.isDoubtful = true
        return ([result], finding)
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
        let printers = language.source.placeMarks?.printers ?? []
        switch language.source.placeMarks?.style {
        case nil: return { _ in Finding(place: .unknown) }
        case .indented: return PythonPlaces(bytes: Array(code.utf8), tokens: tokens, printers: printers).finding
        case .braces(let endsAtLineBreak, let isScript):
            return BracePlaces(
                tokens: tokens, endsAtLineBreak: endsAtLineBreak, isScript: isScript(tokens),
                lastValueCounts: language.source.lexicalRules == .kotlin, printers: printers
            ).finding
        case .shell:
            let outline = ShellOutline(code)
            let commands = outline?.commands ?? []
            return { line in
                let start = line.range.lowerBound
                let chain = outline?.chain(before: line.range)
                let isPrint = commands.contains { $0.range == chain && printers.contains($0.words.first ?? "") }
                let isAtEnd = !commands.contains { $0.range.upperBound > start }
                return Finding(
                    place: isAtEnd ? .end : chain.map { .markable(offset: $0.upperBound, before: "; ") } ?? .unknown,
                    isNested: commands.contains { $0.range.contains(start) },
                    call: isPrint
                        ? chain.map { PrintingCall(range: $0, opening: ("", "; "), closing: ("; ", "")) } : nil)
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

    private static func mark(
        _ call: PrintingCall, with marks: PlaceMarks, lines: LineIndex, in found: inout ResultComments
    )
        -> PrintedClaim.Scope
    {
        for (sign, texts, offset) in [
            ("+", call.opening, call.range.lowerBound), ("-", call.closing, call.range.upperBound),
        ] {
            found.addReporter(
                texts.before + marks.statement(printing: found.report(sign)) + texts.after, at: offset, in: lines)
        }
        return .statement(found.results.count)
    }
}
