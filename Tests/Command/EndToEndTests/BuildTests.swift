import DocgenTestSupport
import DocgenText
import Testing

@Suite struct BuildTests {
    private let passing = fence("sh", "echo 1") + fence("output", "1")

    @Test func aGoodSiteIsPublishedAndSummedUp() throws {
        let site = try TemporarySite(settings: shellOn, ["content/index.md": passing])
        let first = try site.docgen("build")
        #expect((first.code, first.err) == (0, ""))
        #expect(first.out.lines.last?.hasPrefix("1 example passed, 1 page written, ") == true)
        #expect(try site.read("public/index.html").contains(#"data-level="output""#))
        let second = try site.docgen("build")
        #expect(second.out.contains("1 from the cache") && second.out.contains("1 page unchanged"))
    }

    @Test func oneRunReportsEveryKindOfProblemAndPublishesNothing() throws {
        let site = try TemporarySite(settings: shellOn, ["content/index.md": passing])
        try site.docgen("build")
        let before = try site.snapshot("public")
        try site.write("content/a.md", fence("sh", "echo 1") + fence("output", "2") + "[dead](gone.md)\n")
        try site.write("content/b.md", "---\norder: first\n---\n")
        try site.write("templates/head.html", "{{#open}}\n")
        for command in ["build", "check"] {
            let run = try site.docgen(command)
            #expect(run.code == 1)
            #expect(run.errorPlaces == ["content/a.md:5", "content/a.md:9", "content/b.md:2", "templates/head.html:1"])
        }
        #expect(try site.snapshot("public") == before)
    }

    @Test func strictStopsAtAWarningBeforePublishing() throws {
        let site = try TemporarySite(settings: "links: warn\n", ["content/index.md": "[dead](gone.md)\n"])
        #expect(try site.docgen("build --strict").code == 1 && !site.has("public"))
        #expect(try site.docgen("build").code == 0 && site.has("public/index.html"))
    }

    @Test(arguments: [
        "build --no-verify", "build nowhere", "build --output content", "check gone.md", "check --lang x",
    ])
    func aWrongCallExitsTwoAndStillWritesItsReports(call: String) throws {
        let site = try TemporarySite(["content/index.md": "# Home\n"])
        #expect(try site.docgen(call + " --report r/a.json --junit r/a.xml").code == 2)
        #expect(try site.read("r/a.json").contains(#""ok": false"#) && site.read("r/a.xml").contains("<system-err>"))
    }

    @Test(arguments: ["-", "/dev/stdout"])
    func aReportHasStandardOutputToItself(path: String) throws {
        let site = try TemporarySite(settings: shellOn, ["content/index.md": passing])
        let run = try site.docgen("check --report " + path)
        #expect(run.out.hasPrefix(#"{"schema": 1, "ok": true"#) && run.out.hasSuffix("]}\n"))
        #expect(run.err.contains("1 example passed"))
    }

    @Test func aReportThatCannotBeWrittenExitsTwo() throws {
        let run = try TemporarySite(["content/index.md": ""]).docgen("check --report docgen.yml/report.json")
        #expect(run.code == 2 && run.errorPlaces == ["docgen.yml"])
    }

    @Test func pathsStartAtTheWorkingDirectoryAndAnnotationsAtTheCheckout() throws {
        let site = try TemporarySite(["content/a/index.md": "[dead](gone.md)\n"])
        let setup = "export GITHUB_ACTIONS=true GITHUB_WORKSPACE=$PWD; cd content"
        let run = try site.docgen("build ..", after: setup)
        #expect(run.errorPlaces == ["a/index.md:1"] && run.err.contains("\n::error file=content/a/index.md,line=1,"))
    }

    @Test func onlyATerminalGetsColourAndProgress() throws {
        let site = try TemporarySite(settings: shellOn, ["content/index.md": fence("sh", "false")])
        let terminal = #"TERM=xterm python3 -c 'import pty, sys; pty.spawn(sys.argv[1:])' "$docgen" build"#
        let colour = "\u{1B}[1;31m"
        let progress = "Checking examples: 1 of 1"
        let full = try Launch(terminal, in: site).wait()
        let plain = try Launch("NO_COLOR=1 " + terminal, in: site).wait()
        #expect(full.out.contains(colour) && full.out.contains(progress))
        #expect(!plain.out.contains(colour) && plain.out.contains(progress))
        let log = try site.docgen("build")
        #expect(!(log.out + log.err).contains("\u{1B}"))
    }
}
