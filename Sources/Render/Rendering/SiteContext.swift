import DocgenContent
import DocgenDiagnostics
import DocgenJudging
import DocgenLinks
import DocgenMarkdown
import DocgenMustache
import DocgenOpenAPI
import DocgenPlatform
import DocgenRouting
import DocgenSettings
import DocgenText

/// What the files of one language of one version share.
///
/// It is a class because it is large, and each page passes it on many times.
final class SiteContext: Sendable {
    let site: Site
    let theme: ThemeFiles
    let routes: RouteTable
    let links: LinkResolver
    let examples: JudgedExamples
    let calls: OperationCalls
    let plainSidebarItems: [Value?]

    let figures: [Figure: String]
    let revision: Revision
    /// Those of this language, and of all in the original's.
    let drifts: [Drift]

    let sibling: Sibling
    /// Every language of every version, this one included. They are added once all are planned.
    let plannedSiblings = Locked<[Sibling]>([])
    /// The Markdown copies that only one of their two files has taken so far.
    private let waitingCopies = Locked<[ObjectIdentifier: [UInt8]]>([:])

    init(_ site: Site, of version: CheckedSite, theme: ThemeFiles, examples: JudgedExamples, drifts: [Drift]) {
        self.site = site
        self.theme = theme
        self.examples = examples
        routes = RouteTable(site: site, themeAssets: theme.copiedAssets, themeAddresses: theme.addresses)
        links = LinkResolver(site: site, routes: routes)
        calls = OperationCalls(in: site, examples: examples)
        plainSidebarItems = NavigationView.plainItems(of: routes.navigation)
        figures = version.figures
        revision = version.revision
        let locale = site.edition?.locale ?? site.settings.locales.original
        self.drifts = drifts.filter { site.edition?.isOriginal == true || $0.page.locale == locale }

        sibling = Sibling(
            site: site, routes: routes, locale: locale,
            languageName: site.settings.locales.translations.isEmpty ? locale : theme.name(ofLanguage: locale),
            isCurrent: version.site.settings.folderInOutput.isEmpty)
    }

    var strings: Strings { theme.strings }
    var siblings: [Sibling] { plannedSiblings.withLock { $0 } }

    /// It is published beside the page, and again in the file of all pages.
    func markdownCopy(of page: Page) -> [UInt8] {
        if let made = waitingCopies.withLock({ $0.removeValue(forKey: ObjectIdentifier(page)) }) { return made }
        let bytes = MarkdownCopy(page: page, context: self).bytes
        waitingCopies.withLock { $0[ObjectIdentifier(page)] = bytes }
        return bytes
    }

    /// A link to a page that may be of another language.
    func url(of page: Page, from address: String) -> String {
        if case .page(let index) = routes[page.address]?.route, site.pages[index] === page {
            return links.url(of: page.address, from: address)
        }
        let locales = site.settings.locales
        return links.url(
            of: (site.edition?.wayTo(page.locale ?? locales.original, in: locales) ?? "") + page.address, from: address)
    }

    var entries: [Navigation.Entry] { routes.navigation.entries }

    /// Unlisted pages are left out.
    var pagesInReadingOrder: [Page] { routes.navigation.pagesInReadingOrder.map { site.pages[$0] } }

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

extension Site {
    /// An address as a full URL if the site has one, and otherwise from the site's root.
    func publicURL(of address: String) -> String {
        let isFolder =
            settings.addresses == .folders && settings.url != nil && Address.name(of: address) == "index.html"
        return (settings.url ?? "")
            + (isFolder ? String(address.dropLast("index.html".count)) : address).percentEncoded
    }
}
