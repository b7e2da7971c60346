import DocgenPlatform

/// Waits until one of some files and folders changes.
///
/// It compares the status of each file, which works on every system and file system. Where the system reports changes,
/// those only say when to compare, so an idle preview rarely has to scan.
package struct Watcher {
    /// A file, or a folder with what it holds. It need not exist yet.
    package struct Root: Hashable, Sendable {
        let path: Path
        let includesDotFiles: Bool
        /// Whether a check may write in it. It is then looked at only between checks, and without the other roots.
        let isWrittenByChecks: Bool

        package init(_ path: Path, includesDotFiles: Bool = false, isWrittenByChecks: Bool = false) {
            self.isWrittenByChecks = isWrittenByChecks
            self.path = path
            self.includesDotFiles = includesDotFiles
        }
    }

    /// All that a root holds, in a fixed order. A folder has no status: its entries speak for it.
    private struct Entry: Equatable {
        let path: Path
        let file: FileStatus?
    }

    private static let shortestPause = Duration.milliseconds(25)

    private let hints = ChangeHints()
    private var seen: [Root: [Entry]] = [:]
    /// Where in `seen` the file is that was edited last. It is looked at first, since authors save one file many times.
    private var lastEdited: (root: Root, index: Int)?
    private var isIgnored: (Path) -> Bool = { _ in false }

    private var quietPaths: Set<Path> = []
    /// Whether the last check was only for what changed during the one before it.
    private var isRepeat = false

    package init() {}

    /// Sets what to watch. A root that was watched before keeps its record, so no change in between is lost.
    package mutating func watch(_ roots: [Root], ignoring isIgnored: @escaping (Path) -> Bool) {
        self.isIgnored = isIgnored
        quietPaths = Set(roots.filter { !$0.isWrittenByChecks }.map(\.path))
        let roots = roots.filter { !$0.isWrittenByChecks || !quietPaths.contains($0.path) }
        seen = Dictionary(uniqueKeysWithValues: Set(roots).map { ($0, seen[$0] ?? scan($0)) })
        if let lastEdited, seen[lastEdited.root] == nil { self.lastEdited = nil }
    }

    /// What changes during a check may be that check's own doing, so it leads to one more check and not to an endless row.
    package mutating func waitForChange(isChecking: () -> Bool = { false }) {
        var pause = Self.shortestPause
        var wasChecking = true
        while true {
            hints.wait(atMost: pause)
            let start = ContinuousClock.now
            let isBusy = isChecking()
            if hasChanged(in: { !$0.isWrittenByChecks }) { return isRepeat = false }
            if !isBusy, hasChanged(in: \.isWrittenByChecks), !(wasChecking && isRepeat) {
                return isRepeat = wasChecking
            }
            wasChecking = isBusy
            // However large the site, looking takes a small share of one core.
            let time = ContinuousClock.now - start
            pause = hints.areComplete && !isBusy ? max(.seconds(1), time * 200) : max(Self.shortestPause, time * 20)
        }
    }

    /// Whether anything differs from when it was last looked at. What one call leaves unseen, the next finds.
    package mutating func hasChanged(in isWanted: (Root) -> Bool = { _ in true }) -> Bool {
        if let (root, index) = lastEdited, isWanted(root), let old = seen[root]?[index],
            let status = Files.status(of: old.path),
            status.kind == .file, status != old.file
        {
            seen[root]?[index] = Entry(path: old.path, file: status)
            return true
        }
        var hasChanged = false
        for (root, old) in seen where isWanted(root) {
            let new = scan(root)
            guard new != old else { continue }
            seen[root] = new
            hasChanged = true
            lastEdited = zip(old.indices, new).first { old[$0] != $1 }.map { (root, $0.0) }
        }
        return hasChanged
    }

    private func scan(_ root: Root) -> [Entry] {
        var entries: [Entry] = []
        var visited: Set<UInt64> = []
        func visit(_ path: Path) {
            guard let status = Files.status(of: path) ?? Files.status(of: path, followingLinks: false) else { return }
            entries.append(Entry(path: path, file: status.kind == .folder ? nil : status))
            guard status.kind == .folder, visited.insert(status.inode).inserted else { return }
            hints.follow(path)
            for name in (try? Files.names(in: path)) ?? [] where root.includesDotFiles || !Self.isScratch(name) {
                let entry = path / name
                if !isIgnored(entry), !(root.isWrittenByChecks && quietPaths.contains(entry)) { visit(entry) }
            }
        }
        if let folder = root.path.parent.ancestors.first(where: { Files.status(of: $0) != nil }) {
            hints.follow(folder)
        }
        visit(root.path)
        return entries
    }

    /// What editors, interpreters and package managers leave beside the sources.
    private static func isScratch(_ name: String) -> Bool {
        name.utf8.first == UInt8(ascii: ".") || name.utf8.last == UInt8(ascii: "~")
            || name == "__pycache__" || name == "node_modules"
    }
}
