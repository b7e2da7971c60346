import DocgenContent
import DocgenPlatform
import DocgenRouting
import DocgenSettings
import DocgenText

/// Finds what a link leads to. Rendering and checking both ask here, so that they cannot disagree.
package struct LinkResolver: Sendable {
    package typealias Target = (address: String, route: Route)

    let site: Site
    let routes: RouteTable

    package init(site: Site, routes: RouteTable) {
        self.site = site
        self.routes = routes
    }

    /// A link's destination in its parts; nil if it is on another site.
    package func reference(to destination: String, from page: Page) -> Reference? {
        namedReference(to: destination, from: page) ?? Reference(destination)
    }

    /// What a decoded path in a page leads to. A Markdown file, a folder and an old address all lead to their page.
    package func target(of path: String, from page: Page) -> Target? {
        guard !path.isEmpty else { return routes[page.address] }
        let written = Address.folder(of: page.path)
        let published = Address.folder(of: page.address)
        var target = file(at: path, from: written)
        // With folder addresses, authors also write links as the browser follows them, such as `../other/`.
        if target == nil, written != published, !Path(path, from: Path("/")).isMarkdown {
            target = self.target(of: path, in: published)
        }
        return target ?? self.target(of: path, in: written) ?? impliedTarget(of: path, in: written)
    }

    /// What a path leads to from a folder.
    func target(of path: String, in folder: String) -> Target? {
        file(at: path, from: folder)
            ?? Address.following(path, from: folder).flatMap { routes[Address.index(of: $0)] }.map(asPage)
    }

    private func file(at path: String, from folder: String) -> Target? {
        guard path.utf8.last?.is("/") != true, let address = Address.following(path, from: folder) else { return nil }
        return (routes[address] ?? source(at: address)).map(asPage)
    }

    /// The loose paths that a dialect accepts: a page with no extension or a final slash, and an image with no folder.
    private func impliedTarget(of path: String, in folder: String) -> Target? {
        if site.settings.dialect == .vitepress { return file(at: path + ".md", from: folder) }
        if site.settings.dialect == .mkdocs, path.hasSuffix(".md/") {
            return file(at: String(path.dropLast()), from: folder)
        }
        return site.catalog?.images(named: path).first.flatMap { routes[$0.address] }
    }

    private func asPage(_ target: Target) -> Target {
        switch target.route {
        case .markdownCopy(let index), .alias(let index): (site.pages[index].address, .page(index))
        default: target
        }
    }

    /// The `href` for a link's destination. One that leads nowhere stays as it is written.
    package func url(for destination: String, from page: Page) -> String {
        guard let reference = reference(to: destination, from: page) else { return destination.asURL }
        guard !reference.path.isEmpty else { return reference.suffix.asURL }
        guard let target = target(of: reference.path, from: page) else { return destination.asURL }
        return url(of: target.address, from: page.address) + reference.suffix.asURL
    }

    package func url(of target: String, from address: String) -> String {
        isShownAnywhere(address)
            ? root(from: address) + target.percentEncoded : Address.path(to: target, from: address).percentEncoded
    }

    /// What stands before an address to make it a link from a page: empty, or ending in a slash.
    package func root(from address: String) -> String {
        isShownAnywhere(address) ? basePath : Address.root(from: address)
    }

    /// The site's path on its server, with a slash at each end.
    var basePath: String { "/" + (site.settings.url?.cut(at: "://")?.after.cut(at: "/")?.after ?? "") }

    /// A server answers any missing address with `404.html`, so its links cannot be relative.
    private func isShownAnywhere(_ address: String) -> Bool { address == GeneratedFile.notFound.rawValue }

    /// The page whose source has a name other than its Markdown copy's, such as `README.md`.
    private func source(at path: String) -> Target? {
        guard let target = site.settings.addresses.address(ofFile: path).flatMap({ routes[$0] }),
            case .page(let index) = target.route,
            site.pages[index].path == path
        else { return nil }
        return target
    }
}
