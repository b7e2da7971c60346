import DocgenPlatform
import DocgenTestSupport
import DocgenText
import Testing

@Suite struct CacheTests {
    private static let files = [
        "docgen.yml":
            "title: T\nexamples: {languages: [sh], toolchains: {sh: {flags: [-u], paths: [bin], inputs: [lock]}}}",
        "bin/words.sh": "word=ready", "lock": "one", "content/_vectors/v.yml": "cases: [{id: a, text: x, twice: xx}]",
        "content/_a.sh": "mark=dot", "content/used.md": fence("sh name=a file=_a.sh", ""),
        "content/index.md": fence(
            "sh uses=a vectors=v call=f expect=twice timeout=9",
            ". words.sh; f() { echo $text$text; }; echo $word $mark")
            + fence("output", "ready dot"),
    ]

    @Test(arguments: [
        ("docgen.yml", "-u", "-f"), ("bin/words.sh", "ready", "other"), ("lock", "one", "two"),
        ("content/_vectors/v.yml", "xx", "xy"), ("content/_a.sh", "dot", "dash"),
        ("content/index.md", "$text$text", "$text"),
        ("content/index.md", "ready dot", "ready"), ("content/index.md", "=9", "=8"),
        ("content/index.md", "call=f", "call='f 1'"),
    ])
    func noChangeHidesBehindAPass(file: String, old: String, new: String) throws {
        let site = try SampleSite("", Self.files)
        #expect(try site.verify().statuses == [.passed, .passed])
        try site.folder.write(file, site.folder.read(file).replacing(old, with: new))
        #expect(try !site.verify().verdicts[0].isCached)
    }

    @Test func aPassHoldsInAnotherCheckoutAndOnAnotherLine() throws {
        let first = try SampleSite("", Self.files)
        let second = try SampleSite("", Self.files)
        let before = try first.verify().verdicts[0]
        rename((first.folder.root / ".docgen").string, (second.folder.root / ".docgen").string)
        try second.folder.write("content/index.md", "Prose.\n\n" + second.folder.read("content/index.md"))
        let after = try second.verify().verdicts[0]
        #expect(after.isCached && after.stdout == before.stdout && after.vectorResults == before.vectorResults)
        #expect(try !second.verify { $0.running.batching = .off }.verdicts[0].isCached)
    }

    @Test func aPageInAFolderOfInputsIsAnInput() throws {
        let site = try SampleSite(
            languages: "sh", settings: "  toolchains: {sh: {inputs: [content/samples]}}", fence("sh", "true"),
            ["content/samples/a.md": "One"])
        _ = try site.verify()
        #expect(try site.verify().verdicts[0].isCached)
        try site.folder.write("content/samples/a.md", "Two")
        #expect(try !site.verify().verdicts[0].isCached)
    }

    @Test func aToolThatCanNoLongerBeRunIsNoticed() throws {
        let site = try SampleSite(
            languages: "sh", settings: "  toolchains: {sh: {paths: [bin]}}", fence("sh", "greet"),
            ["bin/greet": "echo hi"])
        chmod((site.folder.root / "bin/greet").string, 0o755)
        #expect(try site.verify().statuses == [.passed])
        chmod((site.folder.root / "bin/greet").string, 0o644)
        #expect(try site.verify().statuses == [.failed])
    }

    @Test func aPassIsNotKeptIfItsInputChangedWhileItRan() throws {
        let site = try SampleSite(
            languages: "sh", settings: "  toolchains: {sh: {inputs: [word]}}", "", ["word": "bad"])
        let root = site.folder.root
        let editOnce = "[ -e \(root)/edited ] || { touch \(root)/edited; printf good > \(root)/word; }"
        try site.folder.write("content/index.md", fence("sh", editOnce + "\ngrep -q good \(root)/word"))
        #expect(try site.verify().statuses == [.passed])
        try site.folder.write("word", "bad")
        #expect(try site.verify().statuses == [.failed])
    }

    @Test func anAlteredEntryIsAMiss() throws {
        let site = try SampleSite(languages: "sh", fence("sh", "echo true"))
        _ = try site.verify()
        for name in try Files.names(in: site.folder.root / ".docgen/passes") {
            let entry = ".docgen/passes/" + name
            try site.folder.write(entry, site.folder.read(entry).replacing("dHJ1ZQo=", with: "ZmFrZQo="))
        }
        let verdict = try site.verify().verdicts[0]
        #expect(!verdict.isCached && verdict.stdout == "true\n")
    }

    @Test func aFailureWithoutTheCacheTakesBackTheOldPass() throws {
        let site = try SampleSite(languages: "sh", "")
        try site.folder.write("content/index.md", fence("sh", "test ! -e \(site.folder.root)/broken"))
        #expect(try site.verify().statuses == [.passed])
        try site.folder.write("broken", "")
        #expect(try site.verify { $0.running.usesCache = false }.statuses == [.failed])
        #expect(try site.verify().statuses == [.failed])
    }
}
