import DocgenChecks
import DocgenContent
import DocgenDiagnostics
import DocgenPlanning
import DocgenPlatform
import DocgenRendering
import DocgenSettings
import DocgenTestSupport
import DocgenText
import Testing

@testable import DocgenJudging

/// A site that was read and rendered, with made-up runs of its examples.
struct Rendered {
    /// A `page.html` that gives the body alone.
    static let bare = ["templates/page.html": "{{{content}}}"]

    let renderer: SiteRenderer
    let files: [String: String]
    /// Each as `content/a.md:3: error: message (hint)`.
    let problems: [String]

    /// `observe` adjusts what each check did, which starts as just what its page says. With `catching`, the last
    /// example catches the first diff.
    init(
        settings: String = "", _ sources: [String: String], jobs: Int = 2,
        catching: Bool = false,
        observe: (inout Observation, Check) -> Void = { _, _ in }, keep: (Verdict) -> Verdict? = { $0 }
    ) throws {
        let folder = try TemporarySite(settings: settings, sources)
        try Files.makeFolder(folder.root / "content")
        let site = Site(reading: try Settings(loadingFrom: folder.root), jobs: 1)
        let planned = Planner(settings: site.settings, vectors: site.vectors, descriptions: site.apis).plan(
            CollectedExamples(from: site).examples)
        let observations = ObservationTable(of: planned.checks) { check in
            var observation = Observation(.evidence(Evidence(passing: check)))
            observe(&observation, check)
            return observation
        }
        let trials = planned.checks.suffix(catching ? 1 : 0).map(\.subject.example).map { example in
            var found = Catch(example: example.id, kind: .failed)
            found.shownLine = 1
            return Trial(witness: example.location, result: .caught(found), isCached: false, duration: .zero)
        }
        let byDiff = Dictionary(uniqueKeysWithValues: planned.mistakes.prefix(1).map { ($0.diff.id, trials) })
        let verdicts = Judgement(of: planned, observations: observations, trials: byDiff).verdicts.compactMap(keep)
        renderer = SiteRenderer([CheckedSite(site, verdicts: verdicts)])
        let written = Locked<[OutputFile]>([])
        let faults = renderer.renderAll(jobs: jobs) { file in written.withLock { $0.append(file) } }
        files = Dictionary(uniqueKeysWithValues: try written.withLock { $0 }.map { ($0.address, try $0.text) })
        problems = (site.diagnostics + renderer.diagnostics + renderer.checkLinks(jobs: jobs) + faults).map { problem in
            let place = [problem.location?.file.relative(to: folder.root), problem.location?.line.map(String.init)]
            return "\(place.compactMap { $0 }.joined(separator: ":")): \(problem.severity): \(problem.message)"
                + (problem.hint.map { " (\($0))" } ?? "")
        }
        withExtendedLifetime(folder) {}
    }

    subscript(address: String) -> String { files[address] ?? "no file at \(address)" }

    /// The addresses of the published files that contain a text.
    func files(containing text: String) -> [String] { files.filter { $0.value.contains(text) }.keys.sorted() }

    var faults: [String] { problems.filter { !$0.contains(": note: ") } }
    var errors: [String] { problems.filter { $0.contains(": error: ") } }

    /// The words of a page's sidebar, in closed sections too.
    func sidebar(of address: String) -> String {
        self[address].parts(between: "aria-label=\"Pages\" popover>", and: "</nav>").joined().replacing("<", with: " <")
            .words
    }

    /// The body of a site's only page.
    static func body(
        _ markdown: String, observe: (inout Observation, Check) -> Void = { _, _ in }
    ) throws -> String {
        let vectors = ["content/_vectors/upper.yml": upperVectors]
        return try Rendered(bare + vectors + ["content/index.md": markdown], observe: observe)["index.html"]
    }
}

let upperVectors = """
    cases:
      - {id: first, source: The alphabet, text: abc, upper: ABC}
      - {id: second, text: x-y, upper: X-Y}
    """

func + (left: [String: String], right: [String: String]) -> [String: String] { left.merging(right) { $1 } }

extension OutputFile {
    var text: String {
        get throws {
            switch content {
            case .bytes(let bytes): String(bytes: bytes)
            case .copy(let file): String(bytes: try Files.read(file))
            }
        }
    }
}

extension String {
    /// Each text that stands between two others.
    func parts(between start: String, and end: String) -> [String] {
        Array(
            sequence(state: self) { rest in
                guard let (part, after) = rest.cut(at: start)?.after.cut(at: end) else { return nil }
                rest = after
                return part
            })
    }

    func values(of attribute: String) -> [String] { parts(between: " \(attribute)=\"", and: "\"") }

    var withoutTags: String { (">" + self + "<").parts(between: ">", and: "<").joined() }

    /// What a reader sees, on one line.
    var words: String { withoutTags.split(whereSeparator: \.isWhitespace).joined(separator: " ") }
}
