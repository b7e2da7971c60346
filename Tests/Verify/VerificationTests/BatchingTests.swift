import DocgenChecks
import DocgenLanguages
import DocgenLexing
import DocgenMachine
import DocgenPlatform
import DocgenRunning
import DocgenSwiftToolchain
import DocgenTestSupport
import DocgenText
import DocgenVerification
import Testing

@testable import DocgenJudging

/// Batching may never change a verdict, an output or a claim. Each test here compares it with compiling alone.
@Suite(.serialized) struct BatchingTests {
    private struct Result: Equatable {
        let status: Verdict.Status
        let stdout: String
        let claims: [Claim]
    }

    private func results(
        of programs: [String], swift6: Bool = false, chained: Bool = false, batching: Batching
    ) throws -> (results: [Result], batched: Int) {
        let settings = swift6 ? "  toolchains: {swift: {flags: [-swift-version, '6']}}" : ""
        let fences = programs.enumerated().map { fence(chained && $0 > 0 ? "swift continue" : "swift", $1) }
        let verification = try SampleSite(settings: settings, fences.joined()).verify {
            $0.running.usesCache = false
            $0.running.batching = batching
        }
        let results = verification.verdicts.map {
            Result(status: $0.status, stdout: $0.stdout, claims: $0.claims.map(withoutPlaceInPage))
        }
        return (results, verification.batchedCount)
    }

    /// So that a program can be compared with itself on another page.
    private func withoutPlaceInPage(_ claim: Claim) -> Claim {
        if case .usedExamples(let ids) = claim {
            return .usedExamples(ids.map { ExampleID(file: Path("index.md"), index: $0.index) })
        }
        guard case .linesRan(let run) = claim else { return claim }
        let lines = run.lines.map { LinesRun.Line(shownNumber: $0.shownNumber, fileNumber: 0, didRun: $0.didRun) }
        return .linesRan(LinesRun(lines: lines))
    }

    @Test func theHostOfAURLIsAKnownMember() throws {
        _ = try BatchSafety(of: "print(URLComponents().host ?? \"\")", importsFoundation: true, isSwift6: false)
        #expect(throws: BatchDoubt.self) {
            try BatchSafety(of: "print(URLComponents().machine)", importsFoundation: true, isSwift6: false)
        }
    }

    /// Each of these passes in a function and fails at the top level, or prints something else there.
    @Test(arguments: [
        "print(1) }\ndo {", "print(#line)", "let a = 1; { print(a) }()", "let a = 1\n{ print(a) }()", "lazy var a = 1",
        "@propertyWrapper struct W { var wrappedValue: Int }\n@W var a = 1", "defer { print(2) }\nprint(1)",
        "struct A { static func += (a: inout A, b: inout A) {} }\nvar t = (A(), A())\nt.0 += t.1",
        "func + (a: Int, b: Int) -> Int { 0 }\nprint(1 + 1)",
        "let a = [1]\nlet b = consume a", "func f(consume: Int) {}\nlet a = [1]\nlet b = consume a",
        "print(Thread.callStackReturnAddresses.count)", "print(CommandLine.arguments.count)",
        "let a = 1, max = max(a, 2)", "let a = 1\nfunc a() {}", "class C { deinit { print(1) } }\nlet c = C()",
        "struct P { var a = 1, b = 2 }\nvar p = P()\nswap(&p.a, &p.b)", "var t = (a: 1, b: 2)\nswap(&(t).a, &(t).b)",
        "var t = (a: [1], b: 2)\nt.a.removeAll { $0 < t.b }", "var t = (a: [1: 1], b: 2)\nt.a[2, default: t.b] += 1",
        "struct T {}\nprint([[T()]].map(String.init)[0].count)",
        "struct T {}\nvar s = \"\"\nprint([T()], to: &s)", "enum E: Error { case a }\nprint(E.a._domain.count)",
        "struct T {}\ndo { func print(_ s: String) {}; print(\"\\([T()])\") }",
        "let write = 1\ntry \"a\".write(toFile: \"a\", atomically: true, encoding: .utf8)",
        "func unused(_ x: Double) -> Double { x.rounded() }", "func f() -> Int { a }\nlet a = 1",
        "if false { return }", "extension Int: Error {}", "typealias N = Int\nextension N: Error {}",
        "extension Int { public var two: Int { 2 } }", "private struct A {}\nlet a = A()",
        "struct A { private struct B {}\n var b: B? }",
        "protocol P { func f() }\nstruct A: P { fileprivate func f() {} }",
        "struct T { let description = 1 }\nextension Array { var n: Int { description.count } }\nprint([T()].n)",
        "struct T {}\nprint([T()].description.count)", "func f(_ n: inout Int) async {}\nvar n = 1\nawait f(&n)",
        "func f() async -> Int { 1 }\nfunc f() -> Int { 2 }\nlet a = await f()",
        "func f(_ g: () async -> Int) {}\nf { 1 }\nawait f { 2 }",
        "struct A { init() {}\ninit() async { print(1) } }\nlet a = await A()",
        "extension Array { func sorted() async -> Int { 1 } }\nlet a = await [1].sorted()",
        "var t: (a: [Int]?, b: Int) = ([], 1)\nt.a?.append(t.b)", "let t: (a: Int, b: Int)\nt.a = 1\nprint(t.a)",
        "let n = 5\nfor _ in 1...2 { guard n > 0 else { print(1) } }", "let a: Int\ndo { defer { print(a) }; a = 2 }",
        "struct A {}\n.Type", "struct A {}\n&A", "struct A {} print(1)", "do {}\n{ return }()", "let a = { { } in }",
        "if [1].contains { $0 > 0 } { }", "let a = if true { 1 } else { 2 }", "a: for a in [1] {}", "actor A {}",
        "let a = { [print] in 1 }", "struct A { var a: Int { _read { } } }", "#if true\n#endif", "let `a` = 1",
        "let (a, b) = (1, a)", "var a: Int, b = 1", "let (a, a) = (1, 2)", "let (x: a, y: b) = (x: 1, y: 2)",
        "var (a, b) = ((1, 2), 3)\nswap(&a.0, &a.1)",
        "final\nclass A {}", "let a: Int\nlet get = { a }", "func f() async {}\nasync let a = f()",
    ])
    func whatIsNotKnownToBeSafeIsRefused(program: String) {
        #expect(throws: BatchDoubt.self) { try BatchSafety(of: program, importsFoundation: false, isSwift6: false) }
    }

    @Test(arguments: [
        "var count = 0\nfunc bump() { count += 1 }",
        "var total = 0\n[1].forEach { n in\n  func add() { total += n }\n}",
        "func f() async {}\nawait f()", "let one = 1\nlet get = { one }", "let one = 1\nfunc f(_ n: Int = one) {}",
        "do { func g() {}; print(type(of: g)) }",
    ])
    func onlySwift6IsolatesTheTopLevel(program: String) throws {
        _ = try BatchSafety(of: program, importsFoundation: false, isSwift6: false)
        #expect(throws: BatchDoubt.self) { try BatchSafety(of: program, importsFoundation: false, isSwift6: true) }
    }

    @Test func noTextUpsetsTheRecognizer() {
        var random = SeededRandom(seed: 1)
        let pieces =
            "extension protocol subscript private get didSet class W description await "
            + "let var func struct case in if else for repeat while init a b _ ( ) { } [ ] < > : , ; . = -> @ \" \\("
        var accepted = 0
        for _ in 0..<20_000 {
            let text = random.text(from: pieces.components(" ").map { $0 + " " } + ["\n", "{ }", "( )"], upTo: 9)
            guard (try? BatchSafety(of: text, importsFoundation: true, isSwift6: true)) != nil else { continue }
            accepted += 1
            #expect(Lexer(text, rules: .swift).isBalanced, "\(text)")
        }
        #expect(accepted > 50)
    }

    @Test func aBrokenExampleTakesNoOtherOutOfTheBatch() throws {
        let broken = ["let a =", "missing()", "func f() -> Int {}", "fatalError()", "return", "let max = max(1, 2)"]
        let (results, batched) = try results(of: broken + (0..<6).map { "print(\($0))" }, batching: .usual)
        #expect(results.map(\.status) == broken.map { _ in .failed } + (0..<6).map { _ in .passed })
        #expect(batched == 6)
    }

    private static let lendingOperator = "struct T { static func + (a: Int, b: T?) -> Int { a } }"

    @Test func roundaboutWaysToADifferenceAreSeen() throws {
        let programs = [
            "if [1].isEmpty {}\nimport Foundation\nelse {}", "let s = \"\"\"\nimport Foundation\n\"\"\"\nprint(s)",
            "import Foundation\nfunc f(getpid: Int) {}\nprint(getpid() == getpid())",
            "import Foundation\nfunc f(isatty: Int, lseek: Int) {}\nprint(lseek(1, 0, 1))",
            "struct T {}\nprint([T()])", "func unused(_ x: Double) -> Int? { Int(exactly: x) }",
            "struct T {}\nprint(\"\\([T()])\".count)", "try\nstruct T {}\nprint(1)",
            "extension Int { var two: Int { 2 } }\nstruct Lent {}\nprint(1.two)", "func f(two: Int) {}\nprint(1.two)",
            "func f(Lent: Int) {}\nprint(Lent())", Self.lendingOperator, "print(1 + nil)",
            "extension Int { static func * (a: Int, b: Int) -> Int { 0 } }\nprint(2 * 3)", "print(2 * 3)",
            "struct A: Equatable { static func != (a: A, b: A) -> Bool { true } }\nprint(A() != A())",
            "struct T {}\nlet s =\"\\(1)\"", "let a = 5\na == 5\na * 2", "let a = 1\nouter:",
            "let h = true\nvar r = 0\nif h {\nr = 50\n} else {\nr = 20\n}",
            "struct A {\nvar n = 1\nvar m: Int\n}\nprint(A(m: 3).n)", "struct A {\nvar n = 1\n}\nprint(A(n: 2))",
        ]
        let alone = try results(of: programs, batching: .off).results
        #expect(try results(of: programs, batching: Batching(smallest: 1)).results == alone)
    }

    @Test func measuringAddsNoWarning() throws {
        let settings = "  toolchains: {swift: {flags: [-warnings-as-errors]}}"
        let result = try SampleSite(settings: settings, fence("swift", "import Foundation\nexit(0)")).verify()
        #expect(result.statuses == [.passed], "\(result.summary)")
    }

    @Test func vectorsAndUsesAreBatchedToo() throws {
        let page =
            fence("swift name=a", "import Foundation\nprint(\"used\")\nlet one = 1")
            + fence("swift uses=a", "import Foundation\nprint(one)") + fence("output", "1")
            + fence(
                "swift \(shouting)",
                "import Foundation\nfunc shout(_ s: String) -> String { s == \"abc\" ? \"ABC\" : s.dropLast() + \"X\" }"
            )
        let result = try SampleSite(page).verify()
        #expect(result.statuses == [.passed, .passed, .passed] && result.batchedCount == 3, "\(result.summary)")
    }

    @Test func aLibrarysKindsOfExampleAreBatched() throws {
        let programs = [
            "extension Int { var doubled: Int { self * 2 } }\nprint(1.doubled)",
            "extension Int { var doubled: Int { self + self + 1 } }\nprint(1.doubled)",
            "protocol P { var n: Int { get } }\nstruct A { private(set) var n = 4 }\nextension A: P {}\nprint(A().n)",
            "func load() async -> Int { 5 }\nlet value = await load()\nprint(value)",
            "struct A: Comparable { static func < (a: A, b: A) -> Bool { true } }\nprint(A() < A() ? 6 : 0)",
            "let (a, _) = (3, 0)\nvar b = 4, c = 0\nprint(a + b + c)",
        ]
        let (results, batched) = try results(of: programs, batching: .usual)
        #expect(results.map(\.stdout) == ["2\n", "3\n", "4\n", "5\n", "6\n", "7\n"] && batched == 6)
    }

    /// Alone, the first of each pair fails or prints something else than it would with the second's help.
    @Test(arguments: [
        ["print(later())", "func later() -> Int { 1 }"], ["print(1.two)", "extension Int { var two: Int { 2 } }"],
        ["func f(_ a: Any) { print(1) }\nf(0)", "func f(_ a: Int) { print(2) }"],
        ["print(sqrt(4.0))", "import Foundation"], ["print(1 + nil)", lendingOperator],
        ["@discardableResult", "func f() -> Int { 1 }"], ["print(1 / 2)", "typealias IntegerLiteralType = Double"],
    ])
    func aLaterExampleOfAChainLendsNothing(steps: [String]) throws {
        let (results, _) = try results(of: steps, chained: true, batching: Batching(smallest: 1))
        #expect(results[0] == (try self.results(of: steps, chained: true, batching: .off).results[0]))
    }

    @Test func aChainIsOneProgramUpToItsFirstError() throws {
        let steps = ["var n = 0"] + (1...3).map { "n += \($0)\nprint(n)" } + ["let s: String = n", "print(n)"]
        let (results, batched) = try results(of: steps, chained: true, batching: .usual)
        #expect(results.prefix(4).map(\.stdout) == ["", "1\n", "3\n", "6\n"] && batched == 4)
        #expect(results.suffix(2).allSatisfy { $0.status == .failed })
    }

    /// `DOCGEN_DIFFERENTIAL=N` tries N seeds in place of one.
    static let seeds = 0..<(ProcessInfo.processInfo.environment["DOCGEN_DIFFERENTIAL"].flatMap(UInt64.init) ?? 1)

    @Test(arguments: seeds, [false, true]) func generatedProgramsAgree(seed: UInt64, swift6: Bool) throws {
        var random = SeededRandom(seed: 2 * seed + (swift6 ? 1 : 0))
        let programs = ["let one = 1"] + (0..<16).map { _ in Self.program(&random) }
        let alone = try results(of: programs, swift6: swift6, batching: .off).results
        let together = try results(of: programs, swift6: swift6, batching: Batching(smallest: 1))
        #expect(together.batched > 0)
        for (index, program) in programs.enumerated() {
            #expect(together.results[index] == alone[index], "\(program)")
            // A neighbour's failure can hide a miss. What is refused is compiled alone in any case.
            let code = program.replacing("import Foundation", with: "")
            guard (try? BatchSafety(of: code, importsFoundation: code != program, isSwift6: swift6)) != nil else {
                continue
            }
            let single = try results(of: [program], swift6: swift6, batching: Batching(smallest: 1))
            #expect(single.results == [alone[index]], "\(program)")
        }
    }

    @Test(arguments: seeds) func generatedChainsAgree(seed: UInt64) throws {
        var random = SeededRandom(seed: seed)
        var steps = ["var total = 0\nfunc work0() -> Int {\n  0\n}"]
        for number in 1..<10 {
            let names = ["NN": number, "MM": random.pick(Array(0..<number)), "LL": number + random.pick([0, 1])]
            let piece = "func workNN() -> Int {\n  NN\n}\n" + random.pick(Self.chainPieces).replacing("; ", with: "\n")
            steps.append(names.reduce(piece) { $0.replacing($1.key, with: String($1.value)) })
        }
        let together = try results(of: steps, chained: true, batching: Batching(smallest: 1))
        #expect(together.batched > 0)
        let alone = try results(of: steps, chained: true, batching: .off).results
        for index in steps.indices { #expect(together.results[index] == alone[index], "\(steps[...index])") }
    }

    /// `NN` is the step's own number, `MM` an earlier one's, and `LL` its own or the next.
    private static let chainPieces = """
        total += workMM(); print(total)
        print(workLL())
        if total > 3 {; print("many"); } else {; print("few"); }
        struct BoxNN {; var n = NN; func unused() {; print(n); }; }; print(BoxNN())
        extension Int {; var plusNN: Int { self + NN }; }; print(total.plusNN)
        let valueNN = total
        print("open", terminator: "")
        func workMM(_ n: Int = 0) -> Int { 100 }
        struct SumNN { static func + (a: Int, b: SumNN) -> Int { a } }; print(total + SumNN())
        precondition(total < 9)
        """.lines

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
        let (NN, MM) = (1, "a"); print(NN, MM)
        let (NN, (_, MM)): (Int, (Int, Double)) = (1, (2, 3)); if NN > 1 { print(MM) }
        var NN = 1, MM = [2]; MM.append(NN); print(MM)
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
        let NN = 1; { print(NN) }()
        var NN = 0; [1, 2].forEach { n in func add() { NN += n }; add() }; print(NN)
        var NN = 0; [1, 2].forEach { NN += $0 }; print(NN)
        func NN(_ x: Double) -> Double { x.rounded() }
        let NN = [1, 2]; func MM(_ NN: Int) -> Int { NN * 2 }; print(NN.map(MM))
        extension Int { var NN: Int { self + 1 } }; print(1.NN, 2.MM)
        extension Array { var NN: Int { count } }; func MM(_ a: [Int]) -> Int { a.NN }; print(MM([1]))
        struct TT: Equatable { var NN = 1; static func == (a: TT, b: TT) -> Bool { false } }; print(TT() != TT())
        struct TT { var NN = 1; static func += (a: inout TT, b: Int) { a.NN += b } }; var MM = TT(); MM += MM.NN
        struct TT {}; extension TT { static prefix func - (a: TT) -> Int { 1 } }; print(-TT())
        struct TT { static func - (a: Int, b: TT?) -> Int { a } }
        print(1 - nil)
        func f(NN: Int) {}; print(1.NN)
        protocol P { var NN: Int { get } }; struct TT: P { let NN = 1 }; let MM: any P = TT(); print(MM, MM.NN)
        protocol Q {}; extension Q { func NN() -> Int { 3 } }; enum TT { case a }; extension TT: Q {}; print(TT.a.NN())
        struct TT { private(set) var NN = 0; mutating func add() { NN += 1 } }; var MM = TT(); MM.add(); print(MM.NN)
        struct TT { private var NN = 0 }; print(TT(NN: 1))
        class TT { var NN = 0 { didSet { print(oldValue) } }; lazy var MM = 2 }; TT().NN = TT().MM
        struct TT { subscript(NN: Int) -> Int { get { NN } set { print(newValue) } } }; print(TT()[1])
        @propertyWrapper struct W { var wrappedValue = 1 }; struct TT { @W var NN: Int }; print(TT().NN)
        struct TT { var description: String { "\\([self])" } }; print(TT().description)
        struct TT {}; let NN = "\\([TT()])"; print(NN.count)
        func NN() async -> Int { 1 }; func NN() -> Int { 2 }; let MM = await NN(); print(MM)
        func NN() async throws -> Int { 1 }; for MM in 1...2 { print(MM, try await NN()) }
        struct TT { func NN() async -> Int { 1 } }; let MM = await TT().NN(); print(MM)
        let NN = 1; let MM = NN
        var NN = 1; func MM() {}
        let NN: Int; if Bool("true")! { NN = 1 } else { NN = 2 }; print(NN)
        var NN: String?; print(NN ?? "none")
        let NN: Int; for MM in 1...2 { NN = MM }
        let NN = 1 +
        outer:
        """.lines
}
