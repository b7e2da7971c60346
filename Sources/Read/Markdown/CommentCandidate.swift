import DocgenDiagnostics
import DocgenText

/// A `<!--` in a page's source. Only Markdown knows whether it opens a comment, or is code or text.
///
/// cmark's positions inside a paragraph drift, so each candidate gets a token, which shows where in the tree it ends up.
struct CommentCandidate {
    static let opening = "<!--"

    let start: Int
    /// Just after the next `-->`; nil if there is none.
    let end: Int?

    /// Where its token stands.
    var mark: Int { start + Self.opening.utf8.count }

    /// Leaves out `<!-->` and `<!--->`, which hold nothing.
    static func all(in source: SourceFile, from offset: Int) -> [CommentCandidate] {
        let bytes = source.bytes
        var candidates: [CommentCandidate] = []
        var closing: Int? = -1
        for range in bytes.ranges(of: opening, from: offset) {
            let dashes = range.lowerBound + 2
            if let last = closing, last < dashes { closing = bytes.offset(of: "-->", from: dashes) }
            if let closing, closing < range.upperBound { continue }
            candidates.append(CommentCandidate(start: range.lowerBound, end: closing.map { $0 + 3 }))
        }
        return candidates
    }

    /// Whether it is closed on its own line, and has the `--` that makes it text to GitHub Flavored Markdown.
    func isTextByItsDashes(in bytes: [UInt8]) -> Bool {
        guard let end, !bytes[mark..<end].contains(.newline) else { return false }
        return String(bytes: bytes[mark..<end - 2]).contains("--")
    }
}
