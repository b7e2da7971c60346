import DocgenTestSupport
import DocgenText
import Testing

@Suite struct VerboseTests {
    private func explanations(of site: TemporarySite, _ flags: String = "") throws -> [String] {
        try site.docgen("check --verbose " + flags).err.lines.filter { $0.contains(": verbose: ") }
    }

    @Test func itSaysWhyAnExampleRunsAgain() throws {
        let settings = shellOutsideSandbox + "  toolchains: {sh: {inputs: [data.txt]}}\n"
        let page = fence("sh", "true") + fence("sh network", ":")
        let site = try TemporarySite(settings: settings, ["content/index.md": page, "data.txt": "1"])
        let first = "content/index.md:1:1: verbose: not taken from the cache: "
        let second = "content/index.md:5:1: verbose: not taken from the cache: the network may have changed"
        #expect(try explanations(of: site) == [first + "it is new or changed, or has no pass in the cache", second])
        #expect(try explanations(of: site) == [second])
        #expect(try explanations(of: site, "--no-cache") == [first + "--no-cache was given", second])
        try site.write("data.txt", "22")
        #expect(
            try explanations(of: site)[0].hasPrefix(first + "the sh toolchain, its settings or its files have changed"))
        #expect(try !site.docgen("check").err.contains("verbose"))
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
