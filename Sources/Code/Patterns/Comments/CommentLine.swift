import DocgenLexing
import DocgenSwiftCode
import DocgenText

/// One line of a comment, without its marks, and where it stands among the code.
struct CommentLine {
    let text: String
    let line: Int
    /// Where `text` starts in its line.
    let column: Int
    /// The spaces between the comment's mark and `text`.
    let indentation: String
    /// How many brackets enclose it.
    let depth: Int
    /// The index of the first token after it.
    let nextToken: Int
    /// Whether code stands before it on its line.
    let isTrailing: Bool

    static func all(in source: SwiftSource) -> [CommentLine] {
        source.comments.flatMap { comment -> [CommentLine] in
            let whole = source.bytes[comment.range]
            // A doc comment is about the declaration below it.
            guard !whole.starts(with: "///".utf8), !whole.starts(with: "/**".utf8) else { return [] }
            let isBlock = whole.starts(with: "/*".utf8)
            let inner = whole.dropFirst(2).dropLast(isBlock && whole.count >= 4 ? 2 : 0)
            let next = source.tokens.partitionPoint { $0.offset > comment.range.lowerBound }
            return inner.split(separator: .newline, omittingEmptySubsequences: false).map { bytes in
                var start = bytes.drop(while: \.isBlank)
                if isBlock, start.starts(with: "* ".utf8) { start = start.dropFirst(2) }
                let line = source.line(at: bytes.startIndex)
                return CommentLine(
                    text: String(bytes: start).trimmedEnd, line: line,
                    column: start.startIndex - source.start(ofLine: line),
                    indentation: String(bytes: bytes.prefix(while: \.isBlank)), depth: comment.depth, nextToken: next,
                    isTrailing: next > 0 && source.line(ofToken: next - 1) == line)
            }
        }
    }

    var isAboutOutput: Bool { text(after: "prints") != nil || text(after: "output") != nil }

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
