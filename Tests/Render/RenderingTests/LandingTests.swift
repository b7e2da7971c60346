import DocgenTestSupport
import DocgenText
import Testing

struct LandingTests {
    private let start = ["content/start.md": "# Start\n", "content/a/b.md": ""]

    @Test func aHeroHasTheFirstExampleBesideItAndItsLinksAreChecked() throws {
        let page = "---\nhero:\n  title: Ship <it>\n  actions:\n    - Go: start.md\n    - Lost: gone.md\n---\n# Kit\n\n"
        let site = try Rendered(start + ["content/index.md": page + fence("text", "beside") + "Below."])
        let hero = site["index.html"].parts(between: "<div class=\"hero\">", and: "<p>Below.").joined()
        #expect(hero.words == "Kit Ship &lt;it&gt; Go Lost beside" && hero.contains("hero-figure"))
        #expect(
            hero.values(of: "href").first == "start.html"
                && site["index.html"].parts(between: "<h1", and: ">").count == 1)
        #expect(site.errors.map { $0.hasPrefix("content/index.md:6: error: the link to 'gone.md'") } == [true])
        #expect(site["index.md"].hasPrefix("# Ship \\<it>\n\n- [Go](<start.md>)"))
    }

    @Test func aHeroThatIsOnlyTextBelongsToTheSitesOwnTemplates() throws {
        let site = try Rendered([
            "templates/page.html": "{{meta.hero}}{{{content}}}", "content/index.md": "---\nhero: a.png\n---\n",
        ])
        #expect(site["index.html"] == "a.png")
    }

    @Test func commentsMakeCardsAndSteps() throws {
        let page =
            "<!-- docgen: cards -->\n- **[A](#a)**: first\n- See [b](#a)\n\n<!-- docgen: steps -->\n2. Two\n\n# a\n"
        let html = try Rendered.body(page)
        #expect(
            html.contains(
                "<li><strong><a href=\"#a\" class=\"card-link\">A</a></strong> first</li>\n<li>See <a href=\"#a\">b</a>"
            ))
        #expect(html.contains("<ol start=\"2\" class=\"steps\">"))
    }

    @Test(arguments: ["<!-- docgen: steps -->\n- a", "<!-- docgen: cards -->\nText."])
    func aCommentAboveTheWrongThingIsAnError(page: String) throws {
        #expect(
            try Rendered(["content/index.md": page]).errors.map {
                $0.contains(":1: error: this docgen comment stands above no list")
            } == [true])
    }

    @Test func theFootersLinksWorkFromEveryFolder() throws {
        let site = try Rendered(settings: "footer: '[Us](start.md) and [them](gone.md)'\n", start)
        #expect(
            site["a/b.html"].contains("<a href=\"../start.html\">Us</a>")
                && site["404.html"].contains("<a href=\"/start.html\">Us</a>"))
        #expect(site.errors.map { $0.hasPrefix("docgen.yml:2: error: the link to 'gone.md'") } == [true])
    }

    @Test func linesAreNumberedOutsideTheCodeAndLongCodeFolds() throws {
        #expect(try Rendered.body(fence("text numbers=9", "a\nb")).contains(">9\n10\n</span><code"))
        let long = (1...46).map(String.init).joined(separator: "\n")
        #expect(
            try Rendered.body(fence("text", long)).contains("<details class=\"fold\"><summary><span>Show all 46 lines"))
        #expect(try Rendered.body(fence("text {40}", long)).contains("<details class=\"fold\" open>"))
    }

    @Test func theVerificationPageAddsUpAndHasNoEmptySection() throws {
        let page =
            fence("swift", "print(1)") + fence("output", "1") + fence("swift", "print(2)")
            + fence("swift skip=\"why\"", "3")
            + fence("ruby", "4") + fence("text", "5") + fence("", "6")
        let html = try Rendered(["content/index.md": page])["verification.html"]
        #expect(html.parts(between: "<li><strong>", and: "</strong>") == ["4", "1", "1", "2"])
        #expect(html.parts(between: "<h2 id=\"", and: "\"") == ["levels", "not-checked", "pages"])
    }
}
