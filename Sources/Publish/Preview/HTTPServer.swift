import DocgenCMicroHTTPD
import DocgenDiagnostics
import DocgenPlatform

struct Request: Sendable {
    let method: String
    /// Decoded, without the query.
    let path: String
    let host: String?
}

struct Response: Sendable {
    var status: UInt32 = 200
    var headers: [(name: String, value: String)] = []
    var body = OutputFile.Content.bytes([])
    /// The bytes of the body that are sent; nil for all.
    var part: Range<Int>?
}

/// libmicrohttpd on 127.0.0.1, with a thread for each connection, so an answer may wait.
final class HTTPServer: @unchecked Sendable {
    private final class Handler: Sendable {
        let respond: @Sendable (Request) -> Response
        init(_ respond: @escaping @Sendable (Request) -> Response) { self.respond = respond }
    }

    let port: UInt16
    private let handler: Handler
    private let daemon: OpaquePointer

    init(port: UInt16, respond: @escaping @Sendable (Request) -> Response) throws(Diagnostic) {
        guard let (socket, bound) = Loopback.listening(on: port) else {
            let reason = String(cString: strerror(errno))
            throw .error(
                .previewFailed, "cannot listen on port \(port): \(reason)", at: nil,
                hint: "choose another with --port; 0 takes a free one", fault: .setup)
        }
        let handler = Handler(respond)
        let context = Unmanaged.passUnretained(handler).toOpaque()
        guard let daemon = start_threaded_daemon(socket, Self.answer, context) else {
            throw .error(.previewFailed, "cannot start the server on port \(bound)", at: nil, fault: .setup)
        }
        self.port = bound
        self.handler = handler
        self.daemon = daemon
    }

    deinit { MHD_stop_daemon(daemon) }

    private static let answer: MHD_AccessHandlerCallback = { context, connection, path, method, _, _, unread, mark in
        guard let context, let path, let method, let unread, let mark else { return .NO }
        // An answer before the whole request is in would close the connection.
        guard mark.pointee != nil, unread.pointee == 0 else {
            mark.pointee = context
            unread.pointee = 0
            return .YES
        }
        let header = { (name: String) in
            MHD_lookup_connection_value(connection, .HEADER_KIND, name).map { String(cString: $0) }
        }
        let request = Request(method: String(cString: method), path: String(cString: path), host: header("Host"))
        // No response has a validator, so `If-Range` never matches.
        let range = request.method == "GET" && header("If-Range") == nil ? header("Range") : nil
        let response = Unmanaged<Handler>.fromOpaque(context).takeUnretainedValue().respond(request).narrowed(
            toRange: range)
        let body = HTTPServer.body(response.body, part: response.part)
        guard let reply = body ?? HTTPServer.body(.bytes([])) else { return .NO }
        defer { MHD_destroy_response(reply) }
        for header in response.headers { MHD_add_response_header(reply, header.name, header.value) }
        return MHD_queue_response(connection, body == nil ? 404 : response.status, reply)
    }

    /// Nil if the file has gone.
    private static func body(_ content: OutputFile.Content, part: Range<Int>? = nil) -> OpaquePointer? {
        switch content {
        case .bytes(let whole):
            var bytes = part.map { Array(whole[$0]) } ?? whole
            return MHD_create_response_from_buffer(bytes.count, &bytes, .RESPMEM_MUST_COPY)
        case .copy(let path):
            guard let status = Files.status(of: path), status.kind == .file else { return nil }
            let descriptor = open(path.string, O_RDONLY | O_CLOEXEC)
            guard descriptor >= 0 else { return nil }
            let part = part ?? 0..<status.size
            return MHD_create_response_from_fd_at_offset64(UInt64(part.count), descriptor, UInt64(part.lowerBound))
        }
    }
}
