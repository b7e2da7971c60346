import DocgenDiagnostics
import DocgenPlatform
import DocgenPreview
import DocgenTestSupport
import DocgenText
import Testing

private func server(_ files: [String: String]) throws -> PreviewServer {
    let server = try PreviewServer(port: 0)
    server.show { address in files[address].map { OutputFile(address: address, content: .bytes(Array($0.utf8))) } }
    return server
}

extension PreviewServer {
    fileprivate func get(_ path: String, method: String = "GET", host: String = "localhost") -> HTTPReply {
        withExtendedLifetime(self) { HTTPReply(port: port, path: path, method: method, host: host) }
    }
}

@Suite struct PreviewServerTests {
    @Test(arguments: [
        ("/", 200, "home"), ("/?q=1", 200, "home"), ("/a%20b/", 200, "folder"), ("/c", 200, "page"),
        ("/a%20b", 302, ""), ("/gone", 404, "lost"), ("/../docgen.yml", 404, "lost"), ("//c.html", 404, "lost"),
    ])
    func addressesAreAnsweredAsAStaticHostWould(path: String, status: Int, start: String) throws {
        let files = ["index.html": "home", "a b/index.html": "folder", "c.html": "page", "404.html": "lost"]
        let reply = try server(files).get(path)
        #expect(reply.status == status && reply.body.hasPrefix(start))
        #expect(reply.head.contains("Location: /a%20b/") == (status == 302))
    }

    @Test(
        arguments: [
            ("bytes=2-4", 206, "234", "2-4"), ("bytes=8-", 206, "89", "8-9"), ("bytes=-3", 206, "789", "7-9"),
            ("bytes=9-99999999999999999999", 206, "9", "9-9"), ("bytes=10-", 416, "", "*"), ("bytes=-0", 416, "", "*"),
            ("bytes=4-2", 200, "0123456789", nil), ("bytes=0-1,4-5", 200, "0123456789", nil),
        ] as [(String, Int, String, String?)])
    func aRangeGetsItsPart(range: String, status: Int, body: String, span: String?) throws {
        let site = try TemporarySite(["a.mp4": "0123456789"])
        let server = try PreviewServer(port: 0)
        for content in [OutputFile.Content.copy(site.root / "a.mp4"), .bytes(Array("0123456789".utf8))] {
            server.show { OutputFile(address: $0, content: content) }
            let reply = HTTPReply(port: server.port, path: "/a.mp4", headers: ["Range: " + range])
            #expect(reply.status == status && reply.body == body)
            #expect(reply.head.cut(at: "Content-Range: bytes ")?.after.cut(at: "/10")?.before == span)
        }
        withExtendedLifetime((site, server)) {}
    }

    @Test func onlyPagesGetTheScript() throws {
        let server = try server(["index.html": "home", "a.css": "p {}"])
        #expect(server.get("/").body.contains("/_docgen/preview.js"))
        #expect(server.get("/_docgen/preview.js").head.contains("text/javascript"))
        #expect(server.get("/a.css").body == "p {}")
    }

    @Test func anAssetIsReadFromItsFile() throws {
        let site = try TemporarySite(["a.svg": "<svg/>"])
        let server = try PreviewServer(port: 0)
        server.show { OutputFile(address: $0, content: .copy(site.root / $0)) }
        #expect(server.get("/a.svg").body == "<svg/>" && server.get("/a.svg").head.contains("image/svg+xml"))
        #expect(server.get("/gone.svg").status == 404)
    }

    @Test(arguments: [
        ("localhost:9", 200), ("127.0.0.1", 200), ("[::1]:80", 200), ("docs.localhost", 200), ("example.com", 403),
        ("localhost.example.com", 403), ("127.0.0.1.example.com:80", 403),
    ])
    func onlyALocalHostHeaderIsServed(host: String, status: Int) throws {
        #expect(try server(["index.html": ""]).get("/", host: host).status == status)
    }

    @Test func nothingButReadingIsAllowed() throws {
        #expect(try server(["index.html": ""]).get("/", method: "POST").status == 405)
    }

    @Test func aFailureKeepsTheSiteAndASuccessClearsTheProblems() throws {
        let server = try server(["index.html": "good"])
        let first = server.get("/_docgen/after/").body.trimmed.components(" ")
        server.show(problems: "a.md:1: error: bad")
        let failed = server.get("/_docgen/after/" + first[0]).body.lines
        #expect(failed[0].hasSuffix(" " + first[1]) && failed[1] == "a.md:1: error: bad")
        #expect(server.get("/").body.hasPrefix("good"))

        let mend = Worker { server.show { _ in nil } }
        let mended = server.get("/_docgen/after/" + failed[0].components(" ")[0]).body.lines
        mend?.join()
        #expect(mended.count == 1 && !mended[0].hasSuffix(" " + first[1]))
    }

    @Test func beforeTheFirstGoodBuildAPageWaitsForIt() throws {
        let server = try PreviewServer(port: 0)
        server.show(problems: "a.md:1: error: bad")
        let reply = server.get("/any/page.html")
        #expect(reply.status == 503 && reply.body.contains("/_docgen/preview.js"))
    }

    @Test func aPortInUseIsNamed() throws {
        let first = try PreviewServer(port: 0)
        let error = #expect(throws: Diagnostic.self) { try PreviewServer(port: first.port) }
        #expect(error?.fault == .setup && error?.message.contains("port \(first.port)") == true)
    }
}
