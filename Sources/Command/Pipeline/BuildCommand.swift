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
        FolderLock.holding(invocation.folder, onWait: notice) { build(&outcome) }
    }

    private func build(_ outcome: inout Outcome) {
        let stages = Stages(invocation: invocation)
        guard let settings = stages.settings(in: invocation.folder, &outcome),
            let verifier = stages.verifier(for: settings, &outcome),
            let folder = stages.outputFolder(of: settings, &outcome), let scratch = settings.cacheFolder
        else { return }
        let renderer = stages.examine(with: verifier, &outcome) { Site(reading: settings, jobs: invocation.jobs) }
        guard outcome.isOK else { return outcome.add(renderer.renderAll(jobs: invocation.jobs) { _ in }) }

        let publication = Publication(to: folder, scratch: scratch, overwrites: invocation.overwrites)
        Interrupts.onExit { publication.discard() }
        outcome.add(renderer.renderAll(jobs: invocation.jobs) { publication.stage($0) })
        if outcome.isOK { outcome.add(publication.diagnostics) }
        guard outcome.isOK else { return publication.discard() }
        do {
            let changes = try publication.commit()
            outcome.published = .init(
                folder: folder.path, pages: renderer.pageCount, changedFiles: changes.written,
                removedFiles: changes.removed)
        } catch {
            outcome.add([error])
        }
    }
}
