import DocgenArguments
import DocgenContent
import DocgenDiagnostics
import DocgenPlatform
import DocgenPublishing
import DocgenRendering
import DocgenReports
import DocgenVerdicts
import DocgenVerification

/// The steps that `build`, `check` and `serve` share. Each adds what it finds to an outcome, and the run goes on.
struct Stages {
    let invocation: Invocation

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

    @discardableResult func verify(_ site: Site, _ outcome: inout Outcome) -> [Verdict] {
        let options = Verifier.Options(
            jobs: invocation.jobs, usesCache: invocation.usesCache, isolates: invocation.isolates,
            shard: invocation.shard.map { ($0.index, $0.count) }, updates: invocation.updates)
        let progress = ProgressLine(on: .errors)
        let verification = Verifier(options: options, progress: progress.show).verify(site)
        progress.clear()
        outcome.sources += site.pages.map(\.source)
        outcome.verdicts += verification.verdicts
        outcome.updatedFiles += verification.updatedFiles
        outcome.add(site.diagnostics + verification.diagnostics)
        return verification.verdicts
    }

    /// Verifies a whole site, and checks its templates and links even if examples failed.
    func examine(_ site: Site, _ outcome: inout Outcome) -> SiteRenderer {
        let renderer = SiteRenderer(site: site, verdicts: verify(site, &outcome))
        outcome.add(renderer.diagnostics + renderer.checkLinks(jobs: invocation.jobs))
        return renderer
    }
}
