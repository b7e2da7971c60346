import DocgenChecks
import DocgenContent
import DocgenDiagnostics
import DocgenLanguages
import DocgenPlatform
import DocgenSettings

/// The first stage of verification: the examples that some pages contain.
package struct CollectedExamples: Sendable {
    /// In the order of their paths and lines.
    package private(set) var examples: [Example] = []
    package private(set) var staleCopies: [StaleCopy] = []

    package private(set) var preludes: [String: Example] = [:]
    private let settings: ExampleSettings
    /// The languages into which each page is translated.
    private var translations: [Path: Set<String>] = [:]

    package init(from site: Site) {
        settings = site.settings.examples
        for page in site.pages {
            if let file = page.original?.file, let locale = page.locale {
                translations[file, default: []].insert(locale)
            }
        }
        for page in site.pages {
            for index in page.listings.indices {
                collect(listingAt: index, of: page, project: site.projects[page.source.path])
            }
        }
        for (name, listing) in site.preludes {
            preludes[name] = Example(
                id: ExampleID(file: listing.location.file, index: 0), location: listing.location,
                language: settings.language(spelled: name), options: listing.options, code: listing.code)
            preludes[name]?.isPrelude = true
        }
        examples.sort { ($0.id.file, $0.position) < ($1.id.file, $1.position) }
    }

    private mutating func collect(listingAt index: Int, of page: Page, project: Project?) {
        let listing = page.listings[index]
        let id = listing.role == .example ? ExampleID(file: page.source.path, index: index) : nil
        if let lines = listing.freshCopy {
            let correction = Correction(fence: listing.location, lines: lines)
            staleCopies.append(StaleCopy(example: id, fileName: listing.options.file ?? "", correction: correction))
        }
        guard let id else { return }
        var example = Example(
            id: id, location: listing.location,
            language: listing.isMistake ? .diff : settings.language(spelled: listing.language),
            options: listing.options,
            code: listing.code)
        example.position = listing.position
        example.locale = page.locale
        example.replacedIn = translations[page.source.path] ?? []
        example.output = listing.outputIndex.map { Example.ShownOutput(page.listings[$0]) }
        example.isResponse = listing.outputKind == .response
        example.docComment = listing.docComment
        example.isUnlabelled = listing.isUnlabelled
        example.isFenced = listing.isFenced
        example.isFaulty = listing.isFaulty
        example.project = project
        example.tab = listing.firstTab.map {
            Check.Tab(
                first: ExampleID(file: id.file, index: $0), label: listing.options.tab ?? listing.titleOfTab,
                varies: page.listings[$0].options.varies)
        }
        if listing.options.save != nil {
            example.runsByItself = listing.runsByItself
            if let version = example.savedVersion, listing.changesFile {
                example.code = version.code
                example.language = settings.language(spelled: version.language)
            }
            if example.savedVersion == nil { example.isFaulty = true }
        }
        examples.append(example)
    }
}
