import DocgenHashing
import DocgenLanguages
import DocgenPlatform
import DocgenText

/// Every file of the project, as one input. It leaves out what earlier runs wrote, such as a service's log.
///
/// docgen cannot see who writes a file, and an author may save one while examples run. So a file counts as a run's own
/// only if a run made it, nothing has touched it between runs, and it is no code.
struct ProjectFiles: Sendable {
    let digest: String
    private let top: Path
    private let tree: FileTree
    private let contents: [Path: String]
    /// The stamp of each file that is a run's own, as the last run left it.
    private let written: [String: String]

    private static func key(for top: Path) -> Digest { Digest(of: ["written", top.string]) }

    /// Nil if the project is past the limits.
    init?(in top: Path, digests: InputDigests, cache: Cache?) {
        guard let tree = digests.scan(project: top) else { return nil }
        let written = cache?.load([String: String].self, key: Self.key(for: top)) ?? [:]
        let counted = tree.files.filter { written.isEmpty || written[$0.path.string] != $0.status.stamp }
        self.top = top
        self.tree = tree
        self.written = written
        contents = Dictionary(zip(counted.map(\.path), digests.files.digests(of: counted))) { $1 }
        digest = digests.digest(of: counted, in: top)
    }

    /// Notes what the run wrote, and returns the other files that have changed since the digest was taken.
    func finish(afterWriters hadWriters: Bool, digests: InputDigests, cache: Cache?) -> [Path] {
        guard let now = digests.scan(project: top) else { return [top] }
        guard now != tree else { return [] }
        var before = Dictionary(tree.files.map { ($0.path, $0.status) }) { $1 }
        var own: [String: String] = [:]
        var edited: [Path] = []
        for file in now.files {
            let old = before.removeValue(forKey: file.path)
            let wasCounted = contents[file.path] != nil
            let isNew = old == nil || old?.size == 0
            let mayBeWritten = file.path.fileExtension == "log" || (hadWriters && !Self.isCode(file))
            if old == file.status ? !wasCounted : mayBeWritten && (isNew || !wasCounted) {
                own[file.path.string] = file.status.stamp
            } else if old != file.status, !hadWriters || contents[file.path] != digests.files.digests(of: [file]).first
            {
                edited.append(file.path)
            }
        }
        if own != written { cache?.store(own, key: Self.key(for: top)) }
        // A folder is listed only while it is empty.
        return edited + before.filter { contents[$0] != nil && ($1.kind == .file || !$0.exists) }.keys.sorted()
    }

    private static func isCode(_ file: FileTree.File) -> Bool {
        let suffix = file.path.fileExtension
        return file.status.kind == .file
            && (file.status.permissions & 0o100 != 0 || Language.builtIn(named: suffix)?.can(.runs) == true
                || ["cjs", "rb", "pl", "jsx", "tsx"].contains(suffix))
    }
}
