import DocgenArguments
import DocgenCaching
import DocgenContent
import DocgenDiagnostics
import DocgenJudging
import DocgenMachine
import DocgenPlatform
import DocgenPreview
import DocgenProcesses
import DocgenRendering
import DocgenReports
import DocgenSettings
import DocgenSwiftToolchain
import DocgenText

/// `docgen serve`: checks the site on every change, and hands it to the preview server with its failures marked.
struct ServeCommand {
    /// After this long, the pages are shown without waiting for their examples.
    private static let patientSeconds = 2

    private let invocation: Invocation
    private let server: PreviewServer
    private var watcher = Watcher()
    /// The versions as they were last read.
    private var sites: [Site] = []
    private var packageFolders: [Path] = []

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
            let isDone = Locked(false)
            let worker = serve.startChecking(until: cancellation, isDone: isDone)
            serve.watcher.waitForChange { !isDone.withLock { $0 } }
            cancellation.cancel()
            worker?.join()
        }
    }

    /// Reads the site, and checks it on another thread, so that the next edit need not wait for an outdated run.
    private mutating func startChecking(until cancellation: Cancellation, isDone: Locked<Bool>) -> Worker? {
        let start = ContinuousClock.now
        let stages = Stages(invocation: invocation, cancellation: cancellation)
        var outcome = Outcome()
        // Each thing is watched before it is read, so that no edit falls between the two.
        watch(sites.map(\.settings))
        let fresh = outcome.attempt { _ in
            let versions = try stages.versions(of: stages.settings())
            packageFolders = versions.flatMap { SwiftPackage.folders(of: $0, options: RunOptions()) }
            watch(versions)
            sites = versions.map { settings in
                Site(
                    reading: settings, jobs: invocation.threads,
                    reusing: sites.first { $0.settings.root == settings.root }
                )
            }
            watch(versions)
            return sites
        }
        let check: @Sendable () -> Void = { [server, outcome, jobs = invocation.threads] in
            defer { isDone.withLock { $0 = true } }
            var outcome = outcome
            let hasVerdicts = Locked(false)
            let early = fresh.flatMap { sites in
                Worker {
                    guard !hasVerdicts.withLock(when: { $0 }, within: Self.patientSeconds, { $0 }) else { return }
                    let unchecked = sites.map {
                        CheckedSite($0.withProjects().restrictingLocalFiles().site, verdicts: [])
                    }
                    Self.show(SiteRenderer(unchecked, jobs: jobs), url: sites[0].settings.url, on: server)
                }
            }
            let renderer = fresh.flatMap { sites in
                outcome.attempt { outcome in
                    try stages.examine(sites.map(\.settings), &outcome) { settings in
                        sites.first { $0.settings.root == settings.root } ?? sites[0]
                    }
                }
            }
            hasVerdicts.withLock { $0 = true }
            early?.join()
            guard !cancellation.isCancelled else { return }
            let problems = outcome.isOK ? "" : TextReport.text(outcome, palette: Palette(isOn: false))
            if let renderer {
                let areMarked =
                    Set(outcome.errors).isSubset(of: outcome.verdicts.flatMap(\.failures)) && outcome.exitCode < 2
                Self.show(renderer, url: fresh?[0].settings.url, on: server, problems: problems, areMarked: areMarked)
            } else {
                server.show(problems: problems)
            }
            Console.errors.writeDiagnostics(of: outcome)
            Console.output.write(Summary.line(outcome, time: .now - start, palette: Console.output.palette) + "\n")
        }
        let worker = Worker(check)
        if worker == nil { check() }
        return worker
    }

    /// The site is also served under the path of its `url`, since that is where `404.html` links to.
    private static func show(
        _ renderer: SiteRenderer, url: String?, on server: PreviewServer, problems: String = "", areMarked: Bool = false
    ) {
        let base = url.flatMap { URLComponents(string: $0)?.path.removingPrefix("/") } ?? ""
        server.show(problems: problems, areMarked: areMarked) {
            renderer.file(at: $0) ?? $0.removingPrefix(base).flatMap(renderer.file)
        }
    }

    private mutating func watch(_ versions: [Settings]) {
        let folders = ([invocation.folder] + versions.map(\.root)).uniqued()
        let parts = versions.map(watched)
        watcher.watch(
            folders.flatMap { folder in Settings.fileNames.map { Watcher.Root(folder / $0) } } + parts.flatMap(\.roots)
        ) { path in
            parts.contains { $0.ignores(path) }
        }
    }

    private func watched(in settings: Settings) -> (roots: [Watcher.Root], ignores: (Path) -> Bool) {
        let site = sites.first { $0.settings.root == settings.root }
        var roots: [Watcher.Root] = []
        let forExamples = ExampleInputs.allPaths(of: settings) + packageFolders + (site?.starterFolders ?? [])
        let forPages = [settings.content, settings.vectorFolder, settings.templateFolder] + (site?.includedFiles ?? [])
        let ignoreFiles = [settings.project ?? settings.root, settings.root, settings.content].map { $0 / ".gitignore" }
        roots += (forPages + settings.generator.files + ignoreFiles).map { Watcher.Root($0) }
        roots += (forExamples + [settings.staticFolder]).map { Watcher.Root($0, includesDotFiles: true) }
        roots.append(Watcher.Root(settings.root / Settings.baselineName))
        if let project = settings.project, ExampleInputs.mayNeedProject(settings) {
            roots.append(Watcher.Root(project, isWrittenByChecks: true))
        }
        let neverContent = forExamples + [settings.staticFolder, settings.templateFolder]
        let ignores = { (path: Path) in
            let isByproduct = FileTree.isByproduct(path.name) && !path.isInside(settings.staticFolder)
            return path == settings.output || isByproduct
                || (settings.excludes(path) && !neverContent.contains(where: path.isInside))
        }
        return (roots, ignores)
    }
}
