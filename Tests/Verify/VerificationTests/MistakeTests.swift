import DocgenDiagnostics
import DocgenTestSupport
import DocgenText
import DocgenVerification
import Testing

@testable import DocgenJudging

@Suite(.serialized) struct MistakeTests {
    private static let adult = fence("python name=adult", "def is_adult(age):\n    return age >= 18")

    private func site(test: String, output: String? = nil, becomes line: String) throws -> SampleSite {
        try SampleSite(
            languages: "python", Self.adult + fence("diff breaks=adult", "-return age >= 18\n+" + line),
            [
                "content/other.md": fence("python uses=adult timeout=2", test)
                    + (output.map { fence("output", $0) } ?? "")
            ])
    }

    @Test func aCatchNamesItsExampleAndLineAndIsCached() throws {
        let site = try site(test: "a = 1\nassert is_adult(18)", becomes: "return age > 18")
        for isCached in [false, true] {
            let verdicts = try site.verify().verdicts
            var expected = Catch(example: verdicts[2].example, kind: .failed)
            expected.shownLine = 2
            #expect(
                verdicts[1].claims == [.mistakeCaught(in: verdicts[0].example, expected)]
                    && verdicts[1].level == .failure)
            #expect(verdicts[0].claims.contains(.catchesMistakes([verdicts[1].example])))
            #expect(verdicts.allSatisfy { $0.isCached == isCached && $0.status == .passed })
        }
    }

    @Test func aCatchByOutputQuotesOnlyThePage() throws {
        let verdicts = try site(test: "print(is_adult(18))", output: "True", becomes: "return id(age)").verify()
            .verdicts
        let expected = Catch(example: verdicts[2].example, kind: .printedOtherOutput(missing: "True"))
        #expect(verdicts[1].claims == [.mistakeCaught(in: verdicts[0].example, expected)])
    }

    @Test(arguments: [
        ("return age >= 17", DiagnosticID.mistakeNotCaught), ("while True: pass", .mistakeNotCaught),
        ("while True: print('x' * 9999)", .mistakeNotCaught), ("return age >=", .invalidMistake),
        ("return agee > 18", .invalidMistake), ("return age.is_adult", .invalidMistake),
    ])
    func whatIsNoCatchIsAnErrorAtTheDiff(line: String, id: DiagnosticID) throws {
        let result = try site(test: "assert is_adult(18)", becomes: line).verify()
        #expect(result.statuses == [.passed, .failed, .passed] && result.ids == [id], "\(result.summary)")
        #expect(result.diagnostics.first?.location?.line == 6)
    }

    @Test func anExampleThatFailsAnywayCatchesNothing() throws {
        let result = try site(test: "assert False", becomes: "return False").verify()
        #expect(result.statuses == [.passed, .failed, .failed])
    }

    @Test func aTrialAddsNoLinesAndTakesNoPassAway() throws {
        let code = "flag=yes\nif [ $flag = no ]; then\n  false\nfi"
        let page =
            fence("sh name=a", code) + fence("diff breaks=a", "-flag=yes\n+flag=no")
            + fence("sh should_fail", code.replacing("=yes", with: "=no"))
        let site = try SampleSite(languages: "sh", page)
        #expect(try site.verify().verdicts[0].linesRun?.lines.map(\.didRun) == [true, true, false])
        #expect(try site.verify().verdicts.allSatisfy { $0.isCached && $0.status == .passed })
    }

    @Test func aDiffIsSkippedIfItsExampleIs() throws {
        let page = fence("sh name=a skip=\"no phone\"", "call") + fence("diff breaks=a", "-call\n+text")
        #expect(try SampleSite(languages: "sh", page).verify().statuses == [.skipped, .skipped])
    }

    /// The service remembers on disk that it was asked, so any second run fails.
    @Test(arguments: ["", "reset: restart"]) func aFailureThatComesFromTheServicesStateIsNoCatch(reset: String) throws {
        let server = """
            import http.server as h, os
            class Once(h.BaseHTTPRequestHandler):
                def do_GET(self):
                    self.send_response(409 if os.path.exists("asked") else 200); self.end_headers(); open("asked", "w")
            h.HTTPServer(("127.0.0.1", int(os.environ["PORT"])), Once).serve_forever()
            """
        let page =
            fence("sh name=a needs=api", "a=1\ncurl -sf --noproxy '*' $API_URL") + fence("diff breaks=a", "-a=1\n+a=2")
        let result = try SampleSite(
            languages: "sh", settings: "services: {api: {command: python3 api.py, \(reset)}}", page, ["api.py": server]
        ).verify()
        #expect(
            result.statuses == [.passed, .failed] && result.summary.contains("also fails without it"),
            "\(result.summary)")
    }
}
