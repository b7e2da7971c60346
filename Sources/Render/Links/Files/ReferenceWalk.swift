import DocgenContent
import DocgenDataFormats
import DocgenDiagnostics
import DocgenMarkdown
import DocgenPlatform
import DocgenRouting
import DocgenSettings
import DocgenText

/// Finds the assets that some pages refer to, and those that these assets refer to in turn.
struct ReferenceWalk {
    /// A file that is read for its references. A script's own paths also start at the page that loads it.
    private struct Visit: Hashable {
        let address: String
        let file: Path
        let format: Mentions.Format
        let pageFolder: String
    }

    private let resolver: LinkResolver
    private var reached: Set<String> = []
    private var seen: Set<Visit> = []
    private var pending: [Visit] = []
    private var mentionsOfFile: [Path: Mentions] = [:]

    init(resolver: LinkResolver) { self.resolver = resolver }

    mutating func add(_ page: Page) {
        for link in page.document.links {
            let destination = withoutSiteURL(link.destination) ?? link.destination
            guard let path = resolver.reference(to: destination, from: page)?.path, !path.isEmpty else { continue }
            reach(resolver.target(of: path, from: page), isLoaded: false)
            for image in path.contains("/") ? [] : resolver.site.catalog?.images(named: path) ?? [] {
                reach(resolver.routes[image.address], isLoaded: false)
            }
        }
        addFixedReferences(of: page)
    }

    /// Adds what a page refers to in ways that docgen cannot rewrite.
    mutating func addFixedReferences(of page: Page) {
        let folder = Address.folder(of: page.address)
        for script in page.frontMatter.scripts { reach(resolver.target(of: script.text, from: page), on: folder) }
        for (html, _) in page.document.rawHTML { follow(Mentions(in: html, as: .html), from: [folder], on: folder) }
    }

    /// A draft may be written for any layout, so each of its paths is tried from each folder that it could start at.
    mutating func add(_ draft: Draft) {
        let folder = Address.folder(of: draft.path)
        if let page = draft.page {
            add(page)
            for (html, _) in page.document.rawHTML { follow(Mentions(in: html, as: .html), from: [folder], on: folder) }
            for text in page.frontMatter.meta.values.flatMap(\.texts) { add(url: text, from: [folder, ""]) }
        }
        // MDX imports files with JavaScript.
        if draft.page == nil || draft.file.fileExtension == "mdx" {
            follow(Mentions(guessingIn: (try? Files.read(draft.file)) ?? []), from: [folder, ""], on: folder)
        }
    }

    /// Adds what a file refers to, as if it were loaded by a page in its own folder and by the front page.
    mutating func add(contentsOf asset: Asset) {
        for folder in [Address.folder(of: asset.address), ""] { visit(asset.file, at: asset.address, on: folder) }
    }

    /// Adds what a template refers to, or a style sheet or a script that becomes part of the theme's in `assets/`.
    mutating func add(template text: String, as format: Mentions.Format) {
        let filled = ["{{{root}}}", "{{root}}", "{{ root }}", "{{site.url}}"].reduce(text) {
            $0.replacing($1, with: "/")
        }
        follow(Mentions(in: ArraySlice(filled.utf8), as: format), from: [format == .css ? "assets" : ""], on: "")
    }

    mutating func add(url: String, from folders: [String]) { follow(url, from: folders, on: "", isLoaded: true) }

    /// Reads the files that all this leads to, and returns the addresses of the assets that were reached.
    mutating func finish() -> Set<String> {
        while let visit = pending.popLast() {
            let mentions =
                mentionsOfFile[visit.file] ?? Mentions(in: ((try? Files.read(visit.file)) ?? [])[...], as: visit.format)
            mentionsOfFile[visit.file] = mentions
            let folders = [Address.folder(of: visit.address), visit.pageFolder].uniqued()
            follow(mentions, from: folders, on: visit.pageFolder)
        }
        return reached
    }

    private mutating func follow(_ mentions: Mentions, from folders: [String], on pageFolder: String) {
        for mention in mentions.all { follow(mention.url, from: folders, on: pageFolder, isLoaded: mention.isLoaded) }
    }

    private mutating func follow(_ url: String, from folders: [String], on pageFolder: String, isLoaded: Bool) {
        guard let path = Reference(withoutSiteURL(url) ?? url)?.path, !path.isEmpty else { return }
        // In a script, a word such as "demo" is rarely meant as the folder of that name.
        let mayBeFolder = !isLoaded || path.contains("/")
        let fromBase = path.removingPrefix(resolver.basePath).map { ["/" + $0] } ?? []
        for folder in folders {
            for path in [path] + fromBase {
                let file = Address.following(path, from: folder).flatMap { resolver.routes[$0] }
                reach(mayBeFolder ? resolver.target(of: path, in: folder) : file, on: pageFolder, isLoaded: isLoaded)
            }
        }
    }

    /// A full URL of this very site, as a path from its top.
    private func withoutSiteURL(_ url: String) -> String? {
        resolver.site.settings.url.flatMap(url.removingPrefix).map { "/" + $0 }
    }

    private mutating func reach(_ target: LinkResolver.Target?, on pageFolder: String = "", isLoaded: Bool = true) {
        guard let target, case .copy(let file) = target.route else { return }
        reached.insert(target.address)
        if isLoaded || Mentions.Format(of: file) != .script { visit(file, at: target.address, on: pageFolder) }
    }

    private mutating func visit(_ file: Path, at address: String, on pageFolder: String) {
        guard let format = Mentions.Format(of: file) else { return }
        let folder = format == .script ? pageFolder : Address.folder(of: address)
        let visit = Visit(address: address, file: file, format: format, pageFolder: folder)
        if seen.insert(visit).inserted { pending.append(visit) }
    }
}
