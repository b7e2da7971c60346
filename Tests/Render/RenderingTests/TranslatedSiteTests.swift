import DocgenChecks
import DocgenContent
import DocgenDataFormats
import DocgenDiagnostics
import DocgenPlanning
import DocgenPlatform
import DocgenSettings
import DocgenTestSupport
import DocgenText
import Foundation
import Testing

struct TranslatedSiteTests {
    private func render(_ files: [String: String], settings: String = "") throws -> Rendered {
        try Rendered(settings: "locales: [en, de, ar]\n" + settings, files)
    }

    private func links(of address: String, in site: Rendered) -> [String] {
        let body = site[address].parts(between: "<article", and: "</article>").joined().replacing(
            " src=", with: " href=")
        return body.values(of: "href").filter { !$0.hasPrefix("#") }
    }

    @Test(arguments: [("guide/a.de.md", "../"), ("de/guide/a.md", "../../")])
    func linksStayInTheReadersLanguage(name: String, top: String) throws {
        let page =
            "[1](b.md#second) [2](\(top)guide/b.de.md) [3](\(top)index.md) [4](\(top)guide/b.ar.md) ![](\(top)p.png) ![](../q.png)"
        let site = try render([
            "content/index.md": "", "content/guide/a.md": "", "content/" + name: page,
            "content/guide/b.md": "## Second",
            "content/guide/b.de.md": "## Zweite", "content/guide/b.ar.md": "", "content/p.png": "p",
            "content/q.png": "q",
            "content/q.de.png": "deutsch",
        ])
        #expect(site.problems == [])
        #expect(
            links(of: "de/guide/a.html", in: site) == [
                "b.html#second", "b.html", "../index.html", "../../ar/guide/b.html", "../../p.png", "../q.png",
            ])
        #expect(site["de/guide/b.html"].contains("<span id=\"second\">"))
        #expect(site["de/q.png"] == "deutsch" && site["q.png"] == "q" && site.files["de/p.png"] == nil)
    }

    @Test func whatRawHTMLRefersToIsBesideEachLanguage() throws {
        let site = try render(["content/index.md": "<img src=\"p.png\" alt=\"\">", "content/p.png": "p"])
        #expect(site["ar/p.png"] == "p")
    }

    @Test func eachLanguageHasItsOwnSidebarSearchAndHead() throws {
        let site = try render(
            [
                "content/index.md": "# Home\n\nwalrus", "content/index.de.md": "# Anfang\n\nWalross",
                "content/more.md": "# More",
                "content/nur.de.md": "# Nur hier", "templates/strings/de.yml": "nav: {Guides: Anleitungen}",
            ], settings: "url: https://example.com/\nnav: [Start: index.md, Guides: [more.md]]\n")
        #expect(
            site["de/more.html"].parts(between: "popover>", and: "</nav>")[0].replacing("<", with: " <").words
                == "Anfang Anleitungen More")
        #expect(
            site.files(containing: "walross").allSatisfy { $0.hasPrefix("de/search/") } && site.files["nur.html"] == nil
        )
        #expect(
            site["de/more.html"].contains("<article class=\"prose\" lang=\"en\" dir=\"ltr\">")
                && site["de/more.html"].contains("page-notice"))
        #expect(site["ar/index.html"].contains("<html lang=\"ar\" dir=\"rtl\">"))
        #expect(
            site["index.html"].parts(between: "<link rel=\"alternate\" hreflang=\"", and: ">") == [
                "en\" href=\"https://example.com/index.html\"", "de\" href=\"https://example.com/de/index.html\"",
            ])
        #expect(site["de/nur.html"].contains("<a href=\"../index.html\" lang=\"en\""))
        #expect(site["sitemap.xml"].contains("/de/nur.html") && !site["sitemap.xml"].contains("/de/more.html"))
    }

    @Test func aTranslationIsAsPrivateAsItsOriginal() throws {
        let site = try render(
            [
                "content/index.md": "", "content/a.md": "---\ndraft: true\n---\n![](a.png)", "content/a.png": "",
                "content/a.de.md": "geheim",
                "content/b.md": "",
                "content/de/b.md": "geheim", "content/c/README.md": "---\nunlisted: true\n---\n",
                "content/c/index.de.md": "# Versteckt",
                "content/a.fr.md": "geheim", "content/a.de.png": "geheim", "content/en/x/d.mdx": "",
                "content/de/x/d.md": "geheim",
                "content/en/x/e.pdf": "", "content/de/x/e.pdf": "geheim",
                "content/f.md": fence("python file=f.py#a", ""),
                "content/f.py": "# snippet.a\na\n# snippet.end\nb", "content/de/f.py": "geheim",
            ], settings: "exclude: [b.md, en/x]\n")
        #expect(site.files(containing: "geheim") == [])
        #expect(site.files(containing: "Versteckt") == ["de/c/index.html", "de/c/index.md"])
    }

    @Test func namesBelongToTheirLanguage() throws {
        let files = [
            "content/a.md": fence("swift name=a", "let a = 1"), "content/b.md": fence("swift name=b", "let b = 1"),
            "content/b.de.md": fence("swift name=b", "let b = 1"),
            "content/c.de.md": fence("swift uses=a,b", "print(a + b)"),
        ]
        func contexts(_ files: [String: String]) throws -> [[String]] {
            let site = try read(settings: "locales: [en, de]\n", files)
            return Planner(settings: site.settings, vectors: [:]).plan(CollectedExamples(from: site).examples).checks
                .map {
                    $0.context.map(\.example.id.file.name)
                }.filter { !$0.isEmpty }
        }
        #expect(try contexts(files) == [["a.md", "b.de.md"]])
        #expect(try contexts(files + ["content/a.de.md": ""]) == [])
        let through = ["content/a.md": fence("swift name=a uses=b", "let a = b")]
        #expect(try contexts(files + through) == [["b.md"], ["b.de.md", "a.md"]])
    }

    @Test func aRecipeBuildsOnTheTranslationOfItsBase() throws {
        let next = "---\nproject: {with: [a.md]}\n---\n"
        let files = [
            "content/a.md": fence("text save=a", "Hello"), "content/a.de.md": fence("text save=a", "Hallo"),
            "content/b.md": next,
        ]
        let settings = "locales: [en, de]\nexamples: {languages: [console]}\n"
        func read(_ files: [String: String]) throws -> Site {
            let folder = try TemporarySite(settings: settings, files)
            return try withExtendedLifetime(folder) {
                Site(reading: try Settings(loadingFrom: folder.root), jobs: 1).withProjects
            }
        }
        let site = try read(files + ["content/b.de.md": next])
        #expect(
            site.projects[site.settings.content / "b.de.md"]?.finalFiles.map { String(bytes: $0.bytes) } == ["Hallo\n"])
        let skipping = try read(files + ["content/c.de.md": next.replacing("a.md", with: "b.md")])
        #expect(skipping.diagnostics.summary.contains("'b.md' is not translated, but builds on 'a.md'"))
    }

    @Test func anUntranslatedPageDropsAnAnchorThatATranslationLacks() throws {
        let site = try render([
            "content/a.md": "[x](b.md#two)", "content/b.md": "## One\n## Two", "content/b.de.md": "## Eins",
        ])
        #expect(links(of: "de/a.html", in: site) == ["b.html"] && links(of: "ar/a.html", in: site) == ["b.html#two"])
    }

    @Test(arguments: [
        ("swift", "print(\"one \\(a)\") // adds", "print( \"eins \\(a)!\" )\n// addiert", false),
        ("swift", "print(\"\\(a)\")", "print(\"\\(b)\")", true),
        ("python", "x = 1  # a", "x = 2  # a", true), ("sh", "# list\nls -l", "# Liste\nls -l", false),
        ("sh", "ls -l", "ls -a", true),
        ("json", "{\"a\": \"one\"}", "{\"a\": \"eins\"}", false), ("json", "{\"a\": 1}", "{\"b\": 1}", true),
        ("text", "one", "eins", false),
        ("python", "if a:\n  b\n  c", "if a:\n  b\nc", true), ("sh", "rm a/ b", "rm a /b", true),
        ("console", "$ date\nMonday", "$ date\nMontag", false),
    ])
    func onlyCommentsAndStringsMayDiffer(language: String, original: String, translation: String, hasDrifted: Bool)
        throws
    {
        let site = try render([
            "content/a.md": fence(language, original), "content/a.de.md": "# T\n\n" + fence(language, translation),
        ])
        let note = "content/a.de.md:3: note: the code at content/a.de.md:3 differs from its original at content/a.md:1"
        #expect(site.problems == (hasDrifted ? [note] : []))
        #expect(site["verification.html"].contains("href=\"de/a.html\"") == hasDrifted)
    }

    @Test func aMissingCodeBlockIsNamedAndShiftsNoOther() throws {
        let blocks = ["a", "b", "c"].map { fence("python", $0 + "()") }
        let site = try render(["content/a.md": blocks.joined(), "content/a.de.md": blocks[0] + blocks[2]])
        #expect(site.problems == ["content/a.de.md:5: note: this translation lacks the code at content/a.md:5"])
    }

    @Test func aSitesStringsAreTextAndFallBackToEnglish() throws {
        let site = try render([
            "content/index.md": "", "templates/strings/ar.yml": "close: \"<b> {{\"\nserch: x\nmenu: a {count}\n",
        ])
        #expect(
            site["ar/index.html"].contains("<button>&lt;b&gt; &#123;&#123;</button>")
                && site["ar/index.html"].contains("Skip to the content"))
        #expect(
            site.problems.map { $0.prefix(34) } == [
                "templates/strings/ar.yml:3: error:", "templates/strings/ar.yml:2: warnin",
            ])
    }

    @Test(arguments: ["de", "es", "fr", "ja", "zh"])
    func eachBuiltInLanguageHasEveryString(code: String) throws {
        let files = try ["en", code].map {
            try Node(yaml: SourceFile(reading: Path.repository / "templates/strings/\($0).yml"))?.textsByKey ?? [:]
        }
        let placeholders = { (text: String?) in text.map { Set($0.parts(between: "{", and: "}")) } }
        for (key, text) in files[0] where !key.hasSuffix("_one") || files[1][key] != nil {
            #expect(placeholders(files[1][key]) == placeholders(text), "\(key)")
        }
        #expect(files[1].keys.allSatisfy { files[0][$0] != nil })
    }

    @Test func noTemplateHasWordsOfItsOwn() throws {
        let folder = Path.repository / "templates"
        for name in try FileManager.default.subpathsOfDirectory(atPath: folder.string) where name.hasSuffix(".html") {
            let text = String(bytes: try Files.read(folder / name))
            var rest = ("}}" + text.replacing("{{> ", with: "{{") + "{{").parts(between: "}}", and: "{{").joined()
            for script in rest.parts(between: "<script", and: "</script>") { rest = rest.replacing(script, with: ">") }
            let labels = ["aria-label", "title", "placeholder"].flatMap(rest.values)
            let letters = (rest.withoutTags + labels.joined()).filter(\.isLetter)
            #expect(letters == "", "\(name)")
        }
    }
}
