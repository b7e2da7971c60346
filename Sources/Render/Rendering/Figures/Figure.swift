import DocgenContent
import DocgenDiagnostics
import DocgenDiagrams
import DocgenMarkdown
import DocgenSettings
import DocgenText

/// Math or a diagram that one of the site's `renderers` draws.
package struct Figure: Hashable, Sendable {
    private static let math = "math"

    package let renderer: String
    package let text: String
    /// False for math inside a line.
    package let isBlock: Bool

    init(_ formula: Formula) {
        renderer = Self.math
        text = formula.text
        isBlock = formula.isBlock
    }

    /// Nil for a code block that is shown as code, or that docgen draws itself.
    init?(_ listing: Listing, settings: Settings) {
        guard listing.language == Self.math || settings.renderers[listing.language] != nil, listing.role == .plain,
            listing.options.skip == nil, !listing.options.isHidden, listing.options.save == nil,
            !listing.isDiagram || (try? SequenceDiagram(parsing: listing.code.shownLines)) == nil
        else { return nil }
        renderer = listing.language
        text = String(bytes: listing.shownText)
        isBlock = true
    }

    var isMath: Bool { renderer == Self.math }

    /// Those of a whole site, each with its place, in the order of the pages.
    package static func all(in site: Site) -> [(figure: Figure, location: Location)] {
        site.pages.flatMap { page in
            let formulas = page.document.formulas.map { (Figure($0), page.text.location(line: $0.line)) }
            let blocks = page.listings.compactMap { listing in
                Figure(listing, settings: site.settings).map { ($0, listing.location) }
            }
            return (formulas + blocks).sorted { $0.1 < $1.1 }
        }
    }

    /// Nil unless the site has math, and nothing to draw it with.
    static func note(onMathOf site: Site) -> Diagnostic? {
        guard site.settings.file != nil, site.settings.renderers[math] == nil else { return nil }
        let places = all(in: site).filter(\.figure.isMath).map(\.location)
        return places.first.map {
            .note(
                .mathNotDrawn,
                "math is shown as it was typed, in \(places.count.counting("place")), because 'renderers.math' is not set",
                at: $0,
                hint: "in docgen.yml, set it to a command such as: katex --format mathml ${BLOCK:+--display-mode}")
        }
    }
}
