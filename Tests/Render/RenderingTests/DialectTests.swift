import DocgenTestSupport
import DocgenText
import Testing

/// A site in a dialect, whose pages are bare bodies.
private func site(_ dialect: String, _ page: String, _ more: [String: String] = [:], settings: String = "") throws
    -> Rendered
{
    try Rendered(settings: "dialect: \(dialect)\n" + settings, Rendered.bare + ["content/index.md": page] + more)
}

extension Rendered {
    fileprivate var body: String { self["index.html"] }
    fileprivate var code: [String] { body.parts(between: "<pre", and: "</pre>").map { ("<" + $0).withoutTags.trimmed } }
    fileprivate var tabLabels: [String] { body.parts(between: "class=\"tab-label\">", and: "<") }
    fileprivate var markedCode: [String] { body.parts(between: "<mark>", and: "</mark>").map(\.withoutTags.trimmed) }
    fileprivate func count(ofClass name: String) -> Int {
        body.values(of: "class").count { $0.components(" ").contains(name) }
    }
}

struct MkDocsTests {
    @Test(arguments: [
        ("!!! note\n    Text.\nAfter.", "alert alert-note", "Note Text. After."),
        ("!!! danger \"Mind `this` <b>\"\n\n\tText.", "alert alert-caution", "Mind this Text."),
        ("!!! tip inline end\n    Text.", "alert alert-tip", "Tip Text."),
        ("- Item\n\n    !!! warning\n        Text.\n\n- Next", "alert alert-warning", "Item Warning Text. Next"),
        ("1. !!! bug\n       Text.", "alert alert-caution", "Bug Text."),
        ("!!!tip\n    Text.", "alert alert-tip", "Tip Text."),
        ("!!! tip \"C++ *\" inline end\n    Text.", "alert alert-tip", "C++ * Text."),
        ("!!! tip \"C:\\\"\n    Text.", "alert alert-tip", "C:\\ Text."),
        ("/// tip\n    See this: a text.\n///", "alert alert-tip", "Tip See this: a text."),
        ("> !!! info\n>     Text.", "alert alert-note", "Info Text."),
        ("/// admonition | Title\n    type: tip\n\nText.\n///", "alert alert-tip", "Title Text."),
    ])
    func aNoteIsAnAlert(page: String, classes: String, words: String) throws {
        let site = try site("mkdocs", page)
        #expect(site.body.values(of: "class").first == classes && site.body.words == words && site.problems == [])
    }

    @Test func aNoteWithQuestionMarksFolds() throws {
        let body = try site("mkdocs", "??? note \"Shut\"\n    A\n???+ tip\n    B\n").body
        #expect(
            body.parts(between: "<details", and: ">") == [
                " class=\"alert alert-note\"", " class=\"alert alert-tip\" open",
            ])
    }

    @Test func tabsNestAndFormGroups() throws {
        let site = try site(
            "mkdocs", "=== \"A <&\"\n    === \"Inner\"\n        x\n\n=== \"B\"\n    y\n===! \"C\"\n    z\n")
        #expect(site.tabLabels == ["A &lt;&amp;", "Inner", "B", "C"] && site.count(ofClass: "tab-group") == 3)
    }

    @Test(arguments: ["```text\n!!! note\n    x\n```", "    !!! note\n        x", "`!!! note`", "<!--\n!!! note\n-->"])
    func codeAndCommentsAreLeftAlone(page: String) throws {
        let site = try site("mkdocs", page)
        #expect(site.count(ofClass: "alert") == 0 && site.problems == [])
        #expect(site.body.contains("!!! note") != page.hasPrefix("<!--"))
    }

    @Test(arguments: [
        "text hl_lines=\"2 3\" linenums=\"1\"", "{ .text .copy hl_lines=\"2-3\" }", "text { hl_lines='2-3' }",
    ])
    func linesAreHighlighted(info: String) throws {
        let site = try site("mkdocs", fence(info, "a\nb\nc\nd"))
        #expect(site.markedCode.joined(separator: " ").words == "b c" && site.problems == [])
    }

    @Test(arguments: [
        ("--8<-- \"a.txt\"", "1\n2\n3\n4"), ("--8<-- \"a.txt:part\"", "2\n3"),
        ("-8<- 'b.txt:1:1,-1'", "x\nz"), ("--8<--\nb.txt::1\n; a.txt\nb.txt:3\n--8<--", "x\nz"),
        (";--8<-- \"a.txt\"", "--8&lt;-- &quot;a.txt&quot;"), ("--8<-- \"fence.txt\"", "```\nstill code"),
    ])
    func aSnippetFillsAFence(directive: String, code: String) throws {
        let files = [
            "a.txt": "1\n# --8<-- [start:part]\n2\n3\n# --8<-- [end:part]\n4\n", "b.txt": "x\ny\nz\n",
            "fence.txt": "```\nstill code\n",
        ]
        #expect(try site("mkdocs", fence("text", directive), files).code == [code])
    }

    @Test(arguments: ["{ .sh }", "{ title=\"a\" .sh }", "{ #id .no-copy .sh }", "sh { .copy }", "{sh}"])
    func theLanguageIsAnyOfTheClasses(info: String) throws {
        let site = try site("mkdocs", fence(info, "true"))
        #expect(site.body.contains("class=\"language-sh\"") && site.problems == [])
    }

    @Test(arguments: ["f(x){y=2}", "*[a] is a thing [x]: b", "Put a comment --8<-- [start:a] there", "!!!really!!!"])
    func textThatResemblesAConstructIsKept(line: String) throws {
        #expect(try site("mkdocs", line).body.words == line.replacing("<", with: "&lt;"))
    }

    @Test(arguments: ["<figure markdown=\"span\">\n    *a*\n</figure>", "<div markdown>*a*</div>"])
    func aTagMayHoldMarkdown(page: String) throws {
        #expect(try site("mkdocs", page).body.contains("<p><em>a</em></p>\n</"))
    }

    @Test func attributesKeepIdsAndWidths() throws {
        let page =
            "## Title { #own .big }\n\n![a](a.png){ width=\"30\" loading=lazy } [b](#own){: .button #here } {kept} `{ .kept }`\n"
        let site = try site("mkdocs", page + "\n[c](#here)", ["content/a.png": ""])
        #expect(site.body.values(of: "id") == ["own", "here"] && site.body.values(of: "width") == ["30"])
        #expect(site.body.words == "Title b {kept} { .kept } c")
        #expect(
            site.problems == ["content/index.md:1: note: docgen keeps only the ids and the widths of attribute lists"])
    }

    @Test func headingsGetTheIdsOfMkDocs() throws {
        let body = try site("mkdocs", "## Café - A & B\n## Use `a.b`\n## Use a.b\n").body
        #expect(body.values(of: "id") == ["cafe-a-b", "use-ab", "use-ab_1"])
    }

    @Test func theConfigGivesTheSidebarAndWhereSnippetsStart() throws {
        let config = """
            site_name: !ENV [NAME, Kit]
            nav: [index.md, {Given: b.md}, gone.md]
            markdown_extensions:
              - pymdownx.snippets: {base_path: [parts]}
              - pymdownx.emoji: {emoji_index: !!python/name:material.emoji }
            """
        let site = try Rendered(
            settings: "dialect: mkdocs\n",
            [
                "mkdocs.yml": config, "content/index.md": "--8<-- \"x.md\"", "content/b.md": "Text",
                "parts/x.md": "Part.",
            ])
        #expect(site["index.html"].contains("Part.") && site["b/index.html"].contains("<h1>Given</h1>"))
        #expect(site.problems.map { $0.prefix(46) } == ["mkdocs.yml:2: error: there is no page 'gone.md"])
    }

    @Test func theConfigAppendsSnippetsToEveryPage() throws {
        let config = "markdown_extensions:\n  - pymdownx.snippets: {auto_append: [links.txt, gone.txt]}\n"
        let files = ["mkdocs.yml": config, "links.txt": "*[API]: Interface\n[kit]: https://kit.example\n"]
        let site = try site("mkdocs", "The [kit] API", files)
        #expect(site.body.values(of: "href") == ["https://kit.example"] && site.body.words == "The kit API")
        #expect(site.problems == ["links.txt:1: note: docgen shows an abbreviation without its tooltip"])
    }

    @Test func aLinkMayHaveASlashAfterItsPage() throws {
        let site = try site("mkdocs", "[b](b.md/#part)", ["content/b.md": "## Part"])
        #expect(site.body.values(of: "href") == ["b/index.html#part"] && site.problems == [])
    }

    @Test(arguments: [
        "See [this][kit.Client]", "::: kit.module", "Press ++ctrl+c++ now", "An :material-check: icon",
        "{% include 'a' %}", "Is {{ version }}",
    ])
    func whatAPluginWouldRenderWarns(line: String) throws {
        let problems = try site("mkdocs", "Text.\n\n" + fence("text", line) + line).problems
        #expect(problems.count == 1 && problems[0].hasPrefix("content/index.md:7: warning: docgen cannot render"))
    }

    @Test func eachKindOfConstructWarnsOnce() throws {
        #expect(try site("mkdocs", "::: kit.module\n\nA :smile: and a :frown: icon").problems.count == 2)
    }
}

struct MdBookTests {
    private let code = [
        "a.rs": "one\n// ANCHOR: all\ntwo\n// ANCHOR: inner\nthree\n// ANCHOR_END: inner\n// ANCHOR_END: all\nfour\n"
    ]

    @Test(arguments: [
        ("{{#include ../a.rs:1}}", "one"), ("{{#include ../a.rs::1}}", "one"), ("{{ #include ../a.rs:8: }}", "four"),
        ("{{#include ../a.rs:all}}", "two\nthree"), ("{{#rustdoc_include ../a.rs:inner}}", "three"),
        ("f({{#include ../a.rs:1}}, {{#include ../a.rs:8}})", "f(one, four)"), ("\\{{#include a}}", "{{#include a}}"),
        ("# hidden\n#\n#[shown]\n  ## shown", "#[shown]\n  # shown"),
    ])
    func rustIsShownAsMdBookShowsIt(body: String, shown: String) throws {
        let site = try site("mdbook", fence("rust,editable,no_run,edition2021", body), code)
        #expect(
            site.code == [shown]
                && site.problems == ["content/index.md:1: note: docgen has no playground, so 'editable' does nothing"])
    }

    @Test func otherLanguagesHideLinesOnlyOnRequest() throws {
        #expect(try site("mdbook", fence("toml", "# a") + fence("toml,hidelines=~", "~a\nb")).code == ["# a", "b"])
    }

    @Test func theSummaryGivesOrderTitlesAndParts() throws {
        let summary =
            "# Summary\n\n[Start](z.md)\n\n# Part\n\n- [The *one*](a/b.md)\n  - [Sub](<c d.md>)\n- [Draft]()\n\n[End](./e.md)\n"
        let pages = ["z", "a/b", "c d", "e"].map { ("content/\($0).md", "Text") }
        let site = try Rendered(
            settings: "dialect: mdbook\n", ["content/SUMMARY.md": summary] + Dictionary(uniqueKeysWithValues: pages))
        #expect(site.sidebar(of: "e.html") == "Start Part The one Sub End" && site.problems == [])
        #expect(site["index.html"].contains("url=z.html") && site.files["SUMMARY.html"] == nil)
    }

    @Test func anotherPreprocessorWarnsUnlessItIsEscaped() throws {
        #expect(try site("mdbook", "\\{{#quiz a}} `\\{{#quiz a}}`").body.words == "{{#quiz a}} {{#quiz a}}")
        #expect(
            try site("mdbook", "\\{{#quiz a}}\n\n{{#quiz a}}").problems.map { $0.prefix(27) } == [
                "content/index.md:3: warning"
            ])
    }
}

struct DocCTests {
    @Test func linksGoByNameAndShowTitles() throws {
        let page =
            "## Own Part\n<doc:Errors> <doc:Kit/Errors#What's-New> <doc:#Own-Part> <doc:Own-Part> [own](doc:Errors)\n"
        let site = try site("docc", page, ["content/deep/Errors.md": "# All <Errors\n## What's New?\n"])
        #expect(site.body.words == "Own Part All &lt;Errors What's New? Own Part Own Part own" && site.problems == [])
        #expect(
            site.body.values(of: "href").dropFirst() == [
                "deep/Errors.html", "deep/Errors.html#Whats-New", "#Own-Part", "#Own-Part", "deep/Errors.html",
            ])
        #expect(site["index.md"].contains("[All \\<Errors](deep/Errors.md)"))
    }

    @Test func aLinkToNoPageIsBroken() throws {
        #expect(
            try site("docc", "\n<doc:Gone>").problems == [
                "content/index.md:2: error: the link to 'doc:Gone' is broken: there is no such page"
            ])
    }

    @Test func anImageIsFoundInItsSharpestFormForEachScheme() throws {
        let files = ["content/r/a.png": "", "content/r/a@2x.png": "", "content/r/a~dark@2x.png": ""]
        #expect(
            try site("docc", "![A](a.png)", files).body.values(of: "src") == [
                "r/a%402x.png#only-light", "r/a~dark%402x.png#only-dark",
            ])
    }

    @Test func asidesAndTerms() throws {
        let site = try site("docc", "> Warning: Hot\nstill.\n\n> https://a.example\n\n- term `a: b`: C\n")
        #expect(
            site.body.words == "Warning Hot still. https://a.example a: b: C"
                && site.count(ofClass: "alert-warning") == 1)
    }

    @Test func directivesLayOutTheirBodies() throws {
        let page = """
            @Metadata {
                @PageImage(purpose: icon, source: "a")
            }
            @Comment { Hidden }
            @TabNavigator {
                @Tab("A, \\"b\\"") {
                    @Row(
                        numberOfColumns: 2
                    ) {
                        @Column {
                            ```text
                            }
                            ```
                        }
                        @Column { Right }
                    }
                }
            }
            @Snippet(path: "Kit/Snippets/Use", slice: "core")
            """
        let site = try site(
            "docc", page, ["Snippets/Use.swift": "let a = 1\n// snippet.core\nprint(a)\n// snippet.end\n"])
        #expect(
            site.tabLabels == ["A, &quot;b&quot;"] && site.code == ["}", "print(a)"]
                && site.count(ofClass: "columns") == 1)
        #expect(
            !site.body.contains("@") && !site.body.contains("Hidden") && site.body.contains("Right")
                && site.faults == [])
    }

    @Test(arguments: [
        "@Comment { Hidden\n  hidden }\nShown", "@Comment { Hidden `}` } Shown", "@Comment {\nHidden\n} Shown",
        "@Options {\n  @AutomaticSeeAlso(disabled) }\nShown",
    ])
    func aHiddenDirectiveEndsAtItsOwnBrace(start: String) throws {
        let site = try site("docc", start + "\n\n" + fence("text", "code") + "@Small {\nEnd\n}")
        #expect(site.body.words.hasPrefix("Shown") && site.code == ["code"] && site.faults == [])
    }

    @Test func topicsGiveTheOrder() throws {
        let files = [
            "content/Root.md":
                "# Root\n## Topics\n### First\n- <doc:B>\n### Second\n- <doc:A>\n## See Also\n- <doc:Left>\n",
            "content/A.md": "", "content/B.md": "## Topics\n- <doc:C>\n", "content/C.md": "## Topics\n- <doc:B>\n",
            "content/Left.md": "",
        ]
        #expect(
            try Rendered(settings: "dialect: docc\n", files).sidebar(of: "A.html") == "Root First B C Second A Left")
    }
}

struct VitePressTests {
    @Test func containersNest() throws {
        let page =
            ":::: details Open *me* {open}\n::: danger\n```text\n:::\n```\n:::\n::::\n:::tip[Docusaurus]\nB\n:::\n"
        let site = try site("vitepress", page)
        #expect(
            site.body.words == "Open me Danger ::: Docusaurus B" && site.body.contains("open>") && site.problems == [])
    }

    @Test func aCodeGroupIsTabs() throws {
        let group =
            "::: code-group\n" + fence("js:line-numbers=2 [a [b].js]", "1") + "<<< @/x/c.ts#part{2}\n"
            + fence("text", "2") + ":::\n"
        let site = try site(
            "vitepress", group + group, ["content/x/c.ts": "no\n  // #region part\n  a\n  b\n  // #endregion\nno\n"])
        #expect(site.tabLabels.prefix(3) == ["a [b].js", "c.ts", "text"] && site.count(ofClass: "tab-group") == 2)
        #expect(site.code.prefix(3) == ["2\n1", "a\nb", "2"] && site.markedCode == ["b", "b"] && site.errors == [])
    }

    @Test func aCommentDoesNotSplitACodeGroup() throws {
        let group = "::: code-group\n" + fence("text [A]", "1") + "<!-- Why. -->\n" + fence("text [B]", "2") + ":::\n"
        let site = try site("vitepress", group)
        #expect(site.tabLabels == ["A", "B"] && site.count(ofClass: "tab-group") == 1)
    }

    @Test func aRangeCountsFromItsRegion() throws {
        let files = ["content/_p.md": "No\n<!-- #region part -->\nOne\nTwo\n<!-- #endregion part -->\n"]
        #expect(try site("vitepress", "<!--@include: ./_p.md#part{2,}-->", files).body.words == "Two")
    }

    @Test func commentsHighlightLines() throws {
        let site = try site(
            "vitepress", fence("text", "a // [!code highlight]\nb\n// highlight-next-line\nc\nd // why [!code focus]"))
        #expect(site.code == ["a\nb\nc\nd // why"] && site.markedCode.joined(separator: " ").words == "a c d // why")
    }

    @Test func markdownIsIncludedWithoutItsFrontMatter() throws {
        let files = ["content/_p.md": "---\ntitle: No\n---\nOne\n\nTwo\n"]
        let site = try site(
            "vitepress", "<!--@include: ./_p.md-->\n\n<!-- @include: ./_p.md{6,} -->\n\n`<!--@include: a-->`", files)
        #expect(site.body.words == "One Two Two &lt;!--@include: a--&gt;" && site.problems == [])
    }

    @Test func headingsGetTheIdsOfVitePress() throws {
        let body = try site("vitepress", "## Été à Łódź\n## 配置（可选）\n## 2. Größe…\n").body
        #expect(body.values(of: "id") == ["ete-a-łodz", "配置-可选", "_2-große"])
    }

    @Test func linksNeedNoExtension() throws {
        let files = ["content/a/b.md": "## 1. What's new\n", "content/public/logo.png": ""]
        let site = try site("vitepress", "[a](./a/b#_1-what-s-new) [b](/a/b) ![c](/logo.png)", files)
        #expect(site.body.values(of: "href") == ["a/b.html#_1-what-s-new", "a/b.html"] && site.problems == [])
    }

    @Test func aComponentWarns() throws {
        #expect(
            try site("vitepress", "Text\n\nA <Badge text=\"new\" />").problems.map { $0.prefix(27) } == [
                "content/index.md:3: warning"
            ])
    }
}
