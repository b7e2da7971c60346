import DocgenText

/// The text of one page, by section. Collecting it is cheap; `SearchIndex` does the rest.
package struct SearchPage: Sendable {
    struct Section {
        let heading: String
        let url: String
        /// Where its text starts.
        let start: Int
        let codeStart: Int
    }

    let title: String
    /// The first is what lies above any heading.
    private(set) var sections: [Section]

    /// Plain text, with white space between blocks. What is appended belongs to the latest section.
    package var text = ByteBuffer()
    /// The same for code blocks, whose words count for less.
    package var code = ByteBuffer()

    /// `url` starts at the site's root, and is percent-encoded.
    package init(url: String, title: String) {
        self.title = Self.shortened(title)
        sections = [Section(heading: "", url: url, start: 0, codeStart: 0)]
    }

    /// `anchor` is percent-encoded, and has no `#`.
    package mutating func startSection(heading: String, anchor: String) {
        let url = anchor.isEmpty || anchor.utf8.count > 2000 ? sections[0].url : sections[0].url + "#" + anchor
        sections.append(
            Section(heading: Self.shortened(heading), url: url, start: text.bytes.count, codeStart: code.bytes.count))
    }

    /// Headings and anchors are repeated in the index, so their length is bounded.
    private static func shortened(_ heading: String) -> String {
        heading.utf8.count > 250 ? String(String.UnicodeScalarView(heading.unicodeScalars.prefix(250))) : heading
    }
}
