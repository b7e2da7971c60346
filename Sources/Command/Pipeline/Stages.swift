import DocgenArguments
import DocgenContent
import DocgenDiagnostics
import DocgenJudging
import DocgenMachine
import DocgenPlatform
import DocgenProcesses
import DocgenPublishing
import DocgenRendering
import DocgenReports
import DocgenRunning
import DocgenSettings
import DocgenSwiftToolchain
import DocgenVerification

/// The steps that the commands share. Each adds what it finds to an outcome, and the run goes on.
struct Stages {
    let invocation: Invocation
    var cancellation = Cancellation()

    /// The settings of the site in a folder, with what the command line changes.
    func settings(in folder: Path, _ outcome: inout Outcome) -> Settings? {
        do { return adjust(try Settings(loadingFrom: folder), &outcome) } catch { outcome.add(error.all) }
        return nil
    }

    func adjust(_ settings: Settings, _ outcome: inout Outcome) -> Settings? {
        var settings = settings
        if let output = invocation.output { settings.output = output }
        if let url = invocation.url { settings.url = url }
        if invocation.usesSandbox == false { settings.examples.sandbox = .off }
        if invocation.usesSandbox == true, settings.examples.sandbox == .off { settings.examples.sandbox = .on }
        if invocation.action == .mutate {
            // A mutant is code that nobody has read, and only lines that ran are mutated.
            settings.examples.sandbox = .always
            settings.examples.measuresLines = true
        }
        do { try settings.turnOn(languages: invocation.languages) } catch {
            outcome.add([error])
            return nil
        }
        return settings
    }

    func outputFolder(of settings: Settings, _ outcome: inout Outcome) -> OutputFolder? {
        let reserved = [settings.staticFolder, settings.templateFolder, settings.vectorFolder, settings.cacheFolder]
        do {
            return try OutputFolder(settings.output, content: settings.content, reserved: reserved.compactMap { $0 })
        } catch {
            outcome.add([error])
            return nil
        }
    }

    /// A verifier for a site, which knows its package. Nil if that cannot be surveyed.
    func verifier(for settings: Settings, _ outcome: inout Outcome) -> Verifier? {
        var verifier = Verifier()
        verifier.running.jobs = invocation.jobs
        verifier.running.usesCache = invocation.usesCache
        verifier.running.batching = invocation.isolates ? .off : .usual
        verifier.running.cancellation = cancellation
        if invocation.isVerbose { verifier.running.explain = VerboseLog(base: outcome.base).write }
        verifier.shard = invocation.shard
        verifier.acceptsFailures = invocation.accepts
        // `test` also needs the survey to tell which doc comments are public.
        guard settings.examples.infers || invocation.action == .test else { return verifier }
        do {
            verifier.survey = try PackageSurvey(
                of: settings, options: verifier.running, forItsOwnDocs: invocation.action == .test)
            return verifier
        } catch {
            outcome.add([error])
            return nil
        }
    }

    /// Verifies the site that `readSite` gives. With `--update`, the site is read again once it has been edited.
    @discardableResult
    func verify(with verifier: Verifier, _ outcome: inout Outcome, readSite: () -> Site) -> Verification {
        let progress = ProgressLine(on: .errors)
        var verifier = verifier
        if !invocation.isVerbose { verifier.progress = progress.show }
        let verification =
            if invocation.action == .mutate {
                verifier.mutate(readSite())
            } else if invocation.updates {
                verifier.update(readSite)
            } else {
                verifier.verify(readSite())
            }
        progress.clear()
        outcome.add(verification)
        return verification
    }

    /// Verifies a whole site, and checks its templates and links even if examples failed.
    func examine(with verifier: Verifier, _ outcome: inout Outcome, readSite: () -> Site) -> SiteRenderer {
        let verification = verify(with: verifier, &outcome, readSite: readSite)
        let (site, notes) = verification.site.restrictingLocalFiles()
        let renderer = SiteRenderer(site: site, verdicts: verification.verdicts, jobs: invocation.jobs)
        outcome.add(notes + renderer.diagnostics + renderer.checkLinks(jobs: invocation.jobs))
        return renderer
    }
}
