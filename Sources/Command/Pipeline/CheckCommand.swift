import DocgenArguments
import DocgenContent
import DocgenDiagnostics
import DocgenPlatform
import DocgenRendering
import DocgenReports
import DocgenSettings
import DocgenVerification

/// `docgen check`: all that `build` finds for a site's folder, and the examples alone for any other path.
struct CheckCommand {
    let invocation: Invocation

    private var stages: Stages { Stages(invocation: invocation) }

    func run(_ outcome: inout Outcome) {
        let paths = Set(invocation.paths).sorted()
        let sites = paths.isEmpty ? [invocation.folder] : paths.filter { Settings.file(in: $0) != nil }
        let checked = sites.reduce(into: Set<Path>()) { $0.formUnion(check(site: $1, &outcome)) }
        let others = paths.filter { !sites.contains($0) && !checked.contains($0) }
        // Paths that belong to different sites or packages each get their own settings.
        for group in Settings.groupedByHome(others) { check(files: group, &outcome) }
    }

    /// Returns the files of the pages.
    private func check(site root: Path, _ outcome: inout Outcome) -> [Path] {
        guard let settings = settings(in: root, &outcome), let verifier = stages.verifier(for: settings, &outcome)
        else { return [] }
        let known = outcome.sources.count
        let earlierVerdicts = outcome.verdicts.count
        let readSite = { Site(reading: settings, jobs: invocation.jobs) }
        if invocation.action == .mutate {
            stages.verify(with: verifier, &outcome, readSite: readSite)
        } else {
            if settings.file != nil { _ = stages.outputFolder(of: settings, &outcome) }
            let renderer = stages.examine(with: verifier, &outcome, readSite: readSite)
            outcome.add(renderer.renderAll(jobs: invocation.jobs) { _ in })
        }
        if settings.file == nil, outcome.verdicts.count == earlierVerdicts, outcome.isOK, invocation.shard == nil {
            outcome.noteNoExample(in: root, settings: settings)
        }
        return outcome.sources[known...].map(\.path)
    }

    /// A site that was written for another generator is checked as it is, with no `docgen.yml`.
    private func settings(in root: Path, _ outcome: inout Outcome) -> Settings? {
        let site: ExistingSite?
        do { site = Settings.file(in: root) == nil ? try ExistingSite.find(in: root) : nil } catch {
            outcome.add([error])
            return nil
        }
        guard let site else { return stages.settings(in: root, &outcome) }
        do { return stages.adjust(try Settings(for: site, in: root), &outcome) } catch { outcome.add(error.all) }
        return nil
    }

    private func check(files paths: [Path], _ outcome: inout Outcome) {
        let found: Settings
        do { found = try Settings(forChecking: paths) } catch { return outcome.add(error.all) }
        guard let settings = stages.adjust(found, &outcome), let verifier = stages.verifier(for: settings, &outcome)
        else { return }
        let site = stages.verify(with: verifier, &outcome) {
            Site(checking: paths, settings: settings, jobs: invocation.jobs)
        }.site
        outcome.warnIfNoExample(in: site, at: paths)
    }
}
