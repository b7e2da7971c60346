import DocgenTestSupport
import DocgenText
import Testing

struct HiddenTextTests {
    private func render(_ markdown: String) throws -> Rendered {
        try Rendered(Rendered.bare + ["content/index.md": "# T\n\n" + markdown, "content/a.png": ""])
    }

    @Test(arguments: [
        fence("swift name=a hidden", "let a = \"zzmark\"") + fence("output", "zzmark") + fence("swift uses=a", "f(a)"),
        fence("swift name=a", "// snippet.hide\nlet a = \"zzmark\"\n// snippet.show\ng()")
            + fence("swift uses=a", "f(a)"),
    ])
    func hiddenCodeIsInNoFileAndTheLabelSaysThatItTookPart(page: String) throws {
        let site = try render(page)
        #expect(site.files(containing: "zzmark").isEmpty && site["index.html"].contains("includes hidden code"))
    }

    @Test func aHiddenBlockThatMarkdownTakesForTextIsAnError() throws {
        #expect(try render("<div>\n```text hidden\nzzmark\n```\n").errors.count == 1)
    }

    @Test(arguments: [
        ("A\n\n<!-- zzmark\n\n```sh\n```\n-->\n\nB\n", "A\n\nB\n"), ("A\n<!-- zzmark -->\nB\n", "A\n\nB\n"),
        ("A <!-- zzmark - zzmark -->B\n", "A B\n"), ("> A <!-- zzmark\n> zzmark --> B\n", "> A  B\n"),
        ("<div>\n  <!-- zzmark -->\n*a*</div>\n", "<div>\n*a*</div>\n"),
        ("![a<!-- zzmark -->](a.png)\n", "![a](a.png)\n"),
        ("- A\n\n<!-- zzmark -->\n\n- B\n", "- A\n\n<!-- -->\n\n- B\n"), ("## A<!-- zzmark -->\n", "## A\n"),
        ("| A |\n|---|\n| <!--zzmark-->b | <!-- zzmark --> |\n", "| A |\n|---|\n| b |  |\n"),
        ("[^unused]: A<!-- zzmark -->\n", "[^unused]: A\n"), ("A\n\n<!-- zzmark\n\nzzmark\n", "A\n\n"),
    ])
    func aCommentIsInNoFile(markdown: String, twin: String) throws {
        let site = try render(markdown)
        #expect(site.files(containing: "zzmark").isEmpty && site.problems.isEmpty)
        #expect(site["index.md"] == "# T\n\n" + twin)
    }

    @Test(arguments: [
        "`<!-- a -- b -->`\n", "```html\n<!-- a -- b -->\n```\n", "    <!-- a -- b -->\n", "\\<!-- a -- b -->\n",
        "<script>\nf('<!-- a -- b -->')\n</script>\n", "<p title=\"<!-- a -- b -->\">\n", "It opens with <!-- a -- b\n",
    ])
    func whatIsNoCommentStays(markdown: String) throws {
        let site = try render(markdown)
        #expect(site["index.md"] == "# T\n\n" + markdown && site["index.html"].contains("!-- a -- b"))
        #expect(site.problems.isEmpty)
    }

    @Test(arguments: ["A\nB <!-- C\n\nD -->\n", "<div>\n<!-- A\n\nB\n\n-->\n</div>\n", "- A\n- <!-- B\n- C -->\n"])
    func aCommentThatMarkdownCutsShortIsAnError(markdown: String) throws {
        let errors = try render(markdown).errors
        #expect(errors.count == 1 && errors[0].hasPrefix("content/index.md:4: error: Markdown ends this comment early"))
    }

    @Test(arguments: ["A <!-- B -- C -->\n", "A <!-- B --->\n"])
    func aCommentThatItsDashesMakeTextWarns(markdown: String) throws {
        let problems = try render(markdown).problems
        #expect(problems.count == 1 && problems[0].hasPrefix("content/index.md:3: warning: this comment has '--'"))
    }

    @Test func anyCommentIsLeftOutAndAnyCodeIsKept() throws {
        let pieces = [
            "\n", "\n\n", "\n\n> ", "\n\n- ", "\n\n1. ", "\n\n## ", "\n\n<div>", "</div>\n\n", "word ", "*a* ", " -- ",
            "a<!-- zzmark -->", "\n<!--zzmark -- zzmark-->\n", "a<!-- zzmark\nzzmark -->",
            "\n\n<!-- zzmark\n\nzzmark -->\n",
            "\n\n`<!-- kept -->`\n\n", "\n\n```html\n<!-- kept -->\n```\n\n", "[a<!-- zzmark -->](#t)", "<!-->",
        ]
        var random = SeededRandom(seed: 11)
        let pages = (0..<300).map { ("content/\($0).md", "# T\n\n" + random.text(from: pieces, upTo: 12)) }
        let site = try Rendered(Rendered.bare + Dictionary(uniqueKeysWithValues: pages))
        let sound = pages.filter { name, _ in !site.errors.contains { $0.hasPrefix(name + ":") } }
        #expect(sound.count > 250)
        for (name, text) in sound {
            let twin = try #require(name.removingPrefix("content/"))
            for published in [site[twin], site[twin.replacing(".md", with: ".html")]] {
                #expect(!published.contains("zzmark"), "\(text)")
                #expect(
                    published.parts(between: "kep", and: "t").count == text.parts(between: "kep", and: "t").count,
                    "\(text)")
            }
        }
    }
}
