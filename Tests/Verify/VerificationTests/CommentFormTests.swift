import DocgenDiagnostics
import DocgenTestSupport
import DocgenText
import Testing

/// Every way to state a result in a comment, with the real compiler.
@Suite struct CommentFormTests {
    /// Each has a gap, with a text for it that is true and one that is false.
    private static let forms: [(code: String, truth: String, lie: String)] = [
        ("print(\"tea\", 2)\n// Prints \"GAP\".", "tea 2", "tea 3"), ("print(\"milk\") // Output: GAP", "milk", "silk"),
        ("for side in [8, 9] { print(side * side) }\n// 64\n// GAP", "81", "80"),
        ("var queue = [\"a\", \"b\"]\nqueue.removeFirst()\n// queue == GAP\nqueue = []", "[\"b\"]", "[]"),
        ("var path = \"/usr\"\npath.append(\"/bin\")\n// path is now GAP", "\"/usr/bin\"", "\"/usr\""),
        ("\"kettle\".isEmpty // GAP", "false", "true"), ("let age = Int(\"30\") // GAP", "30", "nil"),
        ("let odd = stride(from: 5, to: 0, by: -2)\n// odd == GAP", "[5, 3, 1]", "[1, 3, 5]"),
        ("let vowels = Set([\"u\", \"o\", \"u\"])\n// vowels == GAP", "[\"u\", \"o\"]", "[\"u\"]"),
        ("let root = sqrt(2.0) // GAP", "1.414", "1.424"),
    ]

    private func site(_ listings: [String]) throws -> SampleSite {
        try SampleSite(settings: "  infer: true\n", listings.map { fence("swift", $0) }.joined())
    }

    @Test func aTrueOneIsCheckedAndAFalseOneFails() throws {
        let truths = Self.forms.map { $0.code.replacing("GAP", with: $0.truth) }
        let lies = Self.forms.map { $0.code.replacing("GAP", with: $0.lie) }
        let result = try site(truths + lies).verify()
        #expect(result.statuses == truths.map { _ in .passed } + lies.map { _ in .failed }, "\(result.summary)")
        #expect(result.verdicts.prefix(truths.count).allSatisfy { $0.level == .output })
        #expect(result.ids == lies.map { _ in .falseComment })
    }

    @Test func anUpdateKeepsTheQuotesAndTheFullStop() throws {
        let (code, truth, lie) = Self.forms[0]
        let site = try site([code.replacing("GAP", with: lie)])
        #expect(try site.update().ids == [])
        #expect(try site.folder.read("content/index.md") == fence("swift", code.replacing("GAP", with: truth)))
    }

    @Test func aRandomValueAndAnAnnouncedErrorPassButATypoDoesNot() throws {
        let result = try site([
            "let die = Int.random(in: 1...6) // 7", "let names = [\"Ada\"]\nnames.append(\"Bo\") // Error: immutable",
            "prnit(1) // Error", "import Dispach",
        ]).verify()
        #expect(result.statuses == [.passed, .passed, .failed, .failed], "\(result.summary)")
        #expect(result.verdicts.prefix(2).map(\.level) == [.ran, .failure])
    }
}
