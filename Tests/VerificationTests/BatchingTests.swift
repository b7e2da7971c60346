import DocgenPlatform
import DocgenTestSupport
import DocgenText
import DocgenVerdicts
import DocgenVerification
import Testing

/// Batching may never change a verdict or an output. Each test here compares it with compiling alone.
@Suite(.serialized) struct BatchingTests {
    private struct Result: Equatable {
        let status: Verdict.Status
        let stdout: String
    }

    private func results(
        of programs: [String], swift6: Bool = false, _ configure: (inout Verifier.Options) -> Void
    ) throws -> (results: [Result], batched: Int) {
        var options = Verifier.Options(usesCache: false)
        configure(&options)
        let settings = swift6 ? "  toolchains: {swift: {flags: [-swift-version, '6']}}" : ""
        let verification = try Trial(settings: settings, programs.map { fence("swift", $0) }.joined()).verify(options)
        return (verification.verdicts.map { Result(status: $0.status, stdout: $0.stdout) }, verification.batchedCount)
    }

    @Test(arguments: BatchRule.all.map(\.reason)) func eachRuleIsNeededAndEnough(reason: String) throws {
        let rule = try #require(BatchRule.all.first { $0.reason == reason })
        let alone = try results(of: [rule.proof], swift6: rule.needsSwift6) { $0.isolates = true }
        let unruly = try results(of: [rule.proof], swift6: rule.needsSwift6) {
            $0.batching.smallest = 1
            $0.batching.swiftRules.removeAll { $0.reason == reason }
        }
        let ruled = try results(of: [rule.proof], swift6: rule.needsSwift6) { $0.batching.smallest = 1 }
        #expect(unruly.results != alone.results)
        #expect(ruled.results == alone.results)
    }

    @Test func aBrokenExampleTakesNoOtherOutOfTheBatch() throws {
        let broken = ["let a =", "missing()", "func f() -> Int {}", "fatalError()", "return", "let max = max(1, 2)"]
        let (results, batched) = try results(of: broken + (0..<6).map { "print(\($0))" }) { _ in }
        #expect(results.map(\.status) == broken.map { _ in .failed } + (0..<6).map { _ in .passed })
        #expect(batched == 6)
    }

    @Test func roundaboutWaysToADifferenceAreSeen() throws {
        let programs = [
            "var t = (a: 1, b: 2)\nswap(&(t).a, &(t).b)",
            "struct T {}\ntypealias S = String\nprint([[T()]].map(S.init)[0].count)",
            "enum E: Error { case a }\nprint(E.a._domain.count)", "if [1].isEmpty {}\nimport Foundation\nelse {}",
            "let s = \"\"\"\nimport Foundation\n\"\"\"\nprint(s)", "import Foundation\nprint(mkdir(\"x\", 0o700))",
            "import Foundation\nprint(access(\"x\", 0))",
            "struct T {}\ndo { func print(_ s: String) { Swift.print(s.count) }; print(\"\\([T()])\") }",
            "import Foundation\nstruct T {}\nprint(NSArray(array: [[T()]]).componentsJoined(by: \"\").count)",
        ]
        let alone = try results(of: programs) { $0.isolates = true }.results
        #expect(try results(of: programs) { $0.batching.smallest = 1 }.results == alone)
    }

    @Test func vectorsAndUsesAreBatchedToo() throws {
        let page =
            fence("swift name=a", "import Foundation\nprint(\"used\")\nlet one = 1")
            + fence("swift uses=a", "import Foundation\nprint(one)") + fence("output", "1")
            + fence(
                "swift \(shouting)",
                "import Foundation\nfunc shout(_ s: String) -> String { s == \"abc\" ? \"ABC\" : s.dropLast() + \"X\" }"
            )
        let result = try Trial(page).verify()
        #expect(result.statuses == [.passed, .passed, .passed] && result.batchedCount == 3, "\(result.summary)")
    }

    /// `DOCGEN_DIFFERENTIAL=N` tries N seeds in place of one.
    static let seeds = 0..<(ProcessInfo.processInfo.environment["DOCGEN_DIFFERENTIAL"].flatMap(UInt64.init) ?? 1)

    @Test(arguments: seeds, [false, true]) func generatedProgramsAgree(seed: UInt64, swift6: Bool) throws {
        var random = SeededRandom(seed: 2 * seed + (swift6 ? 1 : 0))
        let programs = (0..<16).map { _ in Self.program(&random) }
        let alone = try results(of: programs, swift6: swift6) { $0.isolates = true }.results
        let together = try results(of: programs, swift6: swift6) { $0.batching.smallest = 1 }
        #expect(together.batched > 0)
        for (index, program) in programs.enumerated() {
            #expect(together.results[index] == alone[index], "\(program)")
            // A neighbour's failure can hide a miss.
            let single = try results(of: [program], swift6: swift6) { $0.batching.smallest = 1 }
            #expect(single.results == [alone[index]], "\(program)")
        }
    }

    /// A few pieces, with `N` and `M` standing for names that may meet each other's or a library's.
    private static func program(_ random: inout SeededRandom) -> String {
        let pieces = (0..<random.pick([1, 1, 1, 2])).map { _ in
            let names = [
                "one", "two", "three", "four", "five", "six", "seven", "eight", "max", "time", "description", "print",
            ]
            return random.pick(Self.pieces).replacing("NN", with: random.pick(names)).replacing(
                "MM", with: random.pick(names)
            )
            .replacing("TT", with: random.pick(["Token", "Flow", "Grant", "Scope", "Data", "Element"]))
        }
        return (random.pick([true, false]) ? "import Foundation\n" : "") + pieces.joined(separator: "\n")
    }

    private static let pieces = """
        let NN = 1; print(NN)
        let NN = MM(1, 2); print(NN)
        var NN = [3, 1]; NN.sort(); print(NN)
        var NN = [3, 1]; NN.removeAll { $0 == NN.count }; print(NN)
        var NN = (a: [1], b: 2); NN.a.removeAll { $0 < NN.b }; print(NN)
        var NN = (a: [1], b: 2); let MM = { NN.b }; NN.a.removeAll { $0 < MM() }
        func NN(_ a: Int, _ b: Int) -> Int { a - b }; print(NN(1, 2), NN(1.5, 2))
        func NN() -> Int { 7 }; print(NN())
        func NN() -> Int { MM }; print(NN()); let MM = 5
        var NN = 0; func MM() { NN += 1 }; MM(); print(NN)
        var NN = 0; let MM = { NN += 1 }; MM(); print(NN)
        let NN = 1; do { let NN = NN + 1; print(NN) }
        struct TT { var NN = 1 }; print(TT(), TT.self, type(of: TT()))
        struct TT {}; print([TT()], Optional(TT()) as Any)
        struct TT {}; print([[TT()]].map(String.init)[0].count)
        struct TT { static var NN = 1 }; print(TT.NN)
        let NN = 2; struct TT { func f() -> Int { NN } }; print(TT().f())
        enum TT: Error { case NN(Int) }; do { throw TT.NN(1) } catch { print("caught \\(error)") }
        enum TT: String, CaseIterable { case NN }; print(TT.allCases.map(\\.rawValue))
        struct TT: Error {}; func NN() throws { throw TT() }; try NN()
        struct TT: Codable { let a: Int }; print(try JSONDecoder().decode(TT.self, from: .init("{\\"a\\":1}".utf8)).a)
        class TT { var a = 1 }; let NN = TT(); func MM() -> Int { NN.a }; print(MM())
        class TT {}; print(TT())
        func NN() -> Int { let a: Int; return a }
        func NN<T>(_ a: T) -> some Equatable { 1 }; print(NN(0))
        let NN: Int8 = 127; print(NN &+ 1)
        let NN = 0; if NN > 0 { print(1 / NN) }
        print(2.5.rounded())
        print("a".replacingOccurrences(of: "a", with: "b"))
        for NN in 1...2 where NN > 1 { print(NN) }
        if let NN = Int("1") { print(NN) } else { return }
        typealias TT = Int; let NN: TT = 1; print(NN)
        let NN = if Bool("true")! { 1 } else { 2 }; print(NN)
        print("a", terminator: "")
        let NN = 1 +
        outer:
        """.lines
}
