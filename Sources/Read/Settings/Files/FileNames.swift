import DocgenPlatform
import DocgenText

extension Path {
    package var isMarkdown: Bool { ["md", "markdown", "mdx"].contains(fileExtension) }

    /// Whether a page of this name stands for its folder.
    var isIndexPage: Bool { ["index", "readme"].contains(stem.lowercased()) }
}

extension String {
    /// Whether a file or folder of this name is never published.
    package var isPrivateName: Bool { utf8.first.map { $0.is("_") || $0.is(".") } ?? false }
}
