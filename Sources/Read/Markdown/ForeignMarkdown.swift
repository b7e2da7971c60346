import DocgenDiagnostics
import DocgenText

/// Markdown that was written for another place, such as a description in an OpenAPI file.
///
/// Its HTML is shown as text, it loads nothing, and it keeps only the links that can work from here.
package enum ForeignMarkdown {
    package static func html(of markdown: String) -> String {
        parsing(markdown) { root in
            // The last come first, so that a node is changed only after all that is inside it.
            for node in root.descendants.reversed() {
                let destination = String(bytes: node.destination)
                switch node.kind {
                case .inlineHTML, .htmlBlock: node.replaceWithText()
                case .heading: node.setHeadingLevel(min(node.headingLevel + 3, 6))
                case .link, .image:
                    let isKept = ["https://", "http://", "mailto:"].contains(where: destination.lowercased().hasPrefix)
                    node.replaceWithContent(linkingTo: isKept ? destination : nil)
                default: break
                }
            }
            return root.html
        } ?? "<p>\(markdown.escapedForMarkup)</p>"
    }

    /// On one line.
    package static func plainText(of markdown: String) -> String {
        let text = parsing(markdown) { root in
            root.descendants.map { node in
                [.paragraph, .heading, .softBreak, .lineBreak, .tableCell].contains(node.kind)
                    ? " " : String(bytes: node.literal)
            }.joined()
        }
        return (text ?? markdown).oneLine
    }

    /// Nil for a text that would take too long to parse.
    private static func parsing(_ markdown: String, _ body: (CMarkNode) -> String) -> String? {
        let bytes = Array(markdown.utf8)
        var cost = ParseCost()
        guard
            bytes.split(separator: .newline, omittingEmptySubsequences: false).allSatisfy({
                cost.add($0.drop(while: \.isBlank)) == nil
            })
        else { return nil }
        var result: String?
        try? CMarkNode.withTree(of: bytes, readsFootnotes: false) { result = body($0) }
        return result
    }
}
