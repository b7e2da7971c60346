import DocgenDiagnostics
import DocgenPlatform
import DocgenReports
import DocgenTestSupport
import DocgenText
import Foundation
import Testing

@testable import DocgenJudging

#if canImport(FoundationXML)
    import FoundationXML
#endif

private struct Report: Decodable {
    struct Example: Decodable, Equatable {
        let file: String
        let line: Int
        let status: String
        let stdout: String
    }

    struct Problem: Decodable, Equatable {
        let file: String?
        let message: String
    }

    let ok: Bool
    let examples: [Example]
    let diagnostics: [Problem]
}

@Suite struct FileReportTests {
    @Test func anyOutputSurvivesTheJSONReport() throws {
        var random = SeededRandom(seed: 3)
        for _ in 0..<300 {
            let hostile = random.text(from: hostilePieces, upTo: 8)
            let text = JSONReport.text(
                outcome([.error(.exampleFailed, hostile, at: nil)], verdicts: [verdict(.failed, stdout: hostile)]))
            let report = try JSONDecoder().decode(Report.self, from: Data(text.utf8))
            #expect(!report.ok && !text.contains("##["))
            #expect(report.examples == [.init(file: "content/a.md", line: 1, status: "failed", stdout: hostile)])
            #expect(report.diagnostics == [.init(file: nil, message: hostile)])
        }
    }

    @Test func anyOutputLeavesTheJUnitReportValid() throws {
        var random = SeededRandom(seed: 4)
        for _ in 0..<300 {
            let hostile = random.text(from: hostilePieces, upTo: 8)
            var failed = verdict(.failed, line: 2, stdout: hostile)
            var skipped = verdict(.skipped, line: 3)
            failed.failures = [.error(.exampleFailed, hostile, at: failed.location, details: [hostile])]
            skipped.claims = [.skipped(reason: hostile)]
            let problems = failed.failures + [.error(.exampleFailed, hostile, at: nil)]
            let text = JUnitReport.text(outcome(problems, verdicts: [verdict(.passed), failed, skipped]))
            let document = try XMLDocument(data: Data(text.utf8))
            let counts = try ["testcase[@time]", "failure", "skipped", "testcase/error"].map {
                try document.nodes(forXPath: "//" + $0).count
            }
            #expect(counts == [4, 1, 1, 1])
            #expect(!text.contains("##[") && text.lines.allSatisfy { $0.trimmed.hasPrefix("<") })
        }
    }

    @Test func junitGivesTheTimeOfEachExampleAndTheirSum() {
        var slow = verdict(.passed)
        slow.duration = .milliseconds(1050)
        let text = JUnitReport.text(outcome([], verdicts: [slow, slow]))
        #expect(
            text.lines.compactMap { $0.cut(at: " time=")?.after }
                == ["2.100", "2.100", "1.050", "1.050"].map { "\"\($0)\">" })
    }

    @Test func anyOutputStaysTextInTheJobSummary() {
        var random = SeededRandom(seed: 5)
        for _ in 0..<300 {
            let hostile = random.text(from: hostilePieces + ["</pre>", "\n\n# "], upTo: 8)
            let text = GitHubSummary.text(outcome([.error(.exampleFailed, hostile, at: nil, details: [hostile])]))
            #expect(text.utf8.count { $0.is("<") } == 4 && text.lines.count == 6, "\(text)")
        }
    }

    @Test func theJobSummaryListsEveryErrorThatFits() {
        let errors = { (count: Int) in
            (1...count).map {
                Diagnostic.error(.brokenLink, String(repeating: "x", count: 400), at: Location(page, line: $0))
            }
        }
        #expect(GitHubSummary.text(outcome(errors(30))).contains("content/a.md:30<"))
        let long = GitHubSummary.text(outcome(errors(3000)))
        #expect(long.utf8.count < 1 << 20 && long.hasSuffix(" more errors.\n"))
    }

    @Test func aNoteIsListedApartAndStrictIgnoresIt() {
        var strict = Outcome(isStrict: true)
        strict.add([.note(.notCached, "advice", at: nil)])
        #expect(strict.isOK && strict.diagnostics.isEmpty)
        #expect(JSONReport.text(strict).contains("\"notes\": [\n  {\"id\": \"not-cached\", \"severity\": \"note\""))
    }

    @Test func aReportMakesItsFolderAndGoesThroughALink() throws {
        let site = try TemporarySite(settings: nil, ["real.json": ""])
        try site.link("link.json", to: "real.json")
        for name in ["new/report.json", "link.json"] {
            try ReportFormat.all[0].write(outcome([]), to: site.root / name)
        }
        #expect(try site.read("real.json") == JSONReport.text(outcome([])))
        #expect(try site.read("new/report.json") == JSONReport.text(outcome([])))
    }
}
