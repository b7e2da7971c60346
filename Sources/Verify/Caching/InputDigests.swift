import DocgenHashing
import DocgenPlatform
import DocgenSettings
import DocgenText

/// What SwiftPM says that a package is made of.
package struct PackageFiles: Sendable {
    /// Its own folder, and then those of its local dependencies.
    package let folders: [Path]
    /// What becomes a part of a build whatever its kind, even if it is a page too.
    let resources: [Path]

    package init(folders: [Path], resources: [Path]) {
        self.folders = folders
        self.resources = resources
    }
}

/// Digests of the files and folders that examples depend on, by content. Each is worked out once, and is nil for a folder
/// past the limits of `FileTree`.
package final class InputDigests: Sendable {
    let files: FileDigests
    private let root: Path
    private let pages: Set<Path>
    private let ownFiles: Set<Path>
    /// The files that docgen's own output is sent to.
    private let logs = [STDOUT_FILENO, STDERR_FILENO].compactMap(Files.status(ofDescriptor:)).filter {
        $0.kind == .file
    }.map(\.inode)
    private let trees = Locked<[Tree: FileTree?]>([:])

    private struct Tree: Hashable {
        let top: Path
        var isPackage = false
    }

    /// `reports` are the files that this run will write.
    package init(settings: Settings, pages: [Path], reports: [Path] = [], rememberedIn cache: Cache? = nil) {
        root = settings.root
        // A Swift file that is read for its doc comments is a source too.
        self.pages = Set(pages.filter(\.isMarkdown))
        ownFiles = Set(
            [settings.output, settings.usualOutput] + reports + Settings.fileNames.map { settings.root / $0 })
        files = FileDigests(rememberedIn: cache)
    }

    func digest(of input: Path) -> String? { known(Tree(top: input)).map { digest(of: $0.files, in: input) } }

    /// The digest of a package without the comments that cannot change what it does. `keepingLines` also covers where
    /// each line stands, and leaves out Markdown that is no part of a build.
    package func digest(of package: PackageFiles, keepingLines: Bool) -> String? {
        let trees = package.folders.compactMap { known(Tree(top: $0, isPackage: true)) }
        let resources = package.resources.compactMap(digest)
        guard trees.count == package.folders.count, resources.count == package.resources.count else { return nil }
        let ignorable = SwiftComments.ignorable(in: package.folders[0], sources: trees.flatMap(\.files).map(\.path))
        let comments = ignorable != nil && keepingLines ? .emptied : ignorable
        let parts = zip(package.folders, trees).map { folder, tree in
            let files = tree.files.filter { !(keepingLines && comments != nil && $0.path.isMarkdown) }
            return digest(of: files, in: folder, comments: folder == package.folders[0] ? comments : nil)
        }
        return Digest(of: parts + resources).text
    }

    func digest(of files: [FileTree.File], in top: Path, comments: SwiftComments? = nil) -> String {
        let isStripped = { @Sendable (file: FileTree.File) in
            comments != nil && file.path.fileExtension == "swift" && !SwiftComments.isManifest(file.path)
        }
        let stripped = files.filter(isStripped).parallelMap(jobs: Worker.coreCount) { file in
            (try? Files.read(file.path)).flatMap { comments?.applied(to: $0) }.map { Digest(of: $0).text }
                ?? "unreadable"
        }
        let names = files.map { $0.path.relative(to: top) + ($0.status.permissions & 0o100 == 0 ? "" : "\0x") }
        return Digest(of: names + stripped + self.files.digests(of: files.filter { !isStripped($0) })).text
    }

    /// Whether a file or a folder was touched after its digest was taken.
    package func hasChanged(_ input: Path) -> Bool {
        trees.withLock { $0.filter { $0.key.top == input } }.contains { $1 != scan($0) }
    }

    /// The files of the project, without the pages and docgen's own files.
    func scan(project: Path) -> FileTree? {
        FileTree(project, withBuiltPrograms: true) { isOwn($0) || pages.contains($0.path) }
    }

    private func known(_ tree: Tree) -> FileTree? {
        if let known = trees.withLock({ $0[tree] }) { return known }
        let scanned = scan(tree)
        trees.withLock { $0[tree] = scanned }
        return scanned
    }

    private func scan(_ tree: Tree) -> FileTree? {
        // A package at the site's root contains the pages too, which would make every edit a change.
        let holdsSite = root.isInside(tree.top)
        return FileTree(tree.top) { file in
            isOwn(file) || (holdsSite && pages.contains(file.path))
                || (tree.isPackage && [".venv", "node_modules"].contains(file.path.name))
        }
    }

    private func isOwn(_ file: FileTree.File) -> Bool {
        ownFiles.contains(file.path) || logs.contains(file.status.inode)
    }
}
