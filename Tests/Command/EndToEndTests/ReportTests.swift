import DocgenPlatform
import DocgenTestSupport
import DocgenText
import Testing

@Suite struct ReportTests {
    @Test func anExampleHasItsPlaceItsLevelItsOutputAndItsLines() throws {
        let page =
            fence("sh name=greet", "greet() {\n  echo hi\n}\npart() {\n  echo bye\n}")
            + fence("bash uses=greet", "greet\necho quietly >&2") + fence("output", "hi")
            + fence("sh skip=\"it needs a printer\"", "lp")
        let site = try TemporarySite(settings: shellOn, ["content/a/b.md": page])
        let examples = try site.report(of: "check").examples
        #expect(
            examples.map { "\($0.file):\($0.line) \($0.language) \($0.status) \($0.level)" } == [
                "content/a/b.md:1 sh passed ran", "content/a/b.md:10 sh passed output",
                "content/a/b.md:19 sh skipped unchecked",
            ])
        #expect(examples.map(\.stdout) == ["", "hi\n", ""] && examples.map(\.stderr) == ["", "quietly\n", ""])
        #expect(examples.first?.lines == ["ran": [3], "not_run": [6]] && !site.has("public"))
    }

    @Test func eachKindOfProblemHasItsID() throws {
        let page = fence("sh", "exit 5") + fence("sh", "echo 5") + fence("output", "6") + "![](absent.svg)\n"
        let report = try TemporarySite(settings: shellOn, ["content/index.md": page]).report(of: "check")
        #expect(!report.ok && report.ids == ["example-failed", "output-mismatch", "broken-link"])
    }

    @Test func onlyAnEditedExampleRunsAgainUnlessTheCacheIsOff() throws {
        let site = try TemporarySite(settings: shellOn, ["content/a.md": fence("sh", ": a") + fence("sh", ": b")])
        try site.docgen("check")
        try site.write("content/a.md", fence("sh", ": c") + fence("sh", ": a"))
        let cached = try ["check", "check --no-cache"].map { try site.report(of: $0).examples.map(\.cached) }
        #expect(cached == [[false, true], [false, false]])
    }

    @Test func theCachesOfShardsCanBeCopiedOverEachOther() throws {
        let files = ["content/a.md": fence("sh", ": a"), "content/b.md": fence("sh", ": b")]
        let site = try TemporarySite(settings: shellOn, files)
        for shard in 1...2 {
            let job = try TemporarySite(settings: shellOn, files)
            #expect(try job.report(of: "check --shard \(shard)/2").examples.count == 1)
            #expect(try Launch("cp -R .docgen '\(site.root)'", in: job).wait().code == 0)
        }
        #expect(try site.report(of: "check").examples.map(\.cached) == [true, true])
    }

    @Test(.enabled(if: !sandboxes.isEmpty)) func mutantsOfSwiftCodeAreListedWithTheirLines() throws {
        let page =
            fence("swift", "let grams = Int(\"250\")\nprint(grams == 250)\nlet isHeavy = grams != nil")
            + fence("output", "true")
        let mutants = try #require(TemporarySite(["content/index.md": page]).report(of: "mutate").mutants)
        #expect(Set(mutants.map { "\($0.line) \($0.status)" }) == ["2 caught", "4 survived"])
    }
}
