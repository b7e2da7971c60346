import DocgenTestSupport
import DocgenText
import Testing

/// Each Swift example behaves as a `main.swift` of its own, also among enough others to make a batch.
@Suite struct TopLevelTests {
    @Test func whatDependsOnTheTopLevelIsUnchangedByNeighbours() throws {
        let printing = [
            ("prefix operator √\nprefix func √ (n: Int) -> Int { n / 3 }\nprint(√9)", "3"),
            ("public enum Size { case tall }\nprint([Size.tall])", "[main.Size.tall]"), ("print(#function.count)", "4"),
            ("import Foundation\nprint(\"tea\".capitalized)", "Tea"),
            ("private let base = 5\nenum Cup { static func size() -> Int { base } }\nprint(Cup.size())", "5"),
            ("print(-1)", "-1"), ("print(-2)", "-2"),
        ]
        try expect(
            "swift", passing: printing.map { fence("swift", $0) + fence("output", $1) },
            failing: ["print(\"tea\".capitalized)", "print(-3) /* open", "import Foundation\nexit(70)"].map {
                fence("swift", $0)
            })
    }

    @Test func whatIsOnlyCompiledCanLendItsDeclarations() throws {
        let lender = fence("swift no_run", "enum Blend { case assam }")
        try expect(
            "swift", passing: [lender, fence("swift continue", "print(Blend.assam)") + fence("output", "assam")],
            failing: [])
    }

    @Test func aCompileErrorQuotesTheCompilerButNotItsFile() throws {
        let result = try SampleSite(fence("swift", "let cups = 2") + fence("swift", "brew(cups)")).verify()
        #expect(result.statuses == [.passed, .failed])
        #expect(result.summary.contains("'cups'") && !result.summary.contains(".swift"), "\(result.summary)")
    }

    @Test func aMisspelledMemberIsNoCaughtMistake() throws {
        let page =
            fence("swift name=last", "print([4].count)")
            + fence("diff breaks=last", "-print([4].count)\n+print([4].cuont)")
        #expect(try SampleSite(page).verify().ids == [.invalidMistake])
    }
}
