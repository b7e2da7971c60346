import DocgenTestSupport
import DocgenText
import Testing

@Suite struct VerboseTests {
    private func explanations(of site: TemporarySite, _ flags: String = "") throws -> [String] {
        try site.docgen("check --verbose " + flags).err.lines.filter { $0.contains(": verbose: ") }
    }

    @Test func itSaysWhyAnExampleRunsAgain() throws {
        let settings = shellOutsideSandbox + "  toolchains: {sh: {inputs: [data.txt]}}\n"
        let site = try TemporarySite(
            settings: settings,
            ["content/a.md": fence("sh", "true"), "content/b.md": fence("sh", ":"), "data.txt": "1"])
        let reasons = { (arguments: String) in
            try explanations(of: site, arguments).map {
                $0.replacing(":1:1: verbose: not taken from the cache", with: "")
            }
        }
        let isNew = "it has not passed with this code and these settings"
        let hasOtherFiles = "this has changed since it passed: the files of the sh toolchain"
        #expect(try reasons("") == ["content/a.md: " + isNew, "content/b.md: " + isNew])
        #expect(try reasons("").isEmpty)
        #expect(try reasons("--no-cache content/a.md") == ["content/a.md: --no-cache was given"])

        try site.write("data.txt", "22")
        #expect(try reasons("content/a.md") == ["content/a.md: " + hasOtherFiles])
        #expect(try reasons("") == ["content/b.md: " + hasOtherFiles])

        try site.write("data.txt", "333")
        try site.write("content/a.md", fence("sh", "true; true"))
        #expect(try reasons("") == ["content/a.md: " + isNew, "content/b.md: " + hasOtherFiles])
        #expect(try !site.docgen("check --no-cache").err.contains("verbose"))
    }

    @Test func itNamesTheVariableOrTheSecretThatIsToBlame() throws {
        let page = fence("sh", "true") + fence("sh", "echo $TOKEN") + fence("sh network", ":")
        let site = try TemporarySite(settings: shellOutsideSandbox + "  env: [TOKEN]\n", ["content/index.md": page])
        _ = try site.docgen("check", after: "export TOKEN=first-secret")
        let log = try site.docgen("check --verbose", after: "export TOKEN=second-secret").err
        #expect(log.contains(":1:1: verbose: not taken from the cache: this has changed since it passed: a variable"))
        #expect(log.contains(":5:1: verbose: not stored in the cache: a secret") && !log.contains("second-secret"))
        #expect(log.contains(":9:1: verbose: not taken from the cache: the network may have changed"))
    }

    @Test func itSaysWhyAnExampleIsCompiledAlone() throws {
        let page =
            fence("swift", "print(1)") + fence("swift", "print(2)") + fence("output", "3")
            + fence("swift compile_fail=convert", "let a: Int = \"\"") + fence("swift", "print(#file)")
        let site = try TemporarySite(settings: "examples: {sandbox: false}\n", ["content/index.md": page])
        let reasons = try explanations(of: site).compactMap { $0.cut(at: ": verbose: compiled alone: ") }
        let byPlace = Dictionary(uniqueKeysWithValues: reasons.map { ($0.before, $0.after) })
        #expect(byPlace.count == 3, "\(reasons)")
        #expect(byPlace["content/index.md:5:1"] == "it did not pass in its batch")
        #expect(byPlace["content/index.md:13:1"] == "it is meant to fail")
        #expect(byPlace["content/index.md:17:1"]?.hasPrefix("a batch is not known to be safe") == true)
    }
}
