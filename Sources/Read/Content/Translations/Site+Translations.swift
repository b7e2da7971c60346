import DocgenDiagnostics
import DocgenPlatform
import DocgenSettings

extension Page {
    /// What a translation has in common with the page that it translates.
    package struct Original: Equatable, Sendable {
        package let file: Path
        let path: String
        let address: String
        let heritage: FrontMatter.Heritage

        init(_ page: Page, dialect: Dialect?) {
            file = page.source.path
            path = page.path
            address = page.address
            heritage = page.frontMatter.heritage(order: page.order(in: dialect))
        }
    }
}

/// What the name of a page's file says: its language, and its path without that.
struct PageName {
    /// Nil for the original language.
    let locale: String?
    let path: String
    /// The same for a page and its translations, even if one is `README.md` and another `index.de.mdx`.
    let identity: String

    init(of file: Path, named name: String, settings: Settings) {
        let hasLocales = !settings.locales.codes.isEmpty && file.isInside(settings.content)
        let parts = hasLocales ? settings.locales.split(file.relative(to: settings.content)) : (nil, name)
        locale = parts.0 == settings.locales.original ? nil : parts.0
        path = parts.1
        identity = hasLocales ? AddressStyle.files.address(ofFile: path) ?? path : path
    }
}

extension Site {
    /// Reads the originals, and then their translations. A page that is not published has none that is.
    mutating func readPagesAndTranslations(
        _ files: [FolderWalk.Entry], jobs: Int, known: [Path: Page] = [:], wantedDrafts: Set<Path> = []
    ) {
        var context = PageContext(self)
        guard !settings.locales.codes.isEmpty else {
            return readPages(files, in: context, jobs: jobs, known: known, wantedDrafts: wantedDrafts)
        }
        let byKind = Dictionary(grouping: files) { possibleOriginals(of: $0.path).isEmpty }
        readPages(byKind[true] ?? [], in: context, jobs: jobs, known: known, wantedDrafts: wantedDrafts)
        for page in pages {
            let name = PageName(of: page.source.path, named: page.path, settings: settings)
            context.originals[name.identity] = Page.Original(page, dialect: settings.dialect)
        }
        let translations = withholdingTranslations(
            byKind[false] ?? [], ofAllBut: Set(pages.map(\.source.path)).union(wantedDrafts))
        readPages(translations, in: context, jobs: jobs, known: known, wantedDrafts: wantedDrafts)
    }

    /// Sets aside each file whose original exists and is not published, for whatever reason.
    mutating func withholdingTranslations(_ files: [FolderWalk.Entry], ofAllBut published: Set<Path>) -> [FolderWalk
        .Entry]
    {
        files.filter { file in
            let originals = possibleOriginals(of: file.path)
            guard !published.contains(file.path) || !file.path.isMarkdown,
                !originals.contains(where: published.contains),
                originals.contains(where: \.exists)
            else { return true }
            withheld[file.name] = "its original is not published"
            if file.path.isMarkdown { draftFiles.append(file) }
            return false
        }
    }

    private func possibleOriginals(of file: Path) -> [Path] {
        guard !settings.locales.codes.isEmpty, file.isInside(settings.content) else { return [] }
        return settings.locales.possibleOriginals(of: file.relative(to: settings.content)).map { settings.content / $0 }
    }
}
