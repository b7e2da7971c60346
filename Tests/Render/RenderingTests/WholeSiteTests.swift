import DocgenPlatform
import DocgenTestSupport
import DocgenText
import Testing

/// What holds for every file of a site, the theme's own included.
struct WholeSiteTests {
    private static let pages = [
        "content/tea/green/100% \"pure\" #1?.md":
            "# Pure\n\n## Leaves\n\nDried.[^how]\n\n[^how]: In the sun.\n\n## Water\n",
        "content/tea/README.md": "# Tea\n\n![Pot](pot.svg)\n\n" + fence("swift name=pot tab=Pot", "let cups = 4"),
        "content/tea/pot.svg": "", "templates/custom.css": "",
        "content/milk.md": "---\naliases: [cream]\n---\n[Pure](tea/green/100%25%20%22pure%22%20%231%3F.md#water)\n\n"
            + fence("swift uses=pot", "print(cups)")
            + fence("mermaid", "sequenceDiagram\nPot->>Cup: pour"),
    ]

    /// The links and resources of a page that would not open from disk.
    private func deadLinks(from address: String, in site: Rendered) -> [String] {
        let root = Path("/site")
        let links = site[address].values(of: "href") + site[address].values(of: "src")
        return links.filter { link in
            guard !link.hasPrefix("data:") else { return false }
            let parts = link.components("#").map(\.percentDecoded)
            let file = Path(parts[0], from: (root / address).parent).relative(to: root)
            let target = parts[0].isEmpty ? address : file
            guard let text = site.files[target] else { return true }
            return parts.count > 1 && !text.values(of: "id").contains(parts[1])
        }
    }

    @Test(arguments: ["", "addresses: folders\n"])
    func aSiteWithNoFrontPageOpensFromDiskAndAsksNoOtherHost(settings: String) throws {
        let site = try Rendered(settings: settings, Self.pages)
        #expect(site.problems == [] && site["index.html"].values(of: "href").contains("tea/index.html"))
        for address in site.files.keys where address.hasSuffix(".html") && address != "404.html" {
            #expect(deadLinks(from: address, in: site) == [], "\(address)")
        }
        let styles = site["assets/docgen.css"]
        #expect(
            !styles.contains("@import") && styles.parts(between: "url(", and: ")").allSatisfy { $0.contains("data:") })
    }

    @Test func aPageNamesItsOwnAddressForSearchEngines() throws {
        let site = try Rendered(settings: "url: https://example.com/shop/\n", ["content/tea/earl grey.md": ""])
        let canonical = site["tea/earl grey.html"].parts(between: "rel=\"canonical\" href=\"", and: "\"")
        #expect(canonical == ["https://example.com/shop/tea/earl%20grey.html"])
    }

    @Test func aSiteMayWordItsOwnPageForWhatIsNotFound() throws {
        #expect(try Rendered(["content/404.md": "Out of stock."])["404.html"].contains("Out of stock."))
    }

    @Test func aTitleFromAHeadingHasNoMarkupAndTheTopHasNoRoot() throws {
        let site = try Rendered(["templates/page.html": "{{root}}{{title}}", "content/a.md": "# The *new* `brew`"])
        #expect(site["a.html"] == "The new brew")
    }

    @Test func theSitesTitleAndTheVectorsStayText() throws {
        let markup = "</title><marquee>"
        let site = try Rendered([
            "docgen.yml": "title: '\(markup)'",
            "content/_vectors/v.yml": "cases: [{id: a, source: '\(markup)', word: '\(markup)'}]",
            "content/a.md": fence("swift vectors=v call=f() expect=word", "func f() {}"),
        ])
        #expect(site.problems == [] && site["verification.html"].contains("&lt;marquee&gt;"))
        #expect(site.files(containing: "<marquee").filter { $0.hasSuffix(".html") } == [])
    }

    @Test func theVerificationPageNamesEachPageWithExamples() throws {
        let site = try Rendered(Rendered.bare + ["content/a.md": "# Brewing\n\n" + fence("swift", "f()")])
        #expect(site["verification.html"].contains("Brewing"))
    }

    @Test func aHiddenDiffLeavesOnlyItsTitle() throws {
        let page =
            fence("swift name=a", "let heat = 80")
            + fence("diff breaks=a title=Scalding hidden", "-let heat = 80\n+let heat = zzmark")
        let site = try Rendered(["content/index.md": page], catching: true)
        #expect(site["index.html"].contains("Scalding") && site.files(containing: "zzmark") == [])
    }

    @Test func aDocCLinkToAMissingSectionIsBroken() throws {
        let files = ["content/Tea.md": "# Tea\n\n<doc:Milk#Foam>", "content/Milk.md": "# Milk"]
        let errors = try Rendered(settings: "dialect: docc\n", files).errors
        #expect(errors.map { $0.cut(at: ": error")?.before } == ["content/Tea.md:3"])
    }

    @Test(arguments: [
        ("vitepress", "::: code-group\n" + fence("swift [One]", "f()") + ":::\n"),
        ("mkdocs", "=== \"One\"\n    ```swift\n    f()\n    ```\n"),
    ])
    func anExampleInADialectsTabIsChecked(dialect: String, page: String) throws {
        let site = try Rendered(settings: "dialect: \(dialect)\n", ["content/index.md": page])
        #expect(site["index.html"].values(of: "data-level") == ["ran"])
    }
}
