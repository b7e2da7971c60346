import DocgenPlatform
import DocgenText

/// What a service really sent back.
package struct HTTPResponse: Equatable, Codable, Sendable {
    package let status: Int
    package var headers: [HTTPHeader]
    /// Uncompressed, and in UTF-8 if it named another character set.
    package var body: Data
    /// Why the body is not all there, in words that follow "its body".
    package var bodyGap: String?

    package init(status: Int, headers: [HTTPHeader], body: Data, bodyGap: String? = nil) {
        self.status = status
        self.headers = headers
        self.body = body
        self.bodyGap = bodyGap
    }

    /// As a page would show it.
    package var lines: [String] {
        ["HTTP/1.1 \(status)"] + headers.map { "\($0.name): \($0.value)" }
            + (body.isEmpty ? [] : [""] + String(bytes: Array(body).asShownByTerminal).lines)
    }
}
