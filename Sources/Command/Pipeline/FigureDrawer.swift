import DocgenCaching
import DocgenChecks
import DocgenContent
import DocgenDiagnostics
import DocgenHashing
import DocgenMachine
import DocgenPlatform
import DocgenProcesses
import DocgenRendering
import DocgenSettings
import DocgenText

/// Has a site's `renderers` draw its math and diagrams, or finds in the cache what they drew before.
struct FigureDrawer: Sendable {
    private static let timeLimit = 60.0
    private static let outputLimit = 16 << 20
    private static let shell = "/bin/sh"

    private let machine: Machine
    private let cache: Cache?

    static func draw(_ site: Site, options: RunOptions) -> (html: [Figure: String], problems: [Diagnostic]) {
        let settings = site.settings
        guard !settings.renderers.isEmpty else { return ([:], []) }
        let machine = Machine(settings: settings, options: options)
        defer { machine.scratch.finish() }
        // With the cache turned off, what is there is still brought up to date.
        let cache = settings.cacheFolder.flatMap { options.usesCache || ($0 / "figures").exists ? $0 : nil }.map {
            Cache(folder: $0 / "figures", secrets: machine.secrets)
        }
        let drawer = FigureDrawer(machine: machine, cache: cache)
        let all = Figure.all(in: site)
        var html: [Figure: String] = [:]
        var problems: [Diagnostic] = []
        var keys: [Digest] = []
        for (name, command) in settings.renderers.sorted(by: { $0.key < $1.key }) {
            let places = Dictionary(grouping: all.filter { $0.figure.renderer == name }, by: \.figure)
            let program = drawer.identity(of: command)
            let jobs = all.map(\.figure).filter { $0.renderer == name }.uniqued().map {
                ($0, Digest(of: program + [String($0.isBlock), $0.text]))
            }
            keys += jobs.map(\.1)
            let isBroken = Locked(false)
            let results = jobs.parallelMap(jobs: options.jobs) { figure, key -> Result<String, Diagnostic>? in
                guard !isBroken.withLock({ $0 }) else { return nil }
                let result = Result { () throws(Diagnostic) in try drawer.html(of: figure, by: command, key: key) }
                if case .failure(let problem) = result, problem.fault == .setup { isBroken.withLock { $0 = true } }
                return result
            }
            var found: [Diagnostic] = []
            for case ((let figure, _), let result?) in zip(jobs, results) {
                do { html[figure] = try result.get() } catch {
                    found += (places[figure] ?? []).map { place in
                        var problem = error
                        problem.location = place.location
                        return problem
                    }
                }
            }
            // A program that cannot start fails everywhere in the same way.
            problems += found.first { $0.fault == .setup }.map { [$0] } ?? found
        }
        cache?.trim(keeping: keys)
        return (html, problems)
    }

    /// The command, and the state of each program and file that it may name.
    private func identity(of command: String) -> [String] {
        let root = machine.settings.root
        let words = command.replacing("$PWD/", with: "").replacing("${PWD}/", with: "").utf8
            .split(whereSeparator: " \t\n\"';&|<>()=".utf8.contains).map(String.init(bytes:))
        // It may change to a folder first.
        let folders = [root] + words.map { Path($0, from: root) }.filter { Files.status(of: $0)?.kind == .folder }
        let files =
            folders.flatMap { folder in words.map { Path($0, from: folder) } }
            + words.compactMap(machine.environment.locate)
        let states = files.uniqued().compactMap { file in
            Files.status(of: file).flatMap {
                $0.kind != .file || file.isInside(Path("/dev"))
                    ? nil : file.isInside(root) ? Digest(ofFile: file)?.text : $0.stamp
            }
        }
        return [command] + machine.settings.examples.passedEnvironment.map { "\($0)=\($1)" }.sorted() + states
    }

    private func html(of figure: Figure, by command: String, key: Digest) throws(Diagnostic) -> String {
        if machine.options.usesCache, let known = cache?.load(String.self, key: key) { return known }
        let folder = try machine.scratch.makeFolder(containing: ["input": figure.text])
        var environment = machine.environment.ofTool(temporary: folder)
        environment["BLOCK"] = figure.isBlock ? "1" : nil
        let words = [Self.shell, "-c", #"exec "$0" -c "$1" <"$2""#, Self.shell, command, (folder / "input").string]
        let result = try machine.scratch.run(
            Command(words, environment: environment, folder: machine.settings.root),
            within: TimeLimit(seconds: Self.timeLimit),
            outputLimit: Self.outputLimit)
        Files.removeTree(folder)
        let text = String(bytes: result.output)
        let reason: String? =
            switch result.ending {
            case .timedOut: "did not finish in \(Int(Self.timeLimit)) s"
            case .printedTooMuch: "printed more than \(Self.outputLimit >> 20) MiB"
            case _ where !result.succeeded: "failed"
            case _ where text.trimmed.isEmpty: "printed nothing"
            default:
                text.utf8.elementsEqual(result.output) && !text.contains("\0")
                    ? nil : "printed something that is not HTML or SVG"
            }
        if let reason {
            let lines = machine.secrets.masking(String(bytes: result.errors)).lines.filter { !$0.trimmed.isEmpty }
            let cause = lines.first { $0.contains("Error:") } ?? lines.first
            throw .error(
                .rendererFailed,
                "the renderer '\(figure.renderer)' \(reason)" + (cause.map { ": " + $0.trimmed.prefix(300) } ?? ""),
                at: nil,
                details: lines.count > 1 ? lines.map { String($0.prefix(300)) }.abridged : [],
                fault: [.exited(126), .exited(127)].contains(result.ending) ? .setup : .content)
        }
        let html = Self.withoutProlog(text)
        cache?.store(html, key: key)
        return html
    }

    /// An SVG file starts with declarations that have no place inside a page.
    private static func withoutProlog(_ text: String) -> String {
        var rest = text.trimmed
        while let end = [("<?xml", "?>"), ("<!--", "-->"), ("<!DOCTYPE", ">")].first(where: { rest.hasPrefix($0.0) })?
            .1,
            let after = rest.cut(at: end)?.after
        {
            rest = after.trimmed
        }
        return rest
    }
}
