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
        let checked = Set(sites.flatMap { root in outcome.attempt { try check(site: root, &$0) } ?? [] })
        let others = paths.filter { !sites.contains($0) && !checked.contains($0) }
        // Paths that belong to different sites or packages each get their own settings.
        for group in Settings.groupedByHome(others) { outcome.attempt { try check(files: group, &$0) } }
    }

    /// Returns the files of the pages.
    private func check(site root: Path, _ outcome: inout Outcome) throws -> [Path] {
        // A site that was written for another generator is checked as it is, with no `docgen.yml`.
        let existing = Settings.file(in: root) == nil ? try ExistingSite.findAll(in: root) : []
        let sites = try
            (existing.isEmpty ? [Settings(loadingFrom: root)] : existing.map { try Settings(for: $0, in: root) }).map(
                stages.adjust)
        let known = outcome.sources.count
        let earlierVerdicts = outcome.verdicts.count
        for settings in sites { try check(settings, &outcome) }
        if !existing.isEmpty, outcome.verdicts.count == earlierVerdicts, outcome.isOK, invocation.shard == nil {
            outcome.noteNoExample(in: root, settings: sites[0])
        }
        return outcome.sources[known...].map(\.path)
    }

    private func check(_ settings: Settings, _ outcome: inout Outcome) throws {
        let readSite = { Site(reading: $0, jobs: invocation.threads) }
        if invocation.action == .mutate {
            stages.verify(with: try stages.verifier(for: settings), &outcome) { readSite(settings) }
        } else {
            let versions = try stages.versions(of: settings)
            if settings.file != nil { outcome.attempt { _ in try stages.outputFolder(of: settings, beside: versions) } }
            let renderer = try stages.examine(versions, &outcome, readSite: readSite)
            outcome.add(renderer.renderAll(jobs: invocation.threads) { _ in })
        }

    }

    private func check(files paths: [Path], _ outcome: inout Outcome) throws {
        let settings = try stages.adjust(Settings(forChecking: paths))
        let verifier = try stages.verifier(for: settings, checking: paths)
        let site = stages.verify(with: verifier, &outcome) {
            Site(checking: paths, settings: settings, jobs: invocation.threads)
        }.site
        outcome.warnIfNoExample(in: site, at: paths)
    }
}
