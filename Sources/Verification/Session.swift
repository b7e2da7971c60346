import DocgenContent
import DocgenDiagnostics
import DocgenPlatform
import DocgenText
import DocgenVerdicts

/// One verification, from the examples to their verdicts.
struct Session {
    private let site: Site
    private let examples: [Example]
    private let options: Verifier.Options
    private let host: Host
    private let passes: Cache?

    private var result = Verification()
    private var stale = StaleFences()
    private var keys: [Int: Digest] = [:]
    private var pending: [(language: any Language, indexes: [Int])] = []

    init(site: Site, examples: [Example], options: Verifier.Options) {
        self.site = site
        self.examples = examples
        self.options = options
        let folder = site.settings.cacheFolder
        passes = folder.map { Cache(folder: $0 / "passes") }
        let toolchains = options.usesCache ? folder.map { Cache(folder: $0 / "toolchains") } : nil
        host = Host(settings: site.settings, jobs: options.jobs, cache: toolchains)
        // Until something shows otherwise, each has failed.
        result.verdicts = examples.map { $0.verdict(.failed) }
    }

    /// Settles the examples that are faulty, skipped, without a toolchain or in the cache.
    mutating func settleWhatNeedsNoRun() {
        var byLanguage: [String: [Int]] = [:]
        for (index, example) in examples.enumerated() {
            let missing = example.services.flatMap(\.inputs).compactMap(Self.absence)
            if !example.isReady {
                result.verdicts[index].failures = example.problems
            } else if let reason = example.listing.options.skip {
                skip(index, because: reason)
            } else if !missing.isEmpty {
                result.verdicts[index].failures = missing
            } else {
                byLanguage[example.listing.language, default: []].append(index)
            }
        }
        let setups = byLanguage.keys.sorted().map { ToolchainSetup(name: $0, host: host) }
        // Finding a toolchain is mostly waiting, which leaves a core for this.
        let hasher = passes == nil || setups.isEmpty ? nil : Worker { [host] in _ = host.docgenDigest }
        defer { hasher?.join() }
        let found = setups.parallelMap(jobs: options.jobs) { setup in
            Result { () throws(MissingToolchain) in try languageType(named: setup.name).init(setup) }
        }
        var maker = CacheKeys(site: site, host: host)
        for (setup, found) in zip(setups, found) {
            let indexes = byLanguage[setup.name] ?? []
            switch found {
            case .success(let language): consultCache(for: indexes, language, setup, keys: &maker)
            case .failure(let missing): giveUp(on: indexes, language: setup.name, missing)
            }
        }
    }

    mutating func runTheRest(progress: @escaping @Sendable (Int, Int) -> Void) {
        let total = pending.reduce(0) { $0 + $1.indexes.count }
        guard total > 0 else { return }
        progress(0, total)
        let outcomes = Locked<[Int: TrialOutcome]>([:])
        let services = Services(host: host)
        defer { services.stop() }
        let bench = Bench(services: services, batching: options.isolates ? nil : options.batching) {
            [passes, keys, options] trial, outcome in
            // Stored at once, so that an interrupted run keeps what it has proved.
            if let key = keys[trial.index], !outcome.failures.isEmpty {
                passes?.remove(key)
            } else if let key = keys[trial.index], options.usesCache {
                passes?.store(Pass(outcome), key: key)
            }
            outcomes.withLock { outcomes in
                outcomes[trial.index] = outcome
                progress(outcomes.count, total)
            }
        }
        do throws(Diagnostic) {
            var jobs: [Job] = []
            let marks = Marks()
            for (language, indexes) in pending {
                let trials = try indexes.map { (index) throws(Diagnostic) in
                    Trial(
                        index: index, example: examples[index], host: host, folder: try host.freshPath(), marks: marks)
                }
                jobs += language.jobs(for: trials, on: bench)
            }
            Job.finish(jobs, threads: options.jobs)
        } catch {
            result.diagnostics.append(error)
        }
        for (index, outcome) in outcomes.withLock({ $0 }) { settle(index, with: outcome) }
    }

    mutating func finish() -> Verification {
        host.finish()
        handleStaleCopies()
        result.updatedFiles = stale.write(to: site.pages, problems: &result.diagnostics)
        var seen: Set<Diagnostic> = []
        result.diagnostics = (result.diagnostics + result.verdicts.flatMap(\.failures)).filter {
            seen.insert($0).inserted
        }
        if !pending.isEmpty, options.usesCache, options.shard == nil, site.selection == nil {
            passes?.trim(keeping: Array(keys.values))
        }
        return result
    }

    private mutating func skip(_ index: Int, because reason: String) {
        result.verdicts[index] = examples[index].verdict(.skipped)
        result.verdicts[index].skipReason = reason
    }

    private mutating func giveUp(on indexes: [Int], language: String, _ missing: MissingToolchain) {
        let isOptional = site.settings.examples.optional.contains(language)
        let message = "\(missing.reason), so \(indexes.count.counting("\(language) example")) cannot be checked"
        let place = indexes.first.map { examples[$0].location }
        guard isOptional else {
            let hint = missing.hint ?? "install it, or list \(language) under 'examples.optional' in docgen.yml"
            let failure = Diagnostic.error(
                .exampleFailed, message, at: place, details: missing.details, hint: hint, fault: .setup)
            for index in indexes { result.verdicts[index].failures = [failure] }
            return
        }
        result.diagnostics.append(.warning(.exampleFailed, message, at: place))
        for index in indexes { skip(index, because: "the \(language) toolchain was missing when this site was built") }
    }

    private mutating func consultCache(
        for indexes: [Int], _ language: any Language, _ setup: ToolchainSetup, keys maker: inout CacheKeys
    ) {
        let inputs = setup.settings.inputs + setup.settings.paths
        let missing = (inputs + (site.settings.examples.runners[setup.name]?.inputs ?? [])).compactMap(Self.absence)
        let base = passes == nil ? nil : maker.base(for: setup, identity: language.identity)
        var unsettled: [Int] = []
        for index in indexes {
            result.verdicts[index].toolchain = language.identity.name
            result.verdicts[index].languageMode = language.identity.mode
            result.verdicts[index].failures = missing
            guard missing.isEmpty else { continue }
            keys[index] = base.map { maker.key(for: examples[index], base: $0) }
            if options.usesCache, !options.isolates,
                let pass = keys[index].flatMap({ passes?.load(Pass.self, key: $0) })
            {
                settle(index, with: pass.outcome)
                result.verdicts[index].isCached = true
            } else {
                unsettled.append(index)
            }
        }
        if !unsettled.isEmpty { pending.append((language, unsettled)) }
    }

    private mutating func settle(_ index: Int, with outcome: TrialOutcome) {
        let example = examples[index]
        var verdict = result.verdicts[index]
        verdict.failures = outcome.failures
        verdict.stdout = String(bytes: outcome.output)
        if options.updates, outcome.isOnlyStale, let fence = example.output,
            let pattern = stale.mend(fence, toShow: outcome.output)
        {
            verdict.failures = []
            verdict.level = example.level(comparingWith: pattern)
        }
        verdict.status = verdict.failures.isEmpty ? .passed : .failed
        let field = example.listing.options.vectors?.expect ?? ""
        verdict.answers = zip(example.vectors?.cases ?? [], outcome.answers).map {
            Verdict.Answer(caseID: $0.id, expected: $0.values[field] ?? "", actual: $1)
        }
        if verdict.status == .passed, let warning = outcome.omission?.qualify(&verdict, showing: example.listing.code) {
            result.diagnostics.append(warning)
        }
        verdict.program = Program(example).text
        result.verdicts[index] = verdict
        if outcome.wasBatched { result.batchedCount += 1 }
    }

    /// A stale copy of a file fails its example, since the page's source then shows what did not run.
    private mutating func handleStaleCopies() {
        let pages = site.pages.filter { site.selection?.contains($0.source.path) ?? true }
        let indexes = Dictionary(zip(examples.map(\.location), 0...)) { first, _ in first }
        for listing in pages.lazy.flatMap(\.listings) {
            guard let copy = listing.freshCopy, listing.role != .example || indexes[listing.location] != nil else {
                continue
            }
            if options.updates {
                stale.add(listing, body: copy)
                continue
            }
            let failure = Diagnostic.error(
                .exampleFailed, "this fence is a stale copy of '\(listing.options.file ?? "")'", at: listing.location,
                hint: "run 'docgen check --update', or empty the fence")
            result.diagnostics.append(failure)
            guard let index = indexes[listing.location] else { continue }
            result.verdicts[index].status = .failed
            result.verdicts[index].failures.append(failure)
        }
    }

    private static func absence(of input: Input) -> Diagnostic? {
        guard Files.status(of: input.path) == nil else { return nil }
        return .error(.exampleFailed, "there is no such file or folder", at: input.setting, fault: .setup)
    }
}
