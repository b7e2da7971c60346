import DocgenPlatform

/// What stands at an address.
package enum Route: Equatable, Sendable {
    /// With an index into `Site.pages`, as for `markdownCopy` and `alias`.
    case page(Int)
    /// The page as Markdown.
    case markdownCopy(Int)
    /// An old address that redirects to the page.
    case alias(Int)
    /// An old address that another generator's settings redirect, with an index into them.
    case redirect(Int)
    /// A page of another language, which only a link can lead to.
    case otherLanguage
    /// The list of a folder that has no index page, with an index into `Navigation.entries`.
    case folder(Int)
    case copy(Path)
    /// The archive of a page's recipe.
    case download(Int)
    /// A file that the theme needs, such as its style sheet.
    case theme
    case generated(GeneratedFile)

    package var isPage: Bool { if case .page = self { true } else { self == .otherLanguage } }
}

/// The files that are made from the whole site, with their addresses. A site's own file takes the place of one.
package enum GeneratedFile: String, CaseIterable, Sendable {
    case fullText = "llms-full.txt"
    case pageList = "llms.txt"
    case verification = "verification.html"
    case notFound = "404.html"
    case sitemap = "sitemap.xml"
    /// Without it, GitHub Pages drops the names that start with `_` or `.`, and renders the Markdown copies.
    case noJekyll = ".nojekyll"

    /// The ids that links may point to.
    package var anchors: Set<String> {
        self == .verification ? ["levels", "not-checked", "vector-sets", "pages", "translations"] : []
    }
}

extension Address {
    package static func download(named name: String, besidePageAt address: String) -> String {
        following(name + ".zip", from: folder(of: address)) ?? name + ".zip"
    }
}
