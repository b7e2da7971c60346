import DocgenPlatform
import DocgenReports
import DocgenTestSupport
import DocgenText
import Foundation
import Testing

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
            skipped.skipReason = hostile
            let problems = failed.failures + [.error(.exampleFailed, hostile, at: nil)]
            let text = JUnitReport.text(outcome(problems, verdicts: [verdict(.passed), failed, skipped]))
            let document = try XMLDocument(data: Data(text.utf8))
            let counts = try ["testcase", "failure", "skipped", "system-err"].map {
                try document.nodes(forXPath: "//" + $0).count
            }
            #expect(counts == [3, 1, 1, 1])
            #expect(!text.contains("##[") && text.lines.allSatisfy { $0.trimmed.hasPrefix("<") })
        }
    }

    @Test func aReportMakesItsFolderAndGoesThroughALink() throws {
        let site = try TemporarySite(settings: nil, ["real.json": "old"])
        try site.link("link.json", to: "real.json")
        for name in ["new/report.json", "link.json"] {
            try ReportFormat.all[0].write(outcome([]), to: site.root / name)
        }
        #expect(try site.read("real.json") == JSONReport.text(outcome([])))
        #expect(try site.read("new/report.json") == JSONReport.text(outcome([])))
    }
}
