import DocgenPlatform
import DocgenText

/// What a service really sent back.
package struct HTTPResponse: Equatable, Codable, Sendable {
    package let status: Int
    package let headers: [HTTPHeader]
    package let body: Data

    package init(status: Int, headers: [HTTPHeader], body: [UInt8]) {
        self.status = status
        self.headers = headers
        self.body = Data(body)
    }

    /// As a page would show it.
    package var lines: [String] {
        ["HTTP/1.1 \(status)"] + headers.map { "\($0.name): \($0.value)" }
            + (body.isEmpty ? [] : [""] + String(bytes: Array(body).asShownByTerminal).lines)
    }
}
