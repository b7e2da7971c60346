import DocgenContent
import DocgenDiagnostics
import DocgenMarkdown
import DocgenPlatform
import DocgenTestSupport
import DocgenText
import Testing

struct MathTests {
    private func formulas(in page: String, settings: String = "") throws -> [String] {
        try read(settings: settings, page: page).pages[0].document.formulas.map {
            ($0.isBlock ? "block " : "") + $0.text
        }
    }

    @Test(arguments: [
        ("It costs $5 and $10, and $a*b*c$ holds.", ["a*b*c"]), ("$5-$10, US$3 or 4$ and $HOME/$USER", []),
        ("`$a` and `b$`, \\$c$ and $`d e`$f", ["d e"]), ("[$5](a.md) or [5$](b.md)", []),
        ("https://example.com/$a$", []),
        ("<a title=\"$a$\">$b$</a>", ["b"]), ("| $a | b$ |\n|---|---|\n|$5|$x_1$|", ["x_1"]),
        ("$a\nb$ and $$c$$", ["a\nb", "c"]),
        ("$a\n\nb$", []), ("    $a$\n\n```\n$$\nb\n$$\n```", []), ("$$\na\n- b\n=\n$$", ["block a\n- b\n="]),
        ("> $$\n> a\n> > b\n> $$", ["block a\n> b"]), ("- $$x$$", ["block x"]), ("面積は$x$です", ["x"]),
        ("$x = {{vectors.upper.a.text}}$", ["x = abc"]), ("${A}-${B}, $_GET/$_POST and $(pwd)/$(date)", []),
        ("$5, see [it](a.md) or 6$", []),
        ("<code>$a$</code> <kbd>$</kbd>+<kbd>$</kbd> **$b$**", ["b"]), ("$$ is the id, and $$ again", []),
    ])
    func dollarSignsPairAsOnGitHub(page: String, expected: [String]) throws {
        #expect(try formulas(in: page) == expected)
    }

    @Test func aDialectChangesNothingInsideMath() throws {
        let page = "$\\sum_{i=1}^n$ and \\(a_{j=2}\\)\n\n$$\n: x_{k=3}\n#y\n$$\n\n\\[\nz\n\\]\n"
        let site = try read(
            settings: "dialect: mkdocs\n", page: page, ["mkdocs.yml": "markdown_extensions: [pymdownx.arithmatex]"])
        #expect(site.pages[0].document.formulas.map(\.text) == ["\\sum_{i=1}^n", "a_{j=2}", ": x_{k=3}\n#y", "z"])
        #expect(try formulas(in: "Use $0+$1$.", settings: "dialect: docc\n") == [])
    }

    @Test func withNoRendererItIsShownAsTypedWithOneNote() throws {
        let site = try Rendered(
            Rendered.bare + ["content/index.md": "# $a_1$\n\n$$\n\\{<b>*c*\\}\n$$\n\n" + fence("math", "x")])
        #expect(site["index.html"].words == "$a_1$ $$ \\{&lt;b&gt;*c*\\} $$ x")
        #expect(
            site.problems.map { $0.hasPrefix("content/index.md:1: note: math is shown as it was typed, in 3 places") }
                == [true])
    }

    @Test func mathHidesNoCodeBlockAndLosesNoWord() throws {
        var random = SeededRandom(seed: 27)
        let pieces = [
            "$", "$$", "\n", "\n\n", " ", "word", "word", "*", "`", "\n> ", "\n- ", "\\", "|", "\n```\n", "\n$$\n",
            "<b>", "é",
        ]
        var extensions = Extensions()
        extensions.readsMath = true
        for _ in 0..<3000 {
            let text = random.text(from: pieces, upTo: 14)
            let source = SourceFile(path: Path("/a.md"), bytes: Array(text.utf8))
            let plain = try Document(parsing: source)
            let document = try Document(parsing: source, extensions: extensions)
            let words = [plain, document].map { document in
                let shown = document.events.compactMap {
                    if case .math(let index) = $0 { document.formulas[Int(index)].written } else { nil }
                }
                return Array((String(bytes: document.text) + shown.joined()).utf8).ranges(of: "word").count
            }
            #expect(
                document.fences.map(\.line) == plain.fences.map(\.line) && words[0] == words[1],
                "\(text.debugDescription)")
            #expect(document.text.offset(of: [0xEF, 0xB7]) == nil, "\(text.debugDescription)")
        }
    }
}
