import DocgenContent
import DocgenDiagnostics
import DocgenJudging
import DocgenLinks
import DocgenOpenAPI
import DocgenRouting
import DocgenSettings
import DocgenText

/// What every file of one rendering shares.
struct SiteContext: Sendable {
    let site: Site
    let theme: ThemeFiles
    let routes: RouteTable
    let links: LinkResolver
    let examples: JudgedExamples
    let calls: OperationCalls

    init(site: Site, verdicts: [Verdict]) {
        self.site = site
        theme = ThemeFiles(of: site)
        routes = RouteTable(site: site, themeAssets: theme.copiedAssets, themeAddresses: theme.addresses)
        links = LinkResolver(site: site, routes: routes)
        examples = JudgedExamples(site: site, verdicts: verdicts)
        calls = OperationCalls(in: site, examples: examples)
    }

    var entries: [Navigation.Entry] { routes.navigation.entries }

    /// Unlisted pages are left out.
    var pagesInReadingOrder: [Page] { routes.navigation.pagesInReadingOrder.map { site.pages[$0] } }

    /// An address as a full URL if the site has one, and otherwise from the site's root.
    func publicURL(of address: String) -> String {
        let isFolder =
            site.settings.addresses == .folders && site.settings.url != nil && Address.name(of: address) == "index.html"
        return (site.settings.url ?? "")
            + (isFolder ? String(address.dropLast("index.html".count)) : address).percentEncoded
    }

    /// A link from a file to an operation in its service's reference; nil if there is none.
    func url(ofOperation index: Int, of service: String, from address: String) -> String? {
        guard let reference = site.references[service] else { return nil }
        let place = reference.places[index]
        return url(ofPageAt: reference.pages[place.page].path, from: address) + place.anchor.asFragment
    }

    func url(ofPageAt path: String, from address: String) -> String {
        links.url(of: site.settings.addresses.address(ofFile: path) ?? path, from: address)
    }

    /// The address of the file that an entry of a page's `scripts` names.
    func address(ofScript script: Located, in page: Page) -> String? {
        guard let target = links.target(of: script.text, from: page), case .copy = target.route else { return nil }
        return target.address
    }

    func missingScripts(of page: Page) -> [Diagnostic] {
        page.frontMatter.scripts.filter { address(ofScript: $0, in: page) == nil }.map {
            .error(
                .missingFile, "the script '\($0.text)' is not a published file of the site", at: $0.location,
                hint: "put it beside the page, under a name that does not start with _ or .")
        }
    }
}
