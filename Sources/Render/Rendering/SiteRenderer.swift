import DocgenContent
import DocgenDiagnostics
import DocgenJudging
import DocgenLinks
import DocgenPlatform
import DocgenRouting
import DocgenSearch
import DocgenSettings

/// Turns a site and its verdicts into files. Making one only plans them; each is rendered when it is asked for.
package struct SiteRenderer: Sendable {
    /// What is wrong with the templates, the addresses, the scripts and the diagrams, and which files are left out.
    package let diagnostics: [Diagnostic]

    private let context: SiteContext
    private let searchFiles = Once<[String: [UInt8]], Never>()

    package init(site: Site, verdicts: [Verdict], jobs: Int = 1) {
        let selection = FileSelection(
            of: site, themeReferences: ThemeFiles.icons + [ThemeFiles.customStyles], jobs: jobs)
        let context = SiteContext(site: selection.site, verdicts: verdicts)
        self.context = context
        diagnostics =
            selection.diagnostics + context.theme.diagnostics + Self.tryTemplates(in: context)
            + context.routes.diagnostics
            + site.pages.flatMap { context.missingScripts(of: $0) + $0.listings.compactMap(\.diagramWarning) }
    }

    /// The pages that authors wrote, without those that docgen adds.
    package var pageCount: Int { context.site.pages.count }

    package func checkLinks(jobs: Int) -> [Diagnostic] { LinkChecker.check(with: context.links, jobs: jobs) }

    /// Hands over every file, from several threads and in no fixed order, and returns the faults found only now.
    package func renderAll(jobs: Int, into receive: @escaping @Sendable (OutputFile) -> Void) -> [Diagnostic] {
        let faults = context.routes.entries.parallelMap(jobs: jobs) { address, route -> Diagnostic? in
            do throws(Diagnostic) {
                if let content = try content(of: route, at: address) {
                    receive(OutputFile(address: address, content: content, isMarker: route == .generated(.noJekyll)))
                }
                return nil
            } catch {
                return error
            }
        }
        let clashes = Locked<[Diagnostic]>([])
        writeSearchIndex(jobs: jobs) { address, bytes in
            guard case .copy(let file) = context.routes[address]?.route else {
                return receive(OutputFile(address: address, content: .bytes(bytes)))
            }
            let clash = Diagnostic.error(
                .addressClash, "'\(address)' is a file of the search index", at: Location(file), hint: "rename it")
            clashes.withLock { $0.append(clash) }
        }
        var seen = Set(diagnostics)
        return faults.compactMap { $0 }.filter { seen.insert($0).inserted }
            + clashes.withLock { $0.sorted { $0.message < $1.message } }
    }

    /// One file; nil if nothing stands at the address, or if its template is at fault.
    package func file(at address: String) -> OutputFile? {
        if let (address, route) = context.routes[address], let content = try? content(of: route, at: address) {
            return OutputFile(address: address, content: content)
        }
        guard Address.folder(of: address) == Address.folder(of: ThemeFiles.searchIndex) else { return nil }
        let files = searchFiles.value {
            let written = Locked<[String: [UInt8]]>([:])
            writeSearchIndex(jobs: Worker.coreCount) { address, bytes in written.withLock { $0[address] = bytes } }
            return written.withLock { $0 }
        }
        return files[address].map { OutputFile(address: address, content: .bytes($0)) }
    }

    /// Some faults, such as a partial that includes itself, show only when a template is filled.
    private static func tryTemplates(in context: SiteContext) -> [Diagnostic] {
        guard !context.site.templates.isEmpty else { return [] }
        do {
            _ = try Layout(context: context, address: "index.html").folder(0)
            return []
        } catch {
            return [error]
        }
    }

    /// Nil for the search index, whose files are written together.
    private func content(of route: Route, at address: String) throws(Diagnostic) -> OutputFile.Content? {
        let layout = Layout(context: context, address: address)
        return switch route {
        case .copy(let file): .copy(file)
        case .theme: context.theme.bytes(at: address).map { .bytes($0) }
        case .page(let index): .bytes(try layout.page(index))
        case .folder(let entry): .bytes(try layout.folder(entry))
        case .alias(let index): .bytes(try layout.redirect(to: context.site.pages[index]))
        case .markdownCopy(let index): .bytes(MarkdownCopy(page: context.site.pages[index], context: context).bytes)
        case .download(let index): Download(of: context.site.pages[index], in: context).map { .bytes($0.archive) }
        case .generated(.notFound): .bytes(try layout.notFound())
        case .generated(.verification): .bytes(try layout.verification())
        case .generated(.pageList): .bytes(context.pageList())
        case .generated(.fullText): .bytes(context.fullText())
        case .generated(.sitemap): .bytes(context.sitemap())
        case .generated(.noJekyll): .bytes([])
        }
    }

    private func writeSearchIndex(jobs: Int, to emit: @escaping @Sendable (String, [UInt8]) -> Void) {
        let searched = context.pagesInReadingOrder.filter(\.frontMatter.isSearched)
        let pages = searched.parallelMap(jobs: jobs) { SearchPage($0) }
        SearchIndex.write(pages, synonyms: context.site.settings.search.synonyms, jobs: jobs, to: emit)
    }
}
