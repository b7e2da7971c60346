import DocgenCCMark
import DocgenDiagnostics
import DocgenPlatform
import DocgenText

/// A node of cmark-gfm's tree. It is valid only inside `withTree`, and no other file touches the C library.
struct CMarkNode {
    enum Kind {
        case quote, list, item, codeBlock, htmlBlock, paragraph, heading, rule, footnoteDefinition
        case text, softBreak, lineBreak, code, inlineHTML, emphasis, strong, link, image, footnoteReference
        case table, tableRow, tableCell, strikethrough, other
    }

    private let pointer: OpaquePointer

    private init?(_ pointer: OpaquePointer?) {
        guard let pointer else { return nil }
        self.pointer = pointer
    }

    /// cmark-gfm adds its extensions' characters to a global table for each inline pass, and then takes them out.
    /// Two passes at once would lose autolinks and strikethroughs at random.
    private static let inlinePass: Locked<Bool> = {
        cmark_gfm_core_extensions_ensure_registered()
        // The value is never read. It is not `Void`, because the thread sanitizer confuses a value of size zero with
        // its neighbour in memory.
        return Locked(true)
    }()

    static func withTree(of text: [UInt8], readsFootnotes: Bool = true, _ body: (CMarkNode) throws(Diagnostic) -> Void)
        throws(Diagnostic)
    {
        let inlinePass = inlinePass
        let parser = cmark_parser_new(readsFootnotes ? CMARK_OPT_FOOTNOTES : CMARK_OPT_DEFAULT)
        defer { cmark_parser_free(parser) }
        for name in ["table", "strikethrough", "autolink", "tasklist"] {
            cmark_parser_attach_syntax_extension(parser, cmark_find_syntax_extension(name))
        }
        text.withUnsafeBytes {
            cmark_parser_feed(parser, $0.baseAddress?.assumingMemoryBound(to: CChar.self), $0.count)
        }
        guard let root = CMarkNode(inlinePass.withLock { _ in cmark_parser_finish(parser) }) else { return }
        defer { cmark_node_free(root.pointer) }
        try body(root)
    }

    var kind: Kind {
        switch cmark_node_get_type(pointer) {
        case CMARK_NODE_TEXT: .text
        case CMARK_NODE_PARAGRAPH: .paragraph
        case CMARK_NODE_SOFTBREAK: .softBreak
        case CMARK_NODE_CODE: .code
        case CMARK_NODE_ITEM: .item
        case CMARK_NODE_LIST: .list
        case CMARK_NODE_LINK: .link
        case CMARK_NODE_HEADING: .heading
        case CMARK_NODE_STRONG: .strong
        case CMARK_NODE_EMPH: .emphasis
        case CMARK_NODE_CODE_BLOCK: .codeBlock
        case CMARK_NODE_BLOCK_QUOTE: .quote
        case CMARK_NODE_HTML_BLOCK: .htmlBlock
        case CMARK_NODE_HTML_INLINE: .inlineHTML
        case CMARK_NODE_THEMATIC_BREAK: .rule
        case CMARK_NODE_LINEBREAK: .lineBreak
        case CMARK_NODE_IMAGE: .image
        case CMARK_NODE_FOOTNOTE_DEFINITION: .footnoteDefinition
        case CMARK_NODE_FOOTNOTE_REFERENCE: .footnoteReference
        default: extensionKind
        }
    }

    /// The extensions' type numbers are given out at run time and are not exported, so these go by name.
    private var extensionKind: Kind {
        switch typeName {
        case "table_cell": .tableCell
        case "table_row", "table_header": .tableRow
        case "table": .table
        case "strikethrough": .strikethrough
        default: .other
        }
    }

    private var typeName: String { String(cString: cmark_node_get_type_string(pointer)) }

    var firstChild: CMarkNode? { CMarkNode(cmark_node_first_child(pointer)) }
    var next: CMarkNode? { CMarkNode(cmark_node_next(pointer)) }
    var previous: CMarkNode? { CMarkNode(cmark_node_previous(pointer)) }
    var parent: CMarkNode? { CMarkNode(cmark_node_parent(pointer)) }

    var startLine: Int { Int(cmark_node_get_start_line(pointer)) }
    var endLine: Int { Int(cmark_node_get_end_line(pointer)) }

    var literal: UnsafeBufferPointer<UInt8> { Self.bytes(cmark_node_get_literal(pointer)) }
    var destination: UnsafeBufferPointer<UInt8> { Self.bytes(cmark_node_get_url(pointer)) }
    var title: UnsafeBufferPointer<UInt8> { Self.bytes(cmark_node_get_title(pointer)) }

    var headingLevel: Int { Int(cmark_node_get_heading_level(pointer)) }
    var isTightList: Bool { cmark_node_get_list_tight(pointer) != 0 }
    var isHeaderRow: Bool { cmark_gfm_extensions_get_table_row_is_header(pointer) != 0 }

    /// The first number of an ordered list; nil for a list of bullets.
    var listStart: Int32? {
        cmark_node_get_list_type(pointer) == CMARK_ORDERED_LIST ? cmark_node_get_list_start(pointer) : nil
    }

    /// Whether cmark has taken a checkbox from the start of this list item.
    var isTask: Bool { typeName == "tasklist" }

    /// A code block's info string, with its escapes and entities resolved.
    var fenceInfo: UnsafeBufferPointer<UInt8> { Self.bytes(cmark_node_get_fence_info(pointer)) }

    func setLiteral(_ text: String) { cmark_node_set_literal(pointer, text) }

    func setHeadingLevel(_ level: Int) { cmark_node_set_heading_level(pointer, Int32(level)) }

    /// This node and all inside it, in the order of the text.
    var descendants: [CMarkNode] {
        let iterator = cmark_iter_new(pointer)
        defer { cmark_iter_free(iterator) }
        var nodes: [CMarkNode] = []
        while case let event = cmark_iter_next(iterator), event != CMARK_EVENT_DONE {
            if event == CMARK_EVENT_ENTER, let node = CMarkNode(cmark_iter_get_node(iterator)) { nodes.append(node) }
        }
        return nodes
    }

    var html: String {
        guard let text = cmark_render_html(pointer, CMARK_OPT_DEFAULT, nil) else { return "" }
        defer { free(text) }
        return String(cString: text)
    }

    /// Puts its source in its place, as text. The node is then gone.
    func replaceWithText() {
        let text = cmark_node_new(CMARK_NODE_TEXT)
        cmark_node_set_literal(text, String(bytes: literal))
        let paragraph = kind == .htmlBlock ? cmark_node_new(CMARK_NODE_PARAGRAPH) : nil
        if let paragraph { cmark_node_append_child(paragraph, text) }
        cmark_node_insert_before(pointer, paragraph ?? text)
        cmark_node_free(pointer)
    }

    /// Puts what it contains in its place, inside a link if there is a destination. The node is then gone.
    func replaceWithContent(linkingTo destination: String?) {
        let link = destination == nil || parent?.kind == .link ? nil : cmark_node_new(CMARK_NODE_LINK)
        if let link {
            cmark_node_set_url(link, destination)
            if firstChild == nil, let text = cmark_node_new(CMARK_NODE_TEXT) {
                cmark_node_set_literal(text, destination)
                cmark_node_append_child(link, text)
            }
            cmark_node_insert_before(pointer, link)
        }
        while let child = firstChild?.pointer {
            guard (link == nil ? cmark_node_insert_before(pointer, child) : cmark_node_append_child(link, child)) != 0
            else { break }
        }
        cmark_node_free(pointer)
    }

    /// The backticks or tildes that open a code block; nil if it is indented instead.
    var fenceMarker: [UInt8]? {
        var length: Int32 = 0
        var offset: Int32 = 0
        var character: CChar = 0
        guard cmark_node_get_fenced(pointer, &length, &offset, &character) != 0 else { return nil }
        return Array(repeating: UInt8(truncatingIfNeeded: character), count: Int(length))
    }

    var columnAlignments: [Alignment] {
        UnsafeBufferPointer(
            start: cmark_gfm_extensions_get_table_alignments(pointer),
            count: Int(cmark_gfm_extensions_get_table_columns(pointer))
        ).map { $0.is("l") ? .left : $0.is("c") ? .center : $0.is("r") ? .right : .none }
    }

    private static func bytes(_ text: UnsafePointer<CChar>?) -> UnsafeBufferPointer<UInt8> {
        guard let text else { return UnsafeBufferPointer(start: nil, count: 0) }
        return UnsafeBufferPointer(
            start: UnsafeRawPointer(text).assumingMemoryBound(to: UInt8.self), count: strlen(text))
    }
}
