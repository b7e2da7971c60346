import DocgenTestSupport
import DocgenText
import Testing

struct HiddenTextTests {
    @Test(arguments: [
        "secret\n# snippet.a\nshown\n# snippet.end", "# snippet.a\nshown\n# snippet.end\nsecret",
        "# snippet.a\nshown\n# snippet.b\nsecret", "# snippet.hide\n# snippet.a\nsecret\n# snippet.show\nshown",
        "# snippet.a\nshown\n# snippet.b\nsecret\n# snippet.a\nshown",
    ]) func aRegionOfAFileThatIsNotRunShowsNothingElseOfIt(file: String) throws {
        let site = try Rendered(["content/index.md": fence("python file=f.py#a", ""), "content/f.py": file])
        #expect(site.files(containing: "secret") == [] && site["index.html"].contains("shown"))
    }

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

    @Test(arguments: [
        ("yaml", "# %"), ("go", "// %"), ("ruby", "#%"), ("console", "# %"), ("", "# %"), ("sql", "-- %"),
        ("css", "/* % */"), ("html", "<!-- % -->"), ("swift", "/* % */"), ("markdown", "<!-- % -->"),
    ])
    func linesAreHiddenInEveryLanguage(language: String, comment: String) throws {
        let marker = { comment.replacing("%", with: "snippet." + $0) }
        let site = try render(fence(language, "\(marker("hide"))\nzzmark\n\(marker("show"))\nzzshown"))
        #expect(site.files(containing: "zzmark").isEmpty && site.problems.isEmpty)
        #expect(site["index.md"].contains("```\(language)\nzzshown\n```"))
    }

    @Test(arguments: [
        "````markdown\n```html\n<!-- snippet.hide -->\n```\n# snippet.hide\n````\n", "```text\n# snippet.py\n```\n",
        "```javascript\nsnippet.hide()\n// snippet.hide()\nf(\n  '// snippet.hide',\n)\n// snippet hides nothing\n```\n",
    ])
    func whatOnlyMentionsAMarkerStays(markdown: String) throws {
        let site = try render(markdown)
        #expect(site["index.md"] == "# T\n\n" + markdown && site.problems.isEmpty)
    }

    @Test(arguments: [
        ("yaml", "# snippet.hide: setup"), ("swift", "// snippet.hidden"), ("python", "// snippet.hide"),
        ("text", "## Snippet-hide"), ("sh", "a=1 # snippet.hide"), ("css", "/* snippet.hide"),
        ("text", "# snippet.show"),
    ])
    func aMarkerThatHidesNothingIsAnError(language: String, line: String) throws {
        let errors = try render(fence(language, "a\n\(line)\nb")).errors
        #expect(errors.count == 1 && errors[0].hasPrefix("content/index.md:5: error: this marker hides nothing"))
    }

    @Test(arguments: ["console", "pycon", "http", "output"])
    func whatIsCheckedAsShownCannotHideLines(language: String) throws {
        let page = fence("sh", "true") + fence(language, "# snippet.hide\na\n# snippet.show")
        let site = try Rendered(settings: "examples: {languages: [sh, console, pycon, http]}\n", ["content/a.md": page])
        #expect(site.errors.count { $0.hasPrefix("content/a.md:6: error") && $0.contains("cannot hide lines") } == 1)
    }

    @Test(arguments: [
        ("mdbook", "{{#include _a.md}}"), ("mkdocs", "--8<-- \"content/_a.md\""),
        ("vitepress", "<!--@include: ./_a.md-->"),
    ])
    func anIncludeInACommentIsNotExpanded(dialect: String, directive: String) throws {
        func render(_ page: String) throws -> Rendered {
            let files = ["content/index.md": page, "content/_a.md": "a <!-- b --> zzmark\n"]
            return try Rendered(settings: "dialect: \(dialect)\n", files)
        }
        for margin in ["", "> "] {
            let lines = ["<!-- old", directive, "```", directive, "-->", "", "zzshown"]
            let site = try render(lines.map { margin + $0 + "\n" }.joined())
            #expect(site.files(containing: "zzmark").isEmpty && site.faults.isEmpty)
            #expect(site["index.html"].contains("zzshown"))
        }
        for page in ["<!-- a -->\n%\n", "`<!--`\n\n%\n\n`-->`\n", "```html\n<!--\n%\n-->\n```\n", "a <!-- b\n\n%\n"] {
            #expect(try render(page.replacing("%", with: directive))["index.html"].contains("zzmark"), "\(page)")
        }
    }

    @Test(arguments: [
        ("A\n\n[//]: # (zzmark)\n[comment]: <> (zzmark\nzzmark)\n\nB\n", "A\n\nB\n"),
        ("[a](#)\n\n[//]: #\n  'zzmark'\nB\n", "[a](#)\n\nB\n"),
        ("[A]\n\n[a]: a.png\n[A]: zzmark\n[zzmark]:\n  https://example.com/\n", "[A]\n\n[a]: a.png\n\n"),
        ("> A\n>\n> [//]: # (zzmark)\n> B\n", "> A\n>\n> \n> B\n"),
        ("- A\n\n[//]: # (zzmark)\n\n- B\n", "- A\n\n<!-- -->\n\n- B\n"),
        ("A[^a]\n\n[^b]: zzmark\nzzmark\n\n    zzmark\n\n[^a]: C\n\nB\n", "A[^a]\n\n[^a]: C\n\nB\n"),
        ("A\n[^b]: [zzmark][c]\n# B\n\n[c]: zzmark\n\nC\n", "A\n\n# B\n\nC\n"),
        (
            "```mermaid\nsequenceDiagram\n%% Aside: zzmark\nA->>B: hi\n```\n",
            "```mermaid\nsequenceDiagram\nA->>B: hi\n```\n"
        ),
    ])
    func notesThatThePageDoesNotShowAreInNoFile(markdown: String, copy: String) throws {
        let site = try render(markdown)
        #expect(site.files(containing: "zzmark").isEmpty && site["index.md"] == "# T\n\n" + copy)
    }

    @Test(arguments: [
        "A\n[b]: c\n", "[a]: b c\n", "```text\n[a]: b\n[^a]: b\n[c]:\n```\n", "    [^a]: b\n", "<pre>\n[^a]: b</pre>\n",
        "![A][b]\n\n[b]: <a.png> 'C'\n", "[a]: b | c\n-|-\n", "- [x]: b c\n", "A[^a]\n\n[^a]:\n    B\n",
    ])
    func whatIsNoUnusedDefinitionStays(markdown: String) throws {
        #expect(try render(markdown)["index.md"] == "# T\n\n" + markdown)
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
        ("[^unused]: A<!-- zzmark -->\n\nB\n", "B\n"), ("A\n\n<!-- zzmark\n\nzzmark\n", "A\n\n"),
    ])
    func aCommentIsInNoFile(markdown: String, copy: String) throws {
        let site = try render(markdown)
        #expect(site.files(containing: "zzmark").isEmpty && site.problems.isEmpty)
        #expect(site["index.md"] == "# T\n\n" + copy)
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
            let copy = try #require(name.removingPrefix("content/"))
            for published in [site[copy], site[copy.replacing(".md", with: ".html")]] {
                #expect(!published.contains("zzmark"), "\(text)")
                #expect(
                    published.parts(between: "kep", and: "t").count == text.parts(between: "kep", and: "t").count,
                    "\(text)")
            }
        }
    }
}
