import DocgenDataFormats
import DocgenDiagnostics
import DocgenOpenAPI
import DocgenPatterns
import DocgenPlatform
import DocgenTestSupport
import DocgenText
import Testing

private let shop = """
    openapi: 3.0.3
    servers: [{url: "https://{host}/{version}", variables: {host: {default: example.com}, version: {default: v1, enum: [v2]}}}]
    paths:
      /orders/{id}:
        get:
          parameters: [{name: id, in: path, schema: {type: integer}}]
          responses: {2XX: {content: {application/json: {schema: {$ref: "#/components/schemas/Order"}}}}, 404: {}}
      /orders/latest: {get: {responses: {204: {headers: {X-Count: {required: true, schema: {type: integer}}}}}}}
      /files/{name}.{kind}: {get: {parameters: [{name: kind, in: path, schema: {enum: [csv]}}], responses: {default: {}}}}
      /orders:
        get:
          security: [{key: []}]
          parameters:
            - {name: limit, in: query, required: true, schema: {type: integer, maximum: 9}}
            - {name: ids, in: query, explode: false, schema: {type: array, items: {type: integer}}}
            - {name: tag, in: query, schema: {type: array, maxItems: 2}}
            - {name: made, in: query, style: deepObject, schema: {type: object, properties: {after: {type: integer}}}}
          responses: {default: {}}
        post:
          requestBody:
            required: true
            content:
              application/json: {schema: {$ref: "#/components/schemas/Order"}}
              application/x-www-form-urlencoded: {schema: {$ref: "#/components/schemas/Order"}}
              multipart/form-data: {schema: {$ref: "#/components/schemas/Order"}}
              application/xml: {schema: {$ref: "#/components/schemas/Order"}}
          responses: {default: {}}
    components:
      securitySchemes: {key: {type: apiKey, in: query, name: key}}
      schemas:
        Order:
          type: object
          required: [count]
          properties:
            count: {type: integer, minimum: 1}
            lines: {type: array, items: {type: object, required: [sku]}}
            parent: {$ref: "#/components/schemas/Order"}
    """

private func description(_ text: String) throws -> APIDescription {
    let root = try #require(try Node(yaml: SourceFile(path: Path("/api.yml"), bytes: Array(text.utf8))))
    return try APIDescription(root) { (_, place) throws(Diagnostic) in throw .error(.missingFile, "", at: place) }
}

@Suite struct ConformanceTests {
    private func findings(_ request: String, _ response: String = "200 OK") throws -> [Conformance.Finding] {
        let exchange = HTTPExchange(
            request: try HTTPRequest(parsing: request.lines).replacing(VariedValues()),
            response: try ResponsePattern(parsing: ("HTTP/1.1 " + response).lines, varying: []).asShown)
        return Conformance(of: exchange, to: try description(shop)).findings
    }

    private static func post(_ type: String, _ body: String) -> String {
        "POST /v1/orders\nContent-Type: \(type)\n\n\(body)"
    }

    private static func form(_ body: String) -> String { post("application/x-www-form-urlencoded", body) }

    private static func parts(_ count: String) -> String {
        post(
            "multipart/form-data; boundary=b", "--b\nContent-Disposition: form-data; name=\"count\"\n\n\(count)\n--b--")
    }

    @Test(arguments: [
        "GET /v1/orders?key=1&limit=9&ids=1,2&tag=a&tag=b&made[after]=3", "GET /v2/files/a.csv",
        post("application/json; charset=utf-8", #"{"count": 1}"#),
        form("count=1&lines[0][sku]=a&parent[count]=2"), parts("1"),
    ]) func aRightRequestFits(request: String) throws { #expect(try findings(request).map(\.message) == []) }

    @Test(arguments: [
        ("GET /orders", "put /v1 before"), ("PUT /v1/orders", "takes only GET, POST"),
        ("GET /v1/orders?key=1", "lacks the query parameter 'limit'"),
        ("GET /v1/orders?key=1&limit=10", "at most 9"), ("GET /v1/orders?key=1&limit=1&ids=1,x", "'ids'[1]"),
        ("GET /v1/orders?key=1&limit=1&tag=a&tag=b&tag=c", "3 elements"),
        ("GET /v1/orders?key=1&limit=1&made[after]=x", "'made'.after"),
        ("GET /v1/files/a.pdf", "'kind'"), ("POST /v1/orders", "has no body"),
        (post("text/plain", "a"), "is text/plain"),
        (post("application/json", #"{"count": "1"}"#), "$.count"), (form("count=1&lines[0][name]=a"), "$.lines[0].sku"),
        (parts("0"), "at least 1"),
    ]) func aWrongRequestIsAMismatchUnlessItWasRefused(request: String, saying: String) throws {
        let found = try findings(request)
        #expect(found.map(\.kind) == [.mismatch] && found[0].message.contains(saying), "\(found)")
        #expect(try findings(request, "400 Bad").isEmpty == !found[0].message.contains("no such operation"))
    }

    @Test(
        arguments: [
            ("1", "201 Made\nContent-Type: application/json\n\n{\"count\": 1}", nil), ("1", "404 No\n\nAny text", nil),
            ("latest", "204 OK\nx-count: 1", nil),
            ("1", "500 No", "lists only 2XX, 404"), ("1", "200 OK\n\n{\"count\": 1}", "no Content-Type"),
            ("1", "200 OK\nContent-Type: application/json", "is empty"),
            ("1", "200 OK\nContent-Type: application/json\n\n{\"count\": 1, \"parent\": {}}", "$.parent.count"),
            ("latest", "204 OK", "lacks the header 'X-Count'"),
        ] as [(String, String, String?)]) func aResponseIsCheckedByItsStatus(
            id: String, response: String, saying: String?
        ) throws
    {
        let found = try findings("GET /v1/orders/" + id, response)
        #expect(found.map { $0.message.contains(saying ?? "?") } == (saying == nil ? [] : [true]), "\(found)")
    }

    @Test func whatIsOddOrUnreadIsSaid() throws {
        #expect(try findings("GET /v1/orders?limit=1&limt=2").map(\.kind) == [.oddity, .oddity])
        #expect(try findings(Self.post("application/xml", "<a/>")).map(\.kind) == [.gap])
    }

    @Test(arguments: [
        ("openapi: 3.0.3", "swagger: '2.0'", 1), ("/orders/latest:", "orders/latest:", 8),
        ("/orders/latest:", "/orders/{id}:", 8), ("404: {}", "missing: {}", 7),
        ("name: id, in: path", "name: id, in: body", 6), ("[{key: []}]", "[{token: []}]", 12),
        ("application/xml", "xml", 26), ("minimum: 1", "minimum: one", 35),
    ]) func aMalformedDescriptionIsRefusedAtItsLine(old: String, new: String, line: Int) {
        #expect(
            #expect(throws: Diagnostic.self) { try description(shop.replacing(old, with: new)) }?.location?.line == line
        )
    }

    @Test func noChangeToADescriptionCrashesIt() throws {
        var random = SeededRandom(seed: 3)
        let words = shop.components(" ")
        var readCount = 0
        for _ in 0..<300 {
            var changed = words
            changed[Int.random(in: words.indices, using: &random)] = random.pick(words)
            guard let api = try? description(changed.joined(separator: " ")) else { continue }
            let reference = APIReference(of: api, in: "api")
            #expect(Set(reference.places.map(\.anchor)).count == api.operations.count)
            readCount += 1
        }
        #expect(readCount > 10)
    }
}
