import DocgenContent
import DocgenDiagnostics
import DocgenLinks
import DocgenMarkdown
import DocgenRouting
import DocgenSettings
import DocgenText

/// The Markdown copy of a page, which is published beside its HTML. It is the page's source, with hidden code and
/// comments removed, placeholders filled and links adjusted.
struct MarkdownCopy {
    typealias Edit = (range: Range<Int>, text: String)

    let page: Page
    let context: SiteContext

    var bytes: [UInt8] {
        let source = page.text.bytes
        var text = ByteBuffer(capacity: source.count + 128)
        if let hero = page.frontMatter.hero {
            text.append(markdown(of: hero))
        } else if !page.hasTopHeading {
            text.append("# \(page.title.escapedForMarkdown)\n\n")
        }
        var position = page.text.range(ofLine: page.firstLine).lowerBound
        while position < source.count, source[position] == .newline { position += 1 }

        // A code block starts before the placeholders in it, which its listing has filled already.
        let edits =
            codeBlockEdits + CommentRemoval(page: page).edits + ValueInsertion(page: page).edits + linkEdits
            + namedLinkEdits
        for edit in edits.sorted(by: { ($0.range.lowerBound, $1.range.count) < ($1.range.lowerBound, $0.range.count) })
        {
            if edit.range.lowerBound >= position {
                text.append(source[position..<edit.range.lowerBound])
                text.append(edit.text)
            }
            // Even where edits overlap, none of the source that one replaces is kept.
            position = max(position, edit.range.upperBound)
        }
        text.append(source[position...])
        if text.bytes.last != .newline { text.append(UInt8.newline) }
        return text.bytes
    }

    private func markdown(of hero: Hero) -> String {
        let moved = Dictionary(page.document.links.compactMap(movedLink)) { first, _ in first }
        func item(_ label: String, to destination: Located?, details: String? = nil) -> String {
            let link = destination.map { "[\(label.escapedForMarkdown)](<\((moved[$0.text] ?? $0.text).asURL)>)" }
            return "- " + (link ?? label.escapedForMarkdown) + (details.map { ": " + $0.escapedForMarkdown } ?? "")
                + "\n"
        }
        let items =
            hero.actions.map { item($0.label, to: $0.destination) }
            + hero.features.map { item($0.title, to: $0.destination, details: $0.details) }
        return "# \((hero.title ?? page.title).escapedForMarkdown)\n\n"
            + (hero.text.map { $0.oneLine.asMarkdownText(startsBlock: true) + "\n\n" } ?? "")
            + (items.isEmpty ? "" : items.joined() + "\n")
    }

    private var codeBlockEdits: [Edit] {
        page.document.fences.enumerated().flatMap { index, fence -> [Edit] in
            let block = CopiedCodeBlock(fence, in: page.text)
            let text =
                page.listings.isShown(index)
                ? block.text(of: page.listings[index], example: context.examples[index, on: page]) : block.remains
            let edit = (page.text.range(ofLines: fence.line..<fence.lastLine + 1), text)
            guard let comment = fence.optionsComment else { return [edit] }
            let margin = String(bytes: page.text.line(comment.lines.lowerBound).prefix { !$0.is("<") })
            let isNeeded = margin.utf8.contains { !$0.isBlank && !$0.is(">") }
            return [(page.text.range(ofLines: Range(comment.lines)), isNeeded ? margin.trimmedEnd + "\n" : ""), edit]
        }
    }

    /// Links to `README.md`, or from the top of the content folder, would miss the Markdown copy that they mean.
    private var linkEdits: [Edit] {
        let moved = Dictionary(page.document.links.compactMap(movedLink)) { first, _ in first }
        guard !moved.isEmpty else { return [] }
        let source = page.text.bytes
        return source.indices.dropLast().compactMap { index in
            guard source[index].is("]"), source[index + 1].is("(") || source[index + 1].is(":") else { return nil }
            let rest = source[(index + 2)...].drop(while: \.isBlank).prefix(1024)
            let destination = rest.prefix { !$0.isWhitespace && !$0.is(")") && !$0.is("]") }
            return moved[String(bytes: destination)].map { (destination.indices, $0) }
        }
    }

    /// A link that has only a name, between angle brackets, gets the text that the page shows for it.
    private var namedLinkEdits: [Edit] {
        guard context.site.catalog != nil else { return [] }
        let source = page.text.bytes
        var position = 0
        return page.document.links.compactMap { link in
            let written = Array("<\(link.destination)>".utf8)
            guard let title = context.links.title(ofNamed: link.destination, from: page), let url = movedLink(link)?.1,
                let start = source.offset(of: written, from: position)
            else { return nil }
            position = start + written.count
            return (start..<position, "[\(title.escapedForMarkdown)](\(url))")
        }
    }

    private func movedLink(_ link: Link) -> (String, String)? {
        guard let reference = context.links.reference(to: link.destination, from: page) else { return nil }
        guard !reference.path.isEmpty else {
            return reference.suffix == link.destination ? nil : (link.destination, reference.suffix)
        }
        let name = Address.name(of: reference.path)
        let isPlain =
            context.site.settings.addresses == .files && !reference.path.hasPrefix("/") && name.hasSuffix(".md")
            && name.lowercased() != "readme.md" && context.site.settings.locales.codes.isEmpty
            && context.site.settings.generator.docusaurus == nil
        guard !isPlain, let target = context.links.target(of: reference.path, from: page) else { return nil }
        var address = target.address
        if target.route.isPage { address = Address.markdownCopy(of: address) }
        let url =
            Address.path(to: context.links.isShared(address) ? "../" + address : address, from: page.address)
            .percentEncoded + reference.suffix
        return url == link.destination ? nil : (link.destination, url)
    }
}
