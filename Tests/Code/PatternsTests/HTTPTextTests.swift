import DocgenPatterns
import DocgenPlatform
import DocgenTestSupport
import DocgenText
import Testing

@Suite struct HTTPTextTests {
    private func response(_ headers: [String], body: String = "") -> HTTPResponse {
        HTTPResponse(status: 200, headers: headers.compactMap(HTTPHeader.init(parsing:)), body: Data(body.utf8))
    }

    private func compare(_ shown: String, with response: HTTPResponse, varying names: [String] = []) throws
        -> Comparison
    {
        try ResponsePattern(parsing: ("HTTP/1.1 200 OK\n" + shown).lines, varying: names).compare(
            with: response, remembering: VariedValues())
    }

    @Test(arguments: [
        "GET /a\n  ?b=1\n  &c=2 HTTP/1.1\nHost: API.example.com",
        "GET /a?b=1 HTTP/1.1\n&c=2\nhost: api.example.com:443",
        "\nGET https://api.example.com/a?b=1&c=2\n\n",
    ]) func aRequestMayBeWrittenInSeveralWays(text: String) throws {
        let request = try HTTPRequest(parsing: text.lines)
        #expect(
            [request.method, request.target, request.host, request.body] == [
                "GET", "/a?b=1&c=2", "api.example.com", "",
            ])
    }

    @Test(arguments: [
        ("", 0), ("GET", 0), ("get /a HTTP/1.1", 0), ("GET /a b HTTP/1.1", 0), ("GET /a HTTP/9", 0),
        ("GET /a#b HTTP/1.1", 0),
        ("GET @other.example/ HTTP/1.1", 0), ("GET https://a.example/ HTTP/1.1\nHost: b.example", 0),
        ("GET / HTTP/1.1\nHost a.example", 1), ("GET / HTTP/1.1\nHost: a\nHost: b", 2),
        ("POST / HTTP/1.1\nHost: a\n{\"a\": 1}", 2),
        ("POST / HTTP/1.1\nContent-Length: 2\n\nabc", 1),
        ("POST / HTTP/1.1\nContent-Type: application/json\n\n{\n\"a\": ...}", 4),
        ("POST / HTTP/1.1\nContent-Type: application/x-www-form-urlencoded\n\na=1&\nb=2", 4),
    ]) func aMalformedRequestIsAnErrorAtItsLine(text: String, line: Int) {
        #expect(#expect(throws: TextError.self) { try HTTPRequest(parsing: text.lines) }?.line == line)
    }

    @Test(arguments: [
        ("HTTP/1.1", 0), ("HTTP/1.1 20 OK", 0), ("HTTP/1.1 200 OK\nno header", 1),
        ("HTTP/1.1 200 OK\n\n{\n\"a\" 1}", 3),
    ])
    func aMalformedResponseIsAnErrorAtItsLine(text: String, line: Int) {
        #expect(#expect(throws: TextError.self) { try ResponsePattern(parsing: text.lines, varying: []) }?.line == line)
    }

    @Test(arguments: [
        ("content-type: text/plain", ["Content-Type: text/plain", "Other: 1"], true),
        ("Content-Type: text/plain", ["Content-Type: text/plain; charset=utf-8"], true), ("A: 1", ["B: 1"], false),
        ("Location: app:/cb\n  ?a=1\n  &b=2", ["Location: app:/cb?b=2&a=1"], true),
        ("Location: /cb?a=1", ["Location: /cb?a=1&b=2"], false), ("Location: /cb?a=1", ["Location: /cb#a=1"], false),
        ("Set-Cookie: b=2", ["Set-Cookie: a=1", "Set-Cookie: b=2"], true),
        ("Vary: A, B", ["Vary: A", "Vary: B"], true),
        ("Set-Cookie: a=1; Secure", ["Set-Cookie: a=1"], false), ("Date: [..] GMT", ["Date: Mon, 1 Jan GMT"], true),
        ("W: Bearer error=\"a b\"", ["W: Bearer error=\"a c\""], false),
    ]) func eachHeaderThatIsShownMustBeThere(shown: String, actual: [String], matches: Bool) throws {
        #expect(try compare(shown, with: response(actual)).differences.isEmpty == matches)
    }

    @Test func aRealValueIsEncodedAsItsPlaceNeeds() throws {
        let values = try compare(
            "Set-Cookie: sid=cookie1; Secure\n\n{\"token\": \"token1\", \"id\": 123456, \"n\": 7}",
            with: response(["Set-Cookie: sid=c=; Secure"], body: #"{"token":"a/b +\"\n","id":9,"n":8}"#),
            varying: ["token", "id", "n", "sid"]
        ).learned
        let request = try HTTPRequest(
            parsing: """
                POST /token1/token12/123456/7?t=token1&n=7&m=7 HTTP/1.1
                Authorization: Bearer token1
                Cookie: a=b; sid=cookie1

                {"t": "token1", "text": "my token1", "id": 123456, "ids": ["123456"], "n": 7, "m": 7}
                """.lines
        ).replacing(values)
        #expect(request.target == "/a%2Fb%20%2B%22%0A/token12/9/7?t=a%2Fb%20%2B%22%0A&n=8&m=7")
        #expect(request.headers.map(\.value) == ["Bearer a/b +\"%0A", "a=b; sid=c="])
        #expect(
            String(bytes: request.body)
                == #"{"t": "a/b +\"\n", "text": "my token1", "id": 9, "ids": ["9"], "n": 8, "m": 7}"#)
    }

    @Test func updatingAResponseKeepsTheValuesThatVary() throws {
        let shown = ["HTTP/1.1 200 OK", "Location: /old/ord_7Hq2", "Gone: 1", "", #"{"id": "ord_7Hq2", "n": 1}"#]
        let lines = try ResponsePattern(parsing: shown, varying: ["id"])
            .corrected(
                for: response(["Location: /new/ord_001"], body: #"{"id":"ord_001","n":2}"#), remembering: VariedValues()
            )
        #expect(lines == ["HTTP/1.1 200 OK", "Location: /new/ord_7Hq2", "", #"{"id": "ord_7Hq2", "n": 2}"#])
    }

    @Test func noTextCrashesTheParsersOrBreaksARequestsLines() {
        var random = SeededRandom(seed: 5)
        let pieces = [
            "\n", "\n", " ", "/", "?", "&", "=", "\"", "#", "%", ": ", ";", "A", "abcdef", "é", "{", "}", "[..]", "...",
            "$ ", "> ", "\\", "\r",
        ]
        for _ in 0..<5000 {
            let text = random.text(from: pieces, upTo: 12)
            let pattern = try? ResponsePattern(parsing: ("HTTP/1.1 200\nA: " + text).lines, varying: ["abcdef"])
            let real = response(["A: " + random.text(from: pieces, upTo: 12)], body: text)
            _ = pattern?.corrected(for: real, remembering: VariedValues())
            let values = pattern?.compare(with: real, remembering: VariedValues()).learned ?? VariedValues()
            if let request = try? HTTPRequest(parsing: ("GET /" + text).lines).replacing(values) {
                #expect(request.target.utf8.allSatisfy { $0 > .space && $0.isASCII }, "\(text)")
                #expect(!request.headers.contains { $0.value.contains("\n") || $0.value.contains("\r") }, "\(text)")
            }
            guard let session = try? TerminalSession(parsing: ("$ " + text).lines, as: .shell) else { continue }
            let unchanged = session.commands.map { ($0, Array(session.lines[$0.outputLines])) }
            #expect(session.replacingOutput(unchanged) == session.lines, "\(text)")
        }
    }
}
