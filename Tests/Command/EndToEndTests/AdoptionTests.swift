import DocgenPlatform
import DocgenTestSupport
import DocgenText
import Testing

@Suite struct AdoptionTests {
    private static let page =
        fence("sh", "true") + fence("sh", "false") + fence("sh name=a", "a=1") + fence("sh uses=a", "test $a")

    @Test func aKnownFailureIsLabelledAndNeverGreen() throws {
        let site = try TemporarySite(settings: shellOn, ["content/index.md": fence("sh", "false")])
        #expect(try site.docgen("check --accept").code == 0 && site.has("docgen-baseline.txt"))
        #expect(try site.report(of: "build --strict").statuses == ["skipped"])
        let page = try site.read("public/index.html")
        #expect(page.contains("Known failure") && page.contains(#"data-level="unchecked""#))
        #expect(try site.docgen("check index.md", after: "cd content").code == 0)
        try site.write("content/index.md", fence("sh", "false; false"))
        #expect(try site.docgen("build").code == 1)
    }

    @Test(arguments: [("1", [1], 0), ("6:3", [5], 1), ("14", [13], 0), ("4", [], 2)])
    func aLineSelectsOneExample(place: String, lines: [Int], code: Int32) throws {
        let site = try TemporarySite(settings: shellOn, ["content/index.md": Self.page])
        #expect(try site.report(of: "check content/index.md:\(place)").examples.map(\.line) == lines)
        #expect(try site.docgen("check content/index.md:\(place)").code == code)
    }

    @Test func acceptingOneExampleKeepsTheOtherEntries() throws {
        let site = try TemporarySite(settings: shellOn, ["content/index.md": Self.page])
        try site.docgen("check --accept")
        let baseline = try site.read("docgen-baseline.txt")
        #expect(try site.docgen("check --accept --strict content/index.md:1").code == 0)
        #expect(try site.read("docgen-baseline.txt") == baseline)
    }

    @Test(arguments: ["old", "old/**", "content/old", "**/a.md"]) func excludedFilesAreNeitherCheckedNorPublished(
        glob: String
    ) throws {
        let site = try TemporarySite(
            settings: shellOn, ["content/index.md": fence("sh", "true"), "content/old/a.md": fence("sh", "false")])
        #expect(try site.report(of: "check --exclude '\(glob)'").statuses == ["passed"])
        #expect(try site.docgen("build --exclude '\(glob)'").code == 0 && !site.has("public/old/a.html"))
    }

    @Test func aPreludeRunsBeforeEachExampleAsHiddenCode() throws {
        let site = try TemporarySite(
            settings: "examples: {languages: [python, pycon], prelude: {python: start.py}}",
            [
                "start.py": "size = 2\n",
                "content/index.md": fence("python", "assert size == 2") + fence("pycon", ">>> size\n2"),
            ])
        #expect(try site.docgen("build --strict").code == 0 && site.read("public/index.html").contains("hidden"))
        #expect(try !site.snapshot("public").values.contains { $0.contains("size = 2") })
        try site.write("start.py", "size = 3\n")
        #expect(try site.report(of: "check").statuses == ["failed", "failed"])
        try site.write("start.py", "\n1 / 0\n")
        #expect(try site.docgen("check").err.lines.count { $0.contains(", line 2, in <module>") } == 2)
    }

    @Test func blocksWhoseLanguageIsOffAreCounted() throws {
        let site = try TemporarySite([
            "content/index.md": fence("py3", "1") + fence("{ .python }", "1") + fence("mjs", "1")
        ])
        let run = try site.docgen("check --strict")
        #expect(
            run.code == 1 && run.err.contains("'examples.languages'") && run.out.contains("(2 python, 1 javascript)"))
        try site.write("docgen.yml", "title: T\nexamples: {languages: []}")
        #expect(try site.docgen("check --strict").code == 0)
    }

    @Test(arguments: [("sh showLineNumbers", 0), ("sh {test=\"skip\" lint=no}", 0), ("sh {1,3-4}", 0), ("sh no_rn", 1)])
    func anotherToolsOptionIsNoError(info: String, code: Int32) throws {
        #expect(
            try TemporarySite(settings: shellOn, ["content/index.md": fence(info, "true")]).docgen("check").code == code
        )
    }
}
