import DocgenArguments
import DocgenCaching
import DocgenContent
import DocgenPlatform
import DocgenPreview
import DocgenProcesses
import DocgenRendering
import DocgenReports
import DocgenSettings
import DocgenText

/// `docgen serve`: checks the site on every change, and hands each good one to the preview server.
struct ServeCommand {
    private let invocation: Invocation
    private let server: PreviewServer
    private var watcher = Watcher()
    private var site: Site?

    /// Serves until docgen is stopped, and throws if it cannot start.
    static func run(_ invocation: Invocation) throws {
        // A mistake in docgen.yml can be mended while the preview runs. A folder that has none is the wrong folder.
        guard Settings.file(in: invocation.folder) != nil else {
            return _ = try Stages(invocation: invocation).settings()
        }
        var serve = ServeCommand(invocation: invocation, server: try PreviewServer(port: invocation.port))
        Console.output.say("Serving at http://127.0.0.1:\(serve.server.port)/ (Ctrl-C stops it)")
        while true {
            let cancellation = Cancellation()
            let worker = serve.startChecking(until: cancellation)
            serve.watcher.waitForChange()
            cancellation.cancel()
            worker?.join()
        }
    }

    /// Reads the site, and checks it on another thread, so that the next edit need not wait for an outdated run.
    private mutating func startChecking(until cancellation: Cancellation) -> Worker? {
        let start = ContinuousClock.now
        let stages = Stages(invocation: invocation, cancellation: cancellation)
        var outcome = Outcome()
        // Each thing is watched before it is read, so that no edit falls between the two.
        watch(site?.settings)
        let fresh = outcome.attempt { _ in
            let settings = try stages.settings()
            watch(settings)
            let fresh = Site(reading: settings, jobs: invocation.jobs, reusing: site)
            site = fresh
            watch(settings)
            return fresh
        }
        let check: @Sendable () -> Void = { [server, outcome] in
            var outcome = outcome
            let renderer = fresh.flatMap { site in
                outcome.attempt { stages.examine(with: try stages.verifier(for: site.settings), &$0) { site } }
            }
            guard !cancellation.isCancelled else { return }
            if let renderer, outcome.isOK {
                Self.show(renderer, url: fresh?.settings.url, on: server)
            } else {
                server.show(problems: TextReport.text(outcome, palette: Palette(isOn: false)))
            }
            Console.errors.writeDiagnostics(of: outcome)
            Console.output.write(Summary.line(outcome, time: .now - start, palette: Console.output.palette) + "\n")
        }
        let worker = Worker(check)
        if worker == nil { check() }
        return worker
    }

    /// The site is also served under the path of its `url`, since that is where `404.html` links to.
    private static func show(_ renderer: SiteRenderer, url: String?, on server: PreviewServer) {
        let base = url.flatMap { URLComponents(string: $0)?.path.removingPrefix("/") } ?? ""
        server.show { renderer.file(at: $0) ?? $0.removingPrefix(base).flatMap(renderer.file) }
    }

    private mutating func watch(_ settings: Settings?) {
        var roots = Settings.fileNames.map { Watcher.Root(invocation.folder / $0) }
        guard let settings else { return watcher.watch(roots) { _ in false } }
        let forExamples = ExampleInputs.allPaths(of: settings)
        let forPages = [settings.content, settings.vectorFolder, settings.templateFolder] + (site?.includedFiles ?? [])
        let ignoreFiles = [settings.project ?? settings.root, settings.root, settings.content].map { $0 / ".gitignore" }
        roots += (forPages + settings.generator.files + ignoreFiles).map { Watcher.Root($0) }
        roots += (forExamples + [settings.staticFolder]).map { Watcher.Root($0, includesDotFiles: true) }
        let neverContent = forExamples + [settings.staticFolder, settings.templateFolder]
        watcher.watch(roots) { path in
            let isByproduct = ExampleInputs.isByproduct(path.name) && !path.isInside(settings.staticFolder)
            return path == settings.output || isByproduct
                || (settings.excludes(path) && !neverContent.contains(where: path.isInside))
        }
    }
}
