import DocgenContent
import DocgenDiagnostics
import DocgenMarkdown
import DocgenRouting
import DocgenSettings
import DocgenText

// The files that give the whole site to programs: search engines and language models.
extension SiteContext {
    /// Search engines look for one at the top, so that of the original lists the translations too.
    func sitemap() -> [UInt8] {
        let unlisted = Set(site.pages.filter { $0.frontMatter.isUnlisted || site.isUntranslated($0) }.map(\.address))
        let listed = entries.dropFirst(routes.navigation.startsWithFrontPage ? 0 : 1).compactMap(\.address)
        var addresses = (listed + pagesInReadingOrder.map(\.address)).uniqued().filter { !unlisted.contains($0) }
        if routes[GeneratedFile.verification.rawValue]?.route == .generated(.verification) {
            addresses.append(GeneratedFile.verification.rawValue)
        }
        var urls = addresses.map(site.publicURL)
        for other in siblings
        where site.edition?.isOriginal == true && other.version == sibling.version && other.locale != sibling.locale {
            urls += other.routes.navigation.pagesInReadingOrder.map { other.site.pages[$0].address }.filter(
                other.hasOwnPage
            ).map(other.site.publicURL)
        }
        var xml = ByteBuffer()
        xml.append("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n")
        xml.append("<urlset xmlns=\"http://www.sitemaps.org/schemas/sitemap/0.9\">\n")
        for url in urls { xml.append("<url><loc>\(url.escapedForMarkup)</loc></url>\n") }
        xml.append("</urlset>\n")
        return xml.bytes
    }

    /// `llms.txt`: a link to the Markdown of each page.
    func pageList() -> [UInt8] {
        var text = ByteBuffer()
        text.append(introduction + "## Pages\n\n")
        for page in pagesInReadingOrder {
            text.append(
                "- [\(page.title.escapedForMarkdown)](\(site.publicURL(of: Address.markdownCopy(of: page.address))))")
            text.append(page.frontMatter.description.map { ": \($0.escapedForMarkdown)\n" } ?? "\n")
        }
        return text.bytes
    }

    /// `llms-full.txt`: the Markdown of every page, in reading order.
    func fullText() -> [UInt8] {
        var text = ByteBuffer(capacity: site.pages.reduce(0) { $0 + $1.source.bytes.count + 256 })
        text.append(introduction)
        for page in pagesInReadingOrder {
            text.append("---\n\nSource: \(site.publicURL(of: page.address))\n\n")
            text.append(markdownCopy(of: page))
            text.append(UInt8.newline)
        }
        return text.bytes
    }

    private var introduction: String {
        let summary = entries[0].page.flatMap { site.pages[$0].frontMatter.description }
        return "# \(site.settings.title.escapedForMarkdown)\n\n"
            + (summary.map { "> \($0.escapedForMarkdown)\n\n" } ?? "")
    }
}
