import DocgenPlatform
import DocgenText

/// Where a page such as `a/b.md` is published.
package enum AddressStyle: String, Sendable {
    /// At `a/b.html`.
    case files
    /// At `a/b/index.html`.
    case folders

    /// The address of the page at a path of the content folder; nil unless the path names a Markdown file.
    package func address(ofFile path: String) -> String? {
        let file = Path("/") / path
        guard file.isMarkdown else { return nil }
        let folder = String(bytes: path.utf8.dropLast(file.name.utf8.count))
        if file.isIndexPage { return folder + "index.html" }
        // Static hosts look for the "not found" page at exactly `404.html`.
        return folder + file.stem + (self == .files || folder + file.stem == "404" ? ".html" : "/index.html")
    }
}
