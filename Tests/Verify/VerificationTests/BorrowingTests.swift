import DocgenDiagnostics
import DocgenJudging
import DocgenTestSupport
import DocgenText
import DocgenVerification
import Testing

/// What a Swift example takes from the code blocks above it, with the real compiler.
@Suite struct BorrowingTests {
    private static let declarations = """
        final class Box { var n = 0; var inner: Box?; func bump() { n += 1 }; var next: Int { n += 1; return n } }
        enum Registry { static let box = Box() }
        var watched = 0 { didSet { count += 10 } }
        var count = 0
        var pair = (0, 0)
        let first: Box = .init()
        let boxes = [Box(), Box()]
        let tick = { count += 1 }
        func twice(_ n: inout Int) { n = 2 * n + 1 }
        extension Int { func store() { pair.0 += self } }
        """
    private static let changes = [
        "first.bump()", "boxes[0].bump()", "for box in boxes { box.n += 2 }", "Registry.box.bump()", "tick()",
        "twice(&count)",
        "print(first.next)", "first.inner = boxes[1]", "let aliasN = first.inner\naliasN?.bump()", "3.store()",
        "watched = N",
        "for _ in 0...1 { (pair.1, count) = (count + 1, pair.1) }", "setenv(\"COLOUR\", \"redN\", 1)",
        "do { count += 1; if count > 0 { let count = 0; _ = count } }", "let copyN = boxes\ncopyN[1].n += 5",
        "try \"N\".write(toFile: \"note\", atomically: false, encoding: .utf8)",
    ]
    private static let readings = [
        "count", "pair", "first.n", "boxes.map { $0.n }", "Registry.box.n",
        "getenv(\"COLOUR\").map { String(cString: $0) } ?? \"\"",
        "(try? String(contentsOfFile: \"note\", encoding: .utf8)) ?? \"\"",
    ]

    @Test(arguments: [1, 2] as [UInt64]) func anExamplePrintsWhatItWouldOnTheWholePage(seed: UInt64) throws {
        var random = SeededRandom(seed: seed)
        let changes = Self.changes.shuffled(using: &random).enumerated().map { $1.replacing("N", with: String($0)) }
        let readings = Self.readings.shuffled(using: &random).map { "print(\($0))" }
        let blocks = stride(from: 0, to: changes.count, by: 5).map { changes[$0...].prefix(5).joined(separator: "\n") }
        let page = [Self.declarations] + blocks + readings
        let borrowed = try SampleSite(inferring: [page]).verify()
        let whole = try SampleSite(inferring: [[page.joined(separator: "\n")]]).verify()
        #expect(borrowed.ids == [] && whole.ids == [], "\(borrowed.summary)\(whole.summary)")
        #expect(borrowed.verdicts.map(\.stdout).joined() == whole.verdicts[0].stdout)
    }

    /// Each sets `a` from the page's `x` and from a local one, before the page declares another `x`.
    @Test func aLocalNameHidesThePagesOnlyInItsScope() throws {
        let cases = [
            ("func f(x: Int = x) -> Int { x * 10 }\nlet a = f() + f(x: 1)", 30),
            ("let a = x + [5].reduce(0) { (sum: Int, x: Int) in sum + x }", 7),
            ("var a = 0\nif let x = Int(\"no\"), x > 0 { a = x } else { a = x }", 2),
            ("var a = 0\nfor x in [x, 5] where x > 1 { a += x }", 7),
            ("var a = 0\nswitch Int(\"no\") { case .some(let x): a = x\ncase .none: a = x }", 2),
            ("func f() -> Int { guard let x = Int(\"no\") else { return x }; return x }\nlet a = f()", 2),
            ("var a = 0\ndo { let x = x + 1, y = x; a = y }", 3),
            ("func f(_ x: Int) { main.x = x }\nf(4)\nlet a = x", 4),
        ]
        let pages = cases.map { ["var x = 2", $0, "let x = 9\nprint(a, x) // Prints \"\($1) 9\""] }
        let result = try SampleSite(inferring: pages).verify()
        #expect(result.ids == [] && result.verdicts.allSatisfy(\.standIns.isEmpty), "\(result.summary)")
        #expect(result.verdicts.count { $0.level == .output } == cases.count)
    }

    @Test(arguments: ["let (low, high) = (1, 10)", "let low = 1, high = 10"])
    func oneOfSeveralVariablesCanBeDeclaredAgain(declaration: String) throws {
        let page = [declaration, "let high = 20\nlet span = high - low", "print(span)"]
        #expect(try SampleSite(inferring: [page]).verify().verdicts.last?.stdout == "19\n")
    }

    @Test func aMemberThatIsAddedFurtherDownHidesNothingAbove() throws {
        let page = [
            "let n = 1\nstruct Cup { var size: Int { n } }", "print(Cup().size)", "extension Cup { var n: Int { 2 } }",
        ]
        #expect(try SampleSite(inferring: [page]).verify().verdicts[1].stdout == "1\n")
    }

    @Test func aTypeThatIsDeclaredAgainKeepsItsNameInTheOutput() throws {
        let page = ["struct Cup { var n = 1 }\nlet old = Cup()", "struct Cup {}\nprint(old, Cup())"]
        #expect(try SampleSite(inferring: [page]).verify().verdicts.last?.stdout == "Cup(n: 1) Cup()\n")
    }

    @Test func whatSwiftUsesWithoutItsNameIsBorrowed() throws {
        let type = "struct Cup: Codable, Hashable { var size = 1 }"
        let cases = [
            (
                "extension Cup { enum CodingKeys: String, CodingKey { case size = \"s\" } }",
                "try JSONEncoder().encode(Cup()).count == 7"
            ),
            ("extension Cup { static func == (a: Cup, b: Cup) -> Bool { true } }", "[Cup()].contains(Cup(size: 2))"),
            (
                "func < (a: Cup, b: Cup) -> Bool { a.size > b.size }\nextension Cup: Comparable {}",
                "[Cup(), Cup(size: 2)].min()?.size == 2"
            ),
            (
                "extension Cup: CustomStringConvertible {}\nextension Cup { var description: String { \"\" } }",
                "\"\\(Cup())\".isEmpty"
            ),
            (
                "extension DefaultStringInterpolation { mutating func appendInterpolation(_: Cup) {} }",
                "\"\\(Cup())\".isEmpty"
            ),
            ("func ~= (a: String, b: String) -> Bool { true }", "{ if case \"a\" = \"b\" { true } else { false } }()"),
            ("typealias Size = Int\nextension Size { var isSmall: Bool { true } }", "Cup().size.isSmall"),
        ]
        let result = try SampleSite(inferring: cases.map { [type, $0, "print(\($1)) // true"] }).verify()
        #expect(result.ids == [] && result.verdicts.count { $0.level == .output } == cases.count, "\(result.summary)")
    }

    @Test func aFunctionThatIsDeclaredAgainReplacesOnlyItself() throws {
        let pages = [
            ["func f(_ a: Int) -> Int { 0 }", "func f(_ b: Int = 0) throws -> Int { 1 }", "print(try f(0)) // 1"],
            [
                "func f<A>(_ a: A, _: () -> A) -> Void {}", "func f<B>(_ b: B, _: @escaping () -> B) { print(1) }",
                "f(0) { 0 }\n// Prints \"1\"",
            ],
            ["func f(_ a: Int) -> Int { 1 }", "func f(_ a: Double) -> Int { 2 }\nprint(f(0)) // 1"],
            ["func f<A>\n  (_ a: A) -> Int\n  where A: Equatable { 1 }", "print(f(0)) // 1"],
            [
                "func f(to: Int) -> Int { 1 }\nfunc f(by: Int) -> Int { 2 }\nlet a = f(to: 0) + f(by: 0)",
                "func f(by: Int) -> Int { 4 }\nprint(a + f(to: 0) + f(by: 0)) // 8",
            ],
        ]
        let result = try SampleSite(inferring: pages).verify()
        #expect(result.ids == [] && result.verdicts.count { $0.level == .output } == pages.count, "\(result.summary)")
    }

    @Test func aResultIsNotCheckedIfEitherOfTwoDeclarationsMayBeMeant() throws {
        let pages = [
            [
                "let count = 1\nextension String { var isLong: Bool { count > 3 } }",
                "let count = 2\nprint(\"hello\".isLong) // false",
            ],
            [
                "extension Int { var next: Int { 1 } }\nlet a = 0.next",
                "extension Int { var next: Int { 2 } }\nprint(a) // 2",
            ],
            [
                "func f(_ a: Int) -> Int { 1 }\nfunc f(_ a: Double) -> Int { 2 }\nlet a = f(0)",
                "func f(_ a: Double) -> Int { 3 }\nprint(a) // 2",
            ],
        ]
        let reasons = try SampleSite(inferring: pages).verify().verdicts.flatMap { $0.commentCounts?.unchecked ?? [] }
            .map(\.reason)
        #expect(reasons == pages.map { _ in .ambiguous })
    }

    @Test func codeThatCannotRunIsLeftOutAndLeavesResultsUnchecked() throws {
        let start = "var list = [1]\nlet fixed = 2"
        let spoilers = ["list.add(2)", "list.append(guest)", "list.append(2); fatalError()", "list.append(<#item#>)"]
        let site = try SampleSite(inferring: spoilers.map { [start, $0, "list.count // 1", "fixed // 3"] })
        let verdicts = try site.verify().verdicts
        for page in stride(from: 0, to: verdicts.count, by: 4) {
            #expect(verdicts[page + 2].level == .ran && verdicts[page + 2].commentCounts?.checked == 0)
            #expect(verdicts[page + 3].failures.map(\.id) == [.falseComment])
        }
    }

    @Test func aNameThatOnlyBrokenCodeDeclaresIsAssumedWithoutAQuestion() throws {
        let result = try SampleSite(inferring: [
            ["let size = \"a\" + 1", "print(size)"], ["let size: Int = { fatalError() }()", "print(size)"],
            ["struct Cup { func fill() { \"\".pour() } }", "Cup().fill()", "Cup().drain()"],
        ]).verify()
        #expect(
            result.statuses == [.failed, .passed, .failed, .passed, .failed, .passed, .failed], "\(result.summary)")
        #expect(
            result.verdicts.filter { $0.status == .passed }.map { $0.standIns.map(\.name) } == [
                ["size"], ["size"], ["Cup"],
            ])
        #expect(!result.ids.contains(.undefinedName))
    }

    @Test func aSetUpThatWorksOnlyOnceGetsASecondTryButACrashOfItsOwnDoesNot() throws {
        let setUp = "func start() { precondition(getenv(\"ON\") == nil); setenv(\"ON\", \"1\", 1) }"
        let result = try SampleSite(inferring: [[setUp, "start()", "start()", "start()\nfatalError()"]]).verify()
        #expect(result.statuses == [.passed, .passed, .passed, .failed], "\(result.summary)")
    }
}
