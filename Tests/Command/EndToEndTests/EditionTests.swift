import DocgenPlatform
import DocgenTestSupport
import DocgenText
import Testing

@Suite struct EditionTests {
    private func versioned(_ more: String = "") throws -> TemporarySite {
        let settings = shellOn + "  env: [NUMBER=%]\ncontent: .\n"
        let page = { (number: String) in fence("sh", "echo $NUMBER") + fence("output", number) }
        return try TemporarySite(
            settings: settings.replacing("%", with: "2") + "versions: ['2.0': ., '1.0': old]\n" + more,
            [
                "index.md": page("2"), "new.md": "walrus", "old/index.md": page("1"),
                "old/docgen.yml": "title: Old\nversions: ['1.0': ., '0.9': gone]\n"
                    + settings.replacing("%", with: "1"),
            ])
    }

    @Test func eachVersionIsCheckedWithItsOwnSettingsAndLinksToTheOthers() throws {
        let site = try versioned("url: https://example.com/kit/\nlocales: [en, de]\n")
        #expect(try site.report(of: "build --strict").statuses == ["passed", "passed"])
        let old = try site.read("public/1.0/index.html")
        #expect(
            old.contains("which is old. <a href=\"../index.html\">")
                && old.contains("https://example.com/kit/1.0/index.html"))
        #expect(try site.read("public/de/new.html").contains("<a href=\"../1.0/index.html\">1.0</a>"))
        #expect(try !site.has("public/old") && !site.read("public/1.0/search/text-0.js").contains("walrus"))
    }

    @Test(arguments: [("old/index.md", Int32(1)), ("old/docgen.yml", 2)])
    func aVersionThatFailsOrIsMissingChangesNothing(name: String, code: Int32) throws {
        let site = try versioned()
        try site.docgen("build")
        let before = try site.read("public/new.html")
        try site.write("new.md", "changed")
        if code == 1 { try site.write(name, fence("sh", "false")) } else { Files.removeTree(site.root / name) }
        #expect(
            try site.docgen("build").code == code && site.read("public/new.html") == before
                && site.has("public/1.0/index.html"))
    }

    @Test func aVersionCannotTakeAFolderOfTheSite() throws {
        let site = try versioned()
        try site.write("1.0/notes.md", "")
        #expect(try site.report(of: "build").ids == ["address-clash"] && !site.has("public"))
    }

    @Test func codeThatIsTheSameInATranslationRunsOnceAndFailsInBoth() throws {
        let site = try TemporarySite(settings: shellOutsideSandbox + "locales: [en, de, fr]\n")
        let page = fence("sh", "echo >> '\(site.root)/runs'; echo 1")
        for name in ["a", "a.de"] { try site.write("content/\(name).md", page + fence("output", "1")) }
        #expect(try site.report(of: "check --no-cache").statuses == ["passed", "passed"] && site.read("runs") == "\n")
        try site.write("content/a.fr.md", page + fence("output", "2"))
        #expect(try site.docgen("check").errorPlaces.map { $0.hasPrefix("content/a.fr.md") } == [true])
    }

    @Test func eachLanguageHasItsOwnServiceWithState() throws {
        let server = """
            import http.server, itertools, os
            count = itertools.count(1)
            class Handler(http.server.BaseHTTPRequestHandler):
                def do_GET(self):
                    self.send_response(200)
                    self.end_headers()
                    self.wfile.write(b"%d" % next(count))
            http.server.HTTPServer(("127.0.0.1", int(os.environ["PORT"])), Handler).serve_forever()
            """
        let page = { (comment: String) in fence("sh needs=api", "curl -s $API_URL # \(comment)") + fence("output", "1")
        }
        let site = try TemporarySite(
            settings: shellOn + "locales: [en, de]\nservices: {api: {command: python3 server.py}}\n",
            ["server.py": server, "content/a.md": page("counts"), "content/a.de.md": page("zählt")])
        #expect(try site.report(of: "check").statuses == ["passed", "passed"])
    }

    @Test func aRendererIsCachedUntilItsScriptChanges() throws {
        let site = try TemporarySite(
            settings: "renderers: {math: sh draw.sh}\n",
            [
                "draw.sh": "echo >> calls; echo \"<?xml?><i>${BLOCK:+block }$(cat)</i>\"",
                "content/index.md": "$a$ and $a$\n\n$$\n'$(b)'\n$$\n",
            ])
        for _ in 1...2 { try site.docgen("build --strict") }
        let html = try site.read("public/index.html")
        #expect(
            try html.contains("\"><i>a</i></span> and") && html.contains("<i>block '$(b)'</i>")
                && site.read("calls") == "\n\n")
        try site.write("draw.sh", "test -z \"$BLOCK\" && echo '<b>new</b>' || { echo no such symbol >&2; exit 1; }")
        let run = try site.docgen("build")
        #expect(run.errorPlaces == ["content/index.md:3"] && run.err.contains("no such symbol") && run.code == 1)
    }

    @Test func aRendererThatIsNotInstalledIsReportedOnce() throws {
        let site = try TemporarySite(
            settings: "renderers: {math: no-such-program}\n", ["content/index.md": "$a$\n\n$b$\n\n$c$\n"])
        let run = try site.docgen("check")
        #expect(run.errorPlaces == ["content/index.md:1"] && run.code == 2)
    }

    @Test func theVerificationPageNamesTheCommitAndSaysIfItWasChanged() throws {
        let site = try TemporarySite(settings: shellOn, ["content/index.md": fence("sh", "true")])
        let commit =
            "git init -q . && git add . && GIT_COMMITTER_DATE='1600000000 +0000' git -c user.name=A -c user.email=a@example.com commit -qm A"
        try site.docgen("build", after: "unset SOURCE_DATE_EPOCH; " + commit + " && git rev-parse HEAD > head")
        let page = { try site.read("public/verification.html") }
        let first = try page()
        #expect(
            try first.contains("2020-09-13") && first.contains(String(site.read("head").prefix(10)))
                && !first.contains("not committed"))
        try site.docgen("build", after: "unset SOURCE_DATE_EPOCH")
        #expect(try page() == first)
        try site.write("content/new.md", "")
        try site.docgen("build", after: "export SOURCE_DATE_EPOCH=86400")
        #expect(try ["1970-01-02", "not committed"].allSatisfy(page().contains))
    }
}
