import DocgenText

/// Lines that a comment says are printed. Every language has the same forms.
package struct PrintedClaim: Equatable, Encodable, Sendable {
    package enum Form: Encodable, Sendable {
        /// `#> text`, which is exactly what is printed.
        case arrow
        /// `Output: text`, or `Output:` above more lines.
        case output
        /// `Prints "text"`, `Prints:` above more lines, or in Swift a bare literal.
        case prints
    }

    /// Which output it is about.
    package enum Scope: Hashable, Encodable, Sendable {
        /// What one `print` statement prints, between the marks of the result with this index.
        case statement(Int)
        /// What is printed after the claim before it, up to the mark of the result with this index.
        case place(Int)
        /// No code stands above it.
        case start
        /// What is printed after the claim before it, up to the end of the program.
        case end
        /// Its place cannot be marked.
        case unknown

        /// The result whose reporters it needs.
        package var marked: Int? {
            switch self {
            case .statement(let result), .place(let result): result
            case .start, .end, .unknown: nil
            }
        }
    }

    /// As they are written, with their quotes and, in a block, their indentation.
    package let lines: [String]
    package let form: Form
    package internal(set) var scope = Scope.unknown
    /// Whether it is a block of lines, in which `...` stands for what is left out.
    var isBlock = false
    /// Whether it stands right on the code below it, and so may be about that.
    package internal(set) var isHeading = false
    /// Whether code follows it without a blank line, so that its last lines may be a remark on that code.
    var precedesCode = false
    /// Whether it may be about something else if nothing was printed at its place.
    package internal(set) var mayBeIdle = false
}

extension ArraySlice<CommentLine> {
    private typealias Stated = (text: String, place: StatedResult.Place)

    /// Reads the claims that start at a comment line, and takes their further lines. Nil if it is not about output.
    mutating func takePrintedClaims(startingAt comment: CommentLine) -> [StatedResult]? {
        if comment.hasArrow {
            let lines = ([comment] + take(below: comment, while: \.hasArrow)).map(Self.whole)
            return [Self.claim(of: lines, in: comment, as: .arrow)]
        }
        let loosely = ["outputs", "expected output", "unordered output"].lazy.compactMap(comment.text(after:)).first
        let afterOutput = (comment.text(after: "output") ?? loosely).flatMap {
            $0.isEmpty || $0.hasPrefix(":") ? $0 : nil
        }
        guard let tail = comment.text(after: "prints") ?? afterOutput else { return nil }
        let form: PrintedClaim.Form = afterOutput == nil ? .prints : .output
        let text = (tail.removingPrefix(":") ?? tail).trimmed
        if text.isEmpty {
            // After a blank line there may be more output, or prose.
            return take(below: comment) { !$0.isAboutOutput }.split { $0.text.isEmpty }.enumerated().map {
                index, lines in
                Self.claim(of: lines.map(Self.whole), in: comment, as: form, isDoubtful: index > 0 || loosely != nil)
            }
        }
        guard let first = Self.quotedOrLiteral(text, in: comment) else {
            // As in `Prints "a", because …`.
            if form == .prints, !tail.hasPrefix(":"), let quoted = text.removingPrefix("\"")?.cut(at: "\"")?.before {
                return [
                    Self.claim(
                        of: [("\"\(quoted)\"", comment.place(ofLast: text))], in: comment, as: form, isDoubtful: true)
                ]
            }
            let stated = [(text, comment.place(ofLast: text))]
            // Beside a statement, `prints hello` may be a result, and `prints the total` is not.
            let mayBeUnquoted =
                comment.isTrailing && !["a", "an", "the"].contains(text.components(" ")[0].lowercased())
            return tail.hasPrefix(":") || mayBeUnquoted
                ? [Self.claim(of: stated, in: comment, as: form, isDoubtful: form == .prints || loosely != nil)] : []
        }
        let more = take(below: comment) { !$0.hasArrow && Self.quotedOrLiteral($0.text, in: $0) != nil }
        // As in `"a" and then "b"`.
        let afterInnerQuote =
            Literal(first.text) == nil ? first.text.unquoted?.cut(at: String(first.text.suffix(1)))?.after : nil
        let isDoubtful = [" ", ","].contains { afterInnerQuote?.hasPrefix($0) == true } || loosely != nil
        let stated = [first] + more.compactMap { Self.quotedOrLiteral($0.text, in: $0) }
        return [Self.claim(of: stated, in: comment, as: form, isDoubtful: isDoubtful)]
    }

    /// Reads a bare literal and, unless it is beside code, the literals below it.
    mutating func takePrintedLiterals(startingWith text: String, in comment: CommentLine, isDoubtful: Bool)
        -> StatedResult
    {
        let more = comment.isTrailing ? [] : take(below: comment) { Literal($0.text) != nil || $0.text == "..." }
        let stated = [(text, comment.place(ofLast: text))] + more.map(Self.whole)
        return Self.claim(of: stated, in: comment, as: .prints, isDoubtful: isDoubtful)
    }

    private static func claim(
        of stated: [Stated], in comment: CommentLine, as form: PrintedClaim.Form, isDoubtful: Bool = false
    ) -> StatedResult {
        var claim = PrintedClaim(lines: stated.map(\.text), form: form)
        claim.isBlock = stated.count > 1 || stated[0].place.line != comment.line
        claim.isHeading = comment.isHeading
        claim.precedesCode = comment.precedesCode
        claim.mayBeIdle = form == .output || (form == .arrow && !comment.touchesCode)
        var result = StatedResult(kind: .prints(claim), line: comment.line, places: stated.map(\.place))
        result.isDoubtful = isDoubtful || (!claim.isBlock && stated[0].text.contains("..."))
        return result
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
