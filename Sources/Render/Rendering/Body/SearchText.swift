import DocgenContent
import DocgenMarkdown
import DocgenPlatform
import DocgenRouting
import DocgenSearch
import DocgenSettings
import DocgenText

extension SearchPage {
    /// Collects the text that a reader sees on a page, section by section.
    init(_ page: Page, settings: Settings) {
        self.init(url: page.address.percentEncoded, title: page.title)
        let document = page.document
        var isInHeading = false
        text.bytes.reserveCapacity(document.text.count)
        if let hero = page.frontMatter.hero {
            let texts = [hero.name, hero.title, hero.text] + hero.features.flatMap { [$0.title, $0.details] }
            for case let part? in texts { text.append(part + " ") }
        }
        for event in document.events {
            switch event {
            case .open(.heading(let index)):
                isInHeading = true
                let heading = document.headings[Int(index)]
                guard index > 0 || heading.title != page.title else { continue }
                startSection(heading: heading.title, anchor: heading.id.percentEncoded)
            case .close(.heading): isInHeading = false
            case .text(let span), .code(let span):
                if !isInHeading { text.append(document[span]) }
            case .math(let index): code.append(document.formulas[Int(index)].text + " ")
            case .indentedCode(let span): code.append(document[span])
            case .htmlBlock(let span, _):
                RawHTML.scan(document[span]) {
                    if case .text(let raw) = $0 { text.append(RawHTML.unescaped(raw) + " ") }
                }
            case .inlineHTML(let span, _) where document.isLineBreak(span): text.append(UInt8.space)
            case .fence(let index)
            where page.listings.isShown(Int(index))
                && Figure(page.listings[Int(index)], settings: settings)?.isMath != false:
                append(page.listings[Int(index)])
            case .softBreak, .lineBreak, .close(.paragraph), .close(.title), .close(.tableCell):
                text.append(UInt8.space)
            default: break
            }
        }
    }

    private mutating func append(_ listing: Listing) {
        text.append(UInt8.space)
        if let label = listing.options.tab { code.append(label + " ") }
        if let title = listing.options.title { code.append(title + " ") }
        // A diagram's source is not what a reader sees, but for the labels after its colons.
        let lines = listing.publishedLines
        for line in listing.isDiagram ? lines.compactMap({ $0.cut(at: ":")?.after }) : lines {
            code.append(line)
            code.append(UInt8.newline)
        }
    }
}
