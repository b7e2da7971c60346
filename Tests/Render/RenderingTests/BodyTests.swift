import DocgenChecks
import DocgenTestSupport
import DocgenText
import Testing

struct BodyTests {
    @Test(arguments: [
        (
            "*a* **b** ~~c~~ `<d>` & e",
            "<p><em>a</em> <strong>b</strong> <del>c</del> <code>&lt;d&gt;</code> &amp; e</p>\n"
        ),
        ("- a\n  - b\n- c", "<ul>\n<li>a\n<ul>\n<li>b</li>\n</ul>\n</li>\n<li>c</li>\n</ul>\n"),
        ("3. a\n\n4. b", "<ol start=\"3\">\n<li>\n<p>a</p>\n</li>\n<li>\n<p>b</p>\n</li>\n</ol>\n"),
        ("> a  \n> b\n\n***", "<blockquote>\n<p>a<br>\nb</p>\n</blockquote>\n<hr>\n"),
        (
            "![a *b*\nc](//x/é.png 'd \"e\"')",
            "<p><img src=\"//x/%C3%A9.png\" title=\"d &quot;e&quot;\" alt=\"a b c\"></p>\n"
        ),
        ("<div>\n*raw*\n</div>\n\n<kbd>a</kbd>", "<div>\n*raw*\n</div>\n<p><kbd>a</kbd></p>\n"),
    ])
    func markdownBecomesItsOwnTags(markdown: String, html: String) throws {
        #expect(try Rendered.body(markdown) == html)
    }

    @Test func aTableHasNoEmptyBodyAndNoEmptyHeader() throws {
        let html = try Rendered.body("| a | b |\n|:-:|---|\n| 1 | 2 |\n\nText.\n\n| | c |\n|-|-|\n")
        let tables = html.parts(between: "<table>", and: "</table>").map { $0.replacing("\n", with: "") }
        #expect(
            tables == [
                "<thead><tr><th align=\"center\">a</th><th>b</th></tr></thead>"
                    + "<tbody><tr><td align=\"center\">1</td><td>2</td></tr></tbody>",
                "<thead><tr><td></td><th>c</th></tr></thead>",
            ])
    }

    @Test func anAlertIsTitledByItsKind() throws {
        #expect(try Rendered.body("> [!WARNING]\n> Mind it.\n").words == "Warning Mind it.")
    }

    @Test func aFootnoteLinksBothWaysWithIdsThatOccurOnce() throws {
        let html = try Rendered.body("One[^a] two[^a].\n\n[^a]: The note.\n")
        #expect(html.values(of: "id") == ["fnref:1", "fn:1"])
        #expect(html.values(of: "href") == ["#fn:1", "#fn:1", "#fnref:1"])
    }

    @Test func noIdOfTheThemeCanBeAHeadings() throws {
        let page = "## Search\n\n## Content\n\n" + fence("swift", "let a = 1")
        let ids = try Rendered(["content/index.md": page])["index.html"].values(of: "id")
        #expect(ids.filter { !$0.contains(":") } == ["search", "content"])
    }

    @Test func markedLinesCutThroughATokenThatSpansThem() throws {
        let html = try Rendered.body(fence("js {2,4-9}", "/* a\nb\nc */\nlet d\nlet e"))
        #expect(html.parts(between: "<mark>", and: "</mark>").map(\.withoutTags) == ["b\n", "let d\nlet e\n"])
        #expect(html.contains("<mark><span class=\"comment\">b\n</span></mark>"))
    }

    @Test func codeKeepsItsTextWhateverIsMarked() throws {
        var random = SeededRandom(seed: 1)
        for _ in 0..<20 {
            let code = "a" + random.text(from: ["\n", "\"", "/*", "*/", "<", "&", "é", "let ", "1"], upTo: 30) + "z"
            let html = try Rendered.body(fence("js {\(random.pick([1, 2, 3]))}", code))
            #expect(
                html.parts(between: "<pre tabindex=\"0\">", and: "</pre>").map(\.withoutTags) == [
                    code.escapedForMarkup + "\n"
                ])
        }
    }

    @Test func adjacentTabsMakeAGroupUntilALabelComesAgain() throws {
        let html = try Rendered.body(
            fence("swift tab=A", "print(1)") + fence("output", "1") + fence("swift hidden", "let a = 1")
                + fence("text tab=B", "b") + fence("text tab=A", "a") + fence("text", "plain")
                + fence("text tab=C", "c"))
        let groups = html.replacing("\"tab-group\"", with: "\u{1}").components("\u{1}").dropFirst()
        #expect(groups.map { $0.parts(between: "\"tab-label\">", and: "<") } == [["A", "B"], ["A"], ["C"]])
    }

    @Test func aSequenceDiagramIsDrawnAndAnyOtherIsShownWithAWarning() throws {
        let page =
            fence("mermaid", "sequenceDiagram\nA->>B: hi") + fence("mermaid", "graph TD")
            + fence("mermaid skip=\"a flow chart\"", "graph LR")
        let site = try Rendered(Rendered.bare + ["content/index.md": page])
        #expect(site["index.html"].parts(between: "<svg", and: "</svg>").count == 1)
        #expect(site["index.html"].contains("graph TD"))
        #expect(site.problems.count == 1)
        #expect(site.problems.first?.hasPrefix("content/index.md:7: warning: the diagram is shown as source") == true)
    }

    @Test func whatAnAuthorOrAProgramSuppliesStaysText() throws {
        let text = "<img src=x>"
        let page =
            "---\ntitle: '\(text)'\ndescription: '\">\(text)'\naliases: [old]\n---\n## `\(text)`\n\n## B\n\n"
            + fence("swift title=\"\(text)\" tab=\"\(text)\"", "// \(text)") + fence("output", text)
            + fence("a\"><img skip=\"\(text)\"", "")
        let site = try Rendered(["content/a/b.md": page]) { observation, _ in
            observation.toolchain = ToolchainIdentity(name: text, fingerprint: "")
        }
        #expect(site.files.filter { $0.key.hasSuffix(".html") && $0.value.contains("<img") }.isEmpty)
    }
}
