import DocgenTestSupport
import DocgenText
import Testing

@Suite struct SavedMarkdownTests {
    @Test(arguments: [
        ("- [ ] read `a[x]`\n- [x] b\n- [X] c", [false, true, true]),
        ("> - [ ] a [x] b\n> - [x] **c**", [false, true]),
        ("- - [x] a\n\n1. > 1) [ ] b", [true, false]), ("> - \\[ ] a [x] b\n> - [ ]c\n> - d [x] e\n\n- `[x] f`", []),
    ])
    func tasksAreAsGitHubShowsThem(markdown: String, ticks: [Bool]) throws {
        let body = try Rendered.body(markdown)
        #expect(body.parts(between: "<input", and: ">").map { $0.contains("checked") } == ticks, "\(body)")
        #expect(ticks.isEmpty || !body.contains("[ ]"))
    }

    @Test func aLineBreakIsASpaceInATitleButNotInAnID() throws {
        let page = ["content/index.md": "# First<br>Second <BR /> third", "templates/page.html": "{{{content}}}"]
        let site = try Rendered(page)
        #expect(site["llms.txt"].contains("[First Second third]"), "\(site["llms.txt"])")
        #expect(site["index.html"].values(of: "id") == ["firstsecond--third"])
    }

    @Test func aLineBreakSeparatesWordsInSearch() throws {
        let site = try Rendered(["content/index.md": "# A\n\n| B |\n|---|\n| apple<br/>pear |"])
        let index = site.files.filter { $0.key.hasPrefix("search/") }.values.joined()
        #expect(index.contains("apple pear") && !index.contains("applepear"))
    }

    @Test(arguments: [
        (#"![a](C:\Users\me\a.png)"#, "error", "names a drive"), ("[a](d:/a.md)", "error", "names a drive"),
        (#"<img src="C:\a.png">"#, "warning", "names a drive"), ("[a](file:///a.md)", "note", "own computer"),
        ("<a href='FILE:///a'>a</a>", "note", "own computer"), ("<video poster=gone.png>", "warning", "'gone.png'"),
        ("<img srcset='a,b.png, https://a.example/c 2x,gone.png 3x'>", "warning", "'gone.png'"),
    ])
    func whatNoReaderCanLoadIsReported(markdown: String, severity: String, saying: String) throws {
        let problems = try Rendered(["content/index.md": "# A\n\n" + markdown, "content/a,b.png": ""]).problems
        #expect(problems.count == 1 && problems[0].hasPrefix("content/index.md:3: \(severity)"), "\(problems)")
        #expect(problems.joined().contains(saying))
    }

    private func rendered(_ markdown: String, value: String) throws -> Rendered {
        let escaped = value.replacing("\\", with: "\\\\").replacing("\"", with: "\\\"").replacing("\n", with: "\\n")
        let page = "# A\n\n" + markdown.replacing("GAP", with: "{{ vectors.v.a.text }}") + "\n"
        let vectors = #"{"cases": [{"id": "a", "text": "\#(escaped)"}]}"#
        return try Rendered(Rendered.bare + ["content/index.md": page, "content/_vectors/v.json": vectors])
    }

    @Test func aVectorValueReadsAlikeInThePageAndItsMarkdownCopy() throws {
        var random = SeededRandom(seed: 8)
        let pieces = [
            "a", "1", ". ", " ", "*", "_", "`", "<b>", "&amp;", "[a](b)", "#", "|", "\\", "~", "> ", "- ", "\"", "'",
            "!",
        ]
        let page = """
            GAP

            - b GAP[c](https://a.example/ "GAP") `d GAP e` `` f ` GAP GAP g ``

            | h GAP |
            |---|
            | `i GAP j` |

            <p title='GAP'>GAP</p>

                k GAP
            """
        for value in ["a\n\n# b"] + (0..<25).map({ _ in random.text(from: pieces, upTo: 6) + "z" }) {
            let markdown = value.contains("\n") ? "GAP\n\n>     GAP" : page
            let site = try rendered(markdown, value: value)
            let again = try Rendered(Rendered.bare + ["content/index.md": site["index.md"]])
            #expect(again["index.html"] == site["index.html"], "\(site["index.md"])")
        }
    }

    @Test func aValueWithNoMarkupIsCopiedAsItIs() throws {
        let value = "https://a.example/?b-c_d=e&f=1"
        #expect(try rendered("GAP `GAP`", value: value)["index.md"] == "# A\n\n\(value) `\(value)`\n")
        #expect(try rendered("[a](b/GAP)", value: "c) <d>")["index.md"].contains("(b/c%29%20%3Cd%3E)"))
    }
}
