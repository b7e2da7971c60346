import DocgenJudging
import DocgenTestSupport
import DocgenVerification
import Testing

@Suite struct TabOutputTests {
    private func tabs(_ first: Int, _ second: Int) -> String {
        fence("sh tab=One", "echo \(first)") + fence("python tab=Two", "print(\(second))")
    }

    @Test func outputBelowAGroupIsComparedWithEveryTab() throws {
        let site = { try SampleSite(languages: "sh, python", $0 + "It prints:\n\n" + fence("output", "1")) }
        #expect(try site(tabs(1, 1)).verify().verdicts.map(\.level) == [.output, .output])
        #expect(try site(tabs(2, 1)).verify().statuses == [.failed, .passed])
    }

    @Test func outputInsideATabIsItsOwn() throws {
        let page = fence("sh tab=One", "echo 2") + fence("python tab=Two", "print(1)") + fence("output", "1")
        #expect(try SampleSite(languages: "sh, python", page).verify().statuses == [.passed, .passed])
    }

    @Test func theTabsOfAnotherGeneratorCountToo() throws {
        let tab = { (n: Int) in "=== \"\(n)\"\n\n    ```sh\n    echo \(n)\n    ```\n\n" }
        let site = try SampleSite(
            languages: "sh", settings: "dialect: mkdocs\n", tab(2) + tab(1) + fence("output", "1"))
        #expect(try site.verify().statuses == [.failed, .passed])
    }

    @Test(arguments: [(2, 2, "2"), (1, 2, "1"), (2, 3, "1")])
    func sharedOutputIsUpdatedOnlyIfTheTabsAgree(first: Int, second: Int, left: String) throws {
        let above = tabs(first, second) + "It prints:\n\n"
        let site = try SampleSite(languages: "sh, python", above + fence("output", "1"))
        #expect(try site.update().statuses.contains(.failed) == (first != second))
        #expect(try site.folder.read("content/index.md") == above + fence("output", left))
    }
}
