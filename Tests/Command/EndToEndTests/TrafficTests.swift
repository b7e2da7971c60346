import DocgenTestSupport
import DocgenText
import Testing

@Suite struct TrafficTests {
    /// Ids count from 1, and an order's address is built from the variable that `BASE` names.
    private static let shop = """
        import http.server, json, os, socket
        orders = {}
        class Shop(http.server.BaseHTTPRequestHandler):
            def reply(self, status, body):
                self.send_response(status)
                self.send_header("Content-Type", "application/json")
                if self.path == "/own": self.send_header("Link", "http://127.0.0.1:" + os.environ["PORT"])
                self.end_headers()
                self.wfile.write(json.dumps(body).encode())
            def do_POST(self):
                sent = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
                if "hook" in sent: socket.create_connection(("127.0.0.1", sent["hook"])).sendall(b"paid")
                orders[f"/orders/{len(orders) + 1}"] = order = {"id": len(orders) + 1, "key": "key_" + os.urandom(6).hex(), **sent}
                orders["/keys/" + order["key"]] = order
                self.reply(201, order)
            def do_GET(self):
                if self.path == "/boom": raise RuntimeError("no such column")
                order = {"/own": {}, "/base": os.environ["PUBLIC_URL"]}.get(self.path, orders.get(self.path))
                self.reply(404 if order is None else 200, {"error": "not_found"} if order is None else order)
        http.server.HTTPServer(("127.0.0.1", int(os.environ["PORT"])), Shop).serve_forever()
        """
    private static let description = """
        openapi: 3.1.0
        info: {title: Shop, description: "A <b>shop</b> {{a.b}} [here](/x) ![logo](https://example.com/a.png)"}
        paths:
          /orders: {post: {operationId: order, tags: [Orders], requestBody: {content: {"*/*": {}}}, responses: {201: {$ref: "made.yml"}}}}
          /orders/{id}: {get: {deprecated: true, tags: [Orders], responses: {200: {description: A zebra}}}}
        """
    private static let made = "content: {application/json: {schema: {properties: {id: {type: integer}}}}}"
    private static let order = fence(
        "http varies=id,key",
        "POST https://api.example.com/orders\n\n{}\n\nHTTP/1.1 201 Created\n\n{\"id\": 42, \"key\": \"key_sample1\"}")

    private func site(_ page: String, service: String = "") throws -> TemporarySite {
        try TemporarySite(
            settings: """
                examples: {languages: [http, sh, console, python]}
                services: {shop: {command: python3 shop.py, hosts: [api.example.com], \(service)}}
                """,
            ["shop.py": Self.shop, "content/index.md": page, "api.yml": Self.description, "made.yml": Self.made])
    }

    private func curl(_ arguments: String, _ options: String = "") -> String {
        fence("sh needs=shop " + options, "curl -s https://api.example.com" + arguments)
    }

    private func run(_ site: TemporarySite, in sandbox: String) throws -> Run {
        try site.docgen(
            "build --strict" + (sandbox == "none" ? " --no-sandbox" : ""), after: "export DOCGEN_SANDBOX=\(sandbox)")
    }

    @Test func aRefusalPassesOnlyIfThePageExpectsIt() throws {
        let page = [
            curl("/none"), curl("/none", "status=404"), curl("/base", "status=404"), curl("/none", "hidden"),
            curl("/none") + fence("output", #"{"error": "not_found"}"#), curl("/none") + fence("output", "..."),
            fence("sh needs=shop status=200", "true"), curl("/boom || true"),
        ]
        let report = try site(page.joined()).report(of: "check")
        #expect(report.statuses == ["failed", "passed", "failed", "passed", "passed", "failed", "failed", "failed"])
        #expect(Set(report.ids) == ["request-failed"])
    }

    @Test(arguments: [
        ("$ echo a\na\n$ CURL", "failed"), ("$ CURL -o a\n$ cat a\n{\"error\": \"not_found\"}", "passed"),
    ])
    func inASessionOnlyLaterOutputSpeaksForARequest(commands: String, status: String) throws {
        let page = fence("console needs=shop", commands.replacing("CURL", with: "curl -s https://api.example.com/none"))
        #expect(try site(page).report(of: "check").statuses == [status])
    }

    @Test(arguments: [
        fence("sh needs=shop", "curl -s $SHOP_URL/none $SHOP_URL/own") + fence("output", "old"),
        order + fence("console needs=shop", "$ curl -s $SHOP_URL/orders/42 | cut -d , -f 1\n{\"id\": 42"),
    ]) func updatingRecordsNeitherAnEarlierRefusalNorARealID(page: String) throws {
        let site = try site(page)
        #expect(try site.docgen("check --update").code == 1 && site.read("content/index.md") == page)
    }

    @Test func aFailureShowsWhatTheServiceSaid() throws {
        #expect(try site(curl("/boom")).docgen("check").err.contains("no such column"))
    }

    @Test(arguments: [("", false), ("status=404", true)]) func updatingRecordsARefusalOnlyIfItIsExpected(
        option: String, isRecorded: Bool
    ) throws {
        let session = fence("console needs=shop " + option, "$ curl -s https://api.example.com/none\nold")
        let site = try site(curl("/none", option) + fence("json output", #"{"id": 1}"#) + session)
        #expect(try site.docgen("check --update").code == (isRecorded ? 0 : 1))
        #expect(try site.read("content/index.md").contains("not_found") == isRecorded)
    }

    @Test func updatingCorrectsEachResponseOfOneCodeBlock() throws {
        let exchange =
            "GET https://api.example.com/base\n\nHTTP/1.1 200 OK\nContent-Type: application/json\n\n\"old\"\n"
        let page = fence("http", [exchange, exchange, exchange].joined(separator: "###\n"))
        let site = try site(page)
        #expect(try site.docgen("check --update").code == 0)
        #expect(try site.read("content/index.md") == page.replacing("old", with: "https://api.example.com"))
    }

    @Test(arguments: sandboxes + ["none"]) func samplesWorkInCodeAndServicesKnowTheirAddress(sandbox: String) throws {
        let page =
            Self.order + curl("/orders/42") + fence("json output", #"{"id": 42, ...}"#)
            + curl("/users/42", "status=404")
            + fence("console needs=shop", "$ key=key_sample1")
            + fence("console", "$ curl -s https://api.example.com/keys/$key\n{\"id\": [..], \"key\": \"key_sample1\"}")
            + fence("sh needs=shop", #"test "$(curl -s $SHOP_URL/base)" = "\"$SHOP_URL\"""#)
        let run = try run(site(page, service: "reset: restart"), in: sandbox)
        #expect(run.code == 0, "\(run.err)")
    }

    @Test(arguments: sandboxes + ["none"]) func aServiceCallsAnExampleBack(sandbox: String) throws {
        let port = try FixedPortServer().port
        let code = """
            import socket, urllib.request
            with socket.create_server(("127.0.0.1", \(port))) as server:
                urllib.request.urlopen("https://api.example.com/orders", b'{"hook": \(port)}')
                assert server.accept()[0].recv(4) == b"paid"
            """
        let run = try run(site(fence("python needs=shop listen=\(port)", code)), in: sandbox)
        #expect(run.code == 0, "\(run.err)")
    }

    @Test func aServiceThatNamesItsOwnPortLeavesTheRecordInDoubt() throws {
        let site = try site(curl("/own", "status=200") + curl("/own"))
        #expect(try site.report(of: "build --no-sandbox").statuses == ["skipped", "passed"])
        #expect(try site.read("public/index.html").contains("not all of its traffic was checked"))
    }

    @Test func theLabelSaysThatAServiceAnsweredOnlyIfItDid() throws {
        let site = try site(fence("sh needs=shop", "echo https://api.example.com"))
        #expect(try site.docgen("build").code == 0 && !site.read("public/index.html").contains("service answered"))
    }

    @Test func everyTabIsComparedWithTheFirstEvenIfCheckedAlone() throws {
        let steps = { (body: String) in
            "id=$(curl -s https://api.example.com/orders -d '\(body)' | cut -d ' ' -f 2 | tr -d ,)\ncurl -s https://api.example.com/orders/$id"
        }
        let page =
            fence("sh needs=shop tab=A same_requests varies=id", steps(#"{"a": 1}"#))
            + fence("sh needs=shop tab=B", steps(#"{"a":1}"#))
            + fence("sh needs=shop tab=C", steps(#"{"a": 2}"#)) + fence("sh tab=D", "true")
        #expect(try site(page).report(of: "check").statuses == ["passed", "passed", "failed", "failed"])
        #expect(
            try site(page, service: "reset: restart").docgen("check content/index.md:12").err.contains(
                "the tab 'C' sends something else: in request 1"))
    }

    @Test func aCachedPassIsComparedWithTheDescriptionAsItIsNow() throws {
        let site = try site(
            Self.order + curl("/orders -d {}"), service: "openapi: api.yml, inputs: [shop.py], reset: restart")
        #expect(try site.docgen("check --strict").code == 0)
        try site.write("made.yml", Self.made.replacing("integer", with: "string"))
        let report = try site.report(of: "check")
        #expect(report.examples.first?.cached == true && report.ids == ["openapi-mismatch", "openapi-mismatch"])
    }

    @Test func theReferenceShowsOnlyExamplesThatReadersCanSee() throws {
        let site = try site(
            Self.order + curl("/orders/42 # private", "hidden"), service: "openapi: api.yml, reference: docs/api")
        let run = try site.docgen("build --strict")
        #expect(run.code == 0 && run.err.contains("which is deprecated"), "\(run.err)")
        let (index, orders) = (
            try site.read("public/docs/api/index.html"), try site.read("public/docs/api/orders.html")
        )
        #expect(index.contains(#"A &lt;b&gt;shop&lt;/b&gt; {{a.b}} here <a href="https://example.com/a.png">logo</a>"#))
        #expect(
            orders.contains("key_sample1") && orders.contains(#"href="../../index.html#example:1""#)
                && !orders.contains("private"))
        #expect(try site.read("public/index.html").contains(#"href="docs/api/orders.html#order""#))
        #expect(try Launch("grep -rl zebra public/search", in: site).wait().code == 0)
    }

    @Test(arguments: [
        ("[a](api/orders.md#get-orders-id)", "", []), ("[a](api/orders.md#none)", "", ["broken-link"]),
        ("", "api/orders.md", ["address-clash"]),
    ])
    func theReferenceHasAddressesLikeOtherPages(text: String, other: String, ids: [String]) throws {
        let site = try site(Self.order + text, service: "openapi: api.yml, reference: api")
        if !other.isEmpty { try site.write("content/" + other, "# Mine") }
        #expect(try site.report(of: "check").ids == ids)
    }

    @Test(arguments: ["none.yml", "../outside.yml"]) func aDescriptionRefersOnlyToFilesOfTheProject(name: String) throws
    {
        let site = try site(Self.order, service: "openapi: api.yml")
        try site.write("api.yml", Self.description.replacing("made.yml", with: name))
        #expect(try site.docgen("check").errorPlaces == ["api.yml:4"])
    }
}
