import DocgenDiagnostics
import DocgenText

/// The link definitions and footnotes that nothing uses. Authors write them as comments, as in `[//]: # (note)`.
///
/// cmark drops them without a trace. So the page is parsed once more with a token in each destination, and the
/// definitions that are nowhere in that tree are the unused ones.
package struct UnusedDefinitions {
    /// In the order of the source. Those on neighbouring lines make one comment.
    package private(set) var comments: [HTMLComment] = []

    /// The offsets of the tokens that are in the tree.
    private var shownOffsets: Set<Int> = []
    /// The lines of the tree's text and code, and those where its footnotes start.
    private var shownLines: Set<Int> = []
    private var blockStarts: Set<Int> = []
    /// The lines between a list and a block that the list would take in if nothing stood there.
    private var linesAfterLists: Set<Int> = []

    /// The arguments are those that the page's `Document` was parsed with.
    package init(in source: SourceFile, firstLine: Int, substitutions: [Substitution]) {
        let definitions = Definition.all(in: source, firstLine: firstLine)
        guard !definitions.isEmpty, let scan = try? LineScan(source, firstLine: firstLine) else { return }
        let tokens = definitions.compactMap(\.destination).map { Substitution(range: $0..<$0, text: "") }
        let input = MaskedInput(source, firstLine: firstLine, substitutions: substitutions + tokens, scan: scan)
        try? CMarkNode.withTree(of: input.bytes) { root in
            var pending = [root]
            while let node = pending.popLast() {
                note(node, input: input)
                pending += [node.next, node.firstChild].compactMap(\.self)
            }
        }
        let footnoteLines = Set(definitions.filter { $0.destination == nil }.map(\.line))
        for definition in definitions {
            let isShown = definition.destination.map(shownOffsets.contains) ?? shownLines.contains(definition.line)
            guard !isShown, definition.start >= comments.last?.range.upperBound ?? 0 else { continue }
            let end = definition.end(in: source, blockStarts: blockStarts, footnoteLines: footnoteLines)
            let followsAnother = comments.last?.range.upperBound == definition.start - 1
            let start = followsAnother ? comments.removeLast().range.lowerBound : definition.start
            comments.append(
                HTMLComment(range: start..<end, role: linesAfterLists.contains(definition.line) ? .endOfList : .block))
        }
    }

    private mutating func note(_ node: CMarkNode, input: MaskedInput) {
        let first = node.startLine + input.lineOffset
        let last = node.endLine + input.lineOffset
        var text: [UInt8] = []
        switch node.kind {
        case .text, .code, .inlineHTML: text = Array(node.literal)
        case .link, .image: text = Array(node.destination) + node.title
        case .codeBlock, .htmlBlock:
            text = Array(node.literal)
            let start = first + (node.kind == .codeBlock && node.fenceMarker != nil ? 1 : 0)
            shownLines.formUnion(start..<start + text.count { $0 == .newline })
            blockStarts.insert(first)
        case .paragraph, .heading, .tableRow, .rule:
            // cmark lets a heading end on the line below it.
            shownLines.formUnion(first...(node.kind == .paragraph ? max(first, last) : first))
            blockStarts.insert(first)
        case .footnoteDefinition: shownLines.insert(first)
        case .quote, .item: blockStarts.insert(first)
        case .list:
            guard let next = node.next, next.kind == .list || (next.kind == .codeBlock && next.fenceMarker == nil)
            else { break }
            linesAfterLists.formUnion(stride(from: last + 1, to: next.startLine + input.lineOffset, by: 1))
        default: break
        }
        if !text.isEmpty { shownOffsets.formUnion(input.substitutions(in: text).map(\.sourceOffset)) }
    }
}
