import DocgenDiagnostics
import DocgenJudging
import DocgenTestSupport
import DocgenText
import DocgenVerification
import Testing

/// Swift examples that are no complete programs, with the real compiler.
@Suite struct StandInTests {
    private func verify(_ examples: [String]) throws -> Verification {
        try SampleSite(inferring: examples.map { [$0] }).verify(accepting: .names)
    }

    @Test func whatIsNoMistakePassesAsFarAsItWasChecked() throws {
        let cases: [(code: String, level: Level, assumed: [String])] = [
            (#"print("Hello, \(guest.name)".count + total)"#, .compiled, ["guest", "total"]),
            ("let kettle = Kettle()\nkettle.boil()", .syntax, ["Kettle"]),
            ("let area = (width - 1) * 2\nlet wide: Int8 = area", .syntax, ["width"]),
            (#"print("\(error)", user.nickname)"#, .compiled, ["error", "user"]),
            ("import Tracing\nprint([1].traced())", .syntax, ["Tracing", ".traced"]),
            ("func louder() { self.volume += 1 }", .syntax, []),
            ("guard 1 > 2 else { return }", .syntax, []),
            ("struct Box: Sequence {\n// ...\n}", .syntax, []),
            ("let title: String = ...\nprint(title.count)", .compiled, []),
            ("let odd = [1, 3, ...].filter { ... }", .syntax, []),
            ("struct Shelf<Item>\ninit(_: Item)\nsubscript(Int) -> Item { get set }", .syntax, []),
            ("// One way:\nlet n = 1 // 1\n\n// Another:\nlet n = \"a\"\n// n == \"a\"", .output, []),
            ("print(2 + 2)\n==> 4", .output, []), ("// 1\nlet a = 10\n// 2\nprint(a)", .ran, []),
            ("func area() -> Int {\n// Work it out.\n}", .compiled, []), ("func rest() -> Void {}\nrest()", .ran, []),
            ("print(Int8(Int.random(in: 200...300))) // This overflows", .failure, []),
            ("print(\n// Compiler error: no text\n1 as String)", .failure, []),
            ("_ = URLRequest(url: URL(fileURLWithPath: \"a\"))", .ran, []),
            ("print(try String(contentsOfFile: \"my notes.txt\", encoding: .utf8))", .compiled, ["\"my notes.txt\""]),
        ]
        let result = try verify(cases.map(\.code))
        #expect(result.ids == [], "\(result.summary)")
        #expect(result.verdicts.map(\.level) == cases.map(\.level))
        #expect(result.verdicts.map { $0.standIns.map(\.name) } == cases.map(\.assumed))
    }

    @Test func anAnnouncedErrorMustComeAtTheStageThatItNames() throws {
        let (refused, trapping) = ("let n: Int = \"a\"", "print([1][Int(\"1\")!])")
        let result = try verify([
            refused + " // Compiler error", trapping + " // Runtime error", refused + " // Error",
            trapping + " // Error",
            refused + " // Runtime error", trapping + " // Compiler error",
        ])
        #expect(result.statuses == [.passed, .passed, .passed, .passed, .failed, .failed], "\(result.summary)")
    }

    @Test func aMistakeBesideAStandInIsFoundAtItsColumn() throws {
        let cases: [(code: String, column: Int?)] = [
            ("print(guest, [1].tally)", 18), ("deliver([1].tally)", 13), ("whenReady { print([1].tally) }", 23),
            ("deliver(); let n: Int = \"a\"", 25), ("Data(contentsOf: address)", 1), ("_ = [1].map(with: change)", nil),
            ("let s: String = ...; s.shout()", 24), ("func f(_ a: Order) { \"\".shout() }", 25),
            ("print(guest", nil), ("let height = 1; print(heigth)", 23), ("import Fundation", 8),
            ("let a = 1\nlet a = 2", 5), ("return [1].tally", 12), ("_ = URL(text: ...)", nil),
            ("let d = Data(contentsOf: ...)", 9),
            ("let n: Int = \"\" // doesn't work on Linux", 14), ("var all = Set<Item>(); all.shove(1)", 28),
            ("self.data = Data(contentsOf: self.url)", 13),
            ("let bits: UInt8 = 9 // 00001000", nil), ("[1].count // → 2", nil),
            ("struct A: Equatable {\nvar n: Nope.X { // later\n}\nlet m: Int = \"\" }", nil),
            ("print(2 + 2)\n==> 5", nil), ("[1].tally // may trap", 5),
        ]
        let result = try verify(cases.map(\.code))
        #expect(result.statuses == cases.map { _ in .failed }, "\(result.summary)")
        for (verdict, (code, column)) in zip(result.verdicts, cases) {
            #expect(column == nil || verdict.failures.first?.location?.column == column, "\(code)")
            #expect(verdict.hasMistake && !verdict.failures.contains { $0.message.contains("docgen") }, "\(code)")
        }
    }

    @Test func aNameGivesOneErrorInEachFileUntilItIsAccepted() throws {
        let site = try SampleSite(inferring: [["print(guest)", "print(guest) // 1"], ["print(guest)"]])
        let asked = try site.verify(accepting: nil)
        #expect(asked.statuses == [.failed, .failed, .failed] && asked.ids == [.undefinedName, .undefinedName])
        let accepted = try site.verify(accepting: .names)
        #expect(accepted.ids == [] && accepted.verdicts[1].commentCounts?.checked == 0)
        try site.folder.write("content/p101.md", fence("swift", "print(host)"))
        let edited = try site.verify(accepting: nil)
        #expect(edited.statuses == [.passed, .passed, .failed] && edited.ids == [.undefinedName, .staleBaseline])
    }

    @Test func anExampleWithAnOutputBlockIsSkippedIfItCannotRun() throws {
        let site = try SampleSite(settings: "  infer: true\n", fence("swift", "print(guest)") + fence("output", "Ada"))
        #expect(try site.verify(accepting: .names).statuses == [.skipped])
    }
}
