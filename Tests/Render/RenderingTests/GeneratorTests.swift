import DocgenContent
import DocgenDiagnostics
import DocgenPlatform
import DocgenSettings
import DocgenTestSupport
import DocgenText
import Testing

struct GeneratorTests {
    private func docusaurus(_ files: [String: String]) throws -> Rendered {
        let config =
            "export default {title: 'Kit', baseUrl: '/kit/', presets: [['classic', {docs: {routeBasePath: 'docs'}}]]}"
        return try Rendered(
            settings: "dialect: vitepress\ncontent: docs\naddresses: folders\n",
            files + ["docusaurus.config.js": config])
    }

    @Test(arguments: [
        ("02-guides/01-setup.md", "", "guides/setup/"), ("a/b.md", "slug: /keys", "keys/"),
        ("1-a/b.md", "slug: ../c", "c/"),
        ("1-a/b.md", "id: other", "a/other/"), ("Tools/tools.mdx", "", "Tools/"),
        ("2021-01-02-news.md", "", "2021-01-02-news/"),
        ("1.5-notes.md", "", "1.5-notes/"), ("intro.md", "slug: /", ""),
    ])
    func aPageHasTheAddressThatDocusaurusGivesIt(path: String, key: String, folder: String) throws {
        let links = "[1](/docs/\(folder)) [2](/kit/docs/\(folder)) [3](./\(path))"
        let site = try docusaurus(["docs/" + path: "---\n\(key)\n---\n# Here", "docs/links.md": links])
        #expect(site[folder + "index.md"] == "# Here\n" && site.problems == [])
        #expect(
            Set(site["links/index.html"].parts(between: "<article", and: "</article>")[0].values(of: "href")) == [
                "../\(folder)index.html"
            ])
    }

    @Test func theSidebarFollowsTheFilesAndTheirCategories() throws {
        let site = try docusaurus([
            "docs/index.md": "# Home", "docs/10-last.md": "# Last",
            "docs/2-b/x.md": "---\nslug: /x\nsidebar_label: Ex\n---\n",
            "docs/a/y.md": "# Y", "docs/a/_category_.json": "{\"label\": \"First\", \"position\": 1}",
        ])
        #expect(site.sidebar(of: "index.html") == "Home First Y B Ex Last")
        #expect(site["2-b/x/index.html"].contains("url=../../x/index.html"))
    }

    @Test func mdxLosesItsImportsAndCommentsAndKeepsItsCode() throws {
        let page = """
            import Tabs from '@theme/Tabs';
            import {
              A,
            } from 'a';
            import Part from './_part.mdx';

            Seen {/* secret */} here.

            {/* a long

            secret */}

            <Tabs
              values={[{label: 'First > one', value: 'a'}]}>
              <TabItem value="a">
                {/* docgen: skip="why" */}
                ```swift
                let a = 1
                ```
              </TabItem>
              <TabItem value="b" label="Second">Short</TabItem>
            </Tabs>

            <Part />

            <Chart data={1}>
                Inside.
            </Chart>
            """
        let site = try Rendered(Rendered.bare + ["content/index.mdx": page, "content/_part.mdx": "Included."])
        #expect(
            site["index.html"].words
                == "Seen here. First &gt; one let a = 1 Not checked: why Second Short Included. Inside.")
        #expect(site.files(containing: "secret") == [] && !site["index.html"].contains("<code>Inside"))
        #expect(
            site.problems.map { $0.hasPrefix("content/index.mdx:26: warning: docgen cannot render '<Chart'") } == [true]
        )
    }

    @Test(arguments: [
        ("{\"[{ a,\"}\n\nb\n\nc }]}", "<p>[{ a,</p>\n<p>b</p>\n<p>c }]}</p>"),
        ("a { /* secret */ } b{\" \"}c", "<p>a  b c</p>"), ("{\n  // secret\n}\n\na", "<p>a</p>"),
        ("export const A = () => {\n  let a;\n\n  return 'secret';\n};\n\na", "<p>a</p>"),
        (
            "See <a\n  href=\"https://a.example\"\n  className='b'\n>c</a>",
            "<p>See <a href=\"https://a.example\" class=\"b\">c</a></p>"
        ),
        (
            "<iframe style={{width: '100%', marginTop: 4}} height={3} />",
            "<iframe style=\"width: 100%; margin-top: 4px\" height=\"3\"></iframe>"
        ),
    ])
    func jsxBecomesHTML(page: String, html: String) throws {
        #expect(try Rendered(Rendered.bare + ["content/index.mdx": page])["index.html"].trimmed == html)
    }

    @Test func whatAGeneratorIsToldToLeaveOutIsNotPublished() throws {
        let config = "module.exports = {presets: [['classic', {'docs': {exclude: ['**/hidden*.md']}}]]}"
        let pages = ["docs/index.md": "", "docs/a/hidden.md": "secret"]
        #expect(
            try Rendered(settings: "dialect: vitepress\ncontent: docs\n", pages + ["docusaurus.config.js": config])
                .files(containing: "secret") == [])
        let plugin =
            "plugins:\n  - i18n: {languages: [{locale: en, default: true}, {locale: de, build: false}, {locale: fr}]}"
        let site = try Rendered(
            settings: "dialect: mkdocs\n",
            ["mkdocs.yml": plugin, "content/index.md": "", "content/index.de.md": "secret"])
        #expect(site.files(containing: "secret") == [] && site.files["fr/index.html"] != nil)
    }

    @Test func noMixOfMDXHidesACodeBlockInSilence() throws {
        var random = SeededRandom(seed: 5)
        let pieces = [
            "<Tabs>\n", "</Tabs>\n", "<TabItem value=\"a\">\n", "</TabItem>\n", "import A from 'a'\n", "\n", "text\n",
            "<Box>\n",
            "<details>\n", "{/* a */}\n", "export const a = {\n", "<Tabs\n", "```swift\nlet a = 1\n```\n",
            "```swift\nlet a = 1\n```\n",
        ]
        let pages = Dictionary(
            uniqueKeysWithValues: (0..<300).map { ("content/\($0).mdx", random.text(from: pieces, upTo: 8)) })
        let site = try read(pages)
        for page in site.pages
        where !site.diagnostics.contains(where: { $0.location?.file == page.source.path && $0.severity == .error }) {
            #expect(page.listings.count == page.source.bytes.ranges(of: "```swift").count, "\(page.source.text)")
        }
    }

    @Test(arguments: [
        "// #region a.b\nIN\n// #endregion a.b", "/* #region a.b */\nIN\n/* #endregion*/",
        "#Region \"a.b\"\nIN\n#End Region",
        "REM #region a.b\nIN\nREM #endregion",
        "<!--#region a.b-->\nI\n<!--#endregion-->\nOUT\n# region a.b\nN\n# endregion",
    ])
    func everyFormOfRegionIsFound(file: String) throws {
        let site = try Rendered(
            settings: "dialect: vitepress\n",
            Rendered.bare + ["content/index.md": "<<< ./_a.txt#a.b", "content/_a.txt": "OUT\n\(file)\nOUT"])
        #expect(site["index.html"].words.replacing(" ", with: "") == "_a.txtIN")
    }

    @Test func vitePressHasAHomePageAndIncludesASection() throws {
        let page = """
            ---
            hero: {name: Kit, text: Fast, tagline: Really, actions: [{theme: brand, text: Go, link: /start}]}
            features: [{title: Small, details: Tiny, link: /start}]
            ---
            <!--@include: ./start.md#two-->
            """
        let site = try Rendered(
            settings: "dialect: vitepress\n",
            Rendered.bare + ["content/index.md": page, "content/start.md": "## One\n1\n## Two\n2\n## Three\n3"])
        #expect(site["index.html"].words == "Kit Fast Really Go Small Tiny 2" && site.problems == [])
    }

    @Test func mkDocsHasCardsAnnotationsAndLineNumbers() throws {
        let page =
            "<div class=\"grid cards\" markdown>\n\n- [A](#title) a\n\n</div>\n\n##Title##\n\n"
            + fence("python linenums=\"3\"", "x = \"(1)\"  # (1)!") + "1. Why.\n"
        let html = try Rendered(settings: "dialect: mkdocs\n", Rendered.bare + ["content/index.md": page])["index.html"]
        #expect(html.words == "A a Title 3 x = &quot;(1)&quot; Why.")
        #expect(
            ["class=\"cards\"", "<h2 id=\"title\">", "aria-label=\"1\"", "<ol class=\"annotations\">"].allSatisfy(
                html.contains))
    }

    @Test(arguments: ["H~2~O", "^^under^^", "==two words==", "a {{name}}", "a {% b %} c", "(:smile:)"])
    func whatWouldBeGarbledGetsAWarning(text: String) throws {
        #expect(
            try Rendered(settings: "dialect: mkdocs\n", ["content/index.md": text]).problems.map {
                $0.contains(":1: warning: ")
            } == [true])
    }

    @Test func aRedirectThatLeadsNowhereIsNotPublished() throws {
        let book =
            "[output.html.redirect]\n\"/a.html\" = \"gone.html\"\n\"/b.html\" = \"javascript:x\"\n\"/c/d.html\" = \"../index.html#x\"\n"
        let site = try Rendered(settings: "dialect: mdbook\n", ["book.toml": book, "content/index.md": ""])
        #expect(
            site.files["a.html"] == nil && site.files["b.html"] == nil
                && site["c/d.html"].contains("url=../index.html#x"))
        #expect(site.problems.map { $0.prefix(21) } == ["book.toml:2: warning:", "book.toml:3: warning:"])
    }

    @Test(arguments: [
        ("docs/.vitepress/config.js", "docs/a.md"), ("website/docusaurus.config.js", "website/docs/a.md"),
    ])
    func onePageOfASiteKeepsItsDialect(config: String, page: String) throws {
        let folder = try TemporarySite(settings: nil, [config: "export default {title: 'Kit'}", page: ""])
        let settings = try Settings(forChecking: [folder.root / page])
        #expect(settings.dialect == .vitepress && settings.root == folder.root && settings.title == "Kit")
    }
}
