import DocgenChecks
import DocgenContent
import DocgenDiagnostics
import DocgenPlanning
import DocgenPlatform
import DocgenSettings
import DocgenTestSupport

/// A site that was read, collected and planned. No test of this target starts a process.
struct PlannedSite {
    static let settings = """
        examples: {languages: [swift, python, javascript, kotlin, sh, json]}
        services:
          api: {command: api}
          auth: {command: auth}
          mail: {command: mail}
          fresh: {command: fresh, reset: restart}
        """

    let site: Site
    let plan: Plan

    init(_ page: String, _ more: [String: String] = [:], settings: String = Self.settings) throws {
        let vectors = "cases: [{id: first, text: abc, upper: ABC}, {id: second, text: x, upper: X}]"
        let files = ["content/index.md": page, "content/_vectors/upper.yml": vectors].merging(more) { $1 }
        let folder = try TemporarySite(settings: settings, files)
        site = Site(reading: try Settings(loadingFrom: folder.root), jobs: 1)
        let collected = CollectedExamples(from: site)
        plan = Planner(settings: site.settings, vectors: site.vectors)
            .plan(collected.examples, staleCopies: collected.staleCopies)
        withExtendedLifetime(folder) {}
    }

    func plan(of page: String) -> Plan {
        var request = Selection.Request()
        request.excluded = site.pages.map(\.source.path).filter { $0.name != page }.map { Glob($0.name) }
        return plan.restricted(to: Selection(in: site, request), shard: nil)
    }

    var problems: [DiagnosticID] {
        plan.unchecked.flatMap { unchecked -> [DiagnosticID] in
            if case .invalid(let problems) = unchecked.reason { problems.map(\.id) } else { [] }
        }
    }
}

extension Plan {
    /// The first line of each check's own code, group by group.
    var subjects: [[String]] { groups.map { $0.map { $0.subject.code[0] } } }
}
