import DocgenLanguages
import DocgenText

/// What the `snippet.` comments of some code hide and name, as in SwiftPM's snippets.
struct SnippetMarkers {
    /// Where the code comes from, which decides what a marker can mean.
    enum Origin {
        /// With a `region`, every line outside it is hidden.
        case file(region: String?)
        /// The page itself. A region's marker is text unless the language is one that docgen reads.
        case page(takesRegions: Bool)
        /// Markdown on the page, which may document the markers. Only its own comments count, outside its code blocks.
        case markdown(fencedLines: Set<Int>)
    }

    private static let commentEnds = ["/*": "*/", "{/*": "*/}", "<!--": "-->", "(*": "*)", "{-": "-}", "{#": "#}"]

    private(set) var visibilities: [Code.Visibility] = []
    /// For each region, the indexes of the lines from its first marker to its last line, and of the `snippet.hide` that is
    /// in force at its start.
    private(set) var regions: [String: (lines: ClosedRange<Int>, hide: Int?)] = [:]
    /// The index of the first `snippet.hide`.
    private(set) var firstHide: Int?
    /// The index of the first line which suggests that lines are meant to be hidden, although they are not.
    private(set) var nearMiss: Int?

    init(_ lines: [String], language: Language, origin: Origin) {
        var commentStarts = language.commentStarts.isEmpty ? Language.usualCommentStarts : language.commentStarts
        var region: String?
        var takesRegions = false
        var isOnPage = true
        var textLines: Set<Int> = []
        switch origin {
        case .file(let wanted):
            region = wanted
            takesRegions = !language.commentStarts.isEmpty
            isOnPage = false
        case .page(let takes): takesRegions = takes && !language.commentStarts.isEmpty
        case .markdown(let fencedLines):
            commentStarts = ["<!--"]
            textLines = fencedLines.union(lines.indices.filter { !lines[$0].trimmed.hasPrefix("<!--") })
        }
        var hide: Int?
        var current: String?
        for (index, line) in lines.enumerated() {
            var visibility: Code.Visibility = hide != nil || (region != nil && current != region) ? .hidden : .shown
            defer {
                visibilities.append(visibility)
                if let current {
                    let known = regions[current] ?? (index...index, hide)
                    regions[current] = (known.lines.lowerBound...index, known.hide)
                }
            }
            guard line.contains("nippet") || line.contains("NIPPET"), !textLines.contains(index) else { continue }
            let name = Self.marker(in: line, after: commentStarts)
            let isShown = visibility == .shown
            switch name?.lowercased() {
            case "hide":
                hide = index
                firstHide = firstHide ?? index
            case "show":
                // The marker that it answers is missing or misspelled.
                if isOnPage, firstHide == nil, index > 0 { nearMiss = nearMiss ?? index }
                hide = nil
            case "end" where takesRegions: current = nil
            default:
                if isShown, isOnPage || name == nil, Self.resemblesHide(line) { nearMiss = nearMiss ?? index }
                guard takesRegions, let name else { continue }
                current = name

            }
            visibility = .marker
        }
    }

    private static func marker(in line: String, after commentStarts: [String]) -> String? {
        commentStarts.lazy
            .compactMap { line.trimmed.enclosed(by: $0, commentEnds[$0] ?? "")?.trimmed.removingPrefix("snippet.") }
            .first(where: \.isName)
    }

    /// Such as `# snippet.hide: setup`, `## Snippet-hide` or `a = 1 # snippet.hide`, but no string and no call.
    private static func resemblesHide(_ line: String) -> Bool {
        var before = ""
        var rest = line.lowercased().trimmed
        while let (skipped, after) = rest.cut(at: "snippet") {
            before += skipped
            let word = String(bytes: after.utf8.drop { ".:-_ ".utf8.contains($0) })
            if word.hasPrefix("hid"), word != after {
                let tail = word.utf8.drop(while: \.isWordPart)
                let isQuote = { (byte: UInt8) in "\"'`".utf8.contains(byte) }
                guard tail.first?.is("(") != true else { return false }
                if before.isEmpty { return tail.isEmpty }
                if !before.utf8.contains(where: { $0.isWordPart || isQuote($0) }) {
                    return !after.hasPrefix(" ") || !tail.contains(where: \.isWordPart)
                }
                return !tail.contains { $0.isWordPart || isQuote($0) }
                    && Language.usualCommentStarts.contains { before.trimmedEnd.hasSuffix(" " + $0) }
            }
            before += "snippet"
            rest = after
            // Each round copies the rest of the line.
            if before.utf8.count > 1000 { break }
        }
        return false
    }
}
