import DocgenDiagnostics
import DocgenPlatform
import DocgenText

/// A `<!--` in a page's source. Only Markdown knows whether it opens a comment, or is code or text.
///
/// cmark's positions inside a paragraph drift, so each candidate gets a token, which shows where in the tree it ends up.
struct CommentCandidate {
    static let opening = Array("<!--".utf8)

    let start: Int
    /// Just after the next `-->`; nil if there is none.
    let end: Int?

    /// Where its token stands.
    var mark: Int { start + Self.opening.count }

    /// Leaves out `<!-->` and `<!--->`, which hold nothing.
    static func all(in source: SourceFile, from offset: Int) -> [CommentCandidate] {
        let bytes = source.bytes
        var candidates: [CommentCandidate] = []
        var closing: Int? = -1
        for start in openings(in: bytes, from: offset) {
            if closing.map({ $0 < start + 2 }) == true {
                closing = bytes.offset(of: Array("-->".utf8), from: start + 2)
            }
            if closing.map({ $0 < start + opening.count }) == true { continue }
            candidates.append(CommentCandidate(start: start, end: closing.map { $0 + 3 }))
        }
        return candidates
    }

    /// Whether it is closed on its own line, and has the `--` that makes it text to GitHub Flavored Markdown.
    func isTextByItsDashes(in bytes: [UInt8]) -> Bool {
        guard let end, !bytes[mark..<end].contains(.newline) else { return false }
        return String(bytes: bytes[mark..<end - 2]).contains("--")
    }

    private static func openings(in bytes: [UInt8], from offset: Int) -> [Int] {
        bytes.withUnsafeBufferPointer { buffer in
            guard let base = buffer.baseAddress else { return [] }
            var found: [Int] = []
            var position = offset
            while position < buffer.count, let next = memchr(base + position, 0x3C, buffer.count - position) {
                position = UnsafeRawPointer(next) - UnsafeRawPointer(base)
                if buffer[position...].starts(with: opening) { found.append(position) }
                position += 1
            }
            return found
        }
    }
}
