import DocgenCConfine
import DocgenPlatform

/// Passes the bytes of each connection to a listening socket on to a connection of its own, and back.
struct Relay {
    private let listener: Int32
    private let acceptor: Worker

    /// Takes over the listener, which is negative if it could not be opened.
    init(from listener: Int32, near place: Path, connecting connect: @escaping @Sendable () -> Int32?) throws(FileError)
    {
        guard listener >= 0, let acceptor = Worker({ Self.accept(from: listener, connecting: connect) }) else {
            throw FileError("cannot relay a service", place)
        }
        self.listener = listener
        self.acceptor = acceptor
    }

    /// Connections that are open go on until one side closes.
    func stop() {
        shutdown(listener, Int32(SHUT_RDWR))
        acceptor.join()
        close(listener)
    }

    private static func accept(from listener: Int32, connecting connect: @escaping @Sendable () -> Int32?) {
        while true {
            let near = docgen_accept(listener)
            if near < 0, errno == EINTR || errno == ECONNABORTED { continue }
            guard near >= 0 else { return }
            let worker = Worker {
                defer { close(near) }
                guard let far = connect() else { return }
                let back = Worker { copy(from: far, to: near) }
                copy(from: near, to: far)
                back?.join()
                close(far)
            }
            if let worker { worker.detach() } else { close(near) }
        }
    }

    private static func copy(from source: Int32, to target: Int32) {
        var chunk = [UInt8](repeating: 0, count: 1 << 16)
        while true {
            let count = read(source, &chunk, chunk.count)
            if count < 0, errno == EINTR { continue }
            guard count > 0, Files.send(Array(chunk[..<count]), to: target) == nil else { break }
        }
        shutdown(target, Int32(SHUT_WR))
    }
}
