import DocgenPlatform
import DocgenTestSupport
import DocgenText
import Testing

@Suite struct SecretTests {
    private static let secret = "sk_made/up+\"zzsecret"

    private static let server = """
        import http.server, json, os
        class Handler(http.server.BaseHTTPRequestHandler):
            def do_GET(self):
                self.send_response(200)
                self.send_header("X-Key", os.environ["TOKEN"])
                self.end_headers()
                self.wfile.write(json.dumps({"key": os.environ["TOKEN"]}).encode())
        http.server.HTTPServer(("127.0.0.1", int(os.environ["PORT"])), Handler).serve_forever()
        """

    private func site(_ page: String) throws -> TemporarySite {
        let settings = """
            examples: {languages: [sh, python, console, pycon, http, json], env: [TOKEN]}
            services:
              api: {command: exec python3 server.py, hosts: [api.example.com]}
              broken: {command: echo $TOKEN; exit 1}
            """
        let vectors = "cases: [{id: first, text: a, upper: A}]"
        return try TemporarySite(
            settings: settings,
            ["content/index.md": page, "server.py": Self.server, "content/_vectors/upper.yml": vectors])
    }

    /// Runs docgen, and expects the secret in nothing that it printed or wrote.
    @discardableResult private func run(_ command: String, in site: TemporarySite) throws -> Run {
        let setup = "export TOKEN='\(Self.secret)' GITHUB_ACTIONS=true GITHUB_STEP_SUMMARY=$PWD/summary.md"
        let run = try site.docgen(command + " --report report.json --junit junit.xml", after: setup)
        let written = try site.snapshot("").merging(["output": run.out + run.err]) { $1 }
        #expect(written.filter { $0.value.contains("zzsecret") }.keys.sorted() == [], "\(run.err)")
        return run
    }

    @Test func anExampleIsJudgedOnTheRealValueAndItsOutputIsNotCached() throws {
        let site = try site(fence("sh", "echo $TOKEN") + fence("output", "sk_[..]") + fence("sh", "true"))
        #expect(try run("build", in: site).code == 0 && site.read("report.json").contains(#""stdout": "$TOKEN\n""#))
        #expect(try run("build", in: site).out.contains("(1 from the cache)"))
        try site.write("content/index.md", fence("sh", "echo $TOKEN") + fence("output", "$TOKEN"))
        #expect(try run("build", in: site).code == 1)
    }

    @Test func everyKindOfErrorNamesTheVariable() throws {
        let page = [
            fence("sh", "echo $TOKEN >&2; exit 1"), fence("python", "import os; int(os.environ['TOKEN'])"),
            fence("sh vectors=upper call=shout expect=upper", "shout() { echo $TOKEN; }"),
            fence("sh needs=broken", "true"), fence("console", "$ echo $TOKEN; false"),
        ]
        let run = try run("check", in: site(page.joined()))
        #expect(run.errorPlaces.count == page.count && run.err.contains("actual: $TOKEN"), "\(run.err)")
    }

    @Test func aWrongAnswerIsPublishedWithTheName() throws {
        let site = try site(fence("sh vectors=upper call=shout expect=upper wrong", "shout() { echo a$TOKEN; }"))
        #expect(try run("build", in: site).code == 0 && site.read("public/index.md").contains("a$TOKEN"))
    }

    @Test func updateWritesAWildcard() throws {
        let json = "import json, os; print(json.dumps({'key': os.environ['TOKEN']}))"
        func page(_ value: String) -> String {
            fence("sh", "echo key $TOKEN") + fence("output", "key \(value)")
                + fence("console", "$ echo key $TOKEN\nkey \(value)")
                + fence("python", json) + fence("json output", "{\"key\": \"\(value)\"}")
                + fence("http", "GET / HTTP/1.1\nHost: api.example.com")
                + fence("http", "HTTP/1.1 200 OK\nX-Key: \(value)\n\n{\"key\": \"\(value)\"}")
        }
        let site = try site(page("old"))
        #expect(try run("check --update", in: site).code == 0)
        #expect(try site.read("content/index.md") == page("[..]"))
    }

    @Test func updateLeavesWhatHasNoWildcard() throws {
        let page = fence("pycon", ">>> import os; os.environ['TOKEN']\n'old'")
        let site = try site(page)
        #expect(try run("check --update", in: site).code == 1 && site.read("content/index.md") == page)
    }

    @Test(arguments: ["short", "a value that the page shows"]) func someValuesAreNoSecret(value: String) throws {
        let site = try site("Use a value that the page shows.\n\n" + fence("sh", "echo $TOKEN") + fence("output", ""))
        #expect(try site.docgen("check --update", after: "export TOKEN='\(value)'").code == 0)
        #expect(try site.read("content/index.md").hasSuffix(fence("output", value)))
    }
}
