import DocgenContent
import DocgenDiagnostics
import DocgenPlatform
import DocgenSettings
import DocgenText

/// Every address of the finished site, and what stands there. It is known before anything is rendered.
package struct RouteTable: Sendable {
    package let navigation: Navigation
    /// In a fixed order.
    package private(set) var entries: [(address: String, route: Route)] = []
    package private(set) var diagnostics: [Diagnostic] = []

    /// Indices into `entries`: of the file at each address, and of the first file below each folder.
    private var files: [String: Int] = [:]
    private var folders: [String: Int] = [:]
    /// Where each of the first routes comes from. Those that follow are docgen's own.
    private var origins: [Location] = []

    /// `themeAssets` are those that the site's own `templates/` adds, and `themeAddresses` those of docgen's making.
    package init(site: Site, themeAssets: [Asset], themeAddresses: [String]) {
        navigation = Navigation(site: site)
        diagnostics = navigation.diagnostics
        files.reserveCapacity(site.pages.count * 2 + site.assets.count)
        for (index, page) in site.pages.enumerated() {
            claim(page.address, for: .page(index), at: Location(page.source.path))
        }
        for (index, page) in site.pages.enumerated() {
            guard let name = site.projects[page.source.path]?.name else { continue }
            claim(
                Address.download(named: name.text, besidePageAt: page.address), for: .download(index), at: name.location
            )
        }
        for asset in site.assets + themeAssets {
            claim(asset.address, for: .copy(asset.file), at: Location(asset.file))
        }
        for (index, page) in site.pages.enumerated() {
            for alias in page.frontMatter.aliases { claim(alias, for: .alias(index), in: site.settings.addresses) }
        }
        for (index, redirect) in site.settings.generator.redirects.enumerated() {
            claim(redirect.source, for: .redirect(index), in: site.settings.addresses)
        }
        for address in themeAddresses { reserve(themeAddress: address) }
        for file in GeneratedFile.allCases where file != .sitemap || site.settings.url != nil {
            offer(file.rawValue, to: .generated(file))
        }
        // A site that lays out its sidebar needs no front page: it starts with the first page there.
        if !navigation.startsWithFrontPage, let first = navigation.pagesInReadingOrder.first {
            offer(Address.index(of: ""), to: .alias(first))
        }
        for (index, entry) in navigation.entries.enumerated() where entry.page == nil {
            if let address = entry.address { offer(address, to: .folder(index)) }
        }
        for (index, page) in site.pages.enumerated() {
            offer(Address.markdownCopy(of: page.address), to: .markdownCopy(index))
            // A page that a slug has moved can still be reached by the path of its file.
            guard site.settings.generator.docusaurus != nil else { continue }
            if let address = site.settings.addresses.address(ofFile: page.path) { offer(address, to: .alias(index)) }
        }
    }

    /// What stands at an address, with that address as the file spells it: an accent can be written in two ways.
    package subscript(address: String) -> (address: String, route: Route)? { files[address].map { entries[$0] } }

    package func hasFolder(_ address: String) -> Bool { address.isEmpty || folders[address] != nil }

    private mutating func claim(_ alias: Located, for route: Route, in style: AddressStyle) {
        do {
            let address = try Alias.address(of: alias, in: style)
            if self[address]?.route != route { claim(address, for: route, at: alias.location) }
        } catch var error {
            // The other generator accepts more, such as the address of one heading.
            if case .redirect = route { (error.id, error.severity) = (.unsupportedSyntax, .warning) }
            diagnostics.append(error)
        }
    }

    private mutating func claim(_ address: String, for route: Route, at origin: Location) {
        guard let rival = rival(for: address) else {
            origins.append(origin)
            return add(address, route)
        }
        let taken = entries[rival].address
        let other = origins[rival].file.relative(to: .workingDirectory)
        let message =
            taken == address
            ? "two sources for '\(address)': it also comes from \(other)"
            : "'\(address)' clashes with '\(taken)' from \(other): one name cannot be both a file and a folder"
        let cause =
            taken == address && !taken.hasSameBytes(as: address)
            ? "the names differ only in Unicode normalization; " : ""
        diagnostics.append(.error(.addressClash, message, at: origin, hint: cause + "rename or remove one of them"))
    }

    private mutating func reserve(themeAddress address: String) {
        guard let rival = rival(for: address) else { return add(address, .theme) }
        guard rival < origins.count else { return }
        let message = "'\(entries[rival].address)' clashes with the theme's '\(address)'"
        diagnostics.append(.error(.addressClash, message, at: origins[rival], hint: "rename it"))
    }

    private mutating func offer(_ address: String, to route: Route) {
        if rival(for: address) == nil { add(address, route) }
    }

    /// The index of a route that conflicts with an address: one at that address, below it, or at one of its folders.
    private func rival(for address: String) -> Int? {
        if let rival = files[address] ?? folders[address] { return rival }
        var folder = Address.folder(of: address)
        while !hasFolder(folder) {
            if let rival = files[folder] { return rival }
            folder = Address.folder(of: folder)
        }
        return nil
    }

    private mutating func add(_ address: String, _ route: Route) {
        files[address] = entries.count
        var folder = Address.folder(of: address)
        while !hasFolder(folder) {
            folders[folder] = entries.count
            folder = Address.folder(of: folder)
        }
        entries.append((address, route))
    }
}
