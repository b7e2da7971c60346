import DocgenPlatform
import DocgenProcesses
import DocgenText

/// The empty POST that resets a service. Only the status of the answer matters.
enum ResetRequest {
    /// Returns the status; nil if the service gives none in time.
    static func post(to path: String, on server: Server, seconds: Int) -> Int? {
        let port = server.port
        guard let socket = Loopback.connected(to: port) else { return nil }
        defer { close(socket) }
        let head = ["POST \(path) HTTP/1.1", "Host: 127.0.0.1:\(port)", "Content-Length: 0", "Connection: close"]
        guard Files.send(Array((head + ["", ""]).joined(separator: "\r\n").utf8), to: socket) == nil else { return nil }

        // The answer is read to its end, since a service may send its status before it has done the work.
        var limit = TimeLimit(seconds: Double(seconds), watching: [server.process])
        var answer: [UInt8] = []
        var chunk = [UInt8](repeating: 0, count: 4096)
        while !limit.isReached() {
            var request = pollfd(fd: socket, events: Int16(POLLIN), revents: 0)
            guard poll(&request, 1, 100) > 0 else { continue }
            let count = read(socket, &chunk, chunk.count)
            guard count > 0 else { break }
            if answer.count < chunk.count { answer += chunk[..<count] }
        }
        return String(bytes: answer).removingPrefix("HTTP/")?.number(after: " ")
    }
}
