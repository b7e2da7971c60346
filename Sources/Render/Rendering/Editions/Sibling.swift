import DocgenContent
import DocgenRouting
import DocgenSettings

/// One language of one version, as the others need to know it. It is a class because each page would otherwise copy it.
final class Sibling: Sendable {
    let site: Site
    let routes: RouteTable
    let locale: String
    let languageName: String
    /// Whether its version is the one at the top.
    let isCurrent: Bool

    init(site: Site, routes: RouteTable, locale: String, languageName: String, isCurrent: Bool) {
        self.site = site
        self.routes = routes
        self.locale = locale
        self.languageName = languageName
        self.isCurrent = isCurrent
    }

    var version: String? { site.settings.versionName }
    var folder: String { site.settings.folderInOutput }

    /// The same page if it has one there, and otherwise its front page.
    func address(matching address: String) -> String {
        switch routes[address]?.route {
        case .page(let index) where !site.pages[index].frontMatter.isUnlisted: address
        case .alias(let index) where !site.pages[index].frontMatter.isUnlisted: site.pages[index].address
        case .folder, .generated(.verification): address
        default: Address.index(of: "")
        }
    }

    /// Whether what it shows at an address is in its own language.
    func hasOwnPage(at address: String) -> Bool {
        guard case .page(let index) = routes[address]?.route else { return false }
        return !site.isUntranslated(site.pages[index]) && !site.pages[index].frontMatter.isUnlisted
    }
}
