import DocgenPlatform
import DocgenTestSupport
import DocgenText
import Testing

@Suite struct StoredResultTests {
    @Test(arguments: [0, 1, 40]) func aCacheThatWasCutShortIsAMiss(length: Int) throws {
        let site = try SampleSite(languages: "sh", fence("sh", "echo stored"))
        #expect(try site.verify().statuses == [.passed])
        let entries = try site.folder.snapshot(".docgen").filter { $0.value != "folder" }
        for (name, text) in entries { try site.folder.write(".docgen/" + name, bytes: Array(text.utf8.prefix(length))) }
        let result = try site.verify()
        #expect(!entries.isEmpty && result.ids == [] && result.verdicts.map(\.isCached) == [false])
        #expect(result.verdicts.map(\.stdout) == ["stored\n"])
    }

    @Test func aCatchIsForgottenWhenItsTestGetsWeaker() throws {
        let page = fence("sh name=limit", "limit=10") + fence("diff breaks=limit", "-limit=10\n+limit=11")
        let site = try SampleSite(languages: "sh", page, ["content/test.md": fence("sh uses=limit", "[ $limit = 10 ]")])
        #expect(try site.problems() == [])
        try site.folder.write("content/test.md", fence("sh uses=limit", "[ $limit != 0 ]"))
        #expect(try site.problems() == ["index.md:5 error mistake-not-caught"])
    }
}
