import DocgenContent
import DocgenJudging
import DocgenTestSupport
import DocgenText
import Testing

struct NavigationTests {
    private let pages = [
        "content/index.md": "# Home\n", "content/a.md": "---\norder: 10\n---\n# A\n", "content/D.md": "# D\n",
        "content/b/index.md": "---\norder: 2\n---\n# B\n", "content/b/one.md": "# One\n", "content/c.md": "# C\n",
        "content/far-down/er/page.md": "---\ndescription: Deep down.\n---\n# Deep\n",
    ]

    @Test func theSidebarGoesByOrderThenNameAndOpensOnlyTheCurrentBranch() throws {
        let site = try Rendered(pages)
        #expect(site.sidebar(of: "index.html") == "Home B One A C D Far down Er Deep")
        #expect(site["b/one.html"].parts(between: "<details", and: ">").prefix(3) == [" open", "", ""])
        #expect(site["b/one.html"].parts(between: "aria-current=\"page\">", and: "<") == ["One"])
    }

    @Test func previousAndNextFollowTheSidebar() throws {
        let site = try Rendered(pages)
        let pager = { site[$0].parts(between: "Previous and next\">", and: "</nav>").joined().values(of: "href") }
        #expect(pager("index.html") == ["b/index.html"])
        #expect(pager("b/one.html") == ["../b/index.html", "../a.html"])
        #expect(pager("far-down/er/page.html") == ["../../far-down/er/index.html"])
    }

    @Test func aFolderWithNoIndexPageListsItsPages() throws {
        let site = try Rendered(Rendered.bare + pages)
        #expect(site["far-down/index.html"].values(of: "href") == ["er/index.html"])
        #expect(site["far-down/er/index.html"].words == "Deep Deep down.")
    }

    @Test func aLongFolderIsShownAroundTheCurrentPage() throws {
        let site = try Rendered(Dictionary(uniqueKeysWithValues: (100..<300).map { ("content/\($0).md", "") }))
        let middle = (175..<225).map(String.init).joined(separator: " ")
        #expect(site.sidebar(of: "200.html") == "Trial 75 earlier… \(middle) 75 more…")
        #expect(site.sidebar(of: "100.html").hasSuffix("149 150 more…"))
        #expect(site.sidebar(of: "299.html").hasPrefix("Trial 150 earlier… 250"))
    }

    @Test func onALargeSiteAClosedSectionIsOnlyALink() throws {
        let many = Dictionary(uniqueKeysWithValues: (0..<500).map { ("content/many/\($0).md", "") })
        #expect(try Rendered(many + ["content/a.md": ""]).sidebar(of: "a.html") == "Trial a Many")
    }

    @Test func numbersInNamesSortByValue() throws {
        let names = ["1-a", "2-b", "10-c", "v1.9", "v1.10"]
        let site = try Rendered(Dictionary(uniqueKeysWithValues: names.map { ("content/\($0).md", "") }))
        #expect(site.sidebar(of: "1-a.html") == "Trial " + names.joined(separator: " "))
    }

    @Test func foldersNestToAnyDepth() throws {
        let folder = String(repeating: "a/", count: 120)
        let site = try Rendered(["content/\(folder)deep.md": "# Deep"])
        #expect(site.problems == [] && site[folder + "deep.html"].contains("aria-current=\"page\">Deep"))
    }

    @Test func navLaysOutTheSidebarAndTheOrderOfReading() throws {
        let nav =
            "nav:\n  - c.md\n  - Part: [{Start: index.md}, b/]\n  - Status: https://s.example/?a&b\n  - Again: c.md\n"
        let site = try Rendered(settings: nav + "header: [{Code: 'https://c.example'}, a.md]\n", pages)
        #expect(site.sidebar(of: "a.html") == "C Part Start B One Status Again Code A" && site.problems == [])
        #expect(site["b/one.html"].contains("href=\"https://s.example/?a&amp;b\""))
        #expect(
            site["b/one.html"].parts(between: "class=\"header-link\" href=\"", and: "\"").prefix(2) == [
                "https://c.example", "../a.html",
            ])
        let pager = { site[$0].parts(between: "Previous and next\">", and: "</nav>").joined().values(of: "href") }
        #expect(pager("index.html") == ["c.html", "b/index.html"] && pager("b/one.html") == ["../b/index.html"])
        #expect(pager("a.html") == [] && site["llms.txt"].contains("(a.md)"))
    }

    @Test func aPageThatNavMissesIsAnErrorUnlessItIsADraft() throws {
        let site = try Rendered(
            settings: "nav:\n  - a\n  - soon.md\n", pages + ["content/soon.md": "---\ndraft: true\n---\n"])
        #expect(site.problems == ["docgen.yml:3: error: there is no page 'a' (did you mean 'a.md'?)"])
    }

    @Test func withFolderAddressesLinksStartAtTheSourceOrAtTheAddress() throws {
        let files = [
            "content/g/a.md": "[1](b.md#x) [2](../b/) ![3](x.png) <a href=\"../b/\">4</a>", "content/g/b.md": "# X",
            "content/g/x.png": "", "content/404.md": "",
        ]
        let site = try Rendered(settings: "addresses: folders\nurl: https://a.example\n", Rendered.bare + files)
        #expect(
            site["g/a/index.html"].values(of: "href") == ["../b/index.html#x", "../b/index.html", "../b/"]
                && site.problems == [])
        #expect(site["g/a/index.md"].contains("[1](../b/index.md#x) [2](../b/index.md) ![3](../x.png)"))
        #expect(site["sitemap.xml"].contains("https://a.example/g/a/<") && site.files["404/index.html"] == nil)
    }

    @Test func theTitleIsPutAboveABodyThatHasNone() throws {
        let site = try Rendered([
            "content/a.md": "---\ntitle: Given\n---\n## Part\n", "content/b.md": "<h1 align=center>Own</h1>\n",
        ])
        #expect(site["a.html"].parts(between: "<h1", and: "</h1>") == [">Given"])
        #expect(site["b.html"].parts(between: "<h1", and: "</h1>") == [" align=center>Own"])
    }
}
