import DocgenDiagnostics
import DocgenPlatform
import DocgenSettings
import DocgenText

extension Site {
    /// Reads a whole site. The pages of `previous` whose files are untouched are not read again.
    package init(reading settings: Settings, jobs: Int, reusing previous: Site? = nil) {
        self.init(settings: settings)
        guard Files.status(of: settings.content)?.kind == .folder else {
            let message = "there is no content folder '\(settings.content.relative(to: settings.root))'"
            diagnostics = [.error(.missingFile, message, at: settings.file.map { Location($0) }, fault: .setup)]
            return
        }
        readVectors()
        readPreludes()
        let content = withholdingLinkedExclusions(withholdingExcluded(walkContent()))
        let others = content.filter { !$0.path.isMarkdown }
        assets = Self.assets(withholdingTranslations(others, ofAllBut: Set(others.map(\.path))))
        assets += Self.assets(withholdingLinkedExclusions(walkStaticFolders(), areStatic: true), isStatic: true)
        // With no docgen.yml, a folder of this name belongs to another program.
        if settings.file != nil {
            templates = Self.assets(walk(settings.templateFolder) { path, _ in path.name.hasPrefix(".") })
        }

        var known: [Path: Page] = [:]
        if let previous, previous.settings == settings, previous.vectors == vectors,
            previous.unreadVectors == unreadVectors
        {
            known = Dictionary(previous.pages.map { ($0.source.path, $0) }) { first, _ in first }
        }
        readPagesAndTranslations(content.filter(\.path.isMarkdown), jobs: jobs, known: known)
        readFooters()
        navigation = settings.navigation
        followDialect()
        readDescriptions(reusing: previous)
        addReferences(jobs: jobs)
        restrictAssetsAsRead()
    }

    /// Reads the Markdown at these paths, and the site's other pages, whose examples they may use.
    /// With `docComments`, it reads those of Swift files too.
    package init(checking paths: [Path], settings: Settings, docComments: DocCommentSelection? = nil, jobs: Int) {
        self.init(settings: settings)
        self.docComments = docComments
        readVectors()
        readPreludes()
        readDescriptions(reusing: nil)
        let problems = diagnostics
        var files = settings.file == nil ? [] : walkContent().filter(\.path.isMarkdown)
        diagnostics = problems
        var known = Dictionary(files.map { ($0.path.resolved ?? $0.path, $0.path) }) { first, _ in first }
        var chosen: Set<Path> = []
        var named: Set<Path> = []
        for path in paths {
            for file in documentFiles(at: path) {
                let real = file.path.resolved ?? file.path
                let firstName = known[real] ?? file.path
                if known.updateValue(firstName, forKey: real) == nil { files.append(file) }
                chosen.insert(firstName)
                if file.path == path || settings.file == nil { named.insert(firstName) }
            }
        }
        selection = chosen
        readPagesAndTranslations(
            withholdingExcluded(files.sorted { $0.path < $1.path }, except: named), jobs: jobs, wantedDrafts: named)
    }

    private mutating func documentFiles(at path: Path) -> [FolderWalk.Entry] {
        guard let status = Files.status(of: path) else { return [] }
        guard status.kind == .folder else { return [FolderWalk.Entry(path: path, name: path.name, status: status)] }
        let isLeftOut = settings.file != nil && path.isInside(settings.content) ? contentFilter : { _, _ in false }
        let content = settings.content
        let docComments = docComments
        return walk(path, skipsDependencies: true) { child, _ in
            child.name.hasPrefix(".") || isLeftOut(child, child.relative(to: content))
                || docComments?.leavesOut(child) == true
        }.filter { $0.path.isMarkdown || docComments?.reads($0.path) == true }
    }

    private mutating func walkContent() -> [FolderWalk.Entry] {
        walk(settings.content, skipsDependencies: true, skipping: contentFilter)
    }

    private mutating func walkStaticFolders() -> [FolderWalk.Entry] {
        let isLitter = { (path: Path) in [".DS_Store", ".git"].contains(path.name) }
        let files = walk(settings.staticFolder) { path, _ in isLitter(path) }
        guard let folder = settings.publicFolder, !settings.excludes(folder) else { return files }
        return walk(folder) { [settings] path, _ in isLitter(path) || settings.excludes(path) } + files
    }

    /// Whether a path of the content folder is no content.
    private var contentFilter: (Path, String) -> Bool {
        let own =
            [settings.output, settings.usualOutput, settings.staticFolder, settings.templateFolder]
            + Settings.fileNames.map { settings.root / $0 } + settings.generator.files
            + [settings.publicFolder].compactMap(\.self) + settings.foldersOfOtherVersions
        let ownInside = own.filter { $0.isInside(settings.content) }
        return { [settings] path, name in
            path.name.isPrivateName || ownInside.contains(path) || settings.excludes(pathInContent: name)
        }
    }

    private mutating func walk(
        _ folder: Path, skipsDependencies: Bool = false, skipping: @escaping (Path, String) -> Bool
    ) -> [FolderWalk.Entry] {
        let walk = FolderWalk(
            folder, within: Boundary(settings), skipsDependencies: skipsDependencies, skipping: skipping)
        diagnostics += walk.problems + walk.notes(under: settings)
        return walk.files
    }

    private static func assets(_ files: [FolderWalk.Entry], isStatic: Bool = false) -> [Asset] {
        files.map { Asset(file: $0.path, address: $0.name, isStatic: isStatic) }
    }

    private mutating func readVectors() {
        let files = walk(settings.vectorFolder) { path, name in path.name.hasPrefix(".") || name.contains("/") }
        for file in files where ["yml", "yaml", "json"].contains(file.path.fileExtension) {
            let name = file.path.stem
            do throws(Problems) {
                if let other = vectors.removeValue(forKey: name) {
                    let message = "the vector set '\(name)' is also defined by \(other.file.name)"
                    throw Problems([.error(.invalidVectors, message, at: Location(file.path))])
                }
                let set = try VectorSet(reading: file.path)
                if !unreadVectors.contains(name) { vectors[name] = set }
            } catch {
                unreadVectors.insert(name)
                diagnostics += error.all
            }
        }
    }

    mutating func readPages(
        _ files: [FolderWalk.Entry], in context: PageContext, jobs: Int, known: [Path: Page], wantedDrafts: Set<Path>
    ) {
        let docComments = docComments
        let results = files.parallelMap(jobs: jobs) { file in
            Result { () throws(Problems) -> Page? in
                if let page = known[file.path], page.isCurrent(file, in: context) { return page }
                if let docComments, file.path.fileExtension == "swift" {
                    return try Page(
                        readingSwift: file, selection: docComments, in: context)
                }
                return try Page(reading: file, in: context, includingDraft: wantedDrafts.contains(file.path))
            }
        }
        for (file, result) in zip(files, results) {
            let isReported = selection?.contains(file.path) ?? true
            switch result {
            case .success(let page?):
                pages.append(page)
                if isReported { diagnostics += page.diagnostics }
            case .success(nil): withhold(draft: file)
            case .failure(let problems):
                let path = PageName(of: file.path, named: file.name, settings: settings).path
                unreadAddresses.insert(settings.addresses.address(ofFile: path) ?? path)
                if isReported { diagnostics += problems.all }
            }
        }
    }
}
