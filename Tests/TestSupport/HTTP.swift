import DocgenPlatform
import DocgenText

/// The answer to one request to a server on 127.0.0.1. Its status is 0 if nothing listens.
package struct HTTPReply {
    package private(set) var status = 0
    package private(set) var head = ""
    package private(set) var body = ""

    /// Sends the path exactly as it is given.
    package init(port: UInt16, path: String, method: String = "GET", host: String = "localhost", headers: [String] = [])
    {
        guard let socket = Loopback.connected(to: port) else { return }
        defer { close(socket) }
        let lines = ["\(method) \(path) HTTP/1.1", "Host: \(host)", "Connection: close"] + headers + ["", ""]
        Files.send(Array(lines.joined(separator: "\r\n").utf8), to: socket)
        var received = [UInt8]()
        var piece = [UInt8](repeating: 0, count: 1 << 16)
        while case let count = read(socket, &piece, piece.count), count > 0 { received += piece[..<count] }
        guard let parts = String(bytes: received).cut(at: "\r\n\r\n") else { return }
        (head, body) = parts
        status = Int(head.components(" ")[1]) ?? 0
    }
}
