import DocgenPlatform
import DocgenTestSupport
import DocgenText
import Testing

@Suite struct OverwritingTests {
    @Test func initChoosesAnOutputFolderThatDoesNotExist() throws {
        let site = try TemporarySite(settings: nil, ["public/index.html": "mine", "_site/index.html": "mine"])
        try site.docgen("init")
        try site.write("content/index.md", "# Home")
        #expect(try site.docgen("build").code == 0 && site.has("_site-2/index.html"))
        #expect(try site.read("public/index.html") == "mine" && site.read(".gitignore").contains("/_site-2/"))
    }

    @Test(arguments: [
        "check --junit a.md b.md", "build --report docgen.yml", "check --report link.json", "check --junit empty.md",
        "check --report a.md --no-such-option", "test --junit data.json", "mutate --report __init__.py",
    ])
    func aReportReplacesNothingOfTheUsers(arguments: String) throws {
        let site = try TemporarySite(["a.md": "# A", "b.md": "", "empty.md": "", "__init__.py": "", "data.json": "{}"])
        try site.link("link.json", to: "a.md")
        let before = try site.snapshot("")
        let run = try site.docgen(arguments)
        #expect(run.code == 2 && run.err.lines.count { $0.contains("would replace this file") } == 1)
        #expect(try site.snapshot("") == before)
    }

    @Test(arguments: [
        ("--report r --junit ./r", "names the same file"), ("--report content", "names a folder"),
        ("--report public", "names a folder"), ("--report content/new.md", "named like a page"),
        ("--junit docgen.yaml", "named like a page"),
    ])
    func aReportInTheWrongPlaceIsRefusedBeforeAnythingRuns(options: String, reason: String) throws {
        let site = try TemporarySite(["content/index.md": ""])
        let before = try site.snapshot("")
        let run = try site.docgen("build " + options)
        #expect(run.code == 2 && run.err.contains(reason))
        #expect(try site.snapshot("") == before)
    }

    @Test func aReportReplacesAnEarlierOneAndAnEmptyFile() throws {
        let site = try TemporarySite(["content/index.md": "", "tmp.x1Yz": "", "out.json": ""])
        for _ in 0..<2 { #expect(try site.docgen("check --report out.json --junit tmp.x1Yz").code == 0) }
        #expect(try site.read("out.json").contains("\"ok\": true") && site.read("tmp.x1Yz").contains("<testsuites"))
    }

    @Test func twoRunsKeepEachOthersBaselineEntries() throws {
        let site = try TemporarySite(settings: nil)
        // Each example waits for the other, so both runs have read the baseline before either writes it.
        for (own, other) in [("a", "b"), ("b", "a")] {
            let meet = "cd '\(site.root)'; touch \(own); until [ -e \(other) ]; do sleep 0.05; done; false"
            try site.write(own + ".md", fence("sh timeout=60", meet))
        }
        let runs = try ["a", "b"].map { try site.start("test \($0).md --lang sh --no-sandbox --accept") }
        #expect(runs.map { $0.wait().code } == [0, 0])
        #expect(
            try site.read("docgen-baseline.txt").lines.dropFirst().filter { !$0.hasPrefix(" ") }.map { $0.prefix(4) }
                == ["a.md", "b.md"])
    }
}
