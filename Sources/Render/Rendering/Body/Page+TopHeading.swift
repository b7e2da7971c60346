import DocgenContent
import DocgenMarkdown
import DocgenSettings

extension Page {
    /// Whether the body brings its own top heading, so that the title need not be put above it.
    var hasTopHeading: Bool {
        if frontMatter.hero != nil || document.headings.contains(where: { $0.level == 1 }) { return true }
        var isFound = false
        for (html, _) in document.rawHTML { RawHTML.scan(html) { if case .tag("h1") = $0 { isFound = true } } }
        return isFound
    }
}
