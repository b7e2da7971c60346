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

    /// The dashes that keep cmark from seeing a comment inside a line. Browsers and GitHub allow `--` there.
    ///
    /// A line with no word may be a rule, or the second line of a table, and is left alone.
    func doubledDashes(in bytes: [UInt8], before limit: Int) -> [Int] {
        guard let end, end <= limit else { return [] }
        let lines = bytes[mark..<end - 3].split(separator: .newline, omittingEmptySubsequences: false)
        // No comment inside a paragraph has an empty line.
        guard !lines.dropFirst().dropLast().contains(where: { $0.allSatisfy(\.isBlank) }) else { return [] }
        return lines.filter { $0.startIndex == mark || $0.contains(where: \.isWordPart) }.flatMap { line in
            line.indices.filter { bytes[$0].is("-") && bytes[$0 + 1].is("-") }
        }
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
