import DocgenArguments
import DocgenContent
import DocgenPlatform
import DocgenProcesses
import DocgenPublishing
import DocgenRendering
import DocgenReports
import DocgenSettings

/// `docgen build`: read, verify, render, check links, and publish if all of that went well.
struct BuildCommand {
    let invocation: Invocation

    func run(_ outcome: inout Outcome) {
        let notice = { Console.errors.say("Waiting for another build of this site to finish") }
        // The settings too are read under the lock, so a build that waited publishes nothing out of date.
        FolderLock.holding(invocation.folder, onWait: notice) { _ = outcome.attempt(build) }
    }

    /// Kept until the process exits, which frees a large site much sooner than releasing it would.
    private static let lastRenderer = Locked<SiteRenderer?>(nil)

    private func build(_ outcome: inout Outcome) throws {
        let stages = Stages(invocation: invocation)
        let settings = try stages.settings()
        let versions = try stages.versions(of: settings)
        let folder = try stages.outputFolder(of: settings, beside: versions)
        guard let scratch = settings.cacheFolder else { return }
        let renderer = try stages.examine(versions, &outcome) { Site(reading: $0, jobs: invocation.threads) }
        Self.lastRenderer.withLock { $0 = renderer }
        guard outcome.isOK else { return outcome.add(renderer.renderAll(jobs: invocation.threads) { _ in }) }

        let publication = Publication(to: folder, scratch: scratch, overwrites: invocation.overwrites)
        Interrupts.onExit { publication.discard() }
        outcome.add(renderer.renderAll(jobs: invocation.threads) { publication.stage($0) })
        if outcome.isOK { outcome.add(publication.diagnostics) }
        guard outcome.isOK else { return publication.discard() }
        let changes = try publication.commit(concealingAddresses: renderer.hasUnlistedPages)
        outcome.published = .init(
            folder: folder.path, pages: renderer.pageCount, changedFiles: changes.written, removedFiles: changes.removed
        )
    }
}
