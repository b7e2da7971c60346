import DocgenChecks
import DocgenContent
import DocgenDiagnostics
import DocgenPlatform
import DocgenSettings

/// Why the cache has no evidence for a group of checks.
package struct CacheMiss: Error {
    package let reason: String

    package init(_ reason: String) { self.reason = reason }
}

/// The evidence of the checks that passed, by a digest of each whole check and of all that it depends on.
package final class PassCache: Sendable {
    /// The keys of a group's checks. Each depends on the whole group.
    package struct Keys: Sendable {
        fileprivate let digests: [Digest]
        fileprivate let pages: [Path]
        fileprivate let dependencies: [Dependency]
        fileprivate let entries: Cache
    }

    /// Which old entries may be dropped, because a run has shown all that the site needs of them.
    package enum Trimming: Sendable { case nothing, passes, passesAndTrials }

    /// A toolchain or a service, as part of a key.
    fileprivate struct Dependency: Sendable {
        let name: String
        /// Nil if its files are not known.
        let digest: String?
        let inputs: [Path]
        let differsFromLastRun: Bool
    }

    private struct ToolchainKey: Encodable {
        let docgen: String
        let identity: ToolchainIdentity
        let settings: [ToolchainSettings?]
        let runner: RunnerSettings?
        let variables: [String: String]
        let usesSandbox: Bool
    }

    private struct State {
        var dependencies: [String: Dependency] = [:]
        var notes: [Diagnostic] = []
        var used: [Digest] = []
        var stored: [Keys] = []
    }

    /// Nil if the settings have no cache folder.
    private let entries: Cache?
    /// The trials of mistakes are kept apart, so that their number does not push the passes out.
    private let trialEntries: Cache?
    private let toolCache: Cache?
    private let settings: Settings
    private let secrets: SiteSecrets
    private let inputDigests: InputDigests
    private let state = Locked(State())

    /// Without `toolCache`, which is nil when the cache is turned off, no pass is stored.
    package init(site: Site, toolCache: Cache?) {
        settings = site.settings
        secrets = SiteSecrets(of: site)
        entries = settings.cacheFolder.map { Cache(folder: $0 / "passes", secrets: Secrets()) }
        trialEntries = settings.cacheFolder.map { Cache(folder: $0 / "trials", secrets: Secrets()) }
        self.toolCache = toolCache
        inputDigests = InputDigests(settings: settings, pages: site.pages.map(\.source.path))
    }

    package var notes: [Diagnostic] { toolCache == nil ? [] : state.withLock { $0.notes } }

    /// Runs `work`, which mostly waits for other processes, while another thread hashes docgen's own executable.
    package func preparing<Result>(during work: () -> Result) -> Result {
        let hasher = entries == nil ? nil : Worker { [toolCache] in _ = Digest.ofDocgen(rememberedIn: toolCache) }
        defer { hasher?.join() }
        return work()
    }

    package func keys(for group: [(check: Check, toolchain: ToolchainIdentity)]) throws(CacheMiss) -> Keys {
        guard let entries = group.first?.check.id.trial == nil ? entries : trialEntries else {
            throw CacheMiss("there is no docgen.yml, and so no cache")
        }
        guard !group.contains(where: \.check.usesNetwork) else { throw CacheMiss("the network may have changed") }
        let dependencies = group.flatMap { [dependency(on: $0.languageName, $1)] + $0.services.map(dependency) }
        if let unknown = dependencies.first(where: { $0.digest == nil }) {
            throw CacheMiss("docgen cannot tell which files \(unknown.name) runs")
        }
        let whole = Digest(of: group.map { Digest(encoding: $0.check).text } + dependencies.compactMap(\.digest)).text
        let digests = group.indices.map { Digest(of: [whole, String($0)]) }
        state.withLock { $0.used += digests }
        let pages = group.map(\.check.id.example.file)
        return Keys(digests: digests, pages: pages, dependencies: dependencies, entries: entries)
    }

    /// Throws unless every check of the group is there.
    package func load(_ keys: Keys) throws(CacheMiss) -> [Evidence] {
        let found = keys.digests.compactMap { keys.entries.load(Evidence.self, key: $0) }
        if found.count == keys.digests.count { return found }
        if let changed = keys.dependencies.first(where: \.differsFromLastRun) {
            throw CacheMiss("\(changed.name), its settings or its files have changed since the last run")
        }
        let subject = keys.digests.count == 1 ? "it" : "it or an example that it shares state with"
        throw CacheMiss("\(subject) is new or changed, or has no pass in the cache")
    }

    package func store(_ evidence: [Evidence], under keys: Keys) {
        guard toolCache != nil else { return }
        var entries = keys.entries
        for (evidence, (key, page)) in zip(evidence, zip(keys.digests, keys.pages)) {
            entries.secrets = secrets[page]
            entries.store(evidence, key: key)
        }
        state.withLock { $0.stored.append(keys) }
    }

    package func remove(_ keys: Keys) {
        for key in keys.digests { keys.entries.remove(key) }
    }

    /// Takes back each pass whose inputs were edited during the run, since it may be of other files than its key says.
    package func finish(trimming scope: Trimming) {
        let (stored, used) = state.withLock { ($0.stored, $0.used) }
        let changed = Set(stored.flatMap(\.dependencies).flatMap(\.inputs)).filter(inputDigests.hasChanged)
        for keys in stored where !changed.isDisjoint(with: keys.dependencies.flatMap(\.inputs)) { remove(keys) }
        guard !stored.isEmpty, scope != .nothing else { return }
        entries?.trim(keeping: used)
        // A run without mutants cannot tell which trials the next one with them will want.
        trialEntries?.trim(keeping: used, spare: scope == .passesAndTrials ? 1000 : 100_000)
    }

    private func dependency(on language: String, _ identity: ToolchainIdentity) -> Dependency {
        let examples = settings.examples
        let name = examples.runners[language] == nil ? "the \(language) toolchain" : "the runner '\(language)'"
        return dependency(named: name, at: settings.file.map { Location($0) }) {
            let key = ToolchainKey(
                docgen: Digest.ofDocgen(rememberedIn: toolCache), identity: identity,
                settings: examples.toolchainNames(of: language).map { examples.toolchains[$0] },
                runner: examples.runners[language], variables: examples.passedEnvironment,
                usesSandbox: examples.sandbox != .off)
            return (ExampleInputs(ofLanguage: language, in: settings), Digest(encoding: key))
        }
    }

    private func dependency(on service: Service) -> Dependency {
        dependency(named: "the service '\(service.name)'", at: service.location) {
            (ExampleInputs(of: service, root: settings.root), Digest(encoding: service))
        }
    }

    private func dependency(
        named name: String, at place: Location?, _ describe: () -> (inputs: ExampleInputs, settings: Digest)
    ) -> Dependency {
        if let known = state.withLock({ $0.dependencies[name] }) { return known }
        let (inputs, settings) = describe()
        let package = inputDigests.digest(ofPackage: inputs.packageFolders, keepingLines: false)
        let digest =
            inputs.areKnown ? Digest(of: [settings.text, package] + inputs.paths.map(inputDigests.digest)).text : nil
        // The last digest is kept only to say why an example runs again.
        let last = toolCache?.load(String.self, key: Digest(of: [name]))
        if let digest, digest != last { toolCache?.store(digest, key: Digest(of: [name])) }
        let dependency = Dependency(
            name: name, digest: digest, inputs: inputs.all, differsFromLastRun: last != nil && last != digest)
        let note = Diagnostic.note(
            .notCached, "docgen cannot tell which files \(name) runs, so its examples run every time", at: place,
            hint: "list those files under its 'inputs', and passes will be cached")
        state.withLock { state in
            state.dependencies[name] = dependency
            if digest == nil { state.notes.append(note) }
        }
        return dependency
    }
}

extension ExampleSettings {
    /// The variables of the user's that `examples.env` hands on.
    package var passedEnvironment: [String: String] {
        ProcessInfo.processInfo.environment.filter { passedVariables.contains($0.key) }
    }
}
