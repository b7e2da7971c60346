import DocgenChecks
import DocgenDiagnostics
import DocgenPlanning
import DocgenPlatform
import DocgenTestSupport
import DocgenText
import Testing

@Suite struct DiffTests {
    private static let code = "def f(a):\n    if a:\n        check(a)\n\n        return 1\n    check(a)\n    return 2"

    private func planned(_ diff: String) throws -> PlannedSite {
        try PlannedSite(fence("python name=f", Self.code) + fence("diff breaks=f", diff))
    }

    @Test(arguments: [
        ("-return 2\n+return 3", "    return 2", "    return 3"),
        ("-        return 2\n+        if a:\n+            return 3", "    return 2", "    if a:\n        return 3"),
        (" if a:\n-check(a)\n+pass", "        check(a)\n\n", "        pass\n\n"),
        ("-check(a)\n return 1", "        check(a)\n\n", "\n"),
        (" return 1\n+never()", "        return 1\n", "        return 1\n        never()\n"),
        ("--- a/f.py\n+++ b/f.py\n@@ -1 +1 @@\n-if a:\n+if not a:", "if a:", "if not a:"),
        (
            "-return 2\n+return 1\n@@\n-return 1\n+return 2", "1\n    check(a)\n    return 2",
            "2\n    check(a)\n    return 1"
        ),
    ])
    func addedLinesTakeTheIndentationOfTheirPlace(diff: String, old: String, new: String) throws {
        let mistake = try #require(planned(diff).plan.mistakes.first)
        #expect(mistake.patch.applied(to: mistake.target.code).text == Self.code.replacing(old, with: new) + "\n")
    }

    @Test(arguments: [
        ("-return 9", DiagnosticID.staleDiff), ("-check(a)", .staleDiff), ("-return 2\n-return 1", .staleDiff),
        ("return 2\n+return 3", .invalidDiff), ("+return 3", .invalidDiff), (" return 2", .invalidDiff),
        ("", .invalidDiff),
        ("-return 2\n+return 2", .invalidDiff), ("-return 2\n@@\n-return 2", .invalidDiff), ("−return 2", .invalidDiff),
    ])
    func aDiffThatDoesNotFitOnePlaceIsAnError(diff: String, id: DiagnosticID) throws {
        #expect(try planned(diff).problems == [id])
    }

    @Test func anyDiffGivesAPatchOrAnError() throws {
        var random = SeededRandom(seed: 1)
        let pieces = [
            "-return 1\n", "-return 2\n", " if a:\n", "-check(a)\n", "+x\n", "+\n", "-\n", "@@\n", "\n", "+\t y\n",
            "--- a\n", "+++ b\n",
        ]
        let diffs = (0..<400).map { _ in fence("diff breaks=f", random.text(from: pieces, upTo: 4)) }
        let plan = try PlannedSite(fence("python name=f", Self.code) + diffs.joined()).plan
        #expect(plan.mistakes.count + plan.unchecked.count == diffs.count && plan.mistakes.count > 20)
        #expect(plan.mistakes.allSatisfy { $0.patch.applied(to: $0.target.code).text.hasPrefix("def f(a):\n") })
    }

    @Test func aPageWithADiffBringsTheChecksThatCouldCatchIt() throws {
        let others = [
            "content/other.md": fence("sh name=a", "a") + fence("sh uses=a", "user") + fence("sh", "unrelated")
        ]
        let planned = try PlannedSite(fence("diff breaks=a", "-a\n+b"), others)
        let plan = planned.plan(of: "index.md")
        #expect(plan.subjects == [["a"], ["user"]] && plan.supportingExamples.count == 2 && plan.mistakes.count == 1)
    }
}
