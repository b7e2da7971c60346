import DocgenPlatform
import DocgenTestSupport
import DocgenText
import Testing

/// docgen shares one processor with loops that the test starts. Waiting for it is measured only on Linux.
@Suite(.enabled(if: !ProcessTable.ids.isEmpty), .serialized) struct BusyMachineTests {
    /// Takes 0.4 s of a processor, and so about five times as long beside the loops.
    private static let work = "import time\nend = time.process_time() + 0.4\nwhile time.process_time() < end: pass"

    private static let server = """
        import http.server, os
        class Handler(http.server.BaseHTTPRequestHandler):
            def do_GET(self):
                exec(open("work.py").read())
                self.send_response(204)
                self.end_headers()
        http.server.HTTPServer(("127.0.0.1", int(os.environ["PORT"])), Handler).serve_forever()
        """

    /// The ids of the errors.
    private func check(_ page: String, options: String = "", sandbox: String = "") throws -> [String] {
        let settings = """
            examples: {languages: [sh, python, pycon, http], timeout: 1.5, coverage: false}
            services: {api: {command: exec python3 server.py, hosts: [api.example.com]}}
            """
        let site = try TemporarySite(
            settings: settings, ["content/index.md": page, "server.py": Self.server, "work.py": Self.work])
        let load = """
            taskset -pc "$(taskset -pc $$ | grep -o '[0-9]*$')" $$ >/dev/null
            for i in 1 2 3 4; do (while kill -0 $$; do :; done) 2>/dev/null & done
            export DOCGEN_SANDBOX=\(sandbox)
            """
        try site.docgen("check --jobs 1 --report report.json \(options)", after: load)
        return try site.read("report.json").lines.compactMap { $0.cut(at: "{\"id\": \"")?.after.cut(at: "\"")?.before }
    }

    @Test(arguments: ["", "--no-sandbox"]) func anExampleThatWaitsForAProcessorPasses(options: String) throws {
        #expect(try check(fence("python", Self.work), options: options) == [])
    }

    @Test func soDoesASessionAndARequestWhoseServiceWaits() throws {
        let session = fence("pycon", ">>> exec(\(Self.work.debugDescription))")
        #expect(try check(session + fence("http", "GET / HTTP/1.1\nHost: api.example.com")) == [])
    }

    @Test func soDoesAScriptOfShortProcesses() throws {
        #expect(try check(fence("sh", "for i in $(seq 300); do env true; done")) == [])
    }

    @Test(arguments: sandboxes) func anExampleThatSleepsPastItsLimitStillFails(sandbox: String) throws {
        #expect(try check(fence("sh timeout=0.5", "sleep 3"), sandbox: sandbox) == ["timed-out"])
    }

    @Test func anEndlessLoopStillEnds() throws {
        #expect(try check(fence("sh timeout=0.2", "while :; do :; done")) == ["timed-out"])
    }
}
