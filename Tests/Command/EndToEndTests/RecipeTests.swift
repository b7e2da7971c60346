import DocgenPlatform
import DocgenTestSupport
import DocgenText
import Testing

@Suite struct RecipeTests {
    private static let settings = "examples:\n  languages: [console, python]\n"
    private static let greeting = fence("python save=greet.py", "print('Hello')")
    private static let greet = fence("console", "$ python3 greet.py\nHello")
    private static let recipe = greeting + greet

    private func site(_ page: String, _ more: [String: String] = [:], settings: String = "") throws -> TemporarySite {
        try TemporarySite(settings: Self.settings + settings, more.merging(["content/index.md": page]) { $1 })
    }

    private static func offering(_ project: String, _ body: String) -> String {
        "---\nproject: \(project)\n---\n" + body
    }

    private func freePort() throws -> UInt16 { try FixedPortServer().port }

    @Test func aFileIsUsedOnlyIfALaterCommandReadsThatVersion() throws {
        let page = Self.greeting + Self.greet + fence("python save=greet.py", "print('Bye')")
        let report = try site(page).report(of: "check")
        #expect(report.examples.map(\.level) == ["used", "output", "syntax"])
        #expect(report.ids == ["unread-file"])
    }

    @Test func aDiffChangesTheFileThatPythonImports() throws {
        let run = { (word: String) in fence("console", "$ python3 -c 'import word'\n\(word)") }
        let page =
            fence("python save=word.py", "print('one')") + run("one")
            + fence("diff save=word.py", "-print('one')\n+print('two')") + run("two")
        #expect(try site(page).docgen("check --strict").code == 0)
    }

    @Test func anErrorInASavedFileIsReportedOnceAtItsLine() throws {
        let page = fence("python save=greet.py", "word = 'Hello'\nprint(wrod)") + Self.greet + Self.greet
        let site = try site(page)
        #expect(try site.docgen("check").errorPlaces == ["content/index.md:3"])
        #expect(try !site.report(of: "check").examples.contains { $0.level == "used" })
    }

    private static let mistakes: [(page: String, line: Int)] = [
        (fence("text save=../out.txt", "a"), 1), (fence("text save=/tmp/out.txt", "a"), 1),
        (greeting + fence("diff save=greet.py", "-print('Hi')\n+print('Bye')"), 5),
        (fence("diff save=none.py", "+print(1)"), 1),
        (offering("{name: a, with: [none.md]}", recipe), 2),
        (offering("{name: a, with: [index.md]}", recipe), 2),
        (offering("../a", recipe), 2),
        (fence("console background timeout=1", "$ sleep 30\nReady"), 2),
        (fence("console background", "$ echo Ready\nReady") + fence("console", "$ sleep 1"), 2),
    ]

    @Test(arguments: mistakes) func aMistakeInARecipeIsNamedAtItsLine(page: String, line: Int) throws {
        let site = try site(page)
        #expect(try site.docgen("build").errorPlaces == ["content/index.md:\(line)"])
        #expect(!site.has("public"))
    }

    @Test(arguments: ["echo >> greet.py", "mv greet.py other.py"]) func aDiffDoesNotUndoWhatACommandDid(command: String)
        throws
    {
        let page =
            Self.greeting + fence("console", "$ " + command) + fence("diff save=greet.py", "-print('Hello')\n+print(1)")
        #expect(try site(page).docgen("check").errorPlaces == ["content/index.md:9"])
    }

    @Test func aSavedFileIsNewerThanWhatWasBuiltAndOlderThanWhatIsBuiltNext() throws {
        let step =
            fence("text save=in.txt", "a")
            + fence("console", "$ test in.txt -nt out && cat in.txt > out\n$ test ! in.txt -nt out")
        #expect(try site(step + step + step).docgen("check --strict").code == 0)
    }

    @Test func aHiddenDiffDoesNotVouchForTheFileInTheDownload() throws {
        let page =
            fence("python save=greet.py", "print(word)")
            + fence("diff save=greet.py hidden", "-print(word)\n+print('Hello')")
        #expect(try site(page + Self.greet).report(of: "check").ids == ["unread-file"])
    }

    @Test func aDiffKeepsLineEndsAndRemovesBlankLines() throws {
        let page = fence("diff save=a.txt", "-a\n-\n+c\n b") + fence("console", #"$ printf 'c\r\nb\r\n' | cmp - a.txt"#)
        let site = try site(
            Self.offering("{name: a, with: [_kit]}", page), ["content/_kit/a.txt": "\u{FEFF}a\r\n\r\nb\r\n"])
        #expect(try site.docgen("check --strict").code == 0)
    }

    @Test func aDiffThatIsIndentedOtherwiseThanItsPythonWarns() throws {
        let page =
            fence("python save=greet.py", "if True:\n    print('Hi')")
            + fence("diff save=greet.py", "-print('Hi')\n+print('Hello')")
        #expect(try site(page + Self.greet).report(of: "check").ids == ["invalid-diff"])
    }

    @Test func aServerThatMeetsAnUndefinedNameFails() throws {
        let server =
            "import threading, time\nprint('Ready')\ntime.sleep(0.2)\nthreading.Thread(target=lambda: save()).start()\ntime.sleep(60)"
        let page = fence("python save=server.py", server) + fence("console background", "$ python3 server.py\nReady")
        #expect(try site(page + fence("console", "$ sleep 2")).docgen("check").err.contains("NameError"))
    }

    @Test func theReadmeSetsUpEachNewTerminal() throws {
        let page =
            Self.recipe + fence("console", "$ mkdir app && cd app\n$ export A=1")
            + fence("console background", "$ sleep 60")
        let site = try site(Self.offering("kit", page))
        let readme = try Launch(
            #""$docgen" build && python3 -m zipfile -e public/kit.zip . && cat kit/README.md"#, in: site
        ).wait().out
        #expect(readme.contains("```sh\ncd app\nexport A=1\nsleep 60\n```"))
    }

    @Test func aLinkDoesNotLeadASavedFileOutOfTheFolder() throws {
        let outside = try TemporarySite(settings: nil)
        let page = fence("console", "$ ln -s \(outside.root) out") + fence("text save=out/a.txt", "a")
        #expect(try site(page).docgen("check").errorPlaces == ["content/index.md:5"])
        #expect(!outside.has("a.txt"))
    }

    @Test(arguments: sandboxes + ["none"]) func twoPagesShareAPortAndLeaveNoServerBehind(sandbox: String) throws {
        let port = try freePort()
        let page = { (word: String) in
            fence("text save=word.txt", word)
                + fence("console background listen=\(port)", "$ python3 -m http.server \(port) --bind 127.0.0.1")
                + fence("console", "$ curl -s --noproxy '*' http://127.0.0.1:\(port)/word.txt\n\(word)")
        }
        let site = try site(page("one"), ["content/two.md": page("two")])
        let flags = sandbox == "none" ? "--no-sandbox" : ""
        let run = try site.docgen("check --strict \(flags)", after: "export DOCGEN_SANDBOX=\(sandbox)")
        #expect(run.code == 0, "\(run.err)")
        #expect(eventually { !Loopback.isTaken(port) })
    }

    @Test func theDownloadHoldsWhatAReaderWouldHave() throws {
        let page =
            fence("sh save=bin/run", "#!/bin/sh\npython3 greet.py") + fence("python save=test.py hidden", "import os")
            + fence("diff save=greet.py", "-print('Hello')\n+print('Hello again')")
            + fence("console", "$ sh bin/run\nHello again\n$ python3 test.py")
        let site = try site(
            Self.offering("{name: kit, with: [base.md, _starter]}", page),
            [
                "content/base.md": Self.recipe, "content/_starter/notes.txt": "a",
                "content/_starter/.env": "KEY=1", "content/_starter/out.log": "",
                "content/_starter/secrets.yml": "a: b", "content/_starter/config.bak": "", ".gitignore": "*.log",
            ])
        let run = try site.docgen("build", after: "git init -q")
        #expect(run.code == 0, "\(run.err)")
        let archive = try Files.read(site.root / "public/kit.zip")
        let unpack = "python3 -m zipfile -e public/kit.zip . && cd kit && find . -type f | LC_ALL=C sort && sh bin/run"
        #expect(
            try Launch(unpack, in: site).wait().out.lines == [
                "./README.md", "./bin/run", "./greet.py", "./notes.txt", "Hello again",
            ])
        #expect(try site.read("kit/README.md").contains("```sh\nsh bin/run\npython3 test.py\n```"))
        try site.docgen("build --no-cache", after: "rm -r public kit")
        #expect(try Files.read(site.root / "public/kit.zip") == archive)
    }

    @Test func anEditRunsItsPageAgainAndThoseThatBuildOnIt() throws {
        let site = try site(
            Self.offering("{name: kit, with: [base.md]}", Self.greet),
            ["content/base.md": Self.recipe, "content/other.md": Self.recipe])
        try site.docgen("check")
        try site.write("content/base.md", fence("python save=greet.py", "print('Hel' + 'lo')") + Self.greet)
        let report = try site.report(of: "check")
        #expect(Set(report.examples.filter { !$0.cached }.map(\.file)) == ["content/base.md", "content/index.md"])
    }

    @Test func aShardHasWholeRecipes() throws {
        let site = try site(Self.recipe, ["content/other.md": Self.recipe])
        let shards = try [1, 2].map { try site.report(of: "check --shard \($0)/2") }
        #expect(shards.allSatisfy(\.ok) && shards.flatMap(\.statuses).count == 4)
    }

    @Test(arguments: [("Bye", "passed"), ("Hello", "failed")])
    func sessionsCatchAMistakeInASavedFile(word: String, status: String) throws {
        let page =
            fence("python save=greet.py name=greet", "print('Hello')") + Self.greet
            + fence("diff breaks=greet", "-print('Hello')\n+print('\(word)' )")
        #expect(try site(page).report(of: "check").statuses == ["passed", "passed", status])
    }

    @Test func sessionsHaveTheToolchainsPathsAndFixedVariables() throws {
        let site = try site(
            fence("console", "$ python -c 'import kit'\nkit\n$ echo $KEY\ntest_key"), ["lib/kit.py": "print('kit')"],
            settings: "  env: [KEY=test_key]\n  toolchains: {python: {paths: [lib]}}\n")
        #expect(try site.docgen("check --strict").code == 0)
    }

    @Test(arguments: ["api", "recipe"]) func aStarterBuilds(template: String) throws {
        let folder = try TemporarySite(settings: nil)
        #expect(try folder.docgen("init --template \(template) site").code == 0)
        let run = try folder.docgen("build --strict site")
        #expect(run.code == 0, "\(run.err)")
    }

    @Test(arguments: [
        (
            "rust", "println!(\"{}\", kit::two());",
            ["kit/Cargo.toml": "[package]\nname = \"kit\"\nversion = \"0.1.0\"\nedition = \"2021\""], "kit/src/lib.rs",
            "pub fn two() -> i32 { 2 }"
        ),
        (
            "go", "package main\nimport \"example.com/kit\"\nimport \"fmt\"\nfunc main() { fmt.Println(kit.Two()) }",
            ["kit/go.mod": "module example.com/kit\n\ngo 1.16"], "kit/kit.go",
            "package kit\nfunc Two() int { return 2 }"
        ),
    ]) func examplesUseThePackageAsItIsNow(
        language: String, code: String, manifest: [String: String], file: String, source: String
    ) throws {
        let site = try TemporarySite(
            settings: "examples: {languages: [\(language)], toolchains: {\(language): {package: kit}}}",
            manifest.merging([file: source, "content/index.md": fence(language, code) + fence("output", "2")]) { $1 })
        guard try Launch("command -v \(language == "go" ? "go" : "cargo")", in: site).wait().code == 0 else { return }
        #expect(try site.report(of: "check").statuses == ["passed"])
        try site.write(file, source.replacing("2 }", with: "3 }"))
        #expect(try site.report(of: "check").ids == ["output-mismatch"])
    }
}
