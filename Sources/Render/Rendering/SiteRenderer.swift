import DocgenContent
import DocgenDiagnostics
import DocgenLinks
import DocgenPlatform
import DocgenRouting
import DocgenSettings
import DocgenText

/// Turns the versions of a site into files, in each of their languages. Making one only plans them; each file is
/// rendered when it is asked for.
package struct SiteRenderer: Sendable {
    private static let themeReferences = ThemeFiles.icons + [ThemeFiles.customStyles]

    /// What is wrong with the templates, the addresses, the scripts and the diagrams, and which files are left out.
    package private(set) var diagnostics: [Diagnostic] = []
    /// The pages that authors wrote, without those that docgen adds.
    package let pageCount: Int
    private var editions: [EditionRenderer] = []

    /// The first version is published at the top.
    package init(_ versions: [CheckedSite], jobs: Int = 1) {
        pageCount = versions.reduce(0) { $0 + $1.site.pages.count }
        let contexts = versions.flatMap { plan($0, jobs: jobs) }
        let siblings = contexts.map(\.sibling)
        editions = contexts.map { context in
            context.plannedSiblings.withLock { $0 = siblings }
            return EditionRenderer(context)
        }
        diagnostics = (diagnostics + editions.flatMap(\.diagnostics) + clashes).uniqued()
    }

    package var hasUnlistedPages: Bool {
        editions.contains { $0.context.site.pages.contains(where: \.frontMatter.isUnlisted) }
    }

    package func checkLinks(jobs: Int) -> [Diagnostic] {
        editions.flatMap { LinkChecker.check(with: $0.context.links, jobs: jobs) }
            .uniqued()
    }

    /// Hands over every file, from several threads and in no fixed order, and returns the faults found only now.
    package func renderAll(jobs: Int, into receive: @escaping @Sendable (OutputFile) -> Void) -> [Diagnostic] {
        let faults = editions.flatMap { edition in
            edition.renderAll(jobs: jobs) { receive($0.moved(below: edition.context.sibling.folder)) }
        }
        var seen = Set(diagnostics)
        return faults.filter { seen.insert($0).inserted }
    }

    /// One file; nil if nothing stands at the address, or if its template is at fault.
    package func file(at address: String) -> OutputFile? {
        editions.lazy.compactMap { edition in
            let folder = edition.context.sibling.folder
            return address.removingPrefix(folder).flatMap(edition.file)?.moved(below: folder)
        }.first
    }

    private mutating func plan(_ version: CheckedSite, jobs: Int) -> [SiteContext] {
        let settings = version.site.settings
        let examples = JudgedExamples(site: version.site, verdicts: version.verdicts)
        let drifts = Drift.all(in: version.site, jobs: jobs)
        diagnostics +=
            drifts.map { $0.note(from: settings.root) } + [Figure.note(onMathOf: version.site)].compactMap(\.self)
        let (site, notes) = version.site.withoutSecrets(jobs: jobs)
        let theme = ThemeFiles(of: site)
        diagnostics += notes + theme.diagnostics
        var contexts: [SiteContext] = []
        for locale in [settings.locales.original] + settings.locales.translations {
            let translated = theme.translated(into: locale)
            let edition = site.edition(in: locale, phrases: translated.strings.phrases)
            var selection = FileSelection(of: edition, themeReferences: Self.themeReferences, jobs: jobs)
            if let original = contexts.first {
                selection.shareFiles(with: original.site, themeReferences: Self.themeReferences)
            } else {
                diagnostics += selection.diagnostics
            }

            contexts.append(
                SiteContext(selection.site, of: version, theme: translated, examples: examples, drifts: drifts))
        }
        return contexts
    }

    /// A language or a version is published in a folder where the site may have files of its own.
    private var clashes: [Diagnostic] {
        editions.flatMap { inner in
            editions.compactMap { outer -> Diagnostic? in
                let folder = inner.context.sibling.folder
                guard let below = folder.removingPrefix(outer.context.sibling.folder), !below.isEmpty else {
                    return nil
                }
                let routes = outer.context.routes
                let name = String(below.dropLast())
                let taken =
                    routes[name] != nil
                    ? name
                    : routes.hasFolder(name) ? inner.addresses.map { below + $0 }.first { routes[$0] != nil } : nil
                return taken.map {
                    .error(
                        .addressClash,
                        "two sources for '\(outer.context.sibling.folder + $0)': '\(folder)' is the folder of a version or a language",
                        at: outer.context.site.settings.file.map { Location($0) },
                        hint: "rename that version, or the site's own folder or page")
                }
            }
        }
    }
}

extension OutputFile {
    fileprivate func moved(below folder: String) -> OutputFile {
        folder.isEmpty ? self : OutputFile(address: folder + address, content: content, isMarker: isMarker)
    }
}
