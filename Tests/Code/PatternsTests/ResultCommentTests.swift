import DocgenLanguages
import DocgenPatterns
import Testing

@Suite struct ResultCommentTests {
    private func results(_ code: String) -> [StatedResult] {
        ResultComments(in: code, language: .swift, forms: .all(outerVariables: ["outer"])).results
    }

    @Test(arguments: [
        ("print(1) // 1", ["1"], PrintedClaim.Scope.statement(0)), ("f()\n// Prints 'a b'.", ["'a b'"], .end),
        ("print(1)\nprint(2)\n/* Prints:\n1\n2\n*/\nf()", ["1", "2"], .place(0)),
        ("// Output: a\nprint(1)", ["a"], .end),
    ]) func printedLinesAreReadWithTheirPlace(code: String, lines: [String], scope: PrintedClaim.Scope) {
        let claims = results(code).map(\.claim)
        #expect(claims.map { $0?.lines } == [lines] && claims.map { $0?.scope } == [scope])
    }

    @Test(arguments: [
        ("let a = f() // => (x: 1, y: nil)", StatedResult.Kind.value("(x: 1, y: nil)")),
        ("let a = f()\n// a == [[1],\n//  [2]]", .value("[[1], [2]]")),
        ("f()\n// Array(outer) is now [:].", .value("[:]")), ("a.count\n// -0x1F", .value("-0x1F")),
        ("f()\n\n// Error: no\ng()", .error(lines: [3, 3], text: "Error: no")),
    ]) func aResultIsRead(code: String, kind: StatedResult.Kind) { #expect(results(code).map(\.kind) == [kind]) }

    @Test(arguments: [
        "let a = 300 // 5 minutes", "let a = 1 // 1.", "a = 1 // 1", "f() // 1...3", "f() // \"\\(a)\"", "f()\n\n// 1",
        "f() /// 1",
        "f()\n// Prints 1 through 3", "f()\n// Output of f", "f() // Error handling",
        "f() // errors: none",
        "f()\n// unknown == 1", "let a = [1]\n// a.removeLast() == 1", "var a = 1\n\n// a is 2\na = 2",
        "// a is 1\nlet a = 1",
        "let a = 1\n// a = 2\n// Error: a constant", "let a = \"// 1\"", "let a = [\n1, // 1\n]",
        "struct A {\nvar a = 1 // 2\n}",
    ]) func proseIsNoResult(code: String) { #expect(results(code).isEmpty) }

    @Test(
        arguments: [
            ("0.667", "0.6666666", true), ("0.666", "0.6666666", true), ("0.668", "0.6666666", false),
            ("1", "1.0", true), ("1", "1.4", false),
            ("1_000", "1000", true), ("0b11", "3", true), ("10000000", "128", true), ("0042", "7", nil),
            ("0100", "4", true), ("1000", "8", nil), ("1000", "9", false), ("Optional(1)", "1", true),
            ("nil", "0", false),
            ("[2, 1]", "Set([1, 2])", true), ("[1, 1]", "Set([1, 2])", false), ("[2, 1]", "[1, 2]", false),
            ("[\"b\": 2, \"a\": 1]", "[\"a\": 1, \"b\": 2]", true),
            ("\"ab\"", "[\"a\", \"b\"]", true), ("\"\\u{E9}\\n\"", "\"é\\n\"", true), ("5", "Other(\"Box()\")", nil),
            ("[1]", "1", nil),
        ] as [(String, String, Bool?)]) func valuesCompareAsAReaderMeansThem(
            stated: String, actual: String, expected: Bool?
        ) throws
    {
        #expect(try #require(Literal(stated)).describes(try #require(Literal(actual, isReported: true))) == expected)
    }
}
