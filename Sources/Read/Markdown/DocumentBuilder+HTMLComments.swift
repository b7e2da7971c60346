import DocgenDiagnostics
import DocgenText

/// An HTML comment in a page's prose.
package struct HTMLComment: Equatable, Sendable {
    package enum Role: Sendable {
        /// It stands inside a paragraph, or inside other HTML.
        case inner
        /// It starts a block, which keeps the paragraphs around it apart.
        case block
        /// It ends a list that would otherwise take in the block below.
        case endOfList
    }

    /// Where it lies in the source, with its marks.
    package let range: Range<Int>
    package let role: Role
}

extension Document {
    /// A piece of raw HTML as it is published.
    package func withoutComments(_ span: TextSpan) -> ArraySlice<UInt8> {
        let html = self[span]
        guard !comments.isEmpty else { return html }
        var kept = ArraySlice<UInt8>()
        var position = html.startIndex
        RawHTML.scan(html) { piece in
            guard case .comment(let comment) = piece else { return }
            kept += html[position..<comment.startIndex]
            position = comment.endIndex
        }
        return kept + html[position...]
    }
}

extension DocumentBuilder {
    /// Settles what the comment candidates in a node are.
    mutating func noteHTMLComments(in node: CMarkNode) {
        switch node.kind {
        case .inlineHTML, .htmlBlock:
            let html = Array(node.literal)
            let found = settleCandidates(in: html)
            if !found.isEmpty { noteComments(found, in: html, of: node) }
        case .text:
            for (_, index) in settleCandidates(in: Array(node.literal)) where isMeantAsComment(index) {
                let candidate = input.candidates[index]
                document.brokenComments.append((candidate.start, candidate.isTextByItsDashes(in: source.bytes)))
            }
        case .code: _ = settleCandidates(in: Array(node.literal))
        case .codeBlock: _ = settleCandidates(in: Array(node.fenceInfo) + node.literal)
        case .link, .image: _ = settleCandidates(in: Array(node.destination) + node.title)
        default: break
        }
    }

    /// Adds the comments that are in no node, such as those of a footnote that nothing refers to.
    mutating func finishHTMLComments() {
        for index in input.candidates.indices where !settledCandidates.contains(index) && isClosedFirst(index) {
            guard let end = input.candidates[index].end else { continue }
            document.comments.append(HTMLComment(range: input.candidates[index].start..<end, role: .inner))
        }
    }

    private mutating func settleCandidates(in piece: [UInt8]) -> [(position: Int, index: Int)] {
        let found = input.candidates(in: piece)
        settledCandidates.formUnion(found.map(\.index))
        return found
    }

    private mutating func noteComments(_ found: [(position: Int, index: Int)], in html: [UInt8], of node: CMarkNode) {
        let candidateAt = Dictionary(uniqueKeysWithValues: found.map { ($0.position, input.candidates[$0.index]) })
        var comments: [ArraySlice<UInt8>] = []
        RawHTML.scan(html[...]) { if case .comment(let comment) = $0 { comments.append(comment) } }
        for comment in comments {
            guard let candidate = candidateAt[comment.startIndex + CommentCandidate.opening.utf8.count] else {
                continue
            }
            var end = candidate.end ?? source.bytes.count
            if !comment.suffix(3).elementsEqual("-->".utf8) {
                // Markdown takes what follows the block for prose again, and a browser would not.
                end =
                    source.range(ofLine: node.startLine + input.lineOffset + html.count { $0 == .newline } - 1)
                    .upperBound
                if source.bytes[end...].contains(where: { !$0.isWhitespace }) {
                    document.brokenComments.append((candidate.start, false))
                }
            }
            let startsBlock = node.kind == .htmlBlock && html[..<comment.startIndex].allSatisfy(\.isBlank)
            let endsList = node.previous?.kind == .list && [.list, .codeBlock].contains(node.next?.kind)
            document.comments.append(
                HTMLComment(
                    range: candidate.start..<max(end, candidate.mark),
                    role: !startsBlock ? .inner : endsList && node.next?.fenceMarker == nil ? .endOfList : .block))
        }
    }

    /// Whether a `-->` follows before the next comment opens.
    private func isClosedFirst(_ index: Int) -> Bool {
        let next = input.candidates.dropFirst(index + 1).first?.start ?? source.bytes.count
        return input.candidates[index].end.map { $0 <= next } == true
    }

    private func isMeantAsComment(_ index: Int) -> Bool {
        isClosedFirst(index) && source.bytes[..<input.candidates[index].start].last?.is("\\") != true
    }
}
