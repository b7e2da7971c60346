import DocgenText

/// A link's destination inside the site, in its parts.
package struct Reference {
    /// Decoded; empty for the page itself.
    package let path: String
    /// Decoded, without its `#`.
    let anchor: String
    /// The query and the anchor as they are written.
    package let suffix: String

    init(path: String, anchor: String) {
        self.path = path
        self.anchor = anchor
        suffix = anchor.isEmpty ? "" : anchor.asFragment
    }

    /// Nil for a destination on another site.
    init?(_ destination: String) {
        guard !destination.isAbsoluteURL else { return nil }
        let bytes = destination.utf8
        let end = bytes.firstIndex { $0.is("#") || $0.is("?") } ?? bytes.endIndex
        path = String(Substring(bytes[..<end])).percentDecoded
        suffix = String(Substring(bytes[end...]))
        anchor = String(Substring(suffix.utf8.drop { !$0.is("#") }.dropFirst())).percentDecoded
    }
}
