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
        let trial = try Trial("", Self.files)
        #expect(try trial.verify().statuses == [.passed, .passed])
        try trial.folder.write(file, trial.folder.read(file).replacing(old, with: new))
        #expect(try !trial.verify().verdicts[0].isCached)
    }

    @Test func aPassHoldsInAnotherCheckoutAndOnAnotherLine() throws {
        let first = try Trial("", Self.files)
        let second = try Trial("", Self.files)
        let before = try first.verify().verdicts[0]
        rename((first.folder.root / ".docgen").string, (second.folder.root / ".docgen").string)
        try second.folder.write("content/index.md", "Prose.\n\n" + second.folder.read("content/index.md"))
        let after = try second.verify().verdicts[0]
        #expect(after.isCached && after.stdout == before.stdout && after.answers == before.answers)
        #expect(try !second.verify(.init(isolates: true)).verdicts[0].isCached)
    }

    @Test func aPageInAFolderOfInputsIsAnInput() throws {
        let trial = try Trial(
            languages: "sh", settings: "  toolchains: {sh: {inputs: [content/samples]}}", fence("sh", "true"),
            ["content/samples/a.md": "One"])
        _ = try trial.verify()
        #expect(try trial.verify().verdicts[0].isCached)
        try trial.folder.write("content/samples/a.md", "Two")
        #expect(try !trial.verify().verdicts[0].isCached)
    }

    @Test func anAlteredEntryIsAMiss() throws {
        let trial = try Trial(languages: "sh", fence("sh", "echo true"))
        _ = try trial.verify()
        for name in try Files.names(in: trial.folder.root / ".docgen/passes") {
            let entry = ".docgen/passes/" + name
            try trial.folder.write(entry, trial.folder.read(entry).replacing("true", with: "fake"))
        }
        let verdict = try trial.verify().verdicts[0]
        #expect(!verdict.isCached && verdict.stdout == "true\n")
    }

    @Test func aFailureWithoutTheCacheTakesBackTheOldPass() throws {
        let trial = try Trial(languages: "sh", "")
        try trial.folder.write("content/index.md", fence("sh", "test ! -e \(trial.folder.root)/broken"))
        #expect(try trial.verify().statuses == [.passed])
        try trial.folder.write("broken", "")
        #expect(try trial.verify(.init(usesCache: false)).statuses == [.failed])
        #expect(try trial.verify().statuses == [.failed])
    }
}
