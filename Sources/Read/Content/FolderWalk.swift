import DocgenDiagnostics
import DocgenPlatform
import DocgenSettings
import DocgenText

/// Lists the files below a folder. It follows symbolic links within the site, and names those that it does not follow.
struct FolderWalk {
    struct Entry: Sendable {
        let path: Path
        /// The path from the folder that was walked.
        let name: String
        let status: FileStatus
        /// The last symbolic link on the way to it, if there is one.
        var link: Path?
    }

    private(set) var files: [Entry] = []
    private(set) var problems: [Diagnostic] = []
    private var underscored: [Path] = []
    private let boundary: Boundary
    private let skipsDependencies: Bool
    private let skips: (_ path: Path, _ name: String) -> Bool

    init(
        _ folder: Path, within boundary: Boundary, skipsDependencies: Bool,
        skipping skips: @escaping (Path, String) -> Bool
    ) {
        self.skipsDependencies = skipsDependencies
        self.boundary = boundary
        self.skips = skips
        guard let status = Files.status(of: folder, followingLinks: false), status.kind != .file else { return }
        visit(folder, name: "", real: folder.resolved ?? folder, above: [], link: nil)
    }

    /// Notes on the files that Hugo would publish as the pages of their folders, and on what MkDocs would publish.
    func notes(under settings: Settings) -> [Diagnostic] {
        underscored.filter { !settings.excludes($0) }.compactMap { path in
            if path.stem == "_index", path.isMarkdown {
                return .note(
                    .fileLeftOut, "this page is not published, because its name starts with '_'", at: Location(path),
                    hint: "rename it to index.md to make it the folder's page, or list it under 'exclude'")
            }
            guard settings.dialect == .mkdocs, settings.file != nil, path != settings.vectorFolder,
                !path.name.hasPrefix("__")
            else { return nil }
            return .note(
                .fileLeftOut, "docgen does not publish this, because its name starts with '_'", at: Location(path),
                hint: "rename it, or list it under 'exclude'")
        }
    }

    private mutating func visit(_ path: Path, name: String, real: Path, above: [Path], link: Path?) {
        var real = real
        var link = link
        guard var status = Files.status(of: path, followingLinks: false) else {
            let failure = FileError("cannot read", path)
            return problems.append(Diagnostic.misspelling(of: path) ?? Diagnostic(failure, fault: .content))
        }
        guard status.kind == .folder || !BackupFiles.contains(path) else { return }
        if status.kind == .link {
            guard let target = path.resolved, let targetStatus = Files.status(of: target) else {
                return refuse(path, errno == ELOOP ? "loops" : "leads nowhere")
            }
            guard boundary.contains(target) else { return refuse(path, "leaves the site's root") }
            guard !above.contains(where: { $0.isInside(target) }) else { return refuse(path, "loops") }
            real = target
            if !name.isEmpty { link = path }
            status = targetStatus
        }
        switch status.kind {
        case .file: files.append(Entry(path: path, name: name, status: status, link: link))
        case .folder: visitChildren(of: path, name: name, above: above + [real], link: link)
        default:
            problems.append(.warning(.fileLeftOut, "this is no ordinary file, and is left out", at: Location(path)))
        }
    }

    private mutating func visitChildren(of folder: Path, name: String, above: [Path], link: Path?) {
        do {
            let children = try Files.names(in: folder)
            // A folder with a manifest is the output of a build, perhaps one with `--output`, so it is skipped.
            guard name.isEmpty || !children.contains(".docgen-manifest"), let real = above.last else { return }
            if skipsDependencies, !name.isEmpty,
                InstalledDependencies.fill(folderNamed: folder.name, children: children)
                    || (children.contains(".git") && Self.isLinkedWorkTree(folder))
            {
                return
            }
            for (index, child) in children.enumerated() {
                let childName = name.isEmpty ? child : name + "/" + child
                guard !skips(folder / child, childName) else {
                    if child.hasPrefix("_") { underscored.append(folder / child) }
                    continue
                }
                // Names can be listed alike only if one of them could not be decoded.
                if index > 0, child.hasSameBytes(as: children[index - 1]),
                    let problem = Diagnostic.misspelling(of: folder / child)
                {
                    problems.append(problem)
                    continue
                }
                visit(folder / child, name: childName, real: real / child, above: above, link: link)
            }
        } catch {
            problems.append(Diagnostic(error))
        }
    }

    /// It is another checkout of the same repository, such as an old version, with rules of its own for what is private.
    private static func isLinkedWorkTree(_ folder: Path) -> Bool {
        (try? Files.read(folder / ".git", limit: 4096)).map { String(bytes: $0).contains("/worktrees/") } == true
    }

    private mutating func refuse(_ link: Path, _ reason: String) {
        problems.append(.warning(.fileLeftOut, "this symbolic link \(reason), and is not followed", at: Location(link)))
    }
}
