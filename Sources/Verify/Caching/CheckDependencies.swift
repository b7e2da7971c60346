import DocgenChecks
import DocgenContent
import DocgenDiagnostics
import DocgenHashing
import DocgenLanguages
import DocgenPlatform
import DocgenSettings
import DocgenText

/// Works out what the checks of one run depend on, besides their own text. Each thing is looked at once.
final class CheckDependencies: Sendable {
    private struct ToolchainSettingsKey: Encodable {
        let toolchains: [ToolchainSettings?]
        let runner: RunnerSettings?
    }

    private let settings: Settings
    /// Nil if the cache is turned off.
    private let cache: Cache?
    private let digests: InputDigests
    private let findPackage: @Sendable () -> PackageFiles?
    private let known = Locked<[String: Dependency]>([:])
    private let noted = Locked<[Diagnostic]>([])
    private let project = Once<ProjectFiles?, Never>()
    private let programs = Once<String, Never>()
    private let packagesOnPath = Once<String, Never>()
    /// Where the digests of files are kept. They are read even if the cache is turned off, since they decide nothing.
    private let memory: Cache?
    private let projectPrefix: String?

    init(site: Site, reports: [Path], cache: Cache?, findPackage: @escaping @Sendable () -> PackageFiles?) {
        settings = site.settings
        self.cache = cache
        self.findPackage = findPackage
        memory = settings.cacheFolder.map { Cache(folder: $0 / "files", secrets: Secrets()) }
        digests = InputDigests(
            settings: settings, pages: site.pages.map(\.source.path), reports: reports, rememberedIn: memory)
        projectPrefix = settings.project?.string
    }

    /// What nearly every check needs, and takes a while.
    func prepare() {
        _ = Digest.ofDocgen(rememberedIn: cache)
        _ = programs.value(digestOfPrograms)
    }

    func of(_ check: Check, on toolchain: ToolchainIdentity) -> [Dependency] {
        var all = [dependency(on: check.language, toolchain)] + check.services.map(dependency)
        if let projectPrefix, !all[0].needsProject, check.runsCode,
            check.steps.contains(where: { $0.code.contains { $0.contains(projectPrefix) } }),
            !ExampleInputs(ofLanguage: check.languageName, in: settings).areListed
        {
            all.append(
                dependency(named: "code that names the project's folder", at: settings.file.map { Location($0) }) {
                    (nil, true, [:])
                })
        }
        return all
    }

    /// Returns which dependencies were edited during the run, and notes on why passes were not kept.
    func finish(after stored: [Dependency], hasRun: Bool, hadWriters: Bool) -> (
        edited: Set<String>, notes: [Diagnostic]
    ) {
        let inputs = Set(stored.flatMap(\.inputs)).filter(digests.hasChanged)
        let files =
            hasRun
            ? project.existing??.finish(afterWriters: hadWriters, digests: digests, cache: cache == nil ? nil : memory)
                ?? [] : []
        guard cache != nil else { return ([], []) }
        digests.files.save()
        let edited = stored.filter { !inputs.isDisjoint(with: $0.inputs) || ($0.needsProject && !files.isEmpty) }
        var notes = noted.withLock { $0 }
        if edited.contains(where: \.needsProject), !files.isEmpty {
            notes.append(
                .note(
                    .notCached,
                    "some passes were not cached, because files of the project changed while the examples ran", at: nil,
                    details: files.map { $0.relative(to: settings.root) }.abridged,
                    hint: "if a service or an example writes them, list the files that it reads under its 'inputs'"))
        }
        return (Set(edited.map(\.name)), notes)
    }

    /// The project's own programs are edited, so they count by their content.
    private func digestOfPrograms() -> String {
        let own = InstalledSoftware.folders.filter(settings.isInProject).flatMap(\.children).compactMap { path in
            Files.status(of: path).map { FileTree.File(path: path, status: $0) }
        }.filter { $0.status.kind == .file && $0.status.permissions & 0o100 != 0 }
        return InstalledSoftware.digestOfPrograms() + digests.digest(of: own, in: settings.root)
    }

    private func dependency(on language: Language, _ identity: ToolchainIdentity) -> Dependency {
        let examples = settings.examples
        let name =
            examples.runners[language.name] == nil ? "the \(language.name) toolchain" : "the runner '\(language.name)'"
        return dependency(named: name, at: settings.file.map { Location($0) }) {
            let own = ToolchainSettingsKey(
                toolchains: (examples.toolchainNames(of: language.name)
                    + examples.languagesOfPrograms(in: language.name)).map { examples.toolchains[$0] },
                runner: examples.runners[language.name])
            var parts = [
                "docgen itself": Digest.ofDocgen(rememberedIn: cache),
                "the version of " + name: Digest(encoding: identity).text,
                "the settings of " + name: Digest(encoding: own).text,
                "a variable of 'examples.env'": Digest(encoding: examples.passedEnvironment).text,
                "whether the sandbox is on": String(examples.sandbox != .off),
            ]
            var inputs = ExampleInputs(ofLanguage: language.name, in: settings)
            inputs.include(identity.packageSources)
            guard language.can(.runs) else { return (inputs, false, parts) }
            parts["a program on the PATH"] = programs.value(digestOfPrograms)
            let libraries = identity.libraries.filter { !settings.isInProject($0) }
            parts["a package of " + name] = InstalledSoftware.digest(
                of: inputs.areListed ? identity.libraries : libraries)
            let reachesProject =
                (identity.programs + identity.libraries).contains(where: settings.isInProject)
                || InstalledSoftware.pointInto(settings.project ?? settings.root, from: libraries)
            return (inputs, inputs.needProject || (reachesProject && !inputs.areListed), parts)
        }
    }

    /// A service's settings are part of the check itself.
    private func dependency(on service: Service) -> Dependency {
        dependency(named: "the service '\(service.name)'", at: service.location) {
            let inputs = ExampleInputs(of: service, in: settings)
            return (inputs, inputs.needProject, [:])
        }
    }

    private func dependency(
        named name: String, at place: Location?,
        _ describe: () -> (inputs: ExampleInputs?, needsProject: Bool, parts: [String: String])
    ) -> Dependency {
        if let known = known.withLock({ $0[name] }) { return known }
        let (inputs, needsProject, given) = describe()
        var parts: [String: String?] = given
        var paths = (inputs?.paths ?? []) + (inputs?.otherPaths ?? [])
        let found = paths.compactMap(digests.digest)
        parts.updateValue(found.count == paths.count ? Digest(of: found).text : nil, forKey: "the files of " + name)
        if inputs?.usesPackage == true {
            let package = findPackage()
            parts.updateValue(
                package.flatMap { digests.digest(of: $0, keepingLines: false) }, forKey: "the Swift package")
            paths += package.map { $0.folders + $0.resources } ?? []
        }
        if inputs?.areCommands == true {
            parts["an installed package"] = packagesOnPath.value {
                InstalledSoftware.digestOfPackagesOnPath(outside: settings.isInProject)
            }
        }
        if needsProject {
            let files = project.value {
                settings.project.flatMap { ProjectFiles(in: $0, digests: digests, cache: memory) }
            }
            parts.updateValue(files?.digest, forKey: "a file of the project")
        }
        let dependency = Dependency(
            name: name, parts: parts, inputs: paths, needsProject: needsProject, rememberedIn: cache)
        known.withLock { $0[name] = dependency }
        if dependency.digest == nil { noted.withLock { $0.append(note(onUnknownFilesOf: name, at: place)) } }
        return dependency
    }

    private func note(onUnknownFilesOf name: String, at place: Location?) -> Diagnostic {
        .note(
            .notCached, "docgen cannot keep track of the files that \(name) can read, so its examples run every time",
            at: place,
            details: ["it follows a project or a folder of up to 50,000 files and 1 GiB, and never your home folder"],
            hint: "list the files that matter under its 'inputs', and passes will be cached")
    }
}
