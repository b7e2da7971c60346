import DocgenDiagnostics
import DocgenJudging
import DocgenMachine
import DocgenRunning
import DocgenTestSupport
import DocgenText
import DocgenVerification
import Testing

@Suite(.serialized) struct StatedResultTests {
    private func site(_ listings: [String]) throws -> SampleSite {
        try SampleSite(settings: "  infer: true\n", listings.map { fence("swift", $0) }.joined())
    }

    @Test func resultsAreCheckedAlikeInABatchAndAlone() throws {
        let cases: [(code: String, checked: Int?)] = [
            ("print(1)\nprint(2)\n// Prints \"1\"\n// Prints \"2\"", 2), ("print(1)\n// Prints \"2\"\nprint(2)", nil),
            ("// Prints \"1\"\nprint(1)\n// Prints \"2\"\nprint(2)", 2),
            ("print(\"  a\")\nprint(\"b\")\n// Prints:\n// a\n// b", nil),
            ("print(1, terminator: \" \")\nprint(2)\n// Prints \"1 2\"", 1),
            ("let n = 2\nif n > 1 {\nprint(\"a\") // Prints \"a\"\n} else {\nprint(\"b\") // Prints \"c\"\n}", 1),
            ("for n in 1...3 {\nlet square = n * n // 4\n}", 1),
            ("var list = [1]\nlist.append(2)\n// list.count == 2", 1),
            ("if true { let inner = 1 }\n// inner == 2\nprint(1) // 1", 1), ("print(Set(1...20).first!) // 0", 0),
            ("print(\"Loading a\") // Prints \"Loading...\"", 0),
            ("print(\"Loading a\")\n// Prints:\n// Loading...", 1),
        ]
        let site = try site(cases.map(\.code))
        for batching in [Batching(smallest: 1), .off] {
            let result = try site.verify { $0.running.batching = batching }
            #expect(result.verdicts.map(\.commentCounts?.checked) == cases.map(\.checked), "\(result.summary)")
            #expect(result.ids == [.falseComment, .falseComment])
            #expect((result.batchedCount > 0) == (batching != .off))
        }
    }

    @Test func anAnnouncedErrorMustHappenAtItsStatement() throws {
        let result = try site([
            "let list = [1]\nprint(list[1]) // Error: out of range", "let list = [1]\nprint(list[0]) // Error",
            "let list = [1]\nprint(list[1])\n\nprint(1) // Error", "let a: Int = \"\"\n\nlet b: Int = \"\" // Error",
        ]).verify()
        #expect(result.statuses == [.passed, .failed, .failed, .failed])
        #expect(result.ids == [.falseComment, .exampleFailed, .compileError])
    }

    @Test func aMistakeIsCaughtByAComment() throws {
        let page =
            fence("swift name=a", "let a = 2 * 3\n// a == 6")
            + fence("diff breaks=a", "-let a = 2 * 3\n+let b = 3\n+let a = 2 + b")
        let result = try SampleSite(settings: "  infer: true\n", page).verify()
        #expect(result.statuses == [.passed, .passed], "\(result.summary)")
        #expect(result.verdicts[0].linesRun?.ranCount == 1)
    }
}
