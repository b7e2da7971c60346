import DocgenDiagnostics
import DocgenText

extension String {
    /// A word of an info string with its backslash escapes and its entities resolved.
    package var unescapedAsMarkdown: String {
        guard utf8.contains(where: { $0.is("\\") || $0.is("&") }) else { return self }
        var text = self
        // cmark does not export its table of entities, so the word is parsed as the info string of a code block.
        try? CMarkNode.withTree(of: Array("~~~ \(self)\n".utf8)) { root in
            if let fence = root.firstChild { text = String(bytes: fence.fenceInfo) }
        }
        return text
    }
}
