import DocgenContent
import DocgenDataFormats
import DocgenDiagnostics
import DocgenPlatform
import DocgenRouting
import DocgenSettings
import DocgenText

/// Decides which of a site's files are published: a restricted one only if something refers to it.
package struct FileSelection {
    /// Hosts and search engines ask for these by name.
    private static let alwaysWanted = ["CNAME", "robots.txt"]

    /// The site, with only the files that are published.
    package private(set) var site: Site
    package private(set) var diagnostics: [Diagnostic] = []

    /// `themeReferences` are the addresses that every page refers to, if a file is there.
    package init(of site: Site, themeReferences: [String], jobs: Int) {
        self.site = site
        // With no docgen.yml, another generator publishes the site by its own rules.
        guard site.settings.file != nil else { return }
        let drafts = site.assets.contains { !$0.isStatic } ? site.readDrafts(jobs: jobs) : []
        if !drafts.isEmpty || site.assets.contains(where: { $0.restriction != nil }) {
            let resolver = LinkResolver(site: site, routes: RouteTable(site: site, themeAssets: [], themeAddresses: []))
            restrictFiles(of: drafts, resolver: resolver)
            let wanted = references(with: resolver, and: themeReferences).union(Self.alwaysWanted)
            leaveOut(self.site.assets.filter { $0.restriction != nil && !wanted.contains($0.address) })
        }
    }

    /// Makes a translation link to the original's files. It keeps those that its HTML, styles and scripts refer to.
    package mutating func shareFiles(with original: Site, themeReferences: [String]) {
        let published = Dictionary(original.assets.map { ($0.address, $0.file) }) { first, _ in first }
        let resolver = LinkResolver(site: site, routes: RouteTable(site: site, themeAssets: [], themeAddresses: []))
        var walk = ReferenceWalk(resolver: resolver)
        for page in site.pages { walk.addFixedReferences(of: page) }
        addFrame(to: &walk, themeReferences: themeReferences)
        let fixed = walk.finish()
        site.shareAssets { published[$0.address] == $0.file && !fixed.contains($0.address) }
    }

    private mutating func restrictFiles(of drafts: [Draft], resolver: LinkResolver) {
        guard !drafts.isEmpty else { return }
        var walk = ReferenceWalk(resolver: resolver)
        for draft in drafts { walk.add(draft) }
        let reached = walk.finish()
        let included = Set(drafts.flatMap { $0.page?.includedFiles ?? [] }.compactMap(\.resolved))
        let shown = Set(site.includedFiles.compactMap(\.resolved))
        site.restrictAssets { asset in
            guard !asset.isStatic, let real = asset.file.resolved, !shown.contains(real) else { return nil }
            return reached.contains(asset.address) || included.contains(real) ? .usedByDraft : nil
        }
    }

    /// The addresses of the assets that the pages, the theme and the unrestricted assets lead to.
    private func references(with resolver: LinkResolver, and themeReferences: [String]) -> Set<String> {
        var walk = ReferenceWalk(resolver: resolver)
        for page in site.pages { walk.add(page) }
        // A script among the pages may be an example for a server. It counts only once a page loads it.
        for asset in site.assets where asset.restriction == nil {
            if asset.isStatic || Mentions.Format(of: asset.file) != .script { walk.add(contentsOf: asset) }
        }
        addFrame(to: &walk, themeReferences: themeReferences)
        return walk.finish()
    }

    /// Adds what stands around every page.
    private func addFrame(to walk: inout ReferenceWalk, themeReferences: [String]) {
        for address in themeReferences + [site.settings.logo].compactMap(\.self) {
            walk.add(url: address.percentEncoded, from: [""])
        }
        for item in (site.navigation ?? []) + site.settings.header { add(item, to: &walk) }
        if let footer = site.edition?.footer { walk.add(footer) }
        addTemplates(to: &walk, themeReferences: themeReferences)
    }

    private func add(_ item: NavigationItem, to walk: inout ReferenceWalk) {
        if case .url(let url) = item.target { walk.add(url: url, from: [""]) }
        for child in item.children { add(child, to: &walk) }
    }

    private func addTemplates(to walk: inout ReferenceWalk, themeReferences: [String]) {
        var markup = ""
        for template in site.templates {
            guard let format = Mentions.Format(of: template.file) else { continue }
            if template.address.hasPrefix("assets/") || themeReferences.contains(template.address) {
                walk.add(contentsOf: template)
                continue
            }
            let text = String(bytes: (try? Files.read(template.file)) ?? [])
            walk.add(template: text, as: format)
            markup += text
        }
        guard markup.contains("meta.") else { return }
        // A template can make a link of a value in the front matter, such as a page's picture.
        for page in site.pages {
            for (key, value) in page.frontMatter.meta where markup.contains("meta." + key) {
                for text in value.texts { walk.add(url: text, from: [Address.folder(of: page.address), ""]) }
            }
        }
    }

    private mutating func leaveOut(_ assets: [Asset]) {
        site.removeAssets(at: Set(assets.map(\.address)))
        let assets = assets.filter { $0.restriction != .translation }
        guard !assets.isEmpty else { return }
        let reasons = assets.map { "\($0.file.relative(to: site.settings.root)): \($0.restriction?.reason ?? "")" }
        var summary = Diagnostic.note(
            .fileLeftOut, "docgen does not publish \(assets.count.counting("file")) that no published page refers to",
            at: nil, details: reasons.abridged, hint: "to publish one, link to it or move it to static/")
        for case .unknownToGit(let failure) in assets.compactMap(\.restriction) {
            summary.severity = .warning
            summary.hint = "git could not say what it ignores: " + failure
            break
        }
        diagnostics.append(summary)
    }

}

extension Site {
    /// With no docgen.yml, another generator publishes the site by its own rules.
    package func withoutSecrets(jobs: Int) -> (site: Site, notes: [Diagnostic]) {
        guard settings.file != nil else { return (self, []) }
        let secrets = (assets + templates).map(\.file).parallelMap(jobs: jobs) { [settings] file in
            SecretFile(at: file, settings: settings).map { (file: file, secret: $0) }
        }.compactMap(\.self)
        var site = self
        if !secrets.isEmpty { site.removeFiles(Set(secrets.map(\.file))) }
        let notes = secrets.map { file, secret in
            Diagnostic.note(
                .fileLeftOut, "this file is not published, because it is \(secret.noun)", at: Location(file),
                hint: secret.hint)
        }
        return (site, notes)
    }
}
