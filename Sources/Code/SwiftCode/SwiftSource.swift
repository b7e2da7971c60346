import DocgenLexing
import DocgenText

/// Some Swift, read once into tokens, comments and statements.
///
/// Any text can be read. Code that the compiler would refuse gives some statements too, but which ones is not defined.
package struct SwiftSource: Sendable {
    /// Deeper code is not read, because reading is recursive.
    private static let deepestNesting = 100

    package let bytes: [UInt8]
    package let tokens: [CodeToken]
    package let comments: [Lexer.Comment]
    /// Whether every bracket, string and comment is closed, and they nest no deeper than can be read.
    package let isBalanced: Bool
    /// Those of the top level.
    package private(set) var statements: [SwiftStatement] = []
    /// For each token, the index after the group that it opens, or else after itself.
    let groupEnds: [Int]
    package let lineIndex: LineIndex

    package init(_ code: String) {
        let lexer = Lexer(code, rules: .swift)
        let isShallow = lexer.tokens.allSatisfy { $0.depth < Self.deepestNesting }
        bytes = Array(code.utf8)
        tokens = lexer.tokens
        comments = lexer.comments
        isBalanced = lexer.isBalanced && isShallow
        groupEnds = Self.groupEnds(in: tokens)
        lineIndex = LineIndex(bytes)
        if isShallow { statements = readStatements(tokens.indices, in: nil) }
    }

    /// Whether a type has the attribute `@main`.
    package var hasMain: Bool { statements.contains(where: \.isMain) }

    /// With those that are imported only under an `#if`.
    package var importedModules: [String] {
        names(at: statements.filter { $0.kind == .importing }.compactMap(\.names.first))
    }

    /// Counted from 0.
    package func line(at offset: Int) -> Int { lineIndex.line(at: offset) }

    /// The end of the code, for a line that it does not have.
    package func start(ofLine line: Int) -> Int {
        lineIndex.starts.indices.contains(line) ? lineIndex.start(ofLine: line) : bytes.count
    }

    package func line(ofToken index: Int) -> Int { line(at: tokens[index].offset) }

    package func lines(of range: Range<Int>) -> Range<Int> {
        line(ofToken: range.lowerBound)..<line(ofToken: range.upperBound - 1) + 1
    }

    /// The bytes that some tokens take up.
    package func span(of range: Range<Int>) -> Range<Int> {
        tokens[range.lowerBound].offset..<tokens[range.upperBound - 1].end
    }

    package func text(of range: Range<Int>) -> String { String(bytes: bytes[span(of: range)]) }

    package func names(at indexes: [Int]) -> [String] { indexes.map { tokens[$0].name } }
}
