import DocgenContent
import DocgenDiagnostics
import DocgenPlatform
import DocgenRouting
import DocgenSettings
import DocgenText

/// Finds what a link leads to. Rendering and checking both ask here, so that they cannot disagree.
package final class LinkResolver: Sendable {
    package typealias Target = (address: String, route: Route)

    let site: Site
    let routes: RouteTable
    private let pageAtPath: [String: Int]
    private let sharedAddresses: Set<String>

    package init(site: Site, routes: RouteTable) {
        self.site = site
        self.routes = routes
        pageAtPath = Dictionary(zip(site.pages.map(\.path), 0...)) { first, _ in first }
        sharedAddresses = Set(site.assets.filter(\.isShared).map(\.address))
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
            ?? docusaurusTarget(of: path, from: page) ?? translatedTarget(of: path, from: page)
    }

    /// Docusaurus's links go by its addresses: from the server's root, or from the page's own, which has no final slash.
    private func docusaurusTarget(of path: String, from page: Page) -> Target? {
        guard let docusaurus = site.settings.generator.docusaurus else { return nil }
        var folder = Address.folder(of: page.address)
        if Address.name(of: page.address) == "index.html" { folder = Address.folder(of: folder) }
        let fromTop =
            docusaurus.linkPrefixes.compactMap { (path + "/").removingPrefix($0) }.map { "/" + $0.dropLast() }
            + [docusaurus.pathFromTop(ofAliased: path)].compactMap(\.self)
        // The path of a file may start at the top of the docs.
        return (fromTop + [path] + (Path(path).isMarkdown ? ["/" + path] : [])).lazy.compactMap {
            self.target(of: $0, in: folder) ?? self.impliedTarget(of: $0, in: folder)
        }.first
    }

    /// What a path leads to from where the page's file really lies, or by the name of a translation's file.
    private func translatedTarget(of path: String, from page: Page) -> Target? {
        let locales = site.settings.locales
        let folder =
            page.origin == .file ? Address.folder(of: page.source.path.relative(to: site.settings.content)) : ""
        guard let edition = site.edition, !locales.codes.isEmpty, let written = Address.following(path, from: folder)
        else { return nil }
        let (locale, rest) =
            locales.splitFolder(of: written + "/").map { ($0, String($1.dropLast())) } ?? locales.split(written)
        guard let locale, locale != edition.locale, locale != page.locale ?? locales.original else {
            return target(of: "/" + rest, in: "") ?? impliedTarget(of: "/" + rest, in: "")
        }
        let candidates = [rest, rest + ".md", Address.following("index.md", from: rest) ?? ""]
        return candidates.lazy.compactMap { edition.addresses[locale]?[$0] }.first.map {
            (edition.wayTo(locale, in: locales) + $0, .otherLanguage)
        }
    }

    /// What a path leads to from a folder.
    package func target(of path: String, in folder: String) -> Target? {
        file(at: path, from: folder)
            ?? Address.following(path, from: folder).flatMap { routes[Address.index(of: $0)] }.map(asPage)
    }

    private func file(at path: String, from folder: String) -> Target? {
        guard path.utf8.last?.is("/") != true, let address = Address.following(path, from: folder) else { return nil }
        return pageAtPath[address].map { (site.pages[$0].address, .page($0)) } ?? routes[address].map(asPage)
    }

    /// The loose paths that a dialect accepts: a page with no extension or a final slash, and an image with no folder.
    private func impliedTarget(of path: String, in folder: String) -> Target? {
        if site.settings.dialect == .vitepress {
            return [".md", ".mdx"].lazy.compactMap { self.file(at: path + $0, from: folder) }.first
        }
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
    ///
    /// `address` is where the link is shown, if that is not on its own page.
    package func url(for destination: String, from page: Page, shownAt address: String? = nil) -> String {
        guard let reference = reference(to: destination, from: page) else { return destination.asURL }
        guard !reference.path.isEmpty else { return reference.suffix.asURL }
        guard let target = target(of: reference.path, from: page) else { return destination.asURL }
        return url(of: target.address, from: address ?? page.address)
            + (isAnchorLost(of: reference, from: page, to: target) ? "" : reference.suffix.asURL)
    }

    package func url(of target: String, from address: String) -> String {
        let target = isShared(target) ? "../" + target : target
        return isShownAnywhere(address)
            ? root(from: address) + target.percentEncoded : Address.path(to: target, from: address).percentEncoded
    }

    /// Where one of the other generator's redirects leads, from its own address; nil if it leads nowhere.
    package func url(ofRedirect index: Int, at address: String) -> String? {
        let destination = site.settings.generator.redirects[index].destination
        guard let reference = Reference(destination) else {
            return ["https://", "http://"].contains(where: destination.hasPrefix) ? destination.asURL : nil
        }
        guard let target = target(of: reference.path, in: Address.folder(of: address)), target.address != address else {
            return nil
        }
        return url(of: target.address, from: address) + reference.suffix.asURL
    }

    /// Whether the file is published only with the original language.
    package func isShared(_ address: String) -> Bool { sharedAddresses.contains(address) }

    /// What stands before an address to make it a link from a page: empty, or ending in a slash.
    package func root(from address: String) -> String {
        isShownAnywhere(address) ? basePath : Address.root(from: address)
    }

    /// The site's path on its server, with a slash at each end.
    var basePath: String {
        "/"
            + (site.settings.url?.cut(at: "://")?.after.cut(at: "/")?.after
                ?? site.settings.folderInOutput.percentEncoded)
    }

    /// A server answers any missing address with `404.html`, so its links cannot be relative.
    private func isShownAnywhere(_ address: String) -> Bool { address == GeneratedFile.notFound.rawValue }

}
