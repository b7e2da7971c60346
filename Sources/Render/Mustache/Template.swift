import DocgenDiagnostics
import DocgenText

/// A Mustache template, parsed once and rendered from any thread. It follows the specification, without lambdas.
/// It is a class, so that passing it on counts one reference.
package final class Template: Sendable {
    let source: SourceFile
    /// In the order of the source. A section's body is the nodes that follow it, up to its `end`.
    let nodes: [TemplateNode]
    /// The parts of the names in its tags.
    let words: [String]

    package init(parsing source: SourceFile) throws(Diagnostic) {
        self.source = source
        (nodes, words) = try TemplateParser.parse(source)
    }

    /// The partials that this template names.
    package var includes: [(name: String, location: Location)] {
        nodes.compactMap { node in
            guard case .partial(let name, _) = node.content else { return nil }
            return (words[name], source.location(offset: node.offset))
        }
    }

    /// Appends the filled template, looking each name up from the last scope to the first. A partial that is not among
    /// `partials` is empty.
    package func render(
        _ scopes: [Value], partials: [String: Template] = [:], into output: inout ByteBuffer
    ) throws(Diagnostic) {
        var renderer = Renderer(scopes: scopes, partials: partials, start: output.bytes.count)
        try renderer.render(self, indentation: [], depth: 0, into: &output)
    }
}

/// It has only positions in its template's bytes and words. Threads would slow each other down by counting references to
/// anything more.
struct TemplateNode: Sendable {
    /// The parts of a dotted name; none for `.`.
    typealias Name = Range<Int>

    enum Content {
        /// `startsLine` marks where an indented partial puts its indentation, so such a text may be empty.
        case text(Range<Int>, startsLine: Bool)
        case variable(Name, isEscaped: Bool)
        case section(Name, isInverted: Bool, end: Int)
        /// `indentation` is nil unless the tag stands alone on its line.
        case partial(word: Int, indentation: Range<Int>?)
    }

    let content: Content
    let offset: Int
}
