import DocgenArguments
import DocgenContent
import DocgenDiagnostics
import DocgenJudging
import DocgenMachine
import DocgenPlanning
import DocgenPlatform
import DocgenProcesses
import DocgenPublishing
import DocgenRendering
import DocgenReports
import DocgenSettings
import DocgenSwiftToolchain
import DocgenVerification

/// The steps that the commands share.
///
/// A step throws if the command cannot go on, and otherwise adds what it finds to an outcome.
struct Stages {
    let invocation: Invocation
    var cancellation = Cancellation()

    /// The settings of the site in the command's folder, with what the command line changes.
    func settings() throws -> Settings { try adjust(Settings(loadingFrom: invocation.folder)) }

    func adjust(_ settings: Settings) throws -> Settings {
        var settings = settings
        if let output = invocation.output { settings.output = output }
        if let url = invocation.url { settings.url = url }
        return try adjustChecks(of: settings)
    }

    /// The settings of each version, of which the first is published at the top.
    func versions(of settings: Settings) throws -> [Settings] {
        try settings.loadingVersions().map { $0.root == settings.root ? $0 : try adjustChecks(of: $0) }
    }

    private func adjustChecks(of settings: Settings) throws -> Settings {
        var settings = settings
        if invocation.usesSandbox == false { settings.examples.sandbox = .off }
        if invocation.usesSandbox == true, settings.examples.sandbox == .off { settings.examples.sandbox = .on }
        if invocation.action == .mutate {
            // A mutant is code that nobody has read, and only lines that ran are mutated.
            settings.examples.sandbox = .always
            settings.examples.measuresLines = true
        }
        // What is published must have been checked, so these commands leave the pages out altogether.
        if [.build, .serve].contains(invocation.action) {
            settings.exclude += exclusions(in: settings)
        }
        try settings.turnOn(languages: invocation.languages)
        return settings
    }

    func outputFolder(of settings: Settings, beside versions: [Settings]) throws -> OutputFolder {
        func folder(sparing site: Settings) throws -> OutputFolder {
            let reserved = [site.staticFolder, site.templateFolder, site.vectorFolder, site.cacheFolder]
            return try OutputFolder(settings.output, content: site.content, reserved: reserved.compactMap { $0 })
        }
        for version in versions { _ = try folder(sparing: version) }
        return try folder(sparing: settings)
    }

    /// The patterns of `--exclude` from the content folder. Each may be written from there or from the working directory.
    private func exclusions(in settings: Settings) -> [Glob] {
        invocation.excluded.flatMap { [$0, Path($0).relative(to: settings.content)] }.map(Glob.init)
    }

    /// A verifier for a whole site or for some paths, which knows their baseline and their package.
    func verifier(for settings: Settings, checking paths: [Path]? = nil) throws -> Verifier {
        var verifier = Verifier()
        let isSite = invocation.action != .test && (settings.file != nil || settings.dialect != nil)
        let folder = isSite ? settings.root : paths?.first.flatMap(Settings.package) ?? .workingDirectory
        verifier.baseline = try Baseline(in: folder, checkedPaths: paths ?? [settings.content])
        verifier.request.lines = invocation.lines
        if ![.build, .serve].contains(invocation.action) {
            verifier.request.excluded = exclusions(in: settings)
        }
        verifier.running.reports = Array(invocation.reports.values)
        verifier.running.jobs = invocation.jobs
        verifier.running.usesCache = invocation.usesCache
        verifier.running.batching = invocation.isolates ? .off : .usual
        verifier.running.cancellation = cancellation
        if invocation.isVerbose { verifier.running.explain = Console.errors.explain }
        verifier.shard = invocation.shard
        verifier.acceptance = invocation.accepts ? .namesAndFailures : invocation.acceptsNames ? .names : nil
        // `test` also needs the survey to tell which doc comments are public.
        if settings.examples.infers || invocation.action == .test {
            verifier.survey = try PackageSurvey(
                of: settings, options: verifier.running, forItsOwnDocs: invocation.action == .test)
        }
        return verifier
    }

    /// Verifies the site that `readSite` gives. With `--update`, the site is read again once it has been edited.
    @discardableResult
    func verify(with verifier: Verifier, _ outcome: inout Outcome, readSite: () -> Site) -> Verification {
        let progress = ProgressLine.standard
        var verifier = verifier
        verifier.progress = { [isVerbose = invocation.isVerbose] in
            progress.show($0, done: $1, total: $2, onlyInLog: isVerbose)
        }
        let verification =
            if invocation.action == .mutate {
                verifier.mutate(readSite().withProjects())
            } else if invocation.updates {
                verifier.update { readSite().withProjects() }
            } else {
                verifier.verify(readSite().withProjects())
            }
        progress.clear()
        outcome.add(verification)
        return verification
    }

    /// Verifies each version of a site, and checks the templates and the links even if examples failed.
    func examine(_ versions: [Settings], _ outcome: inout Outcome, readSite: (Settings) -> Site) throws -> SiteRenderer
    {
        var checked: [CheckedSite] = []
        var selections: [Selection] = []
        var found: [Diagnostic] = []
        for (settings, verifier) in try versions.map({ ($0, try verifier(for: $0)) }) {
            let verification = verify(with: verifier, &outcome) { readSite(settings) }
            let (site, notes) = verification.site.restrictingLocalFiles()
            let figures = FigureDrawer.draw(site, options: verifier.running)
            var version = CheckedSite(site, verdicts: verification.verdicts)
            version.figures = figures.html
            if invocation.action != .check, !verification.verdicts.isEmpty {
                version.revision = try Revision(of: settings)
            }
            checked.append(version)
            selections.append(verification.selection)
            found += notes + figures.problems
        }
        let renderer = SiteRenderer(checked, jobs: invocation.threads)
        found += renderer.diagnostics + renderer.checkLinks(jobs: invocation.threads)
        outcome.add(found.filter { problem in selections.allSatisfy { $0.concerns(problem) } })
        return renderer
    }
}
