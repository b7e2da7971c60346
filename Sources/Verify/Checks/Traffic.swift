import DocgenDiagnostics
import DocgenPatterns
import DocgenPlatform

/// What passed between one check and its services.
package struct Traffic: Equatable, Codable, Sendable {
    package struct Entry: Equatable, Codable, Sendable {
        package let service: String
        package var exchange: HTTPExchange

        package init(service: String, exchange: HTTPExchange) {
            self.service = service
            self.exchange = exchange
        }
    }

    /// In the order of the requests. They have headers and bodies only if something is compared with those.
    package var entries: [Entry] = []
    /// The services that sent anything, in any protocol.
    package var answeringServices: [String] = []
    /// A service that gave away its own port, at which it can be reached unrecorded.
    package var bypassedService: String?
    /// A service that was spoken to in something other than HTTP/1.
    package var foreignService: String?
    /// For a tab that must send the same as the first, what each of the two sent. Nil if the first has no whole record.
    package var tabs: [[HTTPExchange]]?
    /// In a session, the index of the command that sent the last request.
    package var commandOfLastRequest = 0
    /// Whether it printed the real value of a sample that is too short to be shown in its place.
    package var isRealValuePrinted = false
    /// The end of what each service printed meanwhile. It is kept only for a failure.
    package var serviceOutput: [String: [String]] = [:]

    package init() {}

    package var exchanges: [HTTPExchange] { entries.map(\.exchange) }

    /// The last exchange that has a response.
    package var lastAnswered: HTTPExchange? { entries.last { $0.exchange.response != nil }?.exchange }

    /// Leaves only what a report and an error need, since the rest can hold secrets and be large.
    package mutating func dropContents(ofServices isDropped: (String) -> Bool) {
        for index in entries.indices where isDropped(entries[index].service) {
            let whole = entries[index].exchange
            var request = SentRequest(method: whole.request.method, target: whole.request.path, headers: [])
            request.writtenPath = whole.request.writtenPath
            entries[index].exchange = HTTPExchange(
                request: request,
                response: whole.response.map {
                    HTTPResponse(status: $0.status, headers: [], body: Data($0.body.prefix(whole.isRefused ? 2000 : 0)))
                })
        }
    }
}

extension Check {
    /// Its place in a group of tabs that must all send the same requests.
    package struct Tab: Equatable, Encodable, Sendable {
        @Provenance package var first: ExampleID
        @Provenance package var label: String?
        /// The names of the values that may differ.
        package let varies: [String]
        /// False for each request of an `http` code block but the last.
        package var isWhole = true

        package init(first: ExampleID, label: String?, varies: [String]) {
            self.label = label
            self.first = first
            self.varies = varies
        }
    }
}
