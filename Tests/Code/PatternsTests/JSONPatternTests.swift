import DocgenPatterns
import DocgenTestSupport
import DocgenText
import Testing

@Suite struct JSONPatternTests {
    private func paths(_ shown: String, _ actual: String, varying names: [String] = []) throws -> [String] {
        try JSONPattern(parsing: shown.lines, varying: names).compare(
            with: Array(actual.utf8), remembering: VariedValues()
        )
        .differences.map(\.path)
    }

    private func corrected(_ shown: String, _ actual: String, varying names: [String] = []) throws -> String? {
        try JSONPattern(parsing: shown.lines, varying: names).corrected(
            for: Array(actual.utf8), remembering: VariedValues())?
            .joined(separator: "\n")
    }

    @Test(arguments: [
        (#"{"a": 1, "b": [true, null]}"#, #"{"b":[true,null],"a":1.0}"#),
        (#"{"a": 100, "b": "é/"}"#, #"{"a":1e2,"b":"\u00e9\/"}"#),
        ("{\n  \"a\": 1\n  ...\n}", #"{"a":1,"b":2}"#), ("{\n  ...\n  \"b\": 2\n}", #"{"a":1,"b":2}"#),
        (#"{"a": 1, ...}"#, #"{"a":1}"#), (#"{"a": ..., "b": "x[..]z"}"#, #"{"a":[1],"b":"xyz"}"#),
        ("[...]", "[]"), ("[1, ..., 4]", "[1,2,3,4]"), ("[..., 2, 3, ..., 5, ...]", "[2,2,3,4,5]"),
    ]) func equalDataMatches(shown: String, actual: String) throws { #expect(try paths(shown, actual) == []) }

    @Test(arguments: [
        (#"{"items": [{"id": 1}, {"id": 2}]}"#, #"{"items":[{"id":1},{"id":3}]}"#, "$.items[1].id"),
        (#"{"a": 1}"#, #"{"a":"1"}"#, "$.a"), (#"{"a": 1}"#, #"{"a":1,"b c":2}"#, #"$["b c"]"#),
        (#"{"a": null, ...}"#, "{}", "$.a"), (#"{"a": 1}"#, #"{"a":1,"a":2}"#, "$.a"), ("{}", #"{"a":1}"#, "$.a"),
        ("9007199254740993", "9007199254740992", "$"), ("-1", "1", "$"), ("\"\u{E9}\"", "\"e\u{301}\"", "$"),
        ("[1, ..., 1]", "[1]", "$"), ("[..., 2, ..., 1, ...]", "[1,2]", "$"), ("[]", "[1]", "$"), ("[...]", "{}", "$"),
        (#"["..."]"#, #"["a"]"#, "$[0]"), ("{...}", "{} {}", "$"), ("...", "", "$"), ("[1]", "[1, ...]", "$"),
        (#""/a/b""#, #""/a%2Fb""#, "$"), (#""/a?b=1""#, #""/a?b=1&b=1""#, "$"),
    ]) func aDifferenceIsNamedByItsPath(shown: String, actual: String, path: String) throws {
        #expect(try paths(shown, actual) == [path])
    }

    @Test(arguments: [
        (#"{"id":"ord_001","url":"/o/ord_001"}"#, []), (#"{"id":"ord_001","url":"/o/ord_002"}"#, ["$.url"]),
        (#"{"id":"ord_001","url":"/o/ord_7Hq2"}"#, ["$.url"]), (#"{"id":"","url":"/o/x"}"#, ["$.id"]),
        (#"{"id":7,"url":"/o/7"}"#, ["$.id"]), (#"{"url":"/o/7"}"#, ["$.id"]),
    ]) func aValueThatVariesStandsForOneRealValue(actual: String, expected: [String]) throws {
        #expect(try paths(#"{"id": "ord_7Hq2", "url": "/o/ord_7Hq2"}"#, actual, varying: ["id"]) == expected)
    }

    @Test func aShortValueCountsOnlyUnderItsOwnName() throws {
        let shown = #"{"id": 1, "count": 1, "parent": {"id": 1}}"#
        #expect(try paths(shown, #"{"id":9,"count":1,"parent":{"id":9}}"#, varying: ["id"]) == [])
        #expect(
            try paths(shown, #"{"id":9,"count":9,"parent":{"id":8}}"#, varying: ["id"]) == ["$.count", "$.parent.id"])
    }

    @Test(arguments: [
        (#"{ "b":1.0,  "a":2 }"#, #"{"a":3,"b":1}"#, #"{ "b":1.0,  "a":3 }"#),
        ("{\n  \"a\": 1,\n  \"b\": 2\n}", #"{"a":1}"#, "{\n  \"a\": 1\n}"),
        ("{\n  \"a\": 1\n}", #"{"a":1,"b":{"c":[1,2]}}"#, "{\n  \"a\": 1,\n  \"b\": {\n    \"c\": [1, 2]\n  }\n}"),
        ("{\n  \"a\": 1\n  ...\n}", #"{"a":2,"b":3}"#, "{\n  \"a\": 2\n  ...\n}"),
        ("[1, ..., 4]", "[0,2,3,5]", "[0, ..., 5]"), ("", #"{"a":[]}"#, "{\n  \"a\": []\n}"),
    ]) func updatingKeepsWhatDidNotChange(shown: String, actual: String, expected: String) throws {
        #expect(try corrected(shown, actual) == expected)
    }

    @Test func updatingKeepsTheValuesThatVary() throws {
        let shown = #"{"id": "ord_7Hq2", "n": 1}"#
        let updated = try corrected(shown, #"{"id":"ord_001","n":2,"url":"/o/ord_001"}"#, varying: ["id"])
        #expect(updated == #"{"id": "ord_7Hq2", "n": 2, "url": "/o/ord_7Hq2"}"#)
        #expect(try corrected(shown, #"{"n":2}"#, varying: ["id"]) == nil)
    }

    @Test func anyValueMatchesOnlyItselfAndCanBeUpdatedToAnyOther() throws {
        var random = SeededRandom(seed: 12)
        func value(depth: Int) -> String {
            let count = random.pick([0, 1, 2, 3])
            switch depth > 2 ? 0 : random.pick([0, 1, 2]) {
            case 0: return random.pick(["1", "-2.5", "true", "null", #""a""#, #""\n""#, #""""#, #""/p?q=1""#])
            case 1: return "[" + (0..<count).map { _ in value(depth: depth + 1) }.joined(separator: ",") + "]"
            default:
                return "{"
                    + ["a", "b", "c"].prefix(count).map { "\"\($0)\":" + value(depth: depth + 1) }.joined(
                        separator: ",\n") + "}"
            }
        }
        for _ in 0..<1000 {
            let shown = value(depth: 0)
            let actual = value(depth: 0)
            #expect(try paths(shown, shown) == [])
            #expect(try paths(shown, actual).isEmpty == (shown == actual), "\(shown) \(actual)")
            #expect(try paths(try #require(try corrected(shown, actual), "\(shown) \(actual)"), actual) == [])
        }
    }
}
