import DocgenPatterns
import DocgenPlatform
import DocgenProcesses
import DocgenText

/// Sends one request to a loopback port, with only the headers that it is given, and reads the response.
package struct HTTPClient {
    package enum Ending: Equatable, Sendable {
        /// The whole response came, or as much as was wanted.
        case answered
        case timedOut, tooLarge
        case broken(String)
    }

    private let port: UInt16
    private let publicPort: UInt16

    /// The `Host` header names `publicPort`.
    package init(connectingTo port: UInt16, asPort publicPort: UInt16) {
        self.port = port
        self.publicPort = publicPort
    }

    /// `isEnough` is asked about a response that has not ended, whenever more of it has come.
    package func send(
        _ request: SentRequest, within limit: TimeLimit, isCancelled: () -> Bool,
        isEnough: ((HTTPResponse) -> Bool)? = nil
    ) -> (ending: Ending, exchange: HTTPExchange) {
        var conversation = Conversation()
        let bytes = bytes(of: request)
        conversation.noteSent(bytes, writtenPaths: [request.writtenPath])
        var ending = Ending.broken("it does not accept connections")
        if let socket = Loopback.connected(to: port) {
            ending = talk(
                on: socket, sending: bytes[...], in: &conversation, within: limit, isEnough: isEnough,
                isCancelled: isCancelled)
            close(socket)
        }
        return (ending, conversation.last ?? HTTPExchange(request: request))
    }

    private func bytes(of request: SentRequest) -> [UInt8] {
        var headers = [HTTPHeader(name: "Host", value: "127.0.0.1:\(publicPort)")] + request.headers
        var body = Array(request.body)
        if request.headers.value(of: "Transfer-Encoding")?.lowercased() == "chunked" {
            body =
                (body.isEmpty ? [] : "\(String(body.count, radix: 16))\r\n".utf8 + body + "\r\n".utf8)
                + "0\r\n\r\n".utf8
        } else if !body.isEmpty || ["POST", "PUT", "PATCH"].contains(request.method) {
            headers.append(HTTPHeader(name: "Content-Length", value: String(body.count)))
        }
        return headers.head(below: "\(request.method) \(request.target) HTTP/1.1") + body
    }

    /// It reads while it writes, since a service may answer before it has read the request.
    private func talk(
        on socket: Int32, sending request: ArraySlice<UInt8>, in conversation: inout Conversation,
        within limit: TimeLimit,
        isEnough: ((HTTPResponse) -> Bool)?, isCancelled: () -> Bool
    ) -> Ending {
        _ = fcntl(socket, F_SETFL, O_NONBLOCK)
        var (unsent, limit) = (request, limit)
        var chunk = [UInt8](repeating: 0, count: 1 << 16)
        while !conversation.isAnswered {
            guard !conversation.isForeign else { return .broken("it sent something that is not HTTP/1") }
            guard !conversation.isTooLarge else { return .tooLarge }
            guard !conversation.isClosed else {
                return .broken("it closed the connection before its response had ended")
            }
            guard !limit.isReached(), !isCancelled() else { return .timedOut }
            var wanted = pollfd(fd: socket, events: Int16(unsent.isEmpty ? POLLIN : POLLIN | POLLOUT), revents: 0)
            guard poll(&wanted, 1, 20) > 0 else { continue }
            if !unsent.isEmpty {
                let count = unsent.withUnsafeBytes { write(socket, $0.baseAddress, $0.count) }
                unsent = count >= 0 ? unsent.dropFirst(count) : errno == EAGAIN || errno == EINTR ? unsent : []
            }
            let count = readBytes(socket, into: &chunk)
            if count > 0 {
                conversation.noteReceived(Array(chunk[..<count]))
                if let isEnough, !conversation.isAnswered, conversation.last?.response.map(isEnough) == true { break }
            } else if count == 0 || (errno != EAGAIN && errno != EINTR) {
                conversation.close(isClean: count == 0)
            }
        }
        return conversation.last?.response?.bodyGap == ReceivedBody.sizeGap ? .tooLarge : .answered
    }
}
