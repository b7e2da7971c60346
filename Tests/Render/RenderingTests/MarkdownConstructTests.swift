import DocgenTestSupport
import DocgenText
import Testing

/// The constructs of GitHub Flavored Markdown, with a space for each line end in the HTML.
struct MarkdownConstructTests {
    static let constructs: [(markdown: String, html: String)] = [
        ("pear\nplum\n\n\nfig", "<p>pear plum</p> <p>fig</p>"), ("pear\\\nplum", "<p>pear<br> plum</p>"),
        ("_ _ _\n####### deep\n#tag", "<hr> <p>####### deep #tag</p>"),
        ("> pear\nplum\n> > fig", "<blockquote> <p>pear plum</p> <blockquote> <p>fig</p> </blockquote> </blockquote>"),
        ("* pear\n+ plum", "<ul> <li>pear</li> </ul> <ul> <li>plum</li> </ul>"),
        ("1) pear\n1) plum", "<ol> <li>pear</li> <li>plum</li> </ol>"),
        ("0. pear", "<ol start=\"0\"> <li>pear</li> </ol>"),
        ("- pear\n\n\tplum\n-", "<ul> <li> <p>pear</p> <p>plum</p> </li> <li></li> </ul>"),
        ("- pear\n  > plum", "<ul> <li>pear <blockquote> <p>plum</p> </blockquote> </li> </ul>"),
        ("***pear** plum* snake_case_name 2 * 3", "<p><em><strong>pear</strong> plum</em> snake_case_name 2 * 3</p>"),
        ("`` `pear` `` and `*plum*\\`", "<p><code>`pear`</code> and <code>*plum*\\</code></p>"),
        (#"\*pear\* \<b> \q"#, #"<p>*pear* &lt;b&gt; \q</p>"#),
        ("&euro; &#65;&#x42; &pear; &lt;", "<p>€ AB &amp;pear; &lt;</p>"),
        ("[*pear*](<//h/a b> (ripe))", "<p><a href=\"//h/a%20b\" title=\"ripe\"><em>pear</em></a></p>"),
        ("[pear](//h/a\\)?b&amp;c)", "<p><a href=\"//h/a)?b&amp;c\">pear</a></p>"),
        (
            "[Pear][] [plum][PEAR] [fig]\n\n[pear]: //h/1\n[pear]: //h/2",
            "<p><a href=\"//h/1\">Pear</a> <a href=\"//h/1\">plum</a> [fig]</p>"
        ),
        ("[![pear](//h/p.png)](//h/)", "<p><a href=\"//h/\"><img src=\"//h/p.png\" alt=\"pear\"></a></p>"),
        (
            "<irc://h/a> <a@h.test>",
            "<p><a href=\"irc://h/a\">irc://h/a</a> <a href=\"mailto:a@h.test\">a@h.test</a></p>"
        ),
        ("(www.h.test/a).", "<p>(<a href=\"http://www.h.test/a\">www.h.test/a</a>).</p>"),
        ("At https://h.test/a_b!", "<p>At <a href=\"https://h.test/a_b\">https://h.test/a_b</a>!</p>"),
        ("<aside>\n\n*pear*\n\n</aside>", "<aside> <p><em>pear</em></p> </aside>"),
        ("<style>\n\n*a* {}\n</style>\n*pear*", "<style>  *a* {} </style> <p><em>pear</em></p>"),
        ("<?pear *a* ?>\nplum <3 <b\nid=a>", "<?pear *a* ?> <p>plum &lt;3 <b id=a></p>"),
    ]

    @Test(arguments: constructs) func eachBecomesItsTags(markdown: String, html: String) throws {
        #expect(try Rendered.body(markdown).lines.joined(separator: " ") == html)
    }

    @Test(arguments: [("Pear\nplum\n===", 1), ("Pear plum\n--", 2), ("  ###### Pear plum ##", 6)])
    func aHeadingHasItsLevel(markdown: String, level: Int) throws {
        let body = try Rendered.body(markdown)
        #expect(body.hasPrefix("<h\(level) ") && body.hasSuffix("</h\(level)>\n") && body.words == "Pear plum")
    }

    @Test(arguments: [
        ("    <pear>\n\n\t\tplum\n\n", "&lt;pear&gt;\n\n\tplum\n"), ("~~~~\n~~~\n*pear*\n~~~~~", "~~~\n*pear*\n"),
        ("  ```\n   pear\n plum\n  ```", " pear\nplum\n"), ("> ```\n> pear\n\nplum", "pear\n"), ("```\n```", ""),
    ])
    func aCodeBlockKeepsItsText(markdown: String, code: String) throws {
        #expect(
            try Rendered.body(markdown).parts(between: "<pre", and: "</pre>").map { ("<" + $0).withoutTags } == [code])
    }

    @Test func aTablesRowsAreFittedToItsHeader() throws {
        let body = try Rendered.body("A | B\n:-- | --:\n`a\\|b`\n1 | 2 | 3\n")
        #expect(body.parts(between: "<td", and: "</td>").map { ("<" + $0).withoutTags } == ["a|b", "", "1", "2"])
        #expect(body.values(of: "align").prefix(2) == ["left", "right"])
    }

    @Test func aHeadingInAnyScriptIsItsOwnID() throws {
        #expect(try Rendered.body("## 快速 入门\n## Привет, мир").values(of: "id") == ["快速-入门", "привет-мир"])
    }

    @Test func thousandsOfEqualHeadingsAreNumbered() throws {
        let site = try Rendered(
            Rendered.bare + ["content/a.md": String(repeating: "# A\n", count: 10_000) + "[b](#a-9999)"])
        #expect(site.problems == [] && site["a.html"].contains("id=\"a-9999\""))
    }
}
