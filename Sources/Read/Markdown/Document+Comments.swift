import DocgenDiagnostics
import DocgenPlatform
import DocgenText

extension Document {
    /// The code blocks of a source file's doc comments, at their lines in that file. It has no events.
    ///
    /// Each comment is parsed alone, so that nothing left open in one reaches the next. A block that is indented, or
    /// that names no language, is taken for one in `language`.
    package init(codeOfComments comments: [(firstLine: Int, lines: [String])], in file: Path, language: String)
        throws(Diagnostic)
    {
        self.init()
        for (firstLine, lines) in comments where lines.contains(where: Self.mayBeCode) {
            let shift = firstLine - 1
            let comment: Document
            do {
                comment = try Document(
                    parsing: SourceFile(path: file, bytes: Array(lines.joined(separator: "\n").utf8)))
            } catch var error {
                error.location = Location(file, line: (error.location?.line ?? 1) + shift)
                throw error
            }
            let texts = comment.events.compactMap {
                if case .indentedCode(let span) = $0 { String(bytes: comment[span]) } else { nil }
            }
            let indented = zip(comment.indentedCodeLines, texts).map {
                Fence(
                    line: $0 - 1, column: 1, marker: nil, info: "", body: $1.lines, closingLine: $0 + $1.lines.count,
                    optionsComment: nil)
            }
            fences += (comment.fences + indented).sorted { $0.line < $1.line }.map { fence in
                Fence(
                    line: fence.line + shift, column: fence.column, marker: fence.marker,
                    info: fence.info.isEmpty ? language : fence.info,
                    body: fence.body, closingLine: fence.closingLine.map { $0 + shift },
                    optionsComment: fence.optionsComment.map {
                        OptionsComment(
                            words: $0.words, lines: $0.lines.lowerBound + shift...$0.lines.upperBound + shift)
                    },
                    docComment: DocCommentPlace(line: firstLine, isUnlabelled: fence.info.isEmpty))
            }
        }
    }

    private static func mayBeCode(_ line: String) -> Bool {
        ["```", "~~~", "    ", "\t"].contains(where: line.contains)
    }
}

/// The doc comment that a code block is in.
package struct DocCommentPlace: Equatable, Sendable {
    /// The comment's first line.
    package let line: Int
    /// Whether the block names no language, and so may be a diagram or a command.
    package let isUnlabelled: Bool
}
