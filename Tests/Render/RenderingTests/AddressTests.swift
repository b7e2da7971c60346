import DocgenTestSupport
import DocgenText
import Testing

struct AddressTests {
    @Test(arguments: [
        ("content/index.md", "content/README.md"), ("content/a.md", "static/a.html"),
        ("content/a.md", "content/a.html"),
        ("content/a.txt", "static/a.txt"), ("content/a/b.md", "static/a"), ("content/a", "static/a/b/c.txt"),
        ("static/custom.css", "templates/custom.css"),
    ])
    func twoSourcesForOneAddressAreBothNamed(first: String, second: String) throws {
        let problems = try Rendered([first: "", second: ""]).problems
        #expect(problems.map { $0.contains(first) && $0.contains(second) && $0.contains(": error: ") } == [true])
    }

    @Test(arguments: ["assets", "assets/docgen.css", "search/index.js"])
    func aFileCannotSilentlyBreakTheTheme(address: String) throws {
        let problems = try Rendered(["static/" + address: ""]).problems
        #expect(problems.first?.hasPrefix("static/\(address): error: ") == true)
    }

    @Test(arguments: [
        "404.html", "verification.html", "llms.txt", "llms-full.txt", "sitemap.xml", "a/b.md", "a/index.html",
    ])
    func aSitesOwnFileTakesThePlaceOfAGeneratedOne(address: String) throws {
        let site = try Rendered(
            settings: "url: https://example.com/\n", ["content/a/b.md": "", "static/" + address: "own"])
        #expect(site[address] == "own")
        #expect(site.problems == [])
    }

    @Test(arguments: [
        ("old/flow/", "old/flow/index.html", "../../a/new.html"), ("/old", "old/index.html", "../a/new.html"),
        ("a/old.html", "a/old.html", "new.html"), ("old.md", "old.html", "a/new.html"),
        ("v1.2", "v1.2/index.html", "../a/new.html"), ("old%20one.html", "old one.html", "a/new.html"),
    ])
    func anAliasRedirects(alias: String, address: String, target: String) throws {
        let site = try Rendered(["content/a/new.md": "---\naliases: ['\(alias)']\n---\n"])
        #expect(site[address].contains("content=\"0; url=\(target)\""))
    }

    @Test(arguments: [
        "../out", "a/%2e%2e/%2e%2e/b", "https://example.com/", "a#b", ".git/x", "a%00", "b.html", "b.html/c",
    ])
    func anAliasThatCannotBeWrittenIsAnError(alias: String) throws {
        let site = try Rendered(["content/a.md": "---\naliases: ['\(alias)']\n---\n", "content/b.md": ""])
        #expect(site.problems.map { $0.hasPrefix("content/a.md:2: error: ") } == [true])
        #expect(!site.files.values.contains { $0.contains("http-equiv") })
    }

    @Test func scriptsAreDeferredAndMustExist() throws {
        let site = try Rendered([
            "content/a/b.md": "---\nscripts: [a tool.js, gone.js]\n---\n", "content/a/a tool.js": "",
        ])
        #expect(site["a/b.html"].contains("<script defer src=\"a%20tool.js\">"))
        #expect(site.problems.map { $0.hasPrefix("content/a/b.md:2: error: the script 'gone.js'") } == [true])
    }

    @Test func oneFileOnRequestIsTheSameAsInAWholeRenderingWithAnyNumberOfJobs() throws {
        let pages = Dictionary(uniqueKeysWithValues: (0..<20).map { ("content/\($0 % 3)/\($0).md", "# Word\($0)\n") })
        let site = try Rendered(pages, jobs: 4)
        #expect(try site.files.filter { try site.renderer.file(at: $0.key)?.text != $0.value }.map(\.key) == [])
        #expect(try Rendered(pages, jobs: 1).files == site.files)
        #expect(site.renderer.file(at: "search/gone.js") == nil)
        #expect(site.renderer.pageCount == 20)
    }
}
