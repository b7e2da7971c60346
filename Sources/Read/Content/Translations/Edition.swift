import DocgenDiagnostics
import DocgenMarkdown
import DocgenPlatform
import DocgenSettings
import DocgenText

/// What a site knows once it is narrowed to one language.
package struct Edition: Sendable {
    package let locale: String
    package let isOriginal: Bool
    /// The translations of some titles.
    package let phrases: [String: String]
    package let footer: Page?
    /// The addresses of the pages that each language has of its own, by their paths.
    package let addresses: [String: [String: String]]

    /// For each translation, the ids that the original has for its headings, so that links to those work here too.
    package fileprivate(set) var borrowedIDs: [Path: [Int: String]] = [:]

    /// What stands before an address of another language, to make it one from the top of this.
    package func wayTo(_ other: String, in locales: Locales) -> String {
        (isOriginal ? "" : "../") + (other == locales.original ? "" : other + "/")
    }
}

extension Site {
    /// Only a picture is taken for a translation by its name. `app.es.js` is no Spanish script.
    private static let pictureExtensions: Set = [
        "png", "jpg", "jpeg", "gif", "webp", "avif", "svg", "pdf", "mp4", "webm",
    ]

    /// The site as the readers of one language see it, with addresses from the top of that language's folder.
    ///
    /// It has the original of each page that is not translated.
    package func edition(in locale: String, phrases: [String: String]) -> Site {
        let isOriginal = locale == settings.locales.original
        var site = self
        let byLocale =
            settings.locales.translations.isEmpty
            ? [:] : Dictionary(grouping: pages) { $0.locale ?? settings.locales.original }
        site.edition = Edition(
            locale: locale, isOriginal: isOriginal,
            phrases: phrases.merging(settings.generator.translatedTitles[locale] ?? [:]) { own, _ in own },
            footer: footers[locale] ?? footers[settings.locales.original],
            addresses: byLocale.mapValues { Dictionary($0.map { ($0.path, $0.address) }) { first, _ in first } })
        site.settings.title = site.translated(settings.title) ?? settings.title
        guard !settings.locales.codes.isEmpty else { return site }

        let own = Dictionary(grouping: pages.filter { $0.locale == locale }, by: \.original?.file)
        site.pages = pages.filter { $0.locale == nil }.flatMap { own[$0.source.path] ?? [$0] } + (own[nil] ?? [])
        site.assets = assets(in: locale)
        for original in pages {
            for page in own[original.source.path] ?? [] {
                site.edition?.borrowedIDs[page.source.path] = Self.ids(of: original, lackingIn: page)
            }
        }
        if !isOriginal { site.settings.publish(below: locale) }
        if catalog != nil { site.catalog = Catalog(pages: site.pages, assets: site.assets) }
        return site
    }

    /// A title of the settings or of a folder in the edition's language; nil if it has no translation.
    package func translated(_ title: String) -> String? { edition?.phrases[title] }

    /// Whether the page is shown in another language than the edition's, for lack of a translation.
    package func isUntranslated(_ page: Page) -> Bool { page.locale == nil && edition?.isOriginal == false }

    package mutating func shareAssets(where isShared: (Asset) -> Bool) {
        for index in assets.indices { assets[index].isShared = isShared(assets[index]) }
    }

    /// Headings correspond only if both pages have the same outline.
    private static func ids(of original: Page, lackingIn page: Page) -> [Int: String] {
        let own = page.document.headings
        guard original.document.headings.map(\.level) == own.map(\.level) else { return [:] }
        let taken = Set(own.map(\.id))
        return Dictionary(
            uniqueKeysWithValues: zip(0..., original.document.headings.map(\.id)).filter { !taken.contains($1) })
    }

    /// A file in a language's folder, or a picture such as `menu.de.png`, takes the place of the original.
    private func assets(in locale: String) -> [Asset] {
        let locales = settings.locales
        var general: [Asset] = []
        var ofOriginal: [Asset] = []
        var own: [Asset] = []
        for asset in assets {
            var moved = asset
            let (code, address) = locales.split(asset.address)
            let isInFolder = locales.splitFolder(of: asset.address) != nil
            let isPicture = code != nil && !isInFolder && Self.pictureExtensions.contains(asset.file.fileExtension)
            if !isInFolder { general.append(asset) }
            if isPicture, !asset.isStatic { general[general.count - 1].restriction = asset.restriction ?? .translation }
            guard isInFolder || isPicture else { continue }
            moved.address = address
            if code == locale { own.append(moved) } else if code == locales.original { ofOriginal.append(moved) }
        }
        let restrictions = Dictionary(
            (general + ofOriginal).compactMap { asset in asset.restriction.map { (asset.address, $0) } }
        ) { $1 }
        for index in own.indices { own[index].restriction = own[index].restriction ?? restrictions[own[index].address] }
        let replaced = Set((own + ofOriginal).map(\.address))
        return general.filter { !replaced.contains($0.address) } + (own + ofOriginal).uniqued(on: \.address)
    }
}
