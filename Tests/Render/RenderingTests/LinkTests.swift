import DocgenPlatform
import DocgenTestSupport
import DocgenText
import Testing

struct LinkTests {
    private let others =
        Rendered.bare + [
            "content/README.md": "# Home\n", "content/guide/two words.md": "## Über\n", "content/guide/x.png": "",
            "content/guide/a.md": "---\naliases: [old/]\n---\n## Part two\n\n<a name=\"raw\"></a> <b ID=loose>\n",
            "content/later.md": "---\ndraft: true\n---\n", "content/pictures/y.png": "", "static/notes.md": "",
            "content/b.markdown": "<!-- <a id=\"gone\"> -->\n", "content/a:b.md": "",
        ]

    private func site(linking markdown: String, settings: String = "") throws -> Rendered {
        try Rendered(settings: settings, others + ["content/guide/from.md": markdown])
    }

    @Test(arguments: [
        ("a.md", "a.html"), ("./a.md#part-two", "a.html#part-two"), ("/guide/a.md?x=1#raw", "a.html?x=1#raw"),
        ("a.html#loose", "a.html#loose"), ("../README.md", "../index.html"), ("/", "../index.html"),
        ("..", "../index.html"), (".", "index.html"), ("../guide/", "index.html"), ("../b.markdown", "../b.html"),
        ("<two words.md#über>", "two%20words.html#%C3%BCber"), ("two%20words.md", "two%20words.html"),
        ("x.png#any", "x.png#any"), ("/notes.md", "../notes.md"), ("/old/#raw", "a.html#raw"), ("#top", "#top"),
        ("/verification.html#levels", "../verification.html#levels"), ("/llms.txt", "../llms.txt"),
        ("/a:b.md", "../a%3Ab.html"), ("https://example.com/x.md", "https://example.com/x.md"),
        ("mailto:a@example.com", "mailto:a@example.com"), ("a.md#:~:text=Part", "a.html#:~:text=Part"),
    ])
    func aLinkBecomesRelativeToItsPage(destination: String, href: String) throws {
        let site = try site(linking: "[link](\(destination))")
        #expect(site["guide/from.html"].values(of: "href") == [href])
        #expect(site.problems == [])
    }

    @Test(arguments: [
        ("gone.md", "there is no such page"), ("x.pgn", "there is no such file (did you mean 'x.png'?)"),
        ("a", "there is no such file (did you mean 'a.md'?)"), ("#gone", "this page has no anchor 'gone'"),
        ("a.md#part-too", "that page has no anchor 'part-too' (did you mean '#part-two'?)"),
        ("/b.markdown#gone", "that page has no anchor 'gone'"), ("/pictures/", "no page is published in that folder"),
        ("../../docgen.yml", "it leads out of the content folder (link to it by its full URL)"),
        ("/verification.html#gone", "that page has no anchor 'gone'"), ("/sitemap.xml", "there is no such file"),
        ("/later.md", "that file is not published, because it is a draft"),
    ])
    func aBrokenLinkIsAnErrorAtItsLine(destination: String, reason: String) throws {
        #expect(
            try site(linking: "One\ntwo ![link](\(destination))").problems
                == ["content/guide/from.md:2: error: the link to '\(destination)' is broken: \(reason)"])
    }

    @Test func aFloodOfBrokenLinksGetsFewHintsAndEndsInACount() throws {
        let problems = try site(linking: String(repeating: "[link](b.md)\n\n", count: 1005)).problems
        #expect(problems.count == 1001)
        #expect(problems.count { $0.contains("did you mean") } == 50)
        #expect(problems.last == "content/guide/from.md:2001: error: from here on the page has 5 more broken links")
    }

    @Test func theSiteCanAskForWarningsInstead() throws {
        let site = try site(linking: "[link](gone.md)", settings: "links: warn\n")
        #expect(site.problems.map { $0.contains(": warning: ") } == [true])
        #expect(site["guide/from.html"].values(of: "href") == ["gone.md"])
    }

    @Test func aLinkToAPageThatCouldNotBeReadIsNoSecondError() throws {
        let pages = ["content/index.md": "[a](a/README.md#x) [b](a/) [c](b.md)", "content/b.md": "\0"]
        let problems = try Rendered(pages + ["content/a/README.md": "\0"]).problems
        #expect(problems.compactMap { $0.cut(at: ":")?.before }.sorted() == ["content/a/README.md", "content/b.md"])
    }

    @Test func rawHTMLIsLeftAsItIsAndItsBrokenLinksWarn() throws {
        let html = """
            <div><a href="a.html#raw">a</a> <a href=/api>b</a> <script>"<img src=no>"</script>
            <img src='gone.png'>
            <a href="../README.md">c</a></div>

            """
        let site = try site(linking: html)
        #expect(site["guide/from.html"] == html)
        #expect(
            site.problems.map { $0.cut(at: " is broken")?.before } == [
                "content/guide/from.md:2: warning: the raw HTML's link to 'gone.png'",
                "content/guide/from.md:3: warning: the raw HTML's link to '../README.md'",
            ])
    }

    @Test func anyRawHTMLIsReadToItsEndAndPassedOn() throws {
        var random = SeededRandom(seed: 2)
        let pieces = [
            "<", ">", "<a ", "</", "<!--", "-->", "href", "id", "=", "\"", "'", " ", "/", "%", "<script>", "é",
        ]
        let pages = (0..<200).map { ("\($0)", "<div>" + random.text(from: pieces, upTo: 20) + ".\n") }
        let site = try Rendered(
            Rendered.bare + Dictionary(uniqueKeysWithValues: pages.map { ("content/\($0).md", $1) }))
        for (name, text) in pages {
            let html = site[name + ".html"]
            #expect(text.cut(at: "<!--").map { html.hasPrefix($0.before) } ?? (html == text))
        }
    }

    @Test(arguments: [("", "/"), ("url: https://example.com/pkce/\n", "/pkce/")])
    func thePageForWhatIsNotFoundLinksFromTheServersRoot(settings: String, root: String) throws {
        let site = try Rendered(settings: settings, ["content/404.md": "[Home](index.md)", "content/index.md": ""])
        let links = site["404.html"].values(of: "href").filter { !$0.hasPrefix("#") && !$0.hasPrefix("data:") }
        #expect(links.count > 3 && links.allSatisfy { $0.hasPrefix(root) })
        #expect(!site["index.html"].contains("404"))
    }
}
