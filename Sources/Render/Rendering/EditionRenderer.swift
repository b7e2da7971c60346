import DocgenContent
import DocgenDiagnostics
import DocgenJudging
import DocgenLinks
import DocgenPlatform
import DocgenRouting
import DocgenSearch
import DocgenSettings

/// Renders one language of one version, with addresses from the top of its own folder.
struct EditionRenderer: Sendable {
    let diagnostics: [Diagnostic]
    let context: SiteContext
    private let searchFiles = Once<[String: [UInt8]], Never>()

    init(_ context: SiteContext) {
        self.context = context
        let site = context.site
        diagnostics =
            Self.tryTemplates(in: context) + context.routes.diagnostics
            + site.pages.filter { !site.isUntranslated($0) }.flatMap { page in
                context.missingScripts(of: page)
                    + (site.settings.renderers["mermaid"] == nil ? page.listings.compactMap(\.diagramWarning) : [])
            }
    }

    /// The addresses at which it has a file.
    var addresses: [String] { context.routes.entries.map(\.address).filter { !context.links.isShared($0) } }

    /// Hands over every file, from several threads and in no fixed order, and returns the faults found only now.
    /// The search index and the other files each have steps for one thread alone, so they are made side by side.
    func renderAll(jobs: Int, into receive: @escaping @Sendable (OutputFile) -> Void) -> [Diagnostic] {
        [false, true].parallelMap(jobs: jobs) { isSearch in
            isSearch ? renderSearchIndex(jobs: jobs, into: receive) : renderRoutes(jobs: jobs, into: receive)
        }.flatMap(\.self)
    }

    private func renderRoutes(jobs: Int, into receive: @escaping @Sendable (OutputFile) -> Void) -> [Diagnostic] {
        context.routes.entries.parallelMap(jobs: jobs) { address, route -> Diagnostic? in
            do throws(Diagnostic) {
                if let content = try content(of: route, at: address) {
                    receive(OutputFile(address: address, content: content, isMarker: route == .generated(.noJekyll)))
                }
                return nil
            } catch {
                return error
            }
        }.compactMap(\.self)
    }

    private func renderSearchIndex(jobs: Int, into receive: @escaping @Sendable (OutputFile) -> Void) -> [Diagnostic] {
        let clashes = Locked<[Diagnostic]>([])
        writeSearchIndex(jobs: jobs) { address, bytes in
            guard case .copy(let file) = context.routes[address]?.route else {
                return receive(OutputFile(address: address, content: .bytes(bytes)))
            }
            let clash = Diagnostic.error(
                .addressClash, "'\(address)' is a file of the search index", at: Location(file), hint: "rename it")
            clashes.withLock { $0.append(clash) }
        }
        return clashes.withLock { $0.sorted { $0.message < $1.message } }
    }

    /// One file; nil if nothing stands at the address, or if its template is at fault.
    func file(at address: String) -> OutputFile? {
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

    /// Nil for the search index, whose files are written together, and for what another edition publishes.
    private func content(of route: Route, at address: String) throws(Diagnostic) -> OutputFile.Content? {
        let layout = Layout(context: context, address: address)
        return switch route {
        case .copy(let file): context.links.isShared(address) ? nil : .copy(file)
        case .otherLanguage: nil
        case .redirect(let index):
            if let url = context.links.url(ofRedirect: index, at: address) {
                .bytes(try layout.redirect(to: url))
            } else {
                nil
            }
        case .theme: context.theme.bytes(at: address).map { .bytes($0) }
        case .page(let index): .bytes(try layout.page(index))
        case .folder(let entry): .bytes(try layout.folder(entry))
        case .alias(let index): .bytes(try layout.redirect(to: context.site.pages[index]))
        case .markdownCopy(let index): .bytes(context.markdownCopy(of: context.site.pages[index]))
        case .download(let index): Download(of: context.site.pages[index], in: context).map { .bytes($0.archive) }
        case .generated(.notFound): .bytes(try layout.notFound())
        case .generated(.verification): .bytes(try layout.verification())
        case .generated(.pageList): .bytes(context.pageList())
        case .generated(.fullText): .bytes(context.fullText())
        case .generated(.sitemap): .bytes(context.sitemap())
        case .generated(.noJekyll): context.site.settings.folderInOutput.isEmpty ? .bytes([]) : nil
        }
    }

    private func writeSearchIndex(jobs: Int, to emit: @escaping @Sendable (String, [UInt8]) -> Void) {
        let searched = context.pagesInReadingOrder.filter(\.frontMatter.isSearched)
        let pages = searched.parallelMap(jobs: jobs) { SearchPage($0, settings: context.site.settings) }
        SearchIndex.write(pages, synonyms: context.site.settings.search.synonyms, jobs: jobs, to: emit)
    }
}
