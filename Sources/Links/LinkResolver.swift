import DocgenContent
import DocgenRouting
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

    /// What a decoded path in a page leads to. A Markdown file, a folder and an old address all lead to their page.
    package func target(of path: String, from page: Page) -> Target? {
        guard !path.isEmpty else { return routes[page.address] }
        guard let address = Address.following(path, from: Address.folder(of: page.address)) else { return nil }
        let file = path.utf8.last?.is("/") == true ? nil : routes[address] ?? source(at: address)
        guard let target = file ?? routes[Address.index(of: address)] else { return nil }
        switch target.route {
        case .twin(let index), .alias(let index): return (site.pages[index].address, .page(index))
        default: return target
        }
    }

    /// The `href` for a link's destination. One that leads nowhere stays as it is written.
    package func url(for destination: String, from page: Page) -> String {
        guard let reference = Reference(destination), !reference.path.isEmpty,
            let target = target(of: reference.path, from: page)
        else { return destination.asURL }
        return url(of: target.address, from: page.address) + reference.suffix.asURL
    }

    package func url(of target: String, from address: String) -> String {
        isShownAnywhere(address)
            ? root(from: address) + target.percentEncoded : Address.path(to: target, from: address).percentEncoded
    }

    /// What stands before an address to make it a link from a page: empty, or ending in a slash.
    package func root(from address: String) -> String {
        guard isShownAnywhere(address) else { return Address.root(from: address) }
        return "/" + (site.settings.url?.cut(at: "://")?.after.cut(at: "/")?.after ?? "")
    }

    /// A server answers any missing address with `404.html`, so its links cannot be relative.
    private func isShownAnywhere(_ address: String) -> Bool { address == GeneratedFile.notFound.rawValue }

    /// The page whose source has a name other than its twin's, such as `README.md`.
    private func source(at path: String) -> Target? {
        guard let target = Page.address(ofFile: path).flatMap({ routes[$0] }), case .page(let index) = target.route,
            site.pages[index].path == path
        else { return nil }
        return target
    }
}
