import DocgenDiagnostics
import DocgenText

/// Turns cmark's tree into a `Document`.
struct DocumentBuilder {
    let source: SourceFile
    let input: MaskedInput
    let extensions: Extensions
    var document = Document()
    /// The lines that lie within HTML comments.
    var commentLines: [ClosedRange<Int>] = []
    /// The indices of the comment candidates that were found in the tree.
    var settledCandidates: Set<Int> = []
    var pendingOptions: OptionsComment?
    /// What a comment has made of the list below it.
    var pendingList: Element?

    private var depth = 0
    private var footnoteCount: Int32 = 0
    /// The line that the inline content has reached, at the least, and the last line of its block.
    var line = 0
    private var blockEnd = 0

    init(source: SourceFile, input: MaskedInput, extensions: Extensions) {
        self.extensions = extensions
        self.source = source
        self.input = input
        document.text.reserveCapacity(input.bytes.count)
    }

    mutating func addSiblings(from first: CMarkNode?) throws(Diagnostic) {
        var next = first
        while let node = next {
            try add(node)
            next = node.next
        }
    }

    private mutating func add(_ node: CMarkNode) throws(Diagnostic) {
        if input.hasSubstitutions { noteSubstitutions(in: node) }
        if !input.candidates.isEmpty { noteHTMLComments(in: node) }
        switch node.kind {
        case .text: addText(node)
        case .code: emit(.code(store(node.literal)))
        case .softBreak, .lineBreak:
            line += 1
            emit(node.kind == .softBreak ? .softBreak : .lineBreak)
        case .inlineHTML:
            emit(.inlineHTML(store(node.literal, as: .markup), line: Int32(line)))
            line += node.literal.count { $0 == .newline }
        case .emphasis: try nest(.emphasis, node)
        case .strong: try nest(.strong, node)
        case .strikethrough: try nest(.strikethrough, node)
        case .link: try nest(.link(addLink(node)), node)
        case .image: try nest(.image(addLink(node)), node)
        case .footnoteReference: emit(.footnoteReference(number: Int32(String(bytes: node.literal)) ?? 0))
        case .paragraph:
            enterBlock(node)
            try wrap(.paragraph(isTight: node.parent?.parent?.isTightList ?? false), from: node.firstChild)
        case .heading: try addHeading(node)
        case .quote: try addQuote(node)
        case .list:
            enterBlock(node)
            let element = pendingList ?? node.listStart.map(Element.orderedList) ?? .bulletList
            pendingList = nil
            try nest(element, node)
        case .item: try wrap(takeCheckbox(of: node).map(Element.task) ?? .item, from: node.firstChild)
        case .table: try addTable(node)
        case .footnoteDefinition:
            footnoteCount += 1
            try nest(.footnote(number: footnoteCount), node)
        case .codeBlock: addCodeBlock(node)
        case .htmlBlock: addHTMLBlock(node)
        case .rule: emit(.rule)
        case .tableRow, .tableCell, .other: break
        }
    }

    mutating func emit(_ event: Event) { document.events.append(event) }

    mutating func store(_ piece: UnsafeBufferPointer<UInt8>, as reading: MaskedInput.Reading = .text) -> TextSpan {
        let start = document.text.count
        input.unmask(piece, as: reading, into: &document.text)
        return TextSpan(start: Int32(clamping: start), end: Int32(clamping: document.text.count))
    }

    mutating func enterBlock(_ node: CMarkNode) {
        // A paragraph that a table cut short has no position.
        guard node.startLine > 0 else { return }
        line = node.startLine + input.lineOffset
        blockEnd = node.endLine + input.lineOffset
    }

    mutating func wrap(_ element: Element, from first: CMarkNode?) throws(Diagnostic) {
        emit(.open(element))
        try addSiblings(from: first)
        emit(.close(element))
    }

    /// Wraps the children of a node that can hold its own kind, and so counts as a level.
    mutating func nest(_ element: Element, _ node: CMarkNode) throws(Diagnostic) {
        try descend()
        try wrap(element, from: node.firstChild)
        ascend()
    }

    mutating func ascend() { depth -= 1 }

    mutating func descend() throws(Diagnostic) {
        depth += 1
        if depth > Limits.nesting { throw .tooDeep(at: source.location(line: max(line, 1))) }
    }

    private mutating func addLink(_ node: CMarkNode) -> Int32 {
        let destination = input.string(node.destination, as: .text)
        document.links.append(
            Link(
                destination: destination, title: input.string(node.title, as: .text),
                width: extensions.imageWidths[destination],
                lines: line...min(max(line, blockEnd), line + 50)))
        return Int32(document.links.count - 1)
    }

    private mutating func addHeading(_ node: CMarkNode) throws(Diagnostic) {
        enterBlock(node)
        let start = document.events.count
        let headingLine = line
        try wrap(.heading(Int32(document.headings.count)), from: node.firstChild)
        let id = document.takeExplicitID()
        let title = document.plainText(of: document.events[start...])
        document.headings.append(Heading(level: node.headingLevel, title: title, id: id ?? "", line: headingLine))
    }

    private mutating func addTable(_ table: CMarkNode) throws(Diagnostic) {
        let alignments = table.columnAlignments
        emit(.open(.table))
        var nextRow = table.firstChild
        while let row = nextRow {
            enterBlock(row)
            let isHeader = row.isHeaderRow
            emit(.open(.tableRow(isHeader: isHeader)))
            var cell = row.firstChild
            for alignment in alignments {
                try wrap(.tableCell(alignment, isHeader: isHeader), from: cell?.firstChild)
                cell = cell?.next
            }
            emit(.close(.tableRow(isHeader: isHeader)))
            nextRow = row.next
        }
        emit(.close(.table))
    }
}
