import DocgenHashing
import DocgenPlatform

/// A toolchain, a service or the project, as part of the key of each check that uses it.
struct Dependency: Sendable {
    private static let longestHistory = 8

    let name: String
    /// A digest of each thing about it that counts, by the words that name that thing.
    let parts: [String: String]
    /// Nil if some of its files are not known.
    let digest: String?
    let inputs: [Path]
    let needsProject: Bool
    /// The parts that it had in earlier runs, the latest first. They serve only to say why an example runs again.
    let history: [[String: String]]

    init(name: String, parts all: [String: String?], inputs: [Path], needsProject: Bool, rememberedIn cache: Cache?) {
        self.name = name
        self.inputs = inputs
        self.needsProject = needsProject
        parts = all.compactMapValues(\.self)
        digest = parts.count == all.count ? Self.digest(of: parts) : nil
        let key = Digest(of: ["history", name])
        history = cache?.load([[String: String]].self, key: key) ?? []
        if !history.contains(parts) { cache?.store([parts] + history.prefix(Self.longestHistory), key: key) }
    }

    static func digest(of parts: [String: String]) -> String { Digest(encoding: parts).text }
}
