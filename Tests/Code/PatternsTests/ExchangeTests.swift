import DocgenPatterns
import DocgenTestSupport
import DocgenText
import Testing

@Suite struct ExchangeTests {
    private func matches(_ shown: String, _ real: String, varying names: [String] = []) throws -> Bool {
        let response = try ResponsePattern(parsing: ("HTTP/1.1 200 OK\n" + real).lines, varying: []).asShown
        let pattern = try ResponsePattern(parsing: ("HTTP/1.1 200 OK\n" + shown).lines, varying: names)
        return pattern.compare(with: response, remembering: VariedValues()).differences.isEmpty
    }

    @Test(arguments: [
        ("Content-Type: text/plain", "Content-Type: Text/Plain;charset=UTF-8", "Content-Type: text/plain; version=2"),
        (
            "Content-Type: text/plain; charset=utf-8", "Content-Type: text/plain;charset=\"UTF-8\"",
            "Content-Type: text/plain"
        ),
        ("Set-Cookie: a=B; Secure; Path=/", "Set-Cookie: a=B;path=/;secure", "Set-Cookie: a=b; Secure; Path=/"),
        ("\n{\"u\": \"/a?b=1&c=2\"}", "\n{\"u\": \"\\/a?b=1&c=2\"}", "\n{\"u\": \"/a?c=2&b=1\"}"),
    ]) func onlyMeaningCounts(shown: String, same: String, other: String) throws {
        #expect(try matches(shown, same) && !matches(shown, other))
    }

    @Test(arguments: [
        (#""2027-01-01T10:00:00Z""#, #""2030-05-06T07:08:09.1+02:00""#, #""2030-05-06 07:08""#),
        (#""ord_1a""#, #""ord_ff""#, #""cus_1a""#),
        (#""123e4567-e89b-12d3-a456-426614174000""#, #""00000000-0000-0000-0000-00000000000A""#, #""123e4567e89b""#),
        (#""in_progress""#, #""done""#, #""""#),
        (#"{"a": {"b": 1}}"#, #"{"a": {"b": null}, "c": 1}"#, #"{"a": {"c": 1}}"#),
        (#"[{"a": 1}]"#, #"[{"b": 1}, {"a": 2}]"#, #"[{"b": 1}]"#),
    ]) func aValueThatVariesKeepsItsForm(sample: String, right: String, wrong: String) throws {
        let results = try [right, wrong].map { try matches("\n{\"v\": \(sample)}", "\n{\"v\": \($0)}", varying: ["v"]) }
        #expect(results == [true, false])
    }

    @Test func updatingLeavesASampleOfTheWrongFormToItsAuthor() throws {
        let pattern = try JSONPattern(parsing: [#"{"id": "ord_123"}"#], varying: ["id"])
        #expect(pattern.corrected(for: Array(#"{"id": "cus_456"}"#.utf8), remembering: VariedValues()) == nil)
    }

    @Test(arguments: [("first", "second", false), ("2027-01-01", "2027-01-02", true), ("59", "58", true)])
    func twoSamplesStandForTwoValuesUnlessTheyMayRepeat(first: String, second: String, mayRepeat: Bool) throws {
        let list = { (values: [String]) in "\n[" + values.map { "{\"v\": \"\($0)\"}" }.joined(separator: ", ") + "]" }
        #expect(try matches(list([first, second]), list([second, second]), varying: ["v"]) == mayRepeat)
    }

    @Test(arguments: [
        ("GET /a\n\nHTTP/1.1 200 OK\n\n{}", ["0..<1 2..<5"]),
        ("### One\nGET /a\n###\n# Two\nGET /b\nHTTP/1.1 204\n###", ["1..<2", "4..<5 5..<6"]),
        ("GET /a HTTP/1.1\n\nGET /b HTTP/1.1", ["0..<1", "2..<3"]),
        ("PUT /a\nContent-Type: text/markdown\n\n### A\n\nGET it", ["0..<6"]),
        (
            "POST /a\nContent-Type: multipart/mixed; boundary=b\n\n--b\n\nGET /b HTTP/1.1\n--b--\n\nHTTP/1.1 200 OK",
            ["0..<7 8..<9"]
        ),
    ]) func aCodeBlockIsCutIntoItsExchanges(text: String, turns: [String]) {
        #expect(
            HTTPConversation.turns(in: text.lines).map { "\($0.request)" + ($0.response.map { " \($0)" } ?? "") }
                == turns)
    }

    @Test func everyLineOfARequestIsInOneMessage() {
        var random = SeededRandom(seed: 5)
        for _ in 0..<1000 {
            let lines = random.text(
                from: ["GET /a\n", "\n", "###\n", "# a\n", "HTTP/1.1 200\n", "A: b\n", "{}\n"], upTo: 9
            ).lines
            let covered = Array(HTTPConversation.messages(in: lines).joined())
            #expect(covered == Set(covered).sorted())
            #expect(
                lines.indices.allSatisfy { covered.contains($0) || lines[$0].isEmpty || lines[$0].hasPrefix("#") },
                "\(lines)")
        }
    }

    private static let json = "POST /a\nContent-Type: application/json\n\n"

    @Test(
        arguments: [
            ("GET /a%20b?x=1&y=a+b", "GET /a%20b?y=a%20b&x=1\nAccept: */*", nil),
            ("GET /a?nonce=1", "GET /a?nonce=2", nil), ("GET /a?nonce=1", "GET /a", "'nonce' is missing"),
            (
                json + #"{"a": 1, "b": [2]}"#,
                "POST /a\nContent-Type: application/json; charset=utf-8\n\n{\"b\":[2.0],\"a\":1}", nil
            ),
            (json + #"{"a": 1}"#, json + #"{"a": "1"}"#, "$.a"),
            (json + "{}", "POST /a\nContent-Type: text/plain\n\n{}", "Content-Type"),
            ("GET /a\nAuthorization: Bearer one", "GET /a\nAuthorization: Bearer two", "another value"),
            ("GET /a", "DELETE /a", "DELETE /a"),
            ("GET /a", "GET /a\n###\nGET /b", "GET /b is extra"),
        ] as [(String, String, String?)]) func tabsAreComparedAsData(first: String, other: String, saying: String?)
        throws
    {
        let sides = try [first, other].map { text in
            try HTTPConversation.messages(in: text.lines).map {
                HTTPExchange(request: try HTTPRequest(parsing: Array(text.lines[$0])).replacing(VariedValues()))
            }
        }
        let found = RequestComparison.differences(of: sides[1], from: sides[0], varying: ["nonce"])
        #expect(found.map { $0.contains(saying ?? "?") } == (saying == nil ? [] : [true]), "\(found)")
    }
}
