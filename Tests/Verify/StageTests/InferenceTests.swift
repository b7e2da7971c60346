import DocgenChecks
import DocgenJudging
import DocgenLanguages
import DocgenTestSupport
import DocgenText
import Testing

@Suite struct InferenceTests {
    private func plan(_ listings: [String]) throws -> Plan {
        try PlannedSite(listings.map { fence("swift", $0) }.joined(), settings: "examples: {infer: true}").plan
    }

    /// The lines that the last listing borrows.
    private func borrowed(_ listings: [String]) throws -> [String] {
        let check = try #require(try plan(listings).checks.last)
        return check.program().lines.filter { $0.origin.position.map { $0.step < check.context.count } == true }.map(
            \.text)
    }

    @Test(
        arguments: [
            (["let a = 1\nlet b = 2\nprint(a)", "print(a)"], ["let a = 1"]),
            (["let a = 1", "let a = 2", "a"], ["let a = 2"]),
            (["let a = 1", "for a in 0...1 { f(a: a.a) }"], []),
            (["let a = [1]", "for a in a { }"], ["let a = [1]"]),
            (["let `a` = 1", "a"], ["let `a` = 1"]),
            (["let a: Result<B, C> = f()\nstruct C {}", "C()"], ["struct C {}"]),
            (["let a = try\n  f()\nprint(1)", "a"], ["let a = try", "  f()"]),
            (["setenv(a, b, 1)\nprint(1)", "getenv(a)"], ["setenv(a, b, 1)"]), (["setenv(a, b, 1)", "print(1)"], []),
            (["setenv(a, b, 1)", "func f(from a: Int) {}\nenum E { case b }\nf(from: 1)"], []),
            (["setenv(a, b, 1)", "[1].map { n in var n = n; n += 1 }"], []),
            (["let n = 1", "func f(n: Int) { var n = n }\nfunc g() { let n = n }"], ["let n = 1"]),
            (["setenv(a, b, 1)", "func f() { getenv(a) }"], []),
            (["chdir(a)", "URL(fileURLWithPath: \".\")"], ["chdir(a)"]),
            (["let error = 1", "do { try f() } catch { print(error) }"], []),
            (
                [
                    "let n = 1\nprotocol P { var n: Int { get } }",
                    "extension Array where Element: P { var a: Int { n } }",
                ],
                ["let n = 1", "protocol P { var n: Int { get } }"]
            ),
            (
                ["let n = 1\nclass C { var n = 2 }", "extension Error where Self: C { var a: Int { n } }"],
                ["class C { var n = 2 }"]
            ),
            (["setenv(a, b, 1)", "@Test func f() { getenv(a) }"], ["setenv(a, b, 1)"]),
            (
                ["setenv(a, b, 1)", "let c = getenv(a)", "func f() { print(c) }"],
                ["setenv(a, b, 1)", "let c = getenv(a)"]
            ),
            (["var a = 1", "do { a += 1; do { let a = 2 } }"], ["var a = 1"]),
            (
                ["enum A { static private(set) var n = 0 }", "A.tick()", "A.n"],
                ["enum A { static private(set) var n = 0 }", "A.tick()"]
            ),
            (["let a: Int? = 1", "if let a { }"], ["let a: Int? = 1"]),
            (["var a = [1]", "print(a.count)\na.append(2)\nlet b = a", "a"], ["var a = [1]", "a.append(2)"]),
            (["var n = 0\nfunc tick() { n += 1 }", "tick()", "n"], ["var n = 0", "func tick() { n += 1 }", "tick()"]),
            (["let a = Box()", "let b = a\nb.value = 1", "a"], ["let a = Box()", "let b = a", "b.value = 1"]),
            (["var a = 1\na = \"\" // Error", "a"], ["var a = 1"]),
            (["func f(a: Int) {}", "func f(a: Int, b: Int) {}", "f(a: 1)"], ["func f(a: Int) {}"]),
            (
                ["func f(_ a: Int) {}", "func f(_ b: Int) {}\nfunc f(_ c: Bool) {}", "f(1)"],
                ["func f(_ b: Int) {}", "func f(_ c: Bool) {}"]
            ),
            (
                [
                    "extension Int { var a: Int { 1 } }\nextension Int { var b: Int { 1 } }",
                    "extension Int { var a: Int { 2 } }", "1.a",
                ], ["extension Int { var a: Int { 2 } }"]
            ),
            (
                ["let value = 1\nstruct A { var value = 2 }", "extension A { func f() -> Int { value } }"],
                ["struct A { var value = 2 }"]
            ),
            (["struct A {}\nlet a = A()", "struct A {}\nprint(a, A())"], ["struct A_1 {}", "let a = A_1()"]),
            (["import Dispatch\n@MainActor\nfunc f() {}", "f()"], ["import Dispatch", "@MainActor", "func f() {}"]),
        ] as [([String], [String])]) func aListingBorrowsOnlyWhatItNeeds(listings: [String], expected: [String]) throws
    {
        #expect(try borrowed(listings) == expected)
    }

    @Test func onlyATypeCanComeFromBelow() throws {
        let nested = try plan(["struct A { let b = B() }", "extension A { struct B {} }\nextension A { func f() {} }"])
            .checks[0].program().text
        #expect(nested.contains("struct B") && !nested.contains("func f"))
        let check = try plan(["print(A(), b)", "struct A {}\nlet b = 1"]).checks[0]
        #expect(check.program().text.contains("struct A") && !check.program().text.contains("let b"))
    }

    @Test(
        arguments: [
            ("f(<#name#>)", nil), ("f { ... }", .compile), ("let a = // ... more", nil), ("f(1, ...)", .compile),
            ("func f(...) {}", nil), ("struct A { ... }", .compile), ("targets: [a, ...]", nil),
            ("struct A<B>", .parse),
            ("a[...]\na[1...]\nf(...1)", .run),
            ("func f(_ a: Int...) {}", .run), ("func f() -> Int", .parse), ("struct A { var a: Int { get } }", .parse),
            ("protocol A { func f() }", .run),
            ("dependencies: [\n.package(path: \"a\"),\n]", .parse), ("import UIKit", .parse),
            ("#if canImport(UIKit)\nimport UIKit\n#endif", .run),
            ("@Flag\nvar a = false", .compile), ("mutating func f() {}", .compile),
            ("@main struct A { static func main() {} }", .compile),
        ] as [(String, Check.Action?)]) func aFragmentIsTakenAsFarAsItCanGo(code: String, action: Check.Action?) throws
    {
        let check = try plan([code]).checks.first
        #expect(check?.action == action)
        guard let check, action != .run else { return }
        let verdict = Judge(check).verdict(on: Observation(.evidence(Evidence(build: .succeeded)))).verdict
        #expect(verdict.status == .passed && verdict.level == (action == .parse ? .syntax : .compiled))
    }

    @Test(arguments: [
        "func f() -> Int", "static func f() -> Int { 1 }", "import UIKit\nfunc f() {}", "targets: [f]\nfunc f() {}",
    ])
    func aFragmentNeverPassesWithoutWhatItsPageStates(code: String) throws {
        let pages = [
            fence("swift", code) + fence("output", "1"), fence("swift vectors=upper call=f() expect=upper", code),
            fence("swift compile_fail=wrong", code), fence("swift should_fail=wrong", code),
        ]
        for page in pages {
            let plan = try PlannedSite(page, settings: "examples: {infer: true}").plan
            let isSkipped = (code.hasPrefix("import") || code.hasPrefix("targets")) && !page.contains("_fail")
            #expect(plan.checks.count == (isSkipped ? 0 : 1) && plan.unchecked.count == (isSkipped ? 1 : 0), "\(page)")
            #expect(plan.checks.allSatisfy { $0.isPerformed || $0.ending != .success }, "\(page)")
        }
    }

    @Test func noTextCrashesPlanningAndReportersKeepEveryLine() throws {
        var random = SeededRandom(seed: 14)
        let pieces = [
            "let ", "var ", "func ", "struct ", "extension ", "if ", "for ", " in ", "case ", "import ", "init", "a",
            "b", " = ", ": ", ", ", ".", "...", "@", "#if ",
            "(a)", "{ b }", "[a]", "()", "{\n", "}", "\n", "\n", ";", "`", "print(a)", "\"é\"", " // 1\n",
            "// a == [1]\n", "\n==> ", "…", "// traps\n", "(", "[", "]", "// Error\n", "// Prints\n", "/* Prints: é */",
            "guard let a", " else ", "switch a {\n", "case let a:", " where ", "{ a in ", "do {} catch ", "func a<T>",
            "(a: T = a)",
        ]
        for _ in 0..<60 {
            for check in try plan((0..<50).map { _ in random.text(from: pieces, upTo: 10) }).checks {
                let reported = check.reporting(check.resultComments?.reported ?? [])
                #expect(
                    reported.program().text.lines.count == check.program().text.lines.count, "\(check.subject.code)")
            }
        }
    }
}
