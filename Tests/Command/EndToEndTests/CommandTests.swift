import DocgenPlatform
import DocgenTestSupport
import DocgenText
import Testing

@Suite struct CheckTests {
    @Test func filesAreCheckedForTheirExamplesAlone() throws {
        let site = try TemporarySite(
            settings: shellOn,
            [
                "content/a.md": "[dead](gone.md)\n\n" + fence("sh uses=word", "echo $word") + fence("output", "yes"),
                "content/b.md": fence("sh name=word", "word=yes") + fence("sh", "false"),
            ])
        let run = try site.docgen("check content/a.md")
        #expect(run.code == 0 && run.out.contains("1 example passed") && !site.has("public"))
    }

    @Test func withNoSiteNothingIsLeftBehind() throws {
        let site = try TemporarySite(settings: nil, ["README.md": fence("sh", "true")])
        #expect(try site.docgen("check README.md --lang sh").out.contains("1 example passed"))
        #expect(try Files.names(in: site.root) == ["README.md"])
        #expect(try site.docgen("check").code == 2)
    }

    @Test func findingNoExampleWarns() throws {
        let site = try TemporarySite(settings: nil, ["notes/a.md": fence("sh", "true")])
        let run = try site.docgen("check notes")
        #expect(
            run.code == 0 && run.err.hasPrefix("notes/a.md:1:1: warning: nothing was checked")
                && run.err.contains("--lang"))
        #expect(try site.docgen("check notes --strict").code == 1)
        try site.write("notes/a.md", "Only words.")
        #expect(try site.docgen("check notes").err.hasPrefix("notes: warning: no example"))
    }

    @Test func eachPathGetsItsOwnSitesSettingsAndIsCheckedOnce() throws {
        let site = try TemporarySite(
            settings: shellOn,
            [
                "content/index.md": fence("sh", "true"), "README.md": fence("sh", "true"),
                "other/docgen.yml": "title: Other\nexamples: {languages: [json]}\n",
                "other/content/index.md": fence("json", "[]") + fence("sh", "false"),
            ])
        let run = try site.docgen("check . README.md content/index.md other other/content/index.md README.md")
        #expect(run.code == 0 && run.out.contains("3 examples passed"))
    }

    @Test func updateNamesTheFilesThatItRewrote() throws {
        let site = try TemporarySite(
            settings: shellOn, ["content/a.md": fence("sh", "echo new") + fence("output", "old")])
        let first = try site.docgen("check --update")
        #expect(first.code == 0 && first.out.hasPrefix("Updated content/a.md\n"))
        #expect(try !site.docgen("check --update").out.contains("Updated"))
    }
}

@Suite struct UpdateTests {
    @Test(arguments: ["check", "check content/a.md"])
    func whatIsStillWrongIsNamedAtItsNewLine(command: String) throws {
        let longer = fence("sh", "seq 4") + fence("output", "x")
        let shorter = fence("sh", "seq 1") + fence("output", "a\nb")
        let page =
            fence("sh", "false # first") + longer + fence("sh", "false # second") + shorter + "{{ vectors.a.b.c }}\n"
        let site = try TemporarySite(settings: shellOn, ["content/a.md": page])
        let update = try site.docgen(command + " --update --junit updated.xml")
        let again = try site.docgen(command + " --junit again.xml")
        #expect(update.errorPlaces == ["content/a.md:2", "content/a.md:17", "content/a.md:28"])
        let untimed = try ["updated.xml", "again.xml"].map {
            try site.read($0).lines.map { $0.cut(at: " time=")?.before ?? $0 }
        }
        #expect(update.err == again.err && untimed[0] == untimed[1])
    }
}

@Suite struct InitTests {
    @Test func withoutSwiftTheStarterUsesTheShell() throws {
        let site = try TemporarySite(settings: nil)
        #expect(try site.docgen("init", after: "PATH=/nowhere").code == 0 && site.read("docgen.yml").contains("[sh]"))
        #expect(try site.docgen("build --strict").out.contains("By level: 1 vectors, 1 output"))
    }

    @Test func theStarterBuildsAtOnce() throws {
        let site = try TemporarySite(settings: nil)
        #expect(try site.docgen("init new/site").code == 0)
        #expect(try site.docgen("build new/site --strict").out.contains("By level: 1 vectors, 1 output"))
    }

    @Test(arguments: [
        (
            ["mkdocs.yml": "site_name: 'It''s: #1'\ndocs_dir: d", "d/index.md": "!!! note\n    A"],
            "title: 'It''s: #1'\ncontent: d\ndialect: mkdocs\n"
        ),
        (
            ["book.toml": "[book]\ntitle = \"A\" # b\nsrc = 'd'", "d/a.md": ""],
            "title: A\ncontent: d\ndialect: mdbook\n"
        ),
        (
            ["Sources/Kit/Documentation.docc/a.md": ""],
            "title: Kit\ncontent: Sources/Kit/Documentation.docc\ndialect: docc\nexamples:\n  infer: true\n"
        ),
    ])
    func anotherGeneratorsSiteIsCheckedAsItIsAndGetsOnlySettings(files: [String: String], settings: String) throws {
        let site = try TemporarySite(settings: nil, files)
        let check = try site.docgen("check --strict")
        #expect(try check.code == 0 && check.err.contains("no example is found") && site.snapshot("") == files)
        #expect(
            try site.docgen("init").code == 0 && site.snapshot("") == files.merging(["docgen.yml": settings]) { $1 })
    }

    @Test func nothingIsOverwritten() throws {
        let site = try TemporarySite(settings: nil, ["content/index.md": "Mine", ".gitignore": "mine"])
        #expect(try site.docgen("init").out.contains("Kept content/index.md"))
        let before = try site.snapshot("")
        #expect(before["content/index.md"] == "Mine" && before[".gitignore"] == "mine")
        #expect(try site.docgen("init").code == 2 && site.snapshot("") == before)
    }
}

@Suite struct CompletionTests {
    @Test(arguments: [
        ("ch", "check"), ("check --s", "--shard --sandbox --strict"), ("build c", "content"),
        ("build --report d", "docgen.yml"),
        ("completions f", "fish"), ("serve --port c", ""),
    ])
    func bashCompletesFromTheTable(typed: String, offered: String) throws {
        let line = """
            eval "$("$docgen" completions bash)"; COMP_WORDS=(docgen \(typed)); COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
            _docgen docgen "${COMP_WORDS[COMP_CWORD]}" "${COMP_WORDS[COMP_CWORD - 1]}"; echo "${COMPREPLY[*]}"
            """
        #expect(try Launch(line, in: TemporarySite(["content/a.md": ""])).wait().out == offered + "\n")
    }
}
