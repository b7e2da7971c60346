import DocgenPlatform

/// A toolchain or a service, as part of the key of each check that uses it.
struct Dependency: Sendable {
    private static let longestHistory = 8

    let name: String
    /// A digest of each thing about it that counts, by the words that name that thing.
    let parts: [String: String]
    /// Nil if its files are not known.
    let digest: String?
    let inputs: [Path]
    /// The parts that it had in earlier runs, the latest first. They serve only to say why an example runs again.
    let history: [[String: String]]

    init(name: String, parts: [String: String], inputs: ExampleInputs, rememberedIn cache: Cache?) {
        self.name = name
        self.parts = parts
        self.inputs = inputs.all
        digest = inputs.areKnown ? Self.digest(of: parts) : nil
        let key = Digest(of: ["history", name])
        history = cache?.load([[String: String]].self, key: key) ?? []
        if !history.contains(parts) { cache?.store([parts] + history.prefix(Self.longestHistory), key: key) }
    }

    static func digest(of parts: [String: String]) -> String { Digest(encoding: parts).text }
}
