import DocgenDataFormats
import DocgenDiagnostics
import DocgenPlatform
import DocgenSettings

extension Site {
    /// Picks out the files that are meant only for this machine, such as those that git ignores.
    package typealias LocalFileFinder = ([Path]) throws(Diagnostic) -> Set<Path>

    /// What the recipes name under `with`, apart from pages.
    package var starterFolders: [Path] {
        pages.flatMap { page in
            (ProjectRequest(of: page)?.bases ?? []).map { Path($0.text, from: page.source.path.parent) }
        }.filter { !$0.isMarkdown }
    }

    /// Works out the files of every recipe. Until this is done, no page that saves a file can be checked.
    package mutating func readProjects(leavingOut localFiles: @escaping LocalFileFinder) {
        var reader = ProjectReader(site: self, localFiles: localFiles)
        for page in pages { reader.read(page) }
        projects = reader.projects

        diagnostics += reader.problems.filter { selection?.contains($0.page) != false }.map(\.problem)
    }
}

private struct ProjectReader {
    private(set) var projects: [Path: Project] = [:]
    private var folders: [Path: [Project.File]] = [:]
    private(set) var problems: [(page: Path, problem: Diagnostic)] = []

    private let site: Site
    private let localFiles: Site.LocalFileFinder
    private let pages: [Path: Page]
    /// The pages that are being read, each of which builds on the next.
    private var chain: [Path] = []

    init(site: Site, localFiles: @escaping Site.LocalFileFinder) {
        self.site = site
        self.localFiles = localFiles
        pages = Dictionary(site.pages.map { ($0.source.path, $0) }) { first, _ in first }
    }

    mutating func read(_ page: Page) {
        let path = page.source.path
        guard projects[path] == nil, let request = ProjectRequest(of: page) else { return }
        chain.append(path)
        defer { chain.removeLast() }
        var found = request.problems
        var given: [String: Project.File] = [:]
        var layout = ProjectLayout()
        for base in request.bases {
            do throws(Diagnostic) {
                for file in try files(of: base, for: page) {
                    if let clash = layout.add(file.path) {
                        throw Diagnostic.error(.invalidProject, clash, at: base.location)
                    }
                    given[file.path] = file
                }
            } catch {
                found.append(error)
            }
        }
        let isBroken = !found.isEmpty
        let saved = SavedFileReader(page, startingWith: given, examples: site.settings.examples)
        let project = Project(name: request.name, givenFiles: given, versions: saved.versions, isBroken: isBroken)
        if !isBroken { found += saved.problems }
        do {
            let files = project.finalFiles
            try Project.requireWithinLimits(
                count: files.count, bytes: files.reduce(0) { $0 + $1.bytes.count },
                at: request.name?.location ?? Location(path))
        } catch {
            found.append(error)
        }
        projects[path] = project
        problems += found.map { (path, $0) }
    }

    private func translation(of file: Path, for reader: Page) -> Path? {
        reader.locale.flatMap { locale in site.pages.first { $0.locale == locale && $0.original?.file == file } }?
            .source.path
    }

    /// An untranslated recipe is checked with the originals below it, which are not what this page's readers follow.
    private func translatedBase(of other: Page, for reader: Page) -> Path? {
        guard reader.locale != nil, other.locale == nil else { return nil }
        var pending = [other]
        var seen: Set<Path> = []
        while let page = pending.popLast() {
            for base in ProjectRequest(of: page)?.bases ?? [] {
                let file = Path(base.text, from: page.source.path.parent)
                if translation(of: file, for: reader) != nil { return file }
                if seen.insert(file).inserted, let next = pages[file] { pending.append(next) }
            }
        }
        return nil
    }

    private mutating func files(of base: Located, for page: Page) throws(Diagnostic) -> [Project.File] {
        let named = Path(base.text, from: page.source.path.parent)
        let path = translation(of: named, for: page) ?? named
        let refusal = { (reason: String) in
            Diagnostic.error(.invalidProject, "'\(base.text)' \(reason)", at: base.location)
        }
        guard let real = path.resolved else {
            throw .error(
                .missingFile, "there is no page or folder '\(base.text)'", at: base.location,
                hint: "its path starts at this page's own folder")
        }
        guard Boundary(site.settings).contains(real) else {
            throw .error(.outsideSite, "'\(base.text)' is outside the site", at: base.location)
        }
        guard Files.status(of: path)?.kind != .folder else {
            // The download would have the source of such a page.
            guard
                !site.pages.contains(where: {
                    $0.source.path.resolved?.isInside(real) == true
                        && ($0 === page || $0.listings.contains(where: \.hasHiddenParts))
                })
            else { throw refusal("holds this page, or another that has hidden code") }
            if let known = folders[path] { return known }
            let folder = try StarterFolder(
                path, namedAt: base.location, of: site, localFiles: localFiles)
            problems += folder.problems.map { (page.source.path, $0) }
            folders[path] = folder.files
            return folder.files
        }
        guard let other = pages[path] else { throw refusal("is neither a folder nor a published page of this site") }
        if let start = chain.firstIndex(of: path) {
            let names = (chain[start...] + [path]).map { $0.relative(to: site.settings.content) }
            throw .error(
                .invalidProject, "these pages build on each other in a cycle: " + names.joined(separator: " → "),
                at: base.location)
        }
        guard chain.count <= Limits.nesting else { throw .tooDeep(at: base.location) }
        if let missed = translatedBase(of: other, for: page) {
            throw refusal("is not translated, but builds on '\(missed.name)', which is; translate it too")
        }
        read(other)
        guard let project = projects[path], !project.paths.isEmpty || project.isBroken else {
            throw refusal("saves no file")
        }
        let saveCount = other.listings.count { $0.options.save != nil }
        guard !project.isBroken, project.versions.count == saveCount else {
            throw refusal("has an error, so this page cannot build on it")
        }
        return project.finalFiles
    }
}
