import DocgenArguments
import DocgenContent
import DocgenDiagnostics
import DocgenPlatform
import DocgenProcesses
import DocgenPublishing
import DocgenRendering
import DocgenReports
import DocgenRunning
import DocgenVerdicts
import DocgenVerification

/// The steps that `build`, `check` and `serve` share. Each adds what it finds to an outcome, and the run goes on.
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

    /// Verifies the site that `readSite` gives. With `--update`, the site is read again once it has been edited.
    func verify(_ outcome: inout Outcome, readSite: () -> Site) -> Verification {
        let progress = ProgressLine(on: .errors)
        var verifier = Verifier()
        verifier.running.jobs = invocation.jobs
        verifier.running.usesCache = invocation.usesCache
        verifier.running.batching = invocation.isolates ? .off : .usual
        verifier.running.cancellation = cancellation
        verifier.shard = invocation.shard
        verifier.progress = { progress.show(done: $0, total: $1) }
        let verification = invocation.updates ? verifier.update(readSite) : verifier.verify(readSite())
        progress.clear()
        outcome.sources += verification.site.pages.map(\.source)
        outcome.verdicts += verification.verdicts
        outcome.updatedFiles += verification.updatedFiles
        outcome.add(verification.site.diagnostics + verification.diagnostics)
        return verification
    }

    /// Verifies a whole site, and checks its templates and links even if examples failed.
    func examine(_ outcome: inout Outcome, readSite: () -> Site) -> SiteRenderer {
        let verification = verify(&outcome, readSite: readSite)
        let renderer = SiteRenderer(site: verification.site, verdicts: verification.verdicts)
        outcome.add(renderer.diagnostics + renderer.checkLinks(jobs: invocation.jobs))
        return renderer
    }
}
