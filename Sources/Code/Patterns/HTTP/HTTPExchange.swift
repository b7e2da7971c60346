import DocgenDiagnostics
import DocgenPlatform
import DocgenText

/// One request to a service, and what came back.
package struct HTTPExchange: Equatable, Codable, Sendable {
    package var request: SentRequest
    /// Nil if none came.
    package var response: HTTPResponse?

    package init(request: SentRequest, response: HTTPResponse? = nil) {
        self.request = request
        self.response = response
    }

    package var isRefused: Bool { response.map { $0.status >= 400 } == true }
}

/// A request as a service got it.
package struct SentRequest: Equatable, Codable, Sendable {
    package let method: String
    package var target: String
    /// The path as its sender wrote it, with sample values and not the real ones.
    package var writtenPath: String
    package var headers: [HTTPHeader]
    package var body = Data()
    /// Why the body is not all there, in words that follow "its body".
    package var bodyGap: String?

    package init(method: String, target: String, headers: [HTTPHeader]) {
        self.method = method
        self.target = target
        self.headers = headers
        writtenPath = target.cut(at: "?")?.before ?? target
    }

    package var path: String { target.cut(at: "?")?.before ?? target }
    package var query: [FormField] { FormField.all(inQuery: target.cut(at: "?")?.after ?? "") }

    /// As in `POST /orders`.
    package var title: String { Excerpt.of(method + " " + path) }
}
