import DocgenPlatform
import DocgenTestSupport
import DocgenText
import Testing

@testable import DocgenJudging

struct MarkdownCopyTests {
    private func copy(_ markdown: String) throws -> String {
        let files = [
            "content/_vectors/upper.yml": upperVectors, "content/_support/a.txt": "one\n\n```\n",
            "content/a/README.md": "", "content/page.md": "# T\n\n" + markdown,
        ]
        let site = try Rendered(files) { observation, _ in
            observation.editRun { $0.answers = [Data("abc".utf8), Data("X-Y".utf8)] }
        }
        return try #require(site["page.md"].removingPrefix("# T\n\n"))
    }

    @Test(arguments: [
        ("Is {{ vectors.upper.first.upper }}, not \\{{ vectors.a.b.c }}.", "Is ABC, not {{ vectors.a.b.c }}.\n"),
        (
            "```swift name=a title='A \"b\"'\n// snippet.hide\nlet a = 1\n// snippet.show\nf({{ vectors.upper.first.text }})\n```\n",
            "```swift title=\"A \\\"b\\\"\"\nf(abc)\n```\n"
        ),
        ("> - ```text file=_support/a.txt\n>   ```\n", "> - ````text\n>   one\n>\n>   ```\n>   ````\n"),
        ("A\n```swift hidden\nprint(1)\n```\nB\n```output\n1\n```\n", "A\n\nB\n\n"),
        ("<!-- docgen: no_run -->\n```swift\nf()\n```\n", "```swift\nf()\n```\n"),
        ("- ```swift skip=\"no phone\"\n  f()\n  ```\n", "- *Not checked:* no phone\n  ```swift\n  f()\n  ```\n"),
        ("```swift compile_fail=x\nf(\n```", "**This does not compile, on purpose.**\n```swift\nf(\n```\n"),
        (
            "[a](a/README.md) [b][c] [d](/page.md#t)\n\n[c]: a/\n",
            "[a](a/index.md) [b][c] [d](page.md#t)\n\n[c]: a/index.md\n"
        ),
    ])
    func aMarkdownCopyIsWhatAReaderSees(source: String, expected: String) throws {
        #expect(try copy(source) == expected)
    }

    @Test func aMistakeIsMarkedWithWhatItGetsWrong() throws {
        #expect(
            try copy("```swift wrong vectors=upper call=\"f(text)\" expect=upper\nlet f = 1\n```\n")
                == "**Wrong on purpose: this is a mistake, do not use it.** In case first it gives \"abc\" instead of "
                + "\"ABC\".\n```swift\nlet f = 1\n```\n")
    }

    @Test func theListsForProgramsHoldEveryPageInReadingOrder() throws {
        let site = try Rendered(
            settings: "url: https://example.com/a&b/\n",
            [
                "content/index.md": "---\ntitle: Home\ndescription: All of it.\n---\n\nHello.\n",
                "content/x/b c.md": "# B [1]\n", "content/404.md": "",
            ])
        #expect(
            site["llms.txt"] == """
                # Trial

                > All of it.

                ## Pages

                - [Home](https://example.com/a&b/index.md): All of it.
                - [B \\[1\\]](https://example.com/a&b/x/b%20c.md)

                """)
        #expect(site["llms-full.txt"].contains("a&b/index.html\n\n# Home\n\nHello.\n\n---\n\nSource: "))
        #expect(
            site["sitemap.xml"].parts(between: "<loc>https://example.com/a&amp;b/", and: "</loc>")
                == ["index.html", "x/index.html", "x/b%20c.html", "verification.html"])
    }
}
