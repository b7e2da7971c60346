import DocgenLexing
import DocgenText

/// Some Swift with its tokens, statements and comments, each of which knows its line.
package struct SwiftSource: Sendable {
    package let bytes: [UInt8]
    package let tokens: [CodeToken]
    package let comments: [Lexer.Comment]
    /// Every statement and declaration, outer ones first. There are none if the brackets do not balance.
    package let items: [SwiftStatements.Item]
    package let isBalanced: Bool
    private let lineStarts: [Int]

    package init(_ code: String) {
        let lexer = Lexer(code, rules: .swift)
        let bytes = Array(code.utf8)
        self.bytes = bytes
        tokens = lexer.tokens
        comments = lexer.comments
        items = SwiftStatements(code)?.items ?? []
        isBalanced = lexer.isBalanced
        lineStarts = [0] + bytes.indices.filter { bytes[$0] == .newline }.map { $0 + 1 }
    }

    /// Counted from 0.
    package func line(at offset: Int) -> Int { lineStarts.partitionPoint { $0 > offset } - 1 }

    package func start(ofLine line: Int) -> Int { lineStarts[line] }

    package func line(ofToken index: Int) -> Int { line(at: tokens[index].offset) }

    package func lines(of range: Range<Int>) -> Range<Int> {
        line(ofToken: range.lowerBound)..<line(ofToken: range.upperBound - 1) + 1
    }

    /// The bytes that some tokens take up.
    package func span(of range: Range<Int>) -> Range<Int> {
        let last = tokens[range.upperBound - 1]
        return tokens[range.lowerBound].offset..<last.offset + last.text.utf8.count
    }

    package func text(of range: Range<Int>) -> String { String(bytes: bytes[span(of: range)]) }

    /// The keyword or the first word of an item.
    package func keyword(of item: SwiftStatements.Item) -> String {
        item.head < item.tokens.upperBound ? tokens[item.head].text : ""
    }
}

extension CodeToken {
    package var isAssignment: Bool {
        kind == .symbol && text.hasSuffix("=") && !["==", "!=", "<=", ">=", "===", "!==", "~="].contains(text)
    }
}
