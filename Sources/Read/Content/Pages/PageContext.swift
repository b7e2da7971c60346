import DocgenDialects
import DocgenLanguages
import DocgenSettings

/// What reading any page needs to know of its site.
struct PageContext: Sendable {
    let settings: Settings
    let placeholders: Placeholders
    let boundary: Boundary
    let includes = IncludeCache()
    /// The names and aliases of the languages that are on.
    let checkedSpellings: [String]
    /// What the sidebar calls each page, by its path.
    let titles: [String: String]
    /// The pages of the original language, by their `PageName.identity`.
    var originals: [String: Page.Original] = [:]
    /// Whether the pages are rendered, and not only searched for examples.
    let isWholeSite: Bool

    /// Whether docgen can publish the pages. With no `docgen.yml`, another generator does.
    var isPublished: Bool { isWholeSite && settings.file != nil }

    func original(of name: PageName) -> Page.Original? { name.locale == nil ? nil : originals[name.identity] }

    init(_ site: Site) {
        settings = site.settings
        titles = settings.navigation?.titles ?? [:]
        isWholeSite = site.selection == nil
        placeholders = Placeholders(sets: site.vectors, unread: site.unreadVectors)
        boundary = Boundary(settings)
        checkedSpellings = settings.examples.languages.map(settings.examples.language).flatMap(\.spellings)
    }
}
