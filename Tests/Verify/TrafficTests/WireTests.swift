import DocgenPatterns
import DocgenPlatform
import DocgenTestSupport
import DocgenText
import DocgenTraffic
import Testing

@Suite struct WireTests {
    private static let exchanges: [(request: String, response: String, seen: String)] = [
        ("GET /a?b HTTP/1.1\r\nHost: h\r\n\r\n", "HTTP/1.1 200 OK\r\nContent-Length: 2\r\n\r\nhi", "GET /a  200 hi"),
        ("HEAD /a HTTP/1.1\n\n", "HTTP/1.1 200 OK\nContent-Length: 9\n\n", "HEAD /a  200 "),
        (
            "PUT /b HTTP/1.1\r\nExpect: 100-continue\r\nContent-Length: 3\r\n\r\nabc",
            "HTTP/1.1 100 Go\r\n\r\nHTTP/1.1 204\r\n\r\n", "PUT /b abc 204 "
        ),
        (
            "POST /c HTTP/1.1\r\nContent-Type: application/json\r\nTransfer-Encoding: chunked\r\n\r\n1;x\r\n[\r\n1\r\n]\r\n0\r\n\r\n",
            "HTTP/1.1 404 No\r\nTransfer-Encoding: chunked\r\n\r\nA\r\nHTTP/1.1 2\r\n0\r\nTiming: 1\r\n\r\n",
            "POST /c [] 404 HTTP/1.1 2"
        ),
        ("\r\nGET /d HTTP/1.0\r\n\r\n", "HTTP/1.1 304 Same\r\nContent-Length: 5\r\n\r\n", "GET /d  304 "),
    ]

    private static let values: VariedValues = {
        let pattern = try? JSONPattern(parsing: [#"{"id": "ord_sample"}"#], varying: ["id"])
        return pattern?.compare(with: Array(#"{"id": "ord_the_real_one"}"#.utf8), remembering: VariedValues()).learned
            ?? VariedValues()
    }()

    private func pieces(of text: String, _ random: inout SeededRandom) -> [[UInt8]] {
        var rest = Array(text.utf8)[...]
        var pieces: [[UInt8]] = []
        while !rest.isEmpty {
            pieces.append(Array(rest.prefix(random.pick([1, 2, 7, 500]))))
            rest = rest.dropFirst(pieces[pieces.count - 1].count)
        }
        return pieces
    }

    private func rewritten(_ pieces: [[UInt8]]) -> String {
        var rewriter = SampleRewriter()
        return String(
            bytes: pieces.flatMap { rewriter.pass($0, replacing: Self.values).bytes } + rewriter.flush().bytes)
    }

    @Test func exchangesAreTheSameHoweverTheBytesAreCut() {
        var random = SeededRandom(seed: 1)
        for _ in 0..<200 {
            let chosen = (0..<4).map { _ in random.pick(Self.exchanges) }
            var conversation = Conversation()
            for piece in pieces(of: chosen.map(\.request).joined(), &random) { conversation.noteSent(piece) }
            for piece in pieces(of: chosen.map(\.response).joined(), &random) { conversation.noteReceived(piece) }
            let seen = conversation.take().map(\.exchange).map {
                "\($0.request.title) \(String(bytes: $0.request.body)) \($0.response?.status ?? 0) \(String(bytes: $0.response?.body ?? Data()))"
            }
            #expect(seen == chosen.map(\.seen) && !conversation.isForeign && conversation.take().isEmpty)
        }
    }

    @Test func bytesWithoutASamplePassAsTheyAre() {
        var random = SeededRandom(seed: 2)
        let parts =
            Self.exchanges.map(\.request) + [
                "\r\n", "GET ", "\u{16}\u{3}", "PRI * HTTP/2.0\r\n", "0",
                "POST / HTTP/1.1\r\nContent-Length: 9\r\n\r\n",
            ]
        for _ in 0..<500 {
            let text = random.text(from: parts, upTo: 6)
            #expect(rewritten(pieces(of: text, &random)) == text)
        }
    }

    @Test(arguments: [
        ("GET /orders/ID?a=ID HTTP/1.1\r\nX-Order: ID\r\n\r\n", ""),
        ("POST / HTTP/1.1\r\nContent-Length: SIZE\r\n\r\nBODY", #"{"order": "ID"}"#),
        (
            "POST / HTTP/1.1\r\nContent-Type: application/x-www-form-urlencoded\r\nContent-Length: SIZE\r\n\r\nBODY",
            "a=1&order=ID"
        ),
        (
            "POST / HTTP/1.1\r\nContent-Type: application/json\r\nTransfer-Encoding: chunked\r\n\r\nHEX\r\nBODY\r\n0\r\n\r\n",
            #"["ID"]"#
        ),
    ]) func aSampleBecomesTheRealValue(frame: String, body: String) {
        let requests = ["ord_sample", "ord_the_real_one"].map { id in
            let size = body.replacing("ID", with: id).utf8.count
            let text = frame.replacing("SIZE", with: String(size)).replacing("HEX", with: String(size, radix: 16))
            return text.replacing("BODY", with: body).replacing("ID", with: id)
        }
        var random = SeededRandom(seed: 3)
        for _ in 0..<20 {
            #expect(rewritten(pieces(of: requests[0] + requests[0], &random)) == requests[1] + requests[1])
        }
    }

    @Test(arguments: [true, false]) func aBodyThatEndsWithItsConnectionIsWholeOnlyIfThatEndsCleanly(isClean: Bool) {
        var conversation = Conversation()
        conversation.noteSent(Array("GET / HTTP/1.1\r\n\r\n".utf8))
        conversation.noteReceived(
            Array("HTTP/1.0 200 OK\r\nContent-Type: text/plain; charset=windows-1252\r\n\r\n".utf8) + [0x80])
        conversation.close(isClean: isClean)
        #expect(
            conversation.last?.response?.body == Data("€".utf8)
                && (conversation.last?.response?.bodyGap == nil) == isClean)
    }

    @Test(
        arguments: [
            ("gzip", "H4sIAAAAAAACA8vIBACsKpPYAgAAAA==", "hi"), ("deflate", "eJzLyAQAATsA0g==", "hi"),
            ("br", "iwCAaGkD", "hi"),
            ("zstd", "KLUv/SACEQAAaGk=", "hi"), ("gzip", "aGk=", nil), ("compress", "aGk=", nil),
        ] as [(String, String, String?)]) func aCompressedBodyIsReadOrSaysWhyNot(
            coding: String, encoded: String, text: String?
        ) throws
    {
        let body = try #require(Data(base64Encoded: encoded))
        var conversation = Conversation()
        conversation.noteSent(Array("GET / HTTP/1.1\r\n\r\n".utf8))
        conversation.noteReceived(
            Array("HTTP/1.1 200 OK\r\nContent-Encoding: \(coding)\r\nContent-Length: \(body.count)\r\n\r\n".utf8) + body
        )
        let response = try #require(conversation.last?.response)
        #expect((response.bodyGap == nil ? String(bytes: response.body) : nil) == text)
    }
}
