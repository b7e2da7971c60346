import DocgenTestSupport
import DocgenText
import Testing

@Suite struct ResponseTests {
    private func site(_ response: String) throws -> SampleSite {
        let service = "command: exec python3 -m http.server -b 127.0.0.1 -d api $PORT, inputs: [api]"
        let request = fence("http", "GET /book.json HTTP/1.1\nHost: books.example.com")
        return try SampleSite(
            languages: "http", settings: "services: {books: {\(service), hosts: [books.example.com]}}",
            request + response + request, ["api/book.json": #"{"pages": [120]}"#])
    }

    @Test(arguments: [
        (fence("http", "HTTP/1.1 202 Accepted"), "202"),
        (fence("http", "HTTP/1.1 200 OK\n\n{\"pages\": [121]}"), "$.pages[0]"),
        (fence("http varies=isbn", "HTTP/1.1 200 OK\n\n{\"pages\": [120]}"), "isbn"),
    ])
    func aFalseDetailIsNamedOnceAndEndsTheConversation(response: String, detail: String) throws {
        let result = try site(response).verify()
        #expect(result.statuses == [.failed, .failed] && result.ids.count == 1, "\(result.summary)")
        #expect(result.summary.contains(detail), "\(result.summary)")
    }

    @Test func aChangeToTheServicesInputsIsNoticed() throws {
        let site = try site(fence("http", "HTTP/1.1 200 OK\n\n{\"pages\": [120]}"))
        #expect(try site.problems() == [])
        try site.folder.write("api/book.json", #"{"pages": []}"#)
        #expect(try site.verify().ids == [.responseMismatch])
    }
}
