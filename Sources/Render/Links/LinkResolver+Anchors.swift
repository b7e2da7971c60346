import DocgenContent
import DocgenDiagnostics
import DocgenMarkdown
import DocgenRouting

extension LinkResolver {
    /// The ids that links may point to.
    func anchors(of page: Page) -> Set<String> {
        var anchors = Set(page.document.headings.lazy.map(\.id))
        anchors.formUnion((site.edition?.borrowedIDs[page.source.path] ?? [:]).values)
        for case .open(.footnote(let number)) in page.document.events {
            anchors.formUnion(["fn:\(number)", "fnref:\(number)"])
        }
        for (html, _) in page.document.rawHTML {
            var isInLink = false
            RawHTML.scan(html) { piece in
                switch piece {
                case .tag(let name): isInLink = name == "a"
                case .attribute("id", let value, _): anchors.insert(value)
                case .attribute("name", let value, _) where isInLink: anchors.insert(value)
                default: break
                }
            }
        }
        return anchors
    }

    /// Whether a link of a page that is not translated leads to a translation that lacks its anchor.
    func isAnchorLost(of reference: Reference, from page: Page, to target: Target) -> Bool {
        guard !reference.anchor.isEmpty, site.isUntranslated(page), case .page(let index) = target.route else {
            return false
        }
        return site.pages[index].locale != nil && !anchors(of: site.pages[index]).contains(reference.anchor)
    }
}
