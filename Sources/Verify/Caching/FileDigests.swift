import DocgenHashing
import DocgenPlatform
import DocgenText

/// The digests of files by their contents. A file is read again only if its size or its time has changed.
final class FileDigests: Sendable {
    private struct State {
        /// By the path and the stamp of each file.
        var earlier: [String: String]
        var current: [String: String] = [:]
        var hasNew = false
    }

    private static let key = Digest(of: ["files"])

    private let cache: Cache?
    private let state = Once<Locked<State>, Never>()

    init(rememberedIn cache: Cache?) { self.cache = cache }

    func digests(of files: [FileTree.File]) -> [String] {
        guard !files.isEmpty else { return [] }
        let state = state.value { Locked(State(earlier: load())) }
        let keys = files.map { "\($0.status.stamp) \($0.path)" }
        var found = state.withLock { state in keys.map { state.current[$0] ?? state.earlier[$0] } }
        let missing = files.indices.filter { found[$0] == nil }
        let read = missing.parallelMap(jobs: Worker.coreCount) { Digest(ofFile: files[$0].path)?.text }
        for (index, digest) in zip(missing, read) { found[index] = digest }
        let now = Int(Date().timeIntervalSince1970 * 1e9)
        state.withLock { state in
            for index in files.indices where Self.isSettled(files[index].status, at: now) {
                state.current[keys[index]] = found[index]
            }
            if read.contains(where: { $0 != nil }) { state.hasNew = true }
        }
        return found.map { $0 ?? "unreadable" }
    }

    func save() {
        guard let state = state.existing?.withLock({ $0 }), state.hasNew else { return }
        cache?.store(state.current.map { $1 + $0 }.joined(separator: "\0"), key: Self.key)
    }

    /// One text, since decoding a dictionary of this size would take longer than the rest of an unchanged run.
    private func load() -> [String: String] {
        let records = cache?.load(String.self, key: Self.key)?.components(UInt8(0)) ?? []
        return Dictionary(records.map { (String(bytes: $0.utf8.dropFirst(64)), String(bytes: $0.utf8.prefix(64))) }) {
            $1
        }
    }

    /// A second edit within one tick of the file system's clock would leave the time as it is.
    private static func isSettled(_ status: FileStatus, at now: Int) -> Bool {
        now - status.changeTime > (status.changeTime.isMultiple(of: 1_000_000_000) ? 2_000_000_000 : 20_000_000)
    }
}

extension FileStatus {
    package var stamp: String { "\(inode) \(size) \(changeTime)" }
}
