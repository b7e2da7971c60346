import DocgenChecks
import DocgenContent
import DocgenDiagnostics
import DocgenHashing
import DocgenPlatform
import DocgenSettings
import DocgenText

/// Why the cache has no evidence for a group of checks.
package struct CacheMiss: Error {
    /// It is worked out only if someone asks.
    package let reason: @Sendable () -> String

    package init(_ reason: @autoclosure @escaping @Sendable () -> String) { self.reason = reason }
}

/// The evidence of the checks that passed, by a digest of each whole check and of all that it depends on.
package final class PassCache: Sendable {
    /// The keys of a group's checks. Each depends on the whole group.
    package struct Keys: Sendable {
        fileprivate let digests: [Digest]
        /// The digest of each check by itself.
        fileprivate let checks: [String]
        fileprivate let pages: [Path]
        fileprivate let dependencies: [Dependency]
        fileprivate let entries: Cache
    }

    /// Which old entries may be dropped, because a run has shown all that the site needs of them.
    package enum Trimming: Sendable { case nothing, passes, passesAndTrials }

    private struct State {

        var used: [Digest] = []
        var stored: [Keys] = []
    }

    /// Nil if the settings have no cache folder.
    private let entries: Cache?
    /// The trials of mistakes are kept apart, so that their number does not push the passes out.
    private let trialEntries: Cache?
    private let toolCache: Cache?

    private let secrets: SiteSecrets
    private let dependencies: CheckDependencies
    private let state = Locked(State())

    /// Without `toolCache`, which is nil when the cache is turned off, no pass is stored. `reports` are the files that this run
    /// will write.
    package init(site: Site, toolCache: Cache?, reports: [Path], findPackage: @escaping @Sendable () -> PackageFiles?) {
        // With the cache turned off, keys serve only to remove old passes.
        let folder = site.settings.cacheFolder.flatMap { toolCache != nil || $0.exists ? $0 : nil }
        secrets = SiteSecrets(of: site)
        entries = folder.map { Cache(folder: $0 / "passes", secrets: Secrets()) }
        trialEntries = folder.map { Cache(folder: $0 / "trials", secrets: Secrets()) }
        self.toolCache = toolCache
        dependencies = CheckDependencies(site: site, reports: reports, cache: toolCache, findPackage: findPackage)
    }

    /// Whether there is anything to make keys for.
    package var hasEntries: Bool { entries != nil }

    /// Runs `work`, which mostly waits for other processes, while another thread works out what every key needs.
    package func preparing<Result>(during work: () -> Result) -> Result {
        let hasher = entries == nil ? nil : Worker { [dependencies] in dependencies.prepare() }
        defer { hasher?.join() }
        return work()
    }

    package func keys(for group: [(check: Check, digest: Digest, toolchain: ToolchainIdentity)]) throws(CacheMiss)
        -> Keys
    {
        guard let entries = group.first?.check.id.trial == nil ? entries : trialEntries else {
            throw CacheMiss("there is no docgen.yml, and so no cache")
        }
        guard !group.contains(where: \.check.usesNetwork) else { throw CacheMiss("the network may have changed") }
        let dependencies = group.flatMap { self.dependencies.of($0.check, on: $0.toolchain) }
            .uniqued(on: \.name)
        if let unknown = dependencies.first(where: { $0.digest == nil }) {
            throw CacheMiss("docgen cannot keep track of the files that \(unknown.name) can read")
        }
        let checks = group.map(\.digest.text)
        let digests = Self.digests(of: checks, dependingOn: dependencies.compactMap(\.digest))
        state.withLock { $0.used += digests }
        return Keys(
            digests: digests, checks: checks, pages: group.map(\.check.id.example.file), dependencies: dependencies,
            entries: entries)
    }

    private static func digests(of checks: [String], dependingOn dependencies: [String]) -> [Digest] {
        let whole = Digest(of: checks + dependencies).text
        return checks.indices.map { Digest(of: [whole, String($0)]) }
    }

    /// Throws unless every check of the group is there.
    package func load(_ keys: Keys) throws(CacheMiss) -> [Evidence] {
        let found = keys.digests.compactMap { keys.entries.load(Evidence.self, key: $0) }
        guard found.count == keys.checks.count else { throw CacheMiss(Self.reasonForMissing(keys)) }
        return found
    }

    /// A dependency is blamed only if the same checks did pass with it as it once was.
    private static func reasonForMissing(_ keys: Keys) -> String {
        for dependency in keys.dependencies {
            for earlier in dependency.history {
                let asItWas = keys.dependencies.compactMap {
                    $0.name == dependency.name ? Dependency.digest(of: earlier) : $0.digest
                }
                guard digests(of: keys.checks, dependingOn: asItWas).allSatisfy(keys.entries.contains) else { continue }
                let changed = dependency.parts.filter { earlier[$0] != $1 }.keys.sorted()
                if !changed.isEmpty { return "this has changed since it passed: " + changed.joined(separator: "; ") }
            }
        }
        let subject = keys.checks.count == 1 ? "it" : "it, or an example that it shares state with,"
        return subject + " has not passed with this code and these settings"
    }

    /// Returns false if it stores nothing, because some of the evidence contains a secret.
    package func store(_ evidence: [Evidence], under keys: Keys) -> Bool {
        guard toolCache != nil else { return true }
        guard !zip(evidence, keys.pages).contains(where: { secrets[$1].occur(inside: $0) }) else { return false }
        for (evidence, key) in zip(evidence, keys.digests) { keys.entries.store(evidence, key: key) }
        state.withLock { $0.stored.append(keys) }
        return true
    }

    package func remove(_ keys: Keys) {
        for key in keys.digests { keys.entries.remove(key) }
    }

    /// Takes back each pass whose inputs were edited during the run, since it may be of other files than its key says.
    /// Returns notes on why passes were not kept.
    ///
    /// `hadWriters` says whether anything ran that could write in the project.
    package func finish(trimming scope: Trimming, hasRun: Bool, hadWriters: Bool) -> [Diagnostic] {
        let (stored, used) = state.withLock { ($0.stored, $0.used) }
        let (edited, notes) = dependencies.finish(
            after: stored.flatMap(\.dependencies).uniqued(on: \.name), hasRun: hasRun, hadWriters: hadWriters)
        for keys in stored where keys.dependencies.contains(where: { edited.contains($0.name) }) { remove(keys) }
        guard !stored.isEmpty, scope != .nothing else { return notes }
        entries?.trim(keeping: used)
        // A run without mutants cannot tell which trials the next one with them will want.
        trialEntries?.trim(keeping: used, spare: scope == .passesAndTrials ? 1000 : 100_000)
        return notes
    }

}

extension ExampleSettings {
    /// The variables that `examples.env` hands on, or sets.
    package var passedEnvironment: [String: String] {
        ProcessInfo.processInfo.environment.filter { passedVariables.contains($0.key) }.merging(fixedVariables) { $1 }
    }
}
