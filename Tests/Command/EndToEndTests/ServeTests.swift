import DocgenPlatform
import DocgenTestSupport
import DocgenText
import Testing

private struct Serving {
    let launch: Launch
    let port: UInt16

    init(_ site: TemporarySite) throws {
        let launch = try site.start("serve --port 0")
        #expect(eventually { launch.out.lines.count >= 2 })
        let address = launch.out.cut(at: "127.0.0.1:")?.after.cut(at: "/")?.before
        self.launch = launch
        port = try #require(UInt16(address ?? ""))
    }

    /// Whether the answer at a path comes to hold a text. `/_docgen/after/` answers with the overlay's text.
    func comesToShow(_ text: String, at path: String = "/") -> Bool {
        withExtendedLifetime(launch) { eventually { HTTPReply(port: port, path: path).body.contains(text) } }
    }
}

@Suite struct ServeTests {
    @Test func onlyWhatABuildWouldPublishIsServed() throws {
        let site = try TemporarySite(
            settings: "content: .\n", ["index.md": "[Notes](a.txt)", "a.txt": "", "b.txt": "", "static/.env": ""])
        let serving = try Serving(site)
        #expect(serving.comesToShow("Notes"))
        let statuses = withExtendedLifetime(serving) {
            ["/a.txt", "/b.txt", "/.env"].map { HTTPReply(port: serving.port, path: $0).status }
        }
        #expect(statuses == [200, 404, 404])
    }

    @Test(arguments: [
        ("content/index.md", "Changed", "/"), ("content/new/page.md", "Changed", "/new/page.html"),
        ("docgen.yml", "title: Changed", "/"), ("templates/head.html", "<!-- Changed -->", "/"),
        ("content/_vectors/v.yml", "cases: [{id: a, text: Changed}]", "/"), ("src/a.txt", "Changed", "/"),
        ("static/.well-known/a", "Changed", "/.well-known/a"),
    ])
    func aChangeIsServed(name: String, text: String, path: String) throws {
        let site = try TemporarySite([
            "content/index.md": "{{ vectors.v.a.text }}\n\n```text file=../src/a.txt\n```\n", "src/a.txt": "Included",
            "content/_vectors/v.yml": "cases: [{id: a, text: Value}]",
        ])
        let serving = try Serving(site)
        #expect(serving.comesToShow("Included"))
        try site.write(name, text)
        #expect(serving.comesToShow("Changed", at: path) && !site.has("public"))
    }

    @Test func aFailingExampleIsMarkedOnItsPage() throws {
        let site = try TemporarySite(settings: shellOn, ["content/index.md": "Good\n"])
        let serving = try Serving(site)
        try site.write("draft", "Bad\n\n" + fence("sh", "false"))
        rename((site.root / "draft").string, (site.root / "content/index.md").string)
        #expect(serving.comesToShow("content/index.md:", at: "/_docgen/after/"))
        #expect(serving.comesToShow("Bad") && serving.comesToShow("exited with status 1"))
        try site.write("content/index.md", "Mended\n")
        #expect(serving.comesToShow("Mended"))
    }

    @Test func aPageIsShownWhileItsExamplesRun() throws {
        let site = try TemporarySite(settings: shellOn, ["content/index.md": "First\n"])
        let serving = try Serving(site)
        try site.write("content/index.md", "Second\n\n" + fence("sh timeout=600", "sleep 600"))
        #expect(serving.comesToShow("Second"))
    }

    @Test func brokenSettingsCanBeMendedWhileItRuns() throws {
        let site = try TemporarySite(settings: "titel: x\n", ["content/index.md": "Home page\n"])
        let serving = try Serving(site)
        #expect(serving.comesToShow("titel", at: "/_docgen/after/") && serving.comesToShow("No site yet"))
        try site.write("docgen.yml", "title: Mended\n")
        #expect(serving.comesToShow("Home page"))
    }

    @Test func anEditDoesNotWaitForAnOutdatedRun() throws {
        let site = try TemporarySite(settings: shellOutsideSandbox, ["content/index.md": "First\n"])
        let serving = try Serving(site)
        try site.write("content/index.md", fence("sh timeout=600", "touch '\(site.root)/started'; sleep 600"))
        #expect(eventually { site.has("started") })
        try site.write("content/index.md", "Second\n")
        #expect(serving.comesToShow("Second") && serving.launch.err.isEmpty)
    }

    @Test(arguments: [("inputs", "word"), ("paths", "word"), ("paths", "node_modules/.word")])
    func aChangedInputRunsTheExamplesAgain(setting: String, name: String) throws {
        let settings = shellOn + "  toolchains:\n    sh: {\(setting): [data]}\n"
        let site = try TemporarySite(settings: settings, ["data/\(name)": "old\n"])
        try site.write("content/index.md", fence("sh", "cat '\(site.root)/data/\(name)'") + fence("output", "old"))
        let serving = try Serving(site)
        try site.write("data/\(name)", "fresh\n")
        #expect(serving.comesToShow("fresh", at: "/_docgen/after/"))
    }

    @Test func theLinksOfThePageForMissingAddressesWork() throws {
        let site = try TemporarySite(settings: "url: https://example.com/kit/\n", ["content/index.md": "Front words"])
        let serving = try Serving(site)
        #expect(serving.comesToShow(#"href="/kit/index.html""#, at: "/deep/gone.html"))
        #expect(serving.comesToShow("Front words", at: "/kit/index.html"))
    }

    @Test func itExitsTwoWithNoSiteOrNoPort() throws {
        #expect(try TemporarySite(settings: nil).docgen("serve --port 0").code == 2)
        let site = try TemporarySite(["content/index.md": "Home\n"])
        let serving = try Serving(site)
        #expect(try site.docgen("serve --port \(serving.port)").code == 2)
        serving.launch.send(SIGINT)
        #expect(serving.launch.wait().code != 0)
    }
}
