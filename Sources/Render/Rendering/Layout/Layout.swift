import DocgenContent
import DocgenDataFormats
import DocgenDiagnostics
import DocgenLinks
import DocgenMarkdown
import DocgenMustache
import DocgenPlatform
import DocgenRouting
import DocgenSettings
import DocgenText

/// Makes the HTML file at one address, by putting its body into `page.html`.
struct Layout {
    let context: SiteContext
    let address: String

    func page(_ index: Int) throws(Diagnostic) -> [UInt8] {
        let page = context.site.pages[index]
        let variables = variables(title: page.title, page: page)
        let body =
            if let reference = ReferenceView(of: page, in: context) { try reference.html(variables: variables) } else {
                try BodyWriter.html(of: page, in: context, variables: variables)
            }
        return try frame(body, variables: variables, page: page, entry: context.routes.navigation.entryOfPage[index])
    }

    func folder(_ entry: Int) throws(Diagnostic) -> [UInt8] {
        let items = context.entries[entry].children.map { index -> Value in
            let child = context.routes.navigation.destination(of: index)
            return [
                "title": .text(context.entries[index].title),
                "url": Value(child.address.map { context.links.url(of: $0, from: address) } ?? child.url),
                "description": Value(child.page.flatMap { context.site.pages[$0].frontMatter.description }),
            ]
        }
        return try generated(.folder, title: context.entries[entry].title, ["items": .list(items)], entry: entry)
    }

    func notFound() throws(Diagnostic) -> [UInt8] {
        try generated(.notFound, title: context.strings["not_found_title"], [:])
    }

    func verification() throws(Diagnostic) -> [UInt8] {
        try generated(.verification, title: context.strings["verification"], VerificationView(context: context).value)
    }

    func redirect(to page: Page) throws(Diagnostic) -> [UInt8] {
        let canonical = context.site.settings.url == nil ? nil : context.site.publicURL(of: page.address)
        return try redirect(to: context.links.url(of: page.address, from: address), page: page, canonical: canonical)
    }

    func redirect(to url: String, page: Page? = nil, canonical: String? = nil) throws(Diagnostic) -> [UInt8] {
        var markup = Markup(theme: context.theme, variables: variables(title: page?.title ?? url, page: page))
        try markup.fill(.redirect, with: ["url": .text(url), "canonical": Value(canonical)])
        return markup.html.bytes
    }

    private func generated(
        _ template: TemplateName, title: String, _ value: Value, entry: Int? = nil
    ) throws(Diagnostic) -> [UInt8] {
        let variables = variables(title: title, page: nil)
        var markup = Markup(theme: context.theme, variables: variables)
        try markup.fill(template, with: value)
        return try frame(markup.html.bytes, variables: variables, page: nil, entry: entry)
    }

    /// What every template can use.
    private func variables(title: String, page: Page?) -> Value {
        let own = page.flatMap { context.site.isUntranslated($0) ? nil : $0.frontMatter.meta["lang"]?.text }
        return [
            "language": Self.value(ofLanguage: own ?? context.sibling.locale),
            "root": .text(context.links.root(from: address)), "title": .text(title),
            "description": Value(page?.frontMatter.description),
            "site": [
                "title": .text(context.site.settings.title), "url": Value(context.site.settings.url),
                "logo": Value(context.site.settings.logo?.percentEncoded),
            ],
            "meta": .object(page?.frontMatter.meta.map { ($0.key, Value($0.value)) } ?? []),
        ]
    }

    private static func value(ofLanguage code: String) -> Value {
        ["code": .text(Locales.tag(of: code)), "direction": Locales.isRightToLeft(code) ? "rtl" : "ltr"]
    }

    private func frame(_ body: [UInt8], variables: Value, page: Page?, entry: Int?) throws(Diagnostic) -> [UInt8] {
        let hasCanonical = context.site.settings.url != nil && address != GeneratedFile.notFound.rawValue
        let icon = ThemeFiles.icons.first { context.routes[$0] != nil } ?? context.site.settings.logo
        let isOwnTitle = (page?.title ?? entry.map { context.entries[$0].title }) != context.site.settings.title
        let isUntranslated = page.map(context.site.isUntranslated) == true
        var footer = Value.null
        if let source = context.site.edition?.footer {
            footer = .bytes(try BodyWriter.html(of: source, shownAt: address, in: context, variables: variables))
        }
        let fields: [Value.Field] = [
            ("count", "{count}"), ("query", "{query}"), ("footer", footer),
            ("is_landing", Value(page?.frontMatter.hero != nil)),
            (
                "untranslated",
                isUntranslated
                    ? Self.value(
                        ofLanguage: page?.frontMatter.meta["lang"]?.text ?? context.site.settings.locales.original)
                    : .null
            ),
            ("content", .bytes(body)), ("has_own_title", Value(isOwnTitle)),
            ("has_heading", Value(page?.hasTopHeading ?? false)),
            ("canonical", hasCanonical ? .text(context.site.publicURL(of: address)) : .null),
            ("icon", Value(icon?.percentEncoded)),
            ("has_custom_css", Value(context.routes[ThemeFiles.customStyles] != nil)),
            ("is_unlisted", Value(page?.frontMatter.isUnlisted == true)),
            ("has_examples", Value(!context.examples.isEmpty)),
            ("is_verification", Value(address == GeneratedFile.verification.rawValue)),
        ]
        let navigation = NavigationView(
            navigation: context.routes.navigation, current: entry, plainItems: context.plainSidebarItems)
        var markup = Markup(theme: context.theme, variables: variables, capacity: body.count + 16_384)
        try markup.fill(
            .page,
            with: .object(
                fields + navigation.fields + SwitcherView(context: context, address: address).fields
                    + (page.map(sourceFields) ?? [])))
        return markup.html.bytes
    }

    /// What only a page with a source has.
    private func sourceFields(of page: Page) -> [Value.Field] {
        let scripts = page.frontMatter.scripts.compactMap { context.address(ofScript: $0, in: page) }
        let outline = page.document.headings.filter { (2...3).contains($0.level) && !$0.id.isEmpty }.map {
            ["title": .text($0.title), "url": .text($0.id.asFragment), "nested": Value($0.level == 3)] as Value
        }
        let editURL = context.site.settings.editURL?.replacing(
            "{path}", with: page.source.path.relative(to: context.site.settings.root).percentEncoded)
        return [
            ("scripts", .list(scripts.map { .text(context.links.url(of: $0, from: address)) })),
            // A reference needs the width for its examples, and lists its operations itself.
            (
                "outline",
                outline.count > 1 && page.origin == .file && page.frontMatter.hero == nil
                    ? ["headings": .list(outline)] : .null
            ),
            ("edit_url", Value(page.origin == .file ? editURL : nil)),
            ("markdown_url", .text(context.links.url(of: Address.markdownCopy(of: address), from: address))),
        ]
    }
}
