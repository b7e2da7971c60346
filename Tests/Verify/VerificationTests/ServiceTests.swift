import DocgenTestSupport
import DocgenText
import DocgenVerification
import Testing

@Suite(.serialized) struct ServiceTests {
    /// Answers a POST with the number of them since its start, or since one to `/reset`.
    private static let counter = """
        import http.server, os
        from step import STEP
        class Counter(http.server.BaseHTTPRequestHandler):
            total = 0
            def do_POST(self):
                Counter.total = 0 if self.path == "/reset" else Counter.total + STEP
                self.send_response(404 if self.path == "/gone" else 200)
                self.end_headers()
                self.wfile.write(str(Counter.total).encode())
        with open(os.path.dirname(__file__) + "/../pids", "a") as pids: print(os.getpid(), file=pids)
        http.server.HTTPServer(("127.0.0.1", int(os.environ["PORT"])), Counter).serve_forever()
        """

    private func site(_ counts: [Int], command: String = "python3 -B api/counter.py", _ more: String = "") throws
        -> SampleSite
    {
        try SampleSite(
            languages: "sh", settings: "services: {my-api: {command: '\(command)', \(more)}}", page(counts),
            ["api/counter.py": Self.counter, "api/step.py": "STEP = 1", "start.sh": "python3 -B api/counter.py"])
    }

    private func page(_ counts: [Int]) -> String {
        counts.enumerated().map { index, count in
            fence("sh needs=my-api", "curl -s --noproxy '*' -X POST $MY_API_URL/\(index)") + fence("output", "\(count)")
        }.joined()
    }

    @Test func examplesSeeItsStateInOrderAndAreCachedAsOne() throws {
        let site = try site([1, 2, 3, 4])
        let first = try site.verify { $0.running.jobs = 4 }
        #expect(first.ids == [], "\(first.summary)")
        let pids = try site.folder.read("pids").lines
        #expect(pids.count == 1 && hasEnded(pids[0]))
        #expect(try site.verify().verdicts.allSatisfy(\.isCached))
        try site.folder.write("content/index.md", page([1, 2, 3, 4, 5]))
        let longer = try site.verify()
        #expect(longer.ids == [] && !longer.verdicts.contains(where: \.isCached))
    }

    @Test(arguments: ["", ", reset: restart"]) func anOptionalOneThatCannotStartWarnsOnceAndPassesNothing(reset: String)
        throws
    {
        let site = try site([1, 1], command: "exit 3", "optional: true" + reset)
        for _ in 0..<2 {
            let result = try site.verify()
            #expect(result.statuses == [.skipped, .skipped])
            #expect(result.diagnostics.map(\.severity) == [.warning] && result.ids == [.serviceFailed])
        }
    }

    @Test func anOptionalOneThatStartsIsCheckedLikeAnyOther() throws {
        #expect(try site([1, 1], "optional: true").verify().statuses == [.passed, .failed])
        #expect(try site([1], "optional: true, reset: /gone").verify().statuses == [.failed])
    }

    @Test func aFailedRunDoesNotPassWhenItIsRepeated() throws {
        let site = try site([1, 1])
        for _ in 0..<2 { #expect(try site.verify().statuses == [.passed, .failed]) }
    }

    @Test(arguments: ["restart", "/reset"]) func withResetEachExampleStandsAlone(reset: String) throws {
        let site = try site([1, 1, 1], "reset: \(reset)")
        #expect(try site.verify { $0.running.jobs = 2 }.ids == [])
        let pids = try site.folder.read("pids").lines
        #expect((reset == "restart" ? pids.count == 3 : pids.count <= 2) && pids.allSatisfy(hasEnded))
        try site.folder.write("content/index.md", page([1, 1, 1, 1]))
        #expect(try site.verify().verdicts.map(\.isCached) == [true, true, true, false])
    }

    @Test func aResetThatIsRefusedIsTheServicesFault() throws {
        let result = try site([1, 1], "reset: /gone").verify()
        #expect(result.ids == [.serviceFailed] && result.summary.contains("status 404"))
    }

    @Test(arguments: [
        "python3 -B api/counter.py", "cd api && python3 -B counter.py", "sh start.sh",
        "PYTHONPATH=api python3 -B -m counter",
    ])
    func anEditIsNoticedHoweverItIsStarted(command: String) throws {
        let site = try site([1], command: command)
        #expect(try site.verify().ids == [])
        #expect(try site.verify().verdicts.map(\.isCached) == [true])
        try site.folder.write("api/step.py", "STEP = 20")
        #expect(try site.verify().statuses == [.failed])
    }

    @Test func aServiceThatFailsShowsItsOutputOnce() throws {
        let result = try site([1, 2], command: "echo no luck >&2; exit 3", "inputs: [api]").verify()
        #expect(result.statuses == [.failed, .failed] && result.diagnostics.map(\.fault) == [.setup])
        #expect(result.ids == [.serviceFailed] && result.summary.contains("no luck"))
    }
}
