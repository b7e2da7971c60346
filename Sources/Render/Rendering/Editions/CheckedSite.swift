import DocgenContent
import DocgenJudging

/// One version of a site, with all that was found out about it before it is rendered.
package struct CheckedSite: Sendable {
    let site: Site
    let verdicts: [Verdict]
    /// The HTML that the site's renderers gave.
    package var figures: [Figure: String] = [:]
    package var revision = Revision()

    package init(_ site: Site, verdicts: [Verdict]) {
        self.site = site
        self.verdicts = verdicts
    }
}

/// Which sources were checked, as far as that is known.
package struct Revision: Sendable {
    package var commit: String?
    /// As in `2020-07-01`.
    package var date: String?
    package var hasUncommittedChanges = false

    package init() {}
}
