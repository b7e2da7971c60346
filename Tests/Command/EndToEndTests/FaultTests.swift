import DocgenContent
import DocgenPlatform
import DocgenTestSupport
import DocgenText
import Testing

@Suite struct FaultTests {
    private func writePages(_ word: String, to site: TemporarySite) throws {
        Files.removeTree(site.root / "content")
        for number in 0..<120 {
            let folder = number < 100 ? "part-\(number / 20)" : word
            try site.write("content/\(folder)/\(number).md", "# Page \(number)\n\n\(word)\n")
        }
    }

    @Test(arguments: [SIGKILL, SIGTERM], [".docgen/staging", "public/new"])
    func aBuildThatIsCutShortLeavesWholeFilesAndTheNextHeals(signal: Int32, moment: String) throws {
        let site = try TemporarySite()
        try writePages("new", to: site)
        try site.docgen("build --output new")
        try writePages("old", to: site)
        try site.docgen("build")
        let old = try site.snapshot("public")
        let new = try site.snapshot("new")

        try writePages("new", to: site)
        let build = try site.start("build")
        #expect(eventually { site.has(moment) || site.has("public/new") })
        build.send(signal)
        _ = build.wait()
        let now = try site.snapshot("public")
        let pages = now.filter { $0.key != ".docgen-manifest" && $0.value != "folder" }
        #expect(pages.allSatisfy { $0.value == old[$0.key] || $0.value == new[$0.key] })
        #expect(signal == SIGKILL || now == old || now == new)

        try writePages("old", to: site)
        #expect(try site.docgen("build").code == 0)
        #expect(try site.snapshot("public") == old && !site.has(".docgen/staging"))
    }

    @Test func aWriteThatFailsExitsTwoAndChangesNothing() throws {
        let site = try TemporarySite(["content/index.md": "Old\n"])
        try site.docgen("build")
        let before = try site.snapshot("public")
        try site.write("content/index.md", "New\n")
        try site.write("static/large.bin", String(repeating: "x", count: 1 << 20))
        let run = try site.docgen("build", after: "ulimit -f 512")
        #expect(run.code == 2 && run.err.hasPrefix("public/large.bin: error: cannot write: File too large"))
        #expect(try site.snapshot("public") == before && !site.has(".docgen/staging"))
    }

    @Test func aSecondBuildWaitsForTheFirst() throws {
        let site = try TemporarySite(settings: shellOutsideSandbox)
        let example = "cd '\(site.root)'; echo run >> started; until [ -e go ]; do sleep 0.01; done"
        try site.write("content/index.md", fence("sh timeout=100", example))
        let first = try site.start("build")
        #expect(eventually { site.has("started") })
        let second = try site.start("build")
        #expect(eventually { second.err.hasPrefix("Waiting for another build") })
        try site.write("go", "")
        #expect([first.wait().code, second.wait().code] == [0, 0])
        #expect(try site.read("started") == "run\n")
    }

    @Test func aWorkingDirectoryThatWasRemovedIsNamed() throws {
        let run = try TemporarySite().docgen("check", after: "mkdir gone; cd gone; rmdir ../gone")
        #expect(run.code == 2 && run.err.contains("the working directory no longer exists"))
    }

    @Test(arguments: ["trap '' CHLD", "exec <&- >&- 2>&-", "exec <&-"]) func anyParentWillDo(setup: String) throws {
        let site = try TemporarySite(
            settings: shellOn, ["content/index.md": fence("sh", "echo hi") + fence("output", "hi")])
        #expect(try site.docgen("check", after: setup).code == 0)
        try site.write("content/index.md", fence("sh", "exit 3"))
        #expect(try site.docgen("check", after: setup).code == 1)
    }

    @Test(arguments: [SIGKILL, SIGTERM]) func aRunThatIsCutShortLeavesNoOlderReport(signal: Int32) throws {
        let site = try TemporarySite(settings: shellOutsideSandbox, ["content/index.md": "Home"])
        let call = "check --report report.json --junit junit.xml"
        #expect(try site.docgen(call).code == 0 && site.read("report.json").contains("\"ok\": true"))
        try site.write("content/index.md", fence("sh timeout=100", "touch '\(site.root)/started'; sleep 100"))
        let run = try site.start(call)
        #expect(eventually { site.has("started") })
        run.send(signal)
        _ = run.wait()
        #expect(try site.read("report.json").contains("\"ok\": false") && site.read("junit.xml").contains("<error "))
    }

    @Test(arguments: [SIGKILL, SIGTERM]) func anUpdateThatIsCutShortLeavesNothingAmongTheSources(signal: Int32) throws {
        let site = try TemporarySite(["content/_a.txt": "new\n"])
        let pages = ["old", "new"].map { fence("text file=_a.txt", $0) }
        for number in 100..<400 { try site.write("content/\(number).md", pages[0]) }
        let run = try site.start("check --update")
        #expect(try eventually { try site.read("content/100.md") == pages[1] })
        run.send(signal)
        _ = run.wait()
        let names = try Files.names(in: site.root / "content").filter { $0 != "_a.txt" }
        #expect(try names.count == 300 && names.allSatisfy { pages.contains(try site.read("content/" + $0)) })
    }

    @Test func aTemporaryFolderThatCannotBeWrittenIsNamedAndSkipsNothing() throws {
        let settings = "examples: {languages: [], optional: [sh]}\n"
        let site = try TemporarySite(settings: settings, ["content/index.md": fence("sh", "true"), "file": ""])
        let run = try site.docgen("check", after: "export TMPDIR=$PWD/file")
        #expect(run.code == 2 && run.err.contains("TMPDIR") && !run.err.contains("bash"), "\(run.err)")
    }

    @Test func failuresAreAddedToTheJobSummary() throws {
        let site = try TemporarySite(["content/index.md": "[a](gone.md)", "summary.md": "Earlier\n"])
        try site.docgen("check", after: "export GITHUB_ACTIONS=true GITHUB_STEP_SUMMARY=$PWD/summary.md")
        #expect(
            try site.read("summary.md").hasPrefix("Earlier\n\n### docgen found 1 error\n\n<pre><b>content/index.md:1"))
    }

    @Test func aClosedPipeDoesNotChangeTheExitCode() throws {
        let site = try TemporarySite(["content/index.md": "Home\n"])
        #expect(try site.docgen("build", after: "exec > >(:); wait $!").code == 0 && site.has("public/index.html"))
    }
}
