import DocgenContent
import DocgenDiagnostics
import DocgenMarkdown
import DocgenPlatform
import DocgenRouting
import DocgenSettings
import DocgenText

/// Finds the links that would lead nowhere, from the parsed pages and the routes alone.
package struct LinkChecker: Sendable {
    // A hint compares a name with every candidate, and a link's location is searched for in its block. Without these
    // limits, a site full of broken links would take quadratic time.
    private static let mostHints = 50
    private static let mostFaultsOfAPage = 1000

    private let resolver: LinkResolver
    /// The ids on each of `Site.pages`.
    private let anchors: [Set<String>]
    /// Why a page is not published, by the address that it would have.
    private let withheldPages: [String: String]

    private var addresses: AddressStyle { resolver.site.settings.addresses }

    private struct Fault {
        let message: String
        /// Whether the link leads to a secret, which is an error however broken links are treated.
        var isSecret = false
        var hint: @Sendable () -> String? = { nil }
    }

    private static let publishingHint = "put the file in the content folder, and link to it there"
    private static let driveFault = Fault(message: "it names a drive of the author's computer") { publishingHint }

    private typealias Finding = (diagnostic: Diagnostic, fault: Fault?)

    package static func check(with resolver: LinkResolver, jobs: Int)
        -> [Diagnostic]
    {
        let pages = resolver.site.pages
        let withheldPages = resolver.site.withheld.sorted { $0.key < $1.key }.compactMap { path, reason in
            resolver.site.settings.addresses.address(ofFile: path).map { ($0, reason) }
        }
        let checker = LinkChecker(
            resolver: resolver,
            anchors: pages.parallelMap(jobs: jobs) { resolver.anchors(of: $0) },
            withheldPages: Dictionary(withheldPages) { first, _ in first })
        // A page that is not translated is checked with its own language.
        let written = pages.filter { $0.origin == .file && !resolver.site.isUntranslated($0) }
        let findings = (written + [resolver.site.edition?.footer].compactMap(\.self)).parallelMap(jobs: jobs) {
            checker.checkMarkdown(of: $0) + checker.checkHTML(of: $0) + fileLinks(of: $0)
        }
        return checker.brokenRedirects
            + findings.joined().enumerated().map { number, finding in
                var diagnostic = finding.diagnostic
                if number < mostHints, let fault = finding.fault { diagnostic.hint = fault.hint() }
                return diagnostic
            }
    }

    private var brokenRedirects: [Diagnostic] {
        guard !resolver.site.settings.generator.redirects.isEmpty else { return [] }
        return resolver.routes.entries.compactMap { address, route in
            guard case .redirect(let index) = route, resolver.url(ofRedirect: index, at: address) == nil else {
                return nil
            }
            let redirect = resolver.site.settings.generator.redirects[index]
            return .warning(
                .brokenLink, "the redirect to '\(redirect.destination)' is broken: there is no such page",
                at: redirect.source.location)
        }
    }

    private func checkMarkdown(of page: Page) -> [Finding] {
        let broken = page.document.links.compactMap { link in
            fault(of: link.destination, in: page).map { (link: link, fault: $0) }
        }
        return broken.prefix(Self.mostFaultsOfAPage + 1).enumerated().map { number, item in
            let isListed = number < Self.mostFaultsOfAPage
            var diagnostic = Diagnostic.error(
                .brokenLink,
                isListed
                    ? "the link to '\(item.link.destination)' is broken: \(item.fault.message)"
                    : "from here on the page has \((broken.count - number).counting("more broken link"))",
                at: item.link.location(in: page.text))
            diagnostic.severity = resolver.site.settings.brokenLinks
            return isListed ? finding(diagnostic, for: item.fault) : (diagnostic, nil)
        }
    }

    /// Raw HTML is how an author reaches what docgen does not know of, so a doubt there only warns, and a path that
    /// starts at the server's root or climbs out of the site is left alone.
    private func checkHTML(of page: Page) -> [Finding] {
        var found: [Finding] = []
        for (html, firstLine) in page.document.rawHTML {
            lazy var lines = LineIndex(Array(html))
            RawHTML.scan(html) { piece in
                guard case .attribute(let name, let value, let index) = piece else { return }
                for destination in RawHTML.destinations(inAttribute: name, value: value) {
                    let place = page.text.location(line: firstLine + lines.line(at: index - html.startIndex))
                    if destination.isFileURL { found.append(Self.note(onFileURL: destination, at: place)) }
                    guard let fault = fault(ofRaw: destination, in: page) else { continue }
                    let message = "the raw HTML's link to '\(destination)' is broken: \(fault.message)"
                    found.append(finding(.warning(.brokenLink, message, at: place), for: fault))
                }
            }
        }
        return found
    }

    private func finding(_ diagnostic: Diagnostic, for fault: Fault) -> Finding {
        var diagnostic = diagnostic
        // With no docgen.yml, it is for another generator to say what is published.
        if fault.isSecret, resolver.site.settings.file != nil {
            diagnostic.id = .privateFile
            diagnostic.severity = .error
        }
        return (diagnostic, fault)
    }

    private func fault(of destination: String, in page: Page) -> Fault? {
        if destination.isOnDrive { return Self.driveFault }
        return resolver.reference(to: destination, from: page).flatMap {
            fault(of: $0, leadingTo: resolver.target(of: $0.path, from: page), from: Address.folder(of: page.path))
        }
    }

    private func fault(ofRaw destination: String, in page: Page) -> Fault? {
        if destination.isOnDrive { return Self.driveFault }
        // A browser follows raw HTML from the page's address, and not from its source.
        let folder = Address.folder(of: page.address)
        guard let reference = Reference(destination), let address = Address.following(reference.path, from: folder)
        else { return nil }
        if page === resolver.site.edition?.footer, !reference.path.isEmpty, !reference.path.hasPrefix("/") {
            return Fault(message: "raw HTML is not rewritten, and the footer is shown in every folder") {
                "write it in Markdown"
            }
        }
        guard reference.path.utf8.first?.is("/") != true else { return withheld(address) }
        let target =
            reference.path.isEmpty ? resolver.routes[page.address] : resolver.target(of: reference.path, in: folder)
        return unpublished(address) ?? fault(of: reference, leadingTo: target, from: folder)
    }

    private static func fileLinks(of page: Page) -> [Finding] {
        page.document.links.filter(\.destination.isFileURL).prefix(mostFaultsOfAPage).map {
            note(onFileURL: $0.destination, at: $0.location(in: page.text))
        }
    }

    /// Only a note, because a site that is read from disk may mean it.
    private static func note(onFileURL url: String, at place: Location) -> Finding {
        let message = "'\(url)' names a file on the reader's own computer, which a published page cannot open"
        return (.note(.localLink, message, at: place, hint: publishingHint), nil)
    }

    /// A source such as `README.md`, which only a rewritten link can reach.
    private func unpublished(_ address: String) -> Fault? {
        guard resolver.routes[address] == nil, let page = addresses.address(ofFile: address),
            resolver.routes[page] != nil
        else { return nil }
        return Fault(message: "raw HTML is not rewritten, and that page is published as '\(page)'")
    }

    private func fault(of reference: Reference, leadingTo target: LinkResolver.Target?, from folder: String) -> Fault? {
        guard let target else { return missingFile(reference.path, from: folder) }
        // Browsers know these without an element: the top of the page, and a text to look for.
        let anchor = reference.anchor.cut(at: ":~:")?.before ?? reference.anchor
        if anchor.isEmpty || anchor.lowercased() == "top" { return nil }
        let known: Set<String>
        switch target.route {
        case .page(let index): known = anchors[index]
        case .generated(let file): known = file.anchors
        case .folder: known = []
        default: return nil
        }
        if known.contains(anchor) || resolver.site.unreadAddresses.contains(target.address) { return nil }
        return Fault(message: "\(reference.path.isEmpty ? "this" : "that") page has no anchor '\(anchor)'") {
            Spelling.hint(for: "#" + anchor, among: known.lazy.map { "#" + $0 })
        }
    }

    /// Nil unless the address is that of a file which is left out on purpose.
    private func withheld(_ address: String) -> Fault? {
        guard resolver.routes[address] == nil, !address.contains("\0") else { return nil }
        let settings = resolver.site.settings
        if let reason = resolver.site.withheld[address] ?? withheldPages[address]
            ?? withheldPages[Address.index(of: address)]
        {
            return Fault(message: "that file is not published, because \(reason)")
        }
        let folders =
            [settings.content, settings.staticFolder, settings.templateFolder]
            + [settings.publicFolder].compactMap(\.self)
        let files = folders.map { $0 / address }.filter { Files.status(of: $0)?.kind == .file }
        return files.lazy.compactMap { SecretFile(at: $0, settings: settings) }.first.map { secret in
            Fault(message: "that file is \(secret.noun), which is never published", isSecret: true) { secret.hint }
        }
    }

    private func missingFile(_ path: String, from folder: String) -> Fault? {
        guard let address = Address.following(path, from: folder) else {
            return Fault(message: "it leads out of the content folder") { "link to it by its full URL" }
        }
        let pages = [addresses.address(ofFile: address) ?? address, Address.index(of: address)]
        if pages.contains(where: resolver.site.unreadAddresses.contains) { return nil }
        if let fault = withheld(address) { return fault }
        let file = resolver.site.settings.content / address
        switch address.contains("\0") ? nil : Files.status(of: file)?.kind {
        case .folder:
            return Fault(message: "no page is published in that folder")
        case .some where path.utf8.last?.is("/") != true:
            return Fault(message: "that file is not published") {
                "backups, excluded files, installed dependencies and names that start with _ or . are left out"
            }
        default:
            return Fault(message: "there is no such \(addresses.address(ofFile: address) == nil ? "file" : "page")") {
                let names = (try? Files.names(in: file.parent)) ?? []
                return names.first { (file.parent / $0).stem == file.name }.map { "did you mean '\($0)'?" }
                    ?? Spelling.hint(for: file.name, among: names)
            }
        }
    }
}
