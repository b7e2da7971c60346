import DocgenTestSupport
import DocgenText
import DocgenVerdicts
import Testing

struct NavigationTests {
    private let pages = [
        "content/index.md": "# Home\n", "content/a.md": "---\norder: 10\n---\n# A\n", "content/D.md": "# D\n",
        "content/b/index.md": "---\norder: 2\n---\n# B\n", "content/b/one.md": "# One\n", "content/c.md": "# C\n",
        "content/far-down/er/page.md": "---\ndescription: Deep down.\n---\n# Deep\n",
    ]

    private func sidebar(of html: String) -> String {
        html.parts(between: "aria-label=\"Pages\" popover>", and: "</nav>").joined().words
    }

    @Test func theSidebarGoesByOrderThenNameAndOpensOnlyTheCurrentBranch() throws {
        let site = try Rendered(pages)
        #expect(sidebar(of: site["index.html"]) == "Home B A C D Far down")
        #expect(sidebar(of: site["b/one.html"]).replacing("BOne", with: "B One") == "Home B One A C D Far down")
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
        #expect(sidebar(of: site["200.html"]) == "Trial 75 earlier… \(middle) 75 more…")
        #expect(sidebar(of: site["100.html"]).hasSuffix("149 150 more…"))
        #expect(sidebar(of: site["299.html"]).hasPrefix("Trial 150 earlier… 250"))
    }

    @Test func theTitleIsPutAboveABodyThatHasNone() throws {
        let site = try Rendered([
            "content/a.md": "---\ntitle: Given\n---\n## Part\n", "content/b.md": "<h1 align=center>Own</h1>\n",
        ])
        #expect(site["a.html"].parts(between: "<h1", and: "</h1>") == [">Given"])
        #expect(site["b.html"].parts(between: "<h1", and: "</h1>") == [" align=center>Own"])
    }
}
