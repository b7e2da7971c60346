import DocgenContent
import DocgenDiagnostics
import DocgenLinks
import DocgenMarkdown
import DocgenMustache
import DocgenPlatform
import DocgenRouting
import DocgenSettings
import DocgenText

/// Writes a page's events as HTML: Markdown's own tags as GFM gives them, and the rest through templates.
struct BodyWriter {
    private let page: Page
    /// The page would give a copy for each use.
    private let document: Document
    /// Where the page is shown. A footer is shown on every page.
    private let address: String
    private let context: SiteContext
    private var markup: Markup
    private var events: ArraySlice<Event>
    /// Where the content starts of each open element that a template will wrap.
    private var starts: [Int] = []
    /// The title of each alert and tab that is open, once it is read.
    private var titles: [Value] = []
    /// The tabs so far of each group that is open.
    private var tabGroups: [[Value]] = []
    private var tableHasBody = false
    private var cellTag = ""
    private var footnotes: [Value] = []
    private var referencedFootnotes = Set<Int32>()
    /// Whether each list that is open is one of cards.
    private var listsOfCards: [Bool] = []
    /// Whether nothing of a card has been written yet, and whether its link is open.
    private var isAtStartOfCard = false
    private var isInCardLink = false
    /// Whether the next list explains the numbers in the code above it.
    private var holdsAnnotations = false
    /// Nil once it is offered.
    private var download: Download?

    static func html(of page: Page, shownAt address: String? = nil, in context: SiteContext, variables: Value)
        throws(Diagnostic) -> [UInt8]
    {
        var writer = BodyWriter(page: page, address: address ?? page.address, context: context, variables: variables)
        if let hero = page.frontMatter.hero { try writer.write(hero) }
        var depth = 0
        var paragraphCount = 0
        while let event = writer.events.popFirst() {
            if depth == 0, writer.download != nil, !writer.isIntroduction(event, paragraphCount: &paragraphCount) {
                try writer.offerDownload()
            }
            if case .open = event { depth += 1 } else if case .close = event { depth -= 1 }
            try writer.write(event)
        }
        try writer.offerDownload()
        if !writer.footnotes.isEmpty { try writer.markup.fill(.footnotes, with: ["notes": .list(writer.footnotes)]) }
        return writer.markup.html.bytes
    }

    private init(page: Page, address: String, context: SiteContext, variables: Value) {
        self.page = page
        document = page.document
        self.address = address
        self.context = context
        events = document.events[...]
        download = Download(of: page, in: context)
        markup = Markup(theme: context.theme, variables: variables, capacity: page.text.bytes.count * 2)
    }

    /// The hero takes the heading that the body starts with, and the code, the diagram or the picture that follows.
    private mutating func write(_ hero: Hero) throws(Diagnostic) {
        var heading: Heading?
        if case .open(.heading(let index)) = events.first, document.headings[Int(index)].level == 1 {
            heading = document.headings[Int(index)]
            _ = takeText(upTo: .heading(index))
        }
        let start = markup.end
        if hero.image == nil {
            for _ in 0..<(events.lengthOfLeadingFigure ?? 0) { if let event = events.popFirst() { try write(event) } }
        }
        let figure = markup.take(from: start)
        try markup.fill(
            .hero, with: HeroView(hero: hero, heading: heading, page: page, context: context).value(beside: figure))
    }

    /// The download stands below the top heading and the first paragraph.
    private func isIntroduction(_ event: Event, paragraphCount: inout Int) -> Bool {
        switch event {
        case .open(.heading(let index)): return document.headings[Int(index)].level == 1 && paragraphCount == 0
        case .open(.paragraph):
            paragraphCount += 1
            return paragraphCount == 1
        case .htmlBlock: return paragraphCount == 0
        default: return false
        }
    }

    private mutating func offerDownload() throws(Diagnostic) {
        guard let value = download?.value else { return }
        download = nil
        markup.startLine()
        try markup.fill(.download, with: value)
    }

    private mutating func write(_ event: Event) throws(Diagnostic) {
        switch event {
        case .open(.paragraph), .open(.strong), .open(.link): break
        default: isAtStartOfCard = false
        }
        switch event {
        case .math(let index):
            let formula = document.formulas[Int(index)]
            try markup.fillInline(
                .math,
                with: [
                    "html": Value(context.figures[Figure(formula)]), "typed": .text(formula.written),
                    "is_block": Value(formula.isBlock),
                ])
        case .open(let element): try open(element)
        case .close(let element): try close(element)
        case .text(let span): markup.html.append(escaping: document[span])
        case .code(let span):
            add("<code>")
            markup.html.append(escaping: document[span])
            add("</code>")
        case .inlineHTML(let span, _): markup.html.append(document.withoutComments(span))
        case .htmlBlock(let span, _):
            let html = document.withoutComments(span)
            guard !html.allSatisfy(\.isWhitespace) else { return }
            markup.startLine()
            markup.html.append(html)
            markup.startLine()
        case .indentedCode(let span):
            markup.startLine()
            let code = CodeHTML.highlighting(Array(document[span]), language: "")
            try markup.fill(.listing, with: ListingView.plain(code: code))
        case .fence(let index): try writeCodeBlocks(from: Int(index))
        case .softBreak: add("\n")
        case .lineBreak: add("<br>\n")
        case .rule: addBlock("<hr>\n")
        case .footnoteReference(let number):
            let isFirst = referencedFootnotes.insert(number).inserted
            try markup.fillInline(.footnoteReference, with: ["number": Value(Int(number)), "first": Value(isFirst)])
        }
    }

    private mutating func open(_ element: Element) throws(Diagnostic) {
        switch element {
        case .paragraph(let isTight): if !isTight { addBlock("<p>") }
        case .heading(let index):
            let heading = document.headings[Int(index)]
            addBlock("<h\(heading.level)")
            if !heading.id.isEmpty { markup.append(attribute: "id", heading.id) }
            add(">")
            if let id = context.site.edition?.borrowedIDs[page.source.path]?[Int(index)] {
                add("<span")
                markup.append(attribute: "id", id)
                add("></span>")
            }
        case .quote: addBlock("<blockquote>\n")
        case .table, .footnote:
            markup.startLine()
            starts.append(markup.end)
        case .alert, .disclosure, .tab:
            markup.startLine()
            starts.append(markup.end)
            titles.append(.null)
            // A tab's label becomes a button, which holds only text.
            if element == .tab, events.first == .open(.title) {
                titles[titles.count - 1] = .text(takeText(upTo: .title))
            }
        case .title: starts.append(markup.end)
        case .tabGroup: tabGroups.append([])
        case .row: addBlock("<div class=\"columns\">\n")
        case .column: addBlock("<div>\n")
        case .bulletList, .cards:
            listsOfCards.append(element == .cards)
            addBlock(element == .cards ? "<ul class=\"cards\">\n" : "<ul>\n")
        case .orderedList(let start), .steps(let start):
            listsOfCards.append(false)
            addBlock("<ol")
            if start != 1 { markup.append(attribute: "start", String(start)) }
            if element == .steps(start: start) { markup.append(attribute: "class", "steps") }
            if holdsAnnotations { markup.append(attribute: "class", "annotations") }
            holdsAnnotations = false
            add(">\n")
        case .item:
            add("<li>")
            isAtStartOfCard = listsOfCards.last == true
        case .task(let isDone):
            add("<li>")
            try markup.fillInline(.task, with: ["done": Value(isDone)])
            add(" ")
        case .tableRow(let isHeader):
            add(isHeader ? "<thead>\n<tr>" : tableHasBody ? "<tr>" : "<tbody>\n<tr>")
            tableHasBody = !isHeader
        case .tableCell(let alignment, let isHeader):
            // An empty header would name its column nothing to a screen reader.
            cellTag = isHeader && events.first != .close(element) ? "th" : "td"
            add("<" + cellTag)
            if alignment != .none { markup.append(attribute: "align", alignment.rawValue) }
            add(">")
        case .emphasis: add("<em>")
        case .strong: add("<strong>")
        case .strikethrough: add("<del>")
        case .link(let index):
            openLink(document.links[Int(index)])
        case .image(let index): writeImage(document.links[Int(index)], description: takeText(upTo: element))
        }
    }

    private mutating func close(_ element: Element) throws(Diagnostic) {
        switch element {
        case .paragraph(let isTight): if !isTight { add("</p>\n") }
        case .heading(let index):
            let heading = document.headings[Int(index)]
            if !heading.id.isEmpty { try markup.fillInline(.headingLink, with: ["url": .text(heading.id.asFragment)]) }
            add("</h\(heading.level)>\n")
        case .quote: addBlock("</blockquote>\n")
        case .alert(let kind): try closeAlert(.alert, kind: kind, isOpen: true)
        case .disclosure(let kind, let isOpen): try closeAlert(.disclosure, kind: kind, isOpen: isOpen)
        case .title:
            let title = takeContent()
            titles[titles.count - 1] = title
        case .tab:
            let content = takeContent()
            let number = tabGroups[tabGroups.count - 1].count + 1
            let label =
                if case .text(let text) = titles.removeLast(), !text.isEmpty { text } else {
                    context.strings["numbered_tab", ["number": String(number)]]
                }
            tabGroups[tabGroups.count - 1].append(["label": .text(label), "content": content])
        case .tabGroup: try markup.fill(.tabs, with: ["tabs": .list(tabGroups.removeLast()), "holds_prose": true])
        case .row, .column: addBlock("</div>\n")
        case .table:
            if tableHasBody { add("</tbody>\n") }
            let content = takeContent()
            try markup.fill(.table, with: ["content": content])
        case .footnote(let number):
            let isReferenced = Value(referencedFootnotes.contains(number))
            let content = takeContent()
            footnotes.append(["number": Value(Int(number)), "referenced": isReferenced, "content": content])
        case .bulletList, .cards:
            listsOfCards.removeLast()
            add("</ul>\n")
        case .orderedList, .steps:
            listsOfCards.removeLast()
            add("</ol>\n")
        case .item, .task: add("</li>\n")
        case .tableRow(let isHeader): add(isHeader ? "</tr>\n</thead>\n" : "</tr>\n")
        case .tableCell: add("</" + cellTag + ">")
        case .emphasis: add("</em>")
        case .strong: add("</strong>")
        case .strikethrough: add("</del>")
        case .link:
            add("</a>")
            if isInCardLink { try dropSeparatorOfCard() }
        case .image: break
        }
    }

    private mutating func writeCodeBlocks(from first: Int) throws(Diagnostic) {
        var indices = [first]
        while case .fence(let next) = events.first {
            indices.append(Int(next))
            events.removeFirst()
        }
        markup.startLine()
        var view = ListingView(page: page, context: context)
        if context.site.settings.dialect == .mkdocs, events.first == .open(.orderedList(start: 1)),
            let last = indices.last
        {
            holdsAnnotations = CodeHTML.hasAnnotation(
                page.listings[last].shownText, language: page.listings[last].language)
            view.annotated = holdsAnnotations ? last : nil
        }
        try CodeBlockRun(indices, of: page).write(to: &markup, view: view)
    }

    /// In a plain list, a colon or a dash sets a link apart from its description. A card puts them on two lines.
    private mutating func dropSeparatorOfCard() throws(Diagnostic) {
        isInCardLink = false
        if events.first == .close(.strong) { try write(events.removeFirst()) }
        guard case .text(let span) = events.first,
            let rest = [":", "-", "–", "—", "："].lazy.compactMap(
                String(bytes: document[span].drop(while: \.isBlank)).removingPrefix
            ).first,
            rest.utf8.first.map({ $0.isBlank || !$0.isASCII }) != false
        else { return }
        events.removeFirst()
        markup.html.append(escaping: rest)
    }

    private mutating func closeAlert(_ template: TemplateName, kind: AlertKind, isOpen: Bool) throws(Diagnostic) {
        let content = takeContent()
        let value: Value = [
            "kind": .text(kind.rawValue), kind.rawValue: true, "heading": titles.removeLast(), "open": Value(isOpen),
            "content": content,
        ]
        try markup.fill(template, with: value)
    }

    private mutating func openLink(_ link: Link) {
        add("<a")
        markup.append(attribute: "href", context.links.url(for: link.destination, from: page, shownAt: address))
        if isAtStartOfCard { markup.append(attribute: "class", "card-link") }
        isInCardLink = isAtStartOfCard
        isAtStartOfCard = false
        if !link.title.isEmpty { markup.append(attribute: "title", link.title) }
        add(">")
        // A link that shows only its own destination shows a title instead, if it has one.
        guard let title = context.links.title(ofNamed: link.destination, from: page),
            case .text(let span) = events.first,
            document[span].elementsEqual(link.destination.utf8)
        else { return }
        events.removeFirst()
        markup.html.append(escaping: title)
    }

    private mutating func writeImage(_ link: Link, description: String) {
        for source in context.links.sources(ofImage: link.destination, from: page, shownAt: address) {
            add("<img")
            markup.append(attribute: "src", source.url)
            if !link.title.isEmpty { markup.append(attribute: "title", link.title) }
            if let width = link.width { markup.append(attribute: "width", width) }
            if source.density > 1 { markup.append(attribute: "class", "density-\(source.density)") }
            markup.append(attribute: "alt", description)
            add(">")
        }
    }

    /// Consumes the events up to the end of an element, and gives their text.
    private mutating func takeText(upTo element: Element) -> String {
        var text = ByteBuffer()
        while let event = events.popFirst(), event != .close(element) {
            switch event {
            case .text(let span), .code(let span): text.append(document[span])
            case .inlineHTML(let span, _): text.append(document.withoutComments(span))
            case .math(let index): text.append(document.formulas[Int(index)].written)
            case .softBreak, .lineBreak: text.append(UInt8.space)
            default: break
            }
        }
        return text.string
    }

    private mutating func takeContent() -> Value { markup.take(from: starts.removeLast()) }

    private mutating func add(_ tags: String) { markup.html.append(tags) }

    private mutating func addBlock(_ tags: String) {
        markup.startLine()
        add(tags)
    }
}
