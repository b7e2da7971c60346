import DocgenDiagnostics
import DocgenPlatform
import DocgenText

extension Document {
    /// The code blocks of a source file's doc comments, at their lines in that file. It has no events.
    ///
    /// Each comment is parsed alone, so that nothing left open in one reaches the next.
    package init(codeOfComments comments: [(place: DocCommentPlace, lines: [String])], in file: Path)
        throws(Diagnostic)
    {
        self.init()
        for (place, lines) in comments where lines.contains(where: Self.mayBeCode) {
            let shift = place.line - 1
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
                    info: fence.info,
                    body: fence.body, closingLine: fence.closingLine.map { $0 + shift },
                    optionsComment: fence.optionsComment.map {
                        OptionsComment(
                            words: $0.words, lines: $0.lines.lowerBound + shift...$0.lines.upperBound + shift)
                    },
                    docComment: place)
            }
        }
    }

    /// A file that is one example in `language`, from its first line to its last.
    package init(wholeCodeOf source: SourceFile, language: String) {
        self.init()
        fences = [
            Fence(
                line: 0, column: 1, marker: nil, info: language, body: source.text.lines,
                closingLine: source.lineCount + 1, optionsComment: nil)
        ]
    }

    package static func mayBeCode(_ line: String) -> Bool {
        ["```", "~~~", "    ", "\t"].contains(where: line.contains)
    }
}

/// The doc comment that a code block is in.
package struct DocCommentPlace: Equatable, Sendable {
    /// The comment's first line.
    package let line: Int
    /// What starts each of its lines: `///`, or nothing in a `/** */` comment.
    package let margin: String
    /// Whether its declaration is under an `#if` that is false on this machine.
    package var isCompiledOut = false

    package init(line: Int, margin: String) {
        self.line = line
        self.margin = margin
    }
}
