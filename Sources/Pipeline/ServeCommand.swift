import DocgenArguments
import DocgenContent
import DocgenPlatform
import DocgenPreview
import DocgenRendering
import DocgenReports
import DocgenText

/// `docgen serve`: checks the site on every change, and hands each good one to the preview server.
struct ServeCommand {
    private let invocation: Invocation
    private let server: PreviewServer
    private var watcher = Watcher()
    private var site: Site?

    /// Returns only if it cannot start.
    static func run(_ invocation: Invocation, _ outcome: inout Outcome) {
        // A mistake in docgen.yml can be mended while the preview runs. A folder that has none is the wrong folder.
        guard Settings.file(in: invocation.folder) != nil else {
            _ = Stages(invocation: invocation).settings(in: invocation.folder, &outcome)
            return
        }
        var serve: ServeCommand
        do { serve = ServeCommand(invocation: invocation, server: try PreviewServer(port: invocation.port)) } catch {
            return outcome.add([error])
        }
        Console.output.say("Serving at http://127.0.0.1:\(serve.server.port)/ (Ctrl-C stops it)")
        while true {
            serve.rebuild()
            serve.watcher.waitForChange()
        }
    }

    private init(invocation: Invocation, server: PreviewServer) {
        self.invocation = invocation
        self.server = server
    }

    private mutating func rebuild() {
        let start = ContinuousClock.now
        let stages = Stages(invocation: invocation)
        var outcome = Outcome()
        // Each thing is watched before it is read, so that no edit falls between the two.
        watch(site?.settings)
        if let settings = stages.settings(in: invocation.folder, &outcome) {
            watch(settings)
            let fresh = Site(reading: settings, jobs: invocation.jobs, reusing: site)
            site = fresh
            watch(settings)
            let renderer = stages.examine(fresh, &outcome)
            if outcome.isOK { show(renderer, url: settings.url) }
        }
        if !outcome.isOK { server.show(problems: TextReport.text(outcome, palette: Palette(isOn: false))) }
        Console.errors.writeDiagnostics(of: outcome)
        Console.output.write(Summary.line(outcome, time: .now - start, palette: Console.output.palette) + "\n")
    }

    /// The site is also served under the path of its `url`, since that is where `404.html` links to.
    private func show(_ renderer: SiteRenderer, url: String?) {
        let base = url.flatMap { URLComponents(string: $0)?.path.removingPrefix("/") } ?? ""
        server.show { renderer.file(at: $0) ?? $0.removingPrefix(base).flatMap(renderer.file) }
    }

    private mutating func watch(_ settings: Settings?) {
        var roots = Settings.fileNames.map { Watcher.Root(invocation.folder / $0) }
        guard let settings else { return watcher.watch(roots) { _ in false } }
        let examples = settings.examples
        let inputs =
            examples.toolchains.values.flatMap(\.inputs) + examples.runners.values.flatMap(\.inputs)
            + settings.services.values.flatMap(\.inputs)
        let forExamples = inputs.map(\.path) + [examples.package].compactMap { $0 }
        let forPages = [settings.content, settings.vectorFolder, settings.templateFolder] + (site?.includedFiles ?? [])
        roots += (forExamples + forPages).map { Watcher.Root($0) }
        roots.append(Watcher.Root(settings.staticFolder, includesDotFiles: true))
        let neverContent = forExamples + [settings.staticFolder, settings.templateFolder]
        watcher.watch(roots) { path in
            path == settings.output || (settings.excludes(path) && !neverContent.contains(where: path.isInside))
        }
    }
}
