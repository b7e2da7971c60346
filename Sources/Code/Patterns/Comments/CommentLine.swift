import DocgenLexing
import DocgenText

/// One line of a comment, without its marks, and where it stands among the code.
struct CommentLine {
    let text: String
    let line: Int
    /// Where `text` starts in its line.
    let column: Int
    /// The spaces between the comment's mark and `text`.
    let indentation: String
    /// The whole comment, in bytes.
    let range: Range<Int>
    /// How many brackets enclose it.
    let depth: Int
    /// Whether it starts with `#>`, which `text` leaves out.
    let hasArrow: Bool
    /// The line on which the code above it ends; nil if there is none.
    fileprivate(set) var lineAbove: Int?
    /// Whether no blank line parts it from the code above it, and from the code below it.
    fileprivate(set) var followsCode = false
    fileprivate(set) var precedesCode = false

    /// Whether code stands before it on its line.
    var isTrailing: Bool { lineAbove == line }
    /// Whether it stands beside some code, or on the next line.
    var touchesCode: Bool { lineAbove.map { line - $0 <= 1 } == true }
    /// Whether it is set apart from the code above, and stands right on the code below.
    var isHeading: Bool { !followsCode && precedesCode }
    var isAboutOutput: Bool { hasArrow || text(after: "prints") != nil || text(after: "output") != nil }

    /// The text of `// => 3`, beside some code or below it.
    var valueAfterArrow: String? { touchesCode ? text.removingPrefix("=> ")?.trimmed : nil }

    static func all(of comments: [Lexer.Comment], in bytes: [UInt8]) -> [CommentLine] {
        let index = LineIndex(bytes)
        var code = bytes
        for comment in comments { for offset in comment.range where code[offset] != .newline { code[offset] = .space } }
        let isBlank = { (line: ArraySlice<UInt8>) in line.allSatisfy(\.isWhitespace) }
        let lacksCode = code.split(separator: .newline, omittingEmptySubsequences: false).map(isBlank)
        let codeLines = lacksCode.indices.filter { !lacksCode[$0] }
        let written = bytes.split(separator: .newline, omittingEmptySubsequences: false).map(isBlank)
        let blankLines = written.indices.filter { written[$0] }
        let areJoined = { (first: Int, last: Int) in
            blankLines.partitionPoint { $0 > first } == blankLines.partitionPoint { $0 > last }
        }
        return comments.flatMap { lines(of: $0, in: bytes, index: index) }.map { found in
            var found = found
            let start = index.start(ofLine: found.line)
            let below = codeLines.partitionPoint { $0 >= found.line }
            let isTrailing = !isBlank(code[start..<start + found.column])
            found.lineAbove = isTrailing ? found.line : below > 0 ? codeLines[below - 1] : nil
            found.followsCode = found.lineAbove.map { areJoined($0, found.line) } == true
            found.precedesCode = codeLines[below...].first { $0 > found.line }.map { areJoined(found.line, $0) } == true
            return found
        }
    }

    private static func lines(of comment: Lexer.Comment, in bytes: [UInt8], index: LineIndex) -> [CommentLine] {
        let whole = bytes[comment.range]
        // A doc comment is about the declaration below it.
        guard !["///", "//!", "/**"].contains(where: { whole.starts(with: $0.utf8) }) else { return [] }
        let isBlock = whole.starts(with: "/*".utf8)
        let mark = isBlock ? 2 : whole.prefix { $0 == whole.first }.count
        let inner = whole.dropFirst(mark).dropLast(isBlock && whole.count >= 4 ? 2 : 0)
        return inner.split(separator: .newline, omittingEmptySubsequences: false).map { written in
            // With a further sign, as in `#>>>`, it is a decoration.
            let arrow = ["#>", "// #>"].first {
                whole.starts(with: $0.utf8) && whole.dropFirst($0.utf8.count).first.map(">=".utf8.contains) != true
            }
            var rest = arrow.map { whole.dropFirst($0.utf8.count) } ?? written
            if arrow != nil, rest.first?.isBlank == true { rest = rest.dropFirst() }
            var start = rest.drop(while: \.isBlank)
            if isBlock, start.starts(with: "* ".utf8) { start = start.dropFirst(2) }
            let line = index.line(at: written.startIndex)
            return CommentLine(
                text: String(bytes: start).trimmedEnd, line: line, column: start.startIndex - index.start(ofLine: line),
                indentation: String(bytes: rest.prefix(while: \.isBlank)), range: comment.range, depth: comment.depth,
                hasArrow: arrow != nil)
        }
    }

    /// The place of a part of the text that reaches its end, or stops `trailing` bytes before it.
    func place(ofLast part: String, trailing: Int = 0) -> StatedResult.Place {
        let end = column + text.utf8.count - trailing
        return StatedResult.Place(line: line, columns: end - part.utf8.count..<end)
    }

    /// What follows a first word such as `Prints`, in any letter case; nil if the text starts otherwise.
    func text(after word: String) -> String? {
        guard text.lowercased().hasPrefix(word) else { return nil }
        let rest = text.utf8.dropFirst(word.utf8.count)
        return rest.first?.isWordPart == true ? nil : String(bytes: rest).trimmed
    }
}

extension ArraySlice<CommentLine> {
    /// Takes the lines that directly follow one, for as long as they pass a test.
    mutating func take(below comment: CommentLine, while isWanted: (CommentLine) -> Bool) -> [CommentLine] {
        var lines: [CommentLine] = []
        while let next = first, next.line == comment.line + lines.count + 1, !next.isTrailing, isWanted(next) {
            lines.append(removeFirst())
        }
        return lines
    }
}

extension String {
    /// The text between its first and its last character, if those are quotes of one kind.
    package var unquoted: String? {
        guard count >= 2, let first, let last, ["\"\"", "''", "“”", "‘’"].contains(String([first, last])) else {
            return nil
        }
        return String(dropFirst().dropLast())
    }

    var withoutFinalStop: String { hasSuffix(".") && !hasSuffix("...") ? String(dropLast()) : self }
}
