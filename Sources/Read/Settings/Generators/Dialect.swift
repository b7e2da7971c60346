/// Another generator whose Markdown docgen reads.
package enum Dialect: String, CaseIterable, Sendable {
    case mkdocs, mdbook, docc, vitepress

    package var title: String {
        switch self {
        case .mkdocs: "MkDocs"
        case .mdbook: "mdBook"
        case .docc: "DocC"
        case .vitepress: "VitePress"
        }
    }
}
