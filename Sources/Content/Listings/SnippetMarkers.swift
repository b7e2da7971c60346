import DocgenLanguages
import DocgenText

/// What the `snippet.` comments of some code hide and name, as in SwiftPM's snippets.
struct SnippetMarkers {
    private(set) var visibilities: [Code.Visibility] = []
    private(set) var regions: [String] = []

    /// With a `region`, every line outside it is hidden.
    init(_ lines: [String], language: Language, region: String?) {
        let commentStarts = language.commentStarts
        var isHiding = false
        var current: String?
        for line in lines {
            guard let name = Self.marker(in: line, after: commentStarts) else {
                visibilities.append(isHiding || (region != nil && current != region) ? .hidden : .shown)
                continue
            }
            visibilities.append(.marker)
            switch name.lowercased() {
            case "hide": isHiding = true
            case "show": isHiding = false
            case "end": current = nil
            default:
                current = name
                regions.append(name)
            }
        }
    }

    private static func marker(in line: String, after commentStarts: [String]) -> String? {
        guard line.contains("snippet."), let comment = commentStarts.lazy.compactMap(line.trimmed.removingPrefix).first,
            let name = comment.trimmed.removingPrefix("snippet."), !name.isEmpty,
            name.utf8.allSatisfy({ $0.isWordPart || $0.is("-") })
        else { return nil }
        return name
    }
}
