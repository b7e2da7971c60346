import DocgenDiagnostics
import DocgenTestSupport
import DocgenText
import Testing

@Suite struct VectorTests {
    private static let awkward = #"""
        cases:
          - {id: blank, word: "", bytes: 0, short: true}
          - {id: padded, word: 0012, bytes: 4, short: true}
          - {id: templates, word: "\\(x)${x}{x}`\t", bytes: 13, short: false}
        """#

    /// Each example prints while it is called, and that is no part of its answer.
    @Test(arguments: [
        ("swift", "func size(_ word: String) -> Int { print(word); return word.utf8.count }"),
        ("python", "def size(word):\n    print(word)\n    return len(word)"),
        ("js", "function size(word) { console.log(word); return word.length }"),
    ])
    func valuesArriveAsTypedAndNumbersAndBooleansAreWrittenAlike(language: String, code: String) throws {
        let page =
            fence("\(language) vectors=sizes call=size(word) expect=bytes", code)
            + fence("\(language) vectors=sizes call=\"size(word) < 5\" expect=short", code)
        let result = try SampleSite(languages: language, page, ["content/_vectors/sizes.yml": Self.awkward]).verify()
        #expect(result.statuses == [.passed, .passed], "\(result.summary)")
    }

    @Test func aWrongAnswerNamesItsCaseAndBothValues() throws {
        let site = try SampleSite(
            languages: "sh",
            "Text.\n\n" + fence("sh vectors=plurals call=plural expect=many", "plural() { echo ${one}s; }"),
            [
                "content/_vectors/plurals.yml":
                    "cases: [{id: plain, one: cat, many: cats}, {id: odd, one: ox, many: oxen}]"
            ])
        #expect(try site.problems() == ["index.md:3 error wrong-answer"])
        let summary = try site.verify().summary
        #expect(["odd", "oxen", "oxs"].allSatisfy { summary.contains($0) } && !summary.contains("cats"), "\(summary)")
    }

    @Test(arguments: [("swift", "let copy = { (text: String) in text }"), ("python", "copy = str")])
    func aCallCannotReadTheExpectedAnswer(language: String, code: String) throws {
        try expect(
            language, passing: [], failing: [fence("\(language) vectors=upper call=copy(upper) expect=upper", code)])
    }

    /// No case has a "z".
    @Test(arguments: [("a-b A-B", []), ("a-y A-Y", [DiagnosticID.mistakeNotCaught])])
    func vectorsAloneCanCatchAMistake(ranges: String, ids: [DiagnosticID]) throws {
        let page =
            fence("sh name=loud vectors=upper call=shout expect=upper", "shout() {\n  tr a-z A-Z <<< $text\n}")
            + fence("diff breaks=loud", "-tr a-z A-Z <<< $text\n+tr \(ranges) <<< $text")
        #expect(try SampleSite(languages: "sh", page).verify().ids == ids)
    }
}
