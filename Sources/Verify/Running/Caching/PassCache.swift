import DocgenChecks
import DocgenContent
import DocgenDiagnostics
import DocgenPlatform
import DocgenSettings

/// The evidence of the checks that passed, by a digest of each whole check and of all that surrounds it.
final class PassCache: Sendable {
    /// The keys of a group's checks. Each depends on the whole group.
    struct Keys: Sendable {
        fileprivate let digests: [Digest]
        fileprivate let pages: [Path]
        fileprivate let inputs: Set<Path>
        fileprivate let entries: Cache
    }

    /// A toolchain or a service, as part of a key.
    private struct Surrounding: Sendable {
        /// Nil if its files are not known.
        let digest: String?
        let inputs: [Path]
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
        var surroundings: [String: Surrounding] = [:]
        var notes: [Diagnostic] = []
        var used: [Digest] = []
        var stored: [Keys] = []
    }

    /// Nil if the settings have no cache folder.
    private let entries: Cache?
    /// The trials of mistakes are kept apart, so that their number does not push the passes out.
    private let trialEntries: Cache?
    private let secrets: SiteSecrets
    private let storesPasses: Bool
    private let host: Host
    private let inputDigests: InputDigests
    private let state = Locked(State())

    init(site: Site, host: Host, storesPasses: Bool) {
        entries = site.settings.cacheFolder.map { Cache(folder: $0 / "passes", secrets: host.secrets) }
        trialEntries = site.settings.cacheFolder.map { Cache(folder: $0 / "trials", secrets: host.secrets) }
        secrets = SiteSecrets(of: site)
        self.storesPasses = storesPasses
        self.host = host
        inputDigests = InputDigests(settings: site.settings, pages: site.pages.map(\.source.path))
    }

    var notes: [Diagnostic] { storesPasses ? state.withLock { $0.notes } : [] }

    /// Runs `work`, which mostly waits for other processes, while another thread hashes docgen's own executable.
    func preparing<Result>(_ isNeeded: Bool, during work: () -> Result) -> Result {
        let hasher = isNeeded && entries != nil ? Worker { [host] in _ = host.docgenDigest } : nil
        defer { hasher?.join() }
        return work()
    }

    /// Nil if the group cannot be cached.
    func keys(for group: [(check: Check, toolchain: ToolchainIdentity)]) -> Keys? {
        guard let entries = group.first?.check.purpose == .trial ? trialEntries : entries,
            !group.contains(where: \.check.usesNetwork)
        else { return nil }
        var parts: [String] = []
        var inputs: Set<Path> = []
        for (check, toolchain) in group {
            parts.append(Digest(encoding: check).text)
            for surrounding in [surrounding(of: check.languageName, toolchain)] + check.services.map(surrounding) {
                guard let digest = surrounding.digest else { return nil }
                parts.append(digest)
                inputs.formUnion(surrounding.inputs)
            }
        }
        let whole = Digest(of: parts).text
        let digests = group.indices.map { Digest(of: [whole, String($0)]) }
        state.withLock { $0.used += digests }
        let pages = group.map(\.check.subject.example.id.file)
        return Keys(digests: digests, pages: pages, inputs: inputs, entries: entries)
    }

    /// Nil unless every check of the group is there.
    func load(_ keys: Keys) -> [Evidence]? {
        let found = keys.digests.compactMap { keys.entries.load(Evidence.self, key: $0) }
        return found.count == keys.digests.count && found.allSatisfy(host.isOfThisSandbox) ? found : nil
    }

    func store(_ evidence: [Evidence], under keys: Keys) {
        guard storesPasses else { return }
        var entries = keys.entries
        for (evidence, (key, page)) in zip(evidence, zip(keys.digests, keys.pages)) {
            entries.secrets = secrets[page]
            entries.store(evidence, key: key)
        }
        state.withLock { $0.stored.append(keys) }
    }

    func remove(_ keys: Keys) {
        for key in keys.digests { keys.entries.remove(key) }
    }

    /// Takes back each pass whose inputs were edited during the run, since it may be of other files than its key says.
    func finish(trimming scope: CheckRunner.Trimming) {
        let (stored, used) = state.withLock { ($0.stored, $0.used) }
        let changed = Set(stored.flatMap(\.inputs)).filter(inputDigests.hasChanged)
        for keys in stored where !keys.inputs.isDisjoint(with: changed) { remove(keys) }
        guard !stored.isEmpty, scope != .nothing else { return }
        entries?.trim(keeping: used)
        // A run without mutants cannot tell which trials the next one with them will want.
        trialEntries?.trim(keeping: used, spare: scope == .passesAndTrials ? 1000 : 100_000)
    }

    private func surrounding(of language: String, _ identity: ToolchainIdentity) -> Surrounding {
        let settings = host.settings
        return surrounding(named: "the runner '\(language)'", at: settings.file.map { Location($0) }) {
            let key = ToolchainKey(
                docgen: host.docgenDigest, identity: identity,
                settings: settings.examples.toolchainNames(of: language).map { settings.examples.toolchains[$0] },
                runner: settings.examples.runners[language],
                variables: host.userEnvironment.filter { settings.examples.passedVariables.contains($0.key) },
                usesSandbox: settings.examples.sandbox != .off)
            return (ExampleInputs(ofLanguage: language, in: settings), Digest(encoding: key).text)
        }
    }

    /// A service's settings are part of the check itself.
    private func surrounding(of service: Service) -> Surrounding {
        surrounding(named: "the service '\(service.name)'", at: service.location) {
            (ExampleInputs(of: service, root: host.settings.root), "")
        }
    }

    private func surrounding(
        named name: String, at place: Location?, _ describe: () -> (inputs: ExampleInputs, settings: String)
    ) -> Surrounding {
        if let known = state.withLock({ $0.surroundings[name] }) { return known }
        let (inputs, settings) = describe()
        let package = inputDigests.digest(ofPackage: inputs.packageFolders, keepingLines: false)
        let digest =
            inputs.areKnown ? Digest(of: [settings, package] + inputs.paths.map(inputDigests.digest)).text : nil
        let surrounding = Surrounding(digest: digest, inputs: inputs.all)
        let note = Diagnostic.note(
            .notCached, "docgen cannot tell which files \(name) runs, so its examples run every time", at: place,
            hint: "list those files under its 'inputs', and passes will be cached")
        state.withLock { state in
            state.surroundings[name] = surrounding
            if digest == nil { state.notes.append(note) }
        }
        return surrounding
    }
}
