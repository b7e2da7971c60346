import DocgenDiagnostics
import DocgenJudging
import DocgenTestSupport
import DocgenText
import DocgenVerification
import Testing

@Suite(.serialized) struct ConversationTests {
    private static let service = """
        import http.server, json, os, secrets, time, urllib.parse
        address, items = "http://127.0.0.1:" + os.environ["PORT"], []
        class Handler(http.server.BaseHTTPRequestHandler):
            def answer(self):
                body = self.rfile.read(int(self.headers.get("Content-Length", 0))).decode()
                if self.path == "/reset": items.clear()
                if self.path == "/items": items.append("item_" + secrets.token_hex(8))
                if self.path == "/hang": time.sleep(60)
                if self.path == "/close": return
                if self.path == "/junk": return self.wfile.write(b"junk")
                if self.path == "/early": self.wfile.write(b"HTTP/1.1 103 Early Hints\\r\\nLink: a\\r\\n\\r\\n")
                sent = {name: value for name, value in self.headers.items() if name != "Host"}
                reply = {"/items": {"id": "".join(items[-1:]), "count": len(items)}, "/echo": [self.command, sent, body],
                         "/self": [address, urllib.parse.quote(address, safe="")], "/reset": {}, "/early": 1, "/move": 1}.get(self.path)
                if self.path[1:] in items: reply = {"id": self.path[1:]}
                self.send_response(302 if self.path == "/move" else 404 if reply is None else 200)
                self.send_header("Location", "/missing")
                if self.path == "/short": self.send_header("Content-Length", "100")
                self.end_headers()
                while self.path == "/flood": self.wfile.write(b"x" * 65536)
                if self.command != "HEAD": self.wfile.write(json.dumps(reply).encode())
            do_GET = do_POST = do_HEAD = do_DELETE = answer
        http.server.HTTPServer(("127.0.0.1", int(os.environ["PORT"])), Handler).serve_forever()
        """

    private func site(_ page: String, reset: String = "", _ more: [String: String] = [:]) throws -> SampleSite {
        try SampleSite(
            languages: "http, sh, console, swift",
            settings:
                "services: {api: {command: python3 -B api/main.py, hosts: [api.example.com, b.example.com], \(reset)}}",
            page, more.merging(["api/main.py": Self.service]) { $1 })
    }

    private func request(_ line: String, options: String = "", _ rest: String = "") -> String {
        fence("http " + options, "\(line) HTTP/1.1\nHost: api.example.com\(rest)")
    }

    private func response(_ body: String, options: String = "") -> String {
        fence("http " + options, "HTTP/1.1 200 OK\n\n" + body)
    }

    private func creation(_ id: String, count: Int) -> String {
        request("POST /items") + response("{\"id\": \"\(id)\", \"count\": \(count)}", options: "varies=id")
    }

    @Test(arguments: ["reset: /reset", "reset: restart"]) func aServiceIsResetOnceForEachPage(reset: String) throws {
        let page =
            creation("item_one", count: 1) + creation("item_two", count: 2) + request("GET /item_one")
            + response("{\"id\": \"item_one\"}")
        let site = try site(page, reset: reset, ["content/other.md": page])
        let result = try site.verify { $0.running.jobs = 1 }
        #expect(result.statuses == Array(repeating: .passed, count: 6), "\(result.summary)")
        #expect(try site.verify().verdicts.allSatisfy { $0.isCached && $0.status == .passed })
    }

    @Test func aValueIsForgottenWhereItsPageEnds() throws {
        let site = try site(creation("item_one", count: 1) + request("GET /item_one"))
        #expect(try site.verify().ids == [])
        try site.folder.write("content/index.md", creation("item_one", count: 1))
        try site.folder.write("content/next.md", request("GET /item_one"))
        #expect(try site.verify().ids == [.requestFailed])
    }

    @Test func onlyWhatIsShownIsSent() throws {
        let page = [
            request("GET /echo"), response(#"["GET", {}, ""]"#),
            request("DELETE /echo", "\nA:\nB: c\n\n@x\ny"),
            response(#"["DELETE", {"A": "", "B": "c", "Content-Length": "4"}, "@x\ny"]"#),
            request("GET /self"), response(#"["https://api.example.com", "https%3A%2F%2Fapi.example.com"]"#),
            request("HEAD /echo"), request("GET /move"), request("GET /early"), response("1"),
        ]
        let result = try site(page.joined()).verify()
        #expect(result.ids == [], "\(result.summary)")
        #expect(result.verdicts.map(\.level) == [.output, .output, .output, .ran, .ran, .output])
    }

    @Test(arguments: [
        ("/hang", DiagnosticID.timedOut), ("/close", .requestFailed), ("/junk", .requestFailed),
        ("/short", .requestFailed),
        ("/flood", .limitExceeded), ("/a b", .invalidHTTP),
    ]) func aFailureEndsTheConversationWithOneError(path: String, id: DiagnosticID) throws {
        let page = request("GET " + path, options: path == "/hang" ? "timeout=0.5" : "") + request("GET /echo")
        let result = try site(page, reset: "reset: /reset").verify()
        #expect(result.statuses == [.failed, .failed])
        #expect(result.ids == [id], "\(result.summary)")
    }

    @Test func whatIsNotSentIsOnlyParsed() throws {
        let page = [
            fence("http", "GET / HTTP/1.1\nHost: apl.example.com"), response("1"),
            request("GET /missing", options: "syntax"), response("1"), response("2"),
        ]
        let result = try site(page.joined()).verify()
        #expect(result.verdicts.map(\.level) == [.syntax, .syntax, .syntax])
        #expect(result.diagnostics.map(\.hint) == ["did you mean 'api.example.com'?"])
    }

    @Test func codeShowsTheHostAndHandsOnItsValues() throws {
        let page = [
            fence("sh needs=api", "curl -s --noproxy '*' -X POST https://api.example.com/items"),
            fence("json output varies=id", "{\"id\": \"item_one\", ...}"), request("GET /item_one"),
            fence(
                "swift needs=api",
                "print(\"https://b.example.com/x\", \"https://b.example.com.au\".count, \"https://b.example.com\".hasPrefix(\"http://127.\"))"
            ),
            fence("output", "https://b.example.com/x 24 true"),
            fence("console", "$ get() { curl -s --noproxy '*' \"$@\"; }"),
            fence("console needs=api", "$ get https://api.example.com/self\n[\"https://api.example.com\", [..]"),
        ]
        let result = try site(page.joined(), reset: "reset: /reset").verify()
        #expect(result.ids == [], "\(result.summary)")
        #expect(result.verdicts[0].claims.contains(.usedServicesFor(hosts: ["api.example.com"])))
    }

    @Test func updatingGoesThroughAWholeConversation() throws {
        let site = try site(
            creation("item_one", count: 7) + creation("item_two", count: 8) + creation("item_six", count: 9))
        #expect(try site.update().ids == [])
        #expect(
            try site.folder.read("content/index.md") == creation("item_one", count: 1) + creation("item_two", count: 2)
                + creation("item_six", count: 3))
    }
}
