import DocgenPlatform
import DocgenTestSupport
import DocgenText
import Testing

struct TemplateTests {
    @Test func aSitesPageTemplateGetsTheStableVariables() throws {
        let site = try Rendered([
            "templates/page.html": "{{site.title}}|{{title}}|{{root}}|{{meta.owner}}|"
                + "{{#meta.tags}}{{.}},{{/meta.tags}}|{{^meta.beta}}stable{{/meta.beta}}|{{> note.html}}|{{{content}}}",
            "templates/note.html": "noted",
            "content/a/b.md": "---\ntitle: A & B\nowner: us\ntags: [x, y]\nbeta: false\n---\nText.\n",
        ])
        #expect(site["a/b.html"] == "Trial|A &amp; B|../|us|x,y,|stable|noted|<p>Text.</p>\n")
        #expect(site.problems == [])
    }

    @Test func aSiteIsBrandedWithoutTouchingThePageTemplate() throws {
        let site = try Rendered(
            settings: "logo: my logo.svg\nedit_url: https://example.com/edit/{path}\n",
            [
                "content/a/b c.md": "", "content/my logo.svg": "", "templates/custom.css": "b {}",
                "templates/head.html": "<link rel=\"me\" href=\"{{root}}me\">", "templates/assets/font.woff2": "font",
            ])
        let wanted = ["../me", "../custom.css", "../my%20logo.svg", "https://example.com/edit/content/a/b%20c.md"]
        #expect(Set(site["a/b c.html"].values(of: "href")).isSuperset(of: wanted))
        #expect(site["custom.css"] == "b {}" && site["assets/font.woff2"] == "font")
    }

    @Test(arguments: [
        ("<p>\n{{#title}}", "templates/head.html:2: error: "), ("{{> head}}", "templates/head.html:1: error: "),
        ("\n{{> layout/haeder}}", "templates/head.html:2: warning: there is no template 'layout/haeder' (did you mean"),
    ])
    func aFaultyTemplateIsReportedOnce(template: String, problem: String) throws {
        let site = try Rendered(["templates/head.html": template, "content/a.md": "", "content/b.md": ""])
        #expect(site.problems.map { $0.hasPrefix(problem) } == [true])
        #expect(site.renderer.diagnostics.count == 1)
    }

    @Test func aCopyOfTheThemeInTheSiteChangesNothing() throws {
        let folder = Path.repository / "templates"
        var copy: [String: String] = [:]
        for name in try FileManager.default.subpathsOfDirectory(atPath: folder.string)
        where Files.status(of: folder / name)?.kind == .file {
            copy["templates/" + name] = String(bytes: try Files.read(folder / name))
        }
        let page = ["content/index.md": fence("swift", "let a = 1")]
        let site = try Rendered(page + copy)
        #expect(try site.files == Rendered(page).files)
        #expect(site.problems == [])
    }

    @Test func theThemesStylesAndScriptsStayUnder80KB() throws {
        let assets = try Rendered(["content/index.md": ""]).files.filter { $0.key.hasPrefix("assets/") }
        #expect(assets.keys.sorted() == ["assets/docgen.css", "assets/docgen.js", "assets/search-engine.js"])
        #expect(assets.values.map(\.utf8.count).reduce(0, +) < 80_000)
    }
}
