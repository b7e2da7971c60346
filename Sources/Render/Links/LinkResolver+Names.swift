import DocgenContent
import DocgenMarkdown
import DocgenRouting
import DocgenText

// Pages and images that a link finds by name, as in a DocC catalog.
extension LinkResolver {
    /// One of the files that an image is shown with.
    package struct ImageSource {
        package let url: String
        /// How many of its pixels go into one of the page.
        package let density: Int
    }

    /// The text for a link that has only a name: the title of the page or the heading that it leads to.
    package func title(ofNamed destination: String, from page: Page) -> String? {
        guard let reference = namedReference(to: destination, from: page),
            case .page(let index) = target(of: reference.path, from: page)?.route
        else { return nil }
        let target = site.pages[index]
        return target.document.headings.first { $0.id == reference.anchor }?.title ?? target.title
    }

    /// One source, or one for each colour scheme.
    package func sources(ofImage destination: String, from page: Page, shownAt address: String) -> [ImageSource] {
        let images =
            Reference(destination).flatMap { $0.path.contains("/") ? nil : site.catalog?.images(named: $0.path) } ?? []
        guard !images.isEmpty else {
            return [ImageSource(url: url(for: destination, from: page, shownAt: address), density: 1)]
        }
        return images.map { image in
            let scheme = images.count == 1 ? "" : image.isDark ? "#only-dark" : "#only-light"
            return ImageSource(url: url(of: image.address, from: address) + scheme, density: image.density)
        }
    }

    /// Nil unless the link goes by name. A name that no page has becomes the path of one, which is then missing.
    func namedReference(to destination: String, from page: Page) -> Reference? {
        guard let catalog = site.catalog, let (name, written) = Catalog.parts(ofLink: destination) else { return nil }
        let anchor = written.isEmpty ? "" : HeadingIDStyle.docc.id(for: written)
        if let target = catalog.page(named: name) { return Reference(path: "/" + target.path, anchor: anchor) }
        if name.isEmpty { return Reference(path: "", anchor: anchor) }
        let isHeading = written.isEmpty && page.document.headings.contains { $0.id == name }
        return isHeading ? Reference(path: "", anchor: name) : Reference(path: "/\(name).md", anchor: anchor)
    }
}
