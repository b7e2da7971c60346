import DocgenCSockets

/// TCP sockets on the loopback address. The caller closes them; child processes do not inherit them.
package enum Loopback {
    /// A socket that listens on 127.0.0.1 and its port, or nil with `errno` set. Port 0 takes a free one.
    package static func listening(on port: UInt16) -> (socket: Int32, port: UInt16)? {
        var address = address(port)
        var reuse = Int32(1)
        let descriptor = open(&address) { descriptor, address, size in
            var size = size
            return setsockopt(descriptor, SOL_SOCKET, SO_REUSEADDR, &reuse, socklen_t(MemoryLayout<Int32>.size)) == 0
                && bind(descriptor, address, size) == 0 && listen(descriptor, 128) == 0
                && getsockname(descriptor, address, &size) == 0
        }
        return descriptor.map { ($0, UInt16(bigEndian: address.sin_port)) }
    }

    /// A socket that is connected to the port of 127.0.0.1, or nil if nothing answers there.
    package static func connected(to port: UInt16) -> Int32? {
        var address = address(port)
        return open(&address) { connect($0, $1, $2) == 0 }.map(withoutDelay)
    }

    /// The next connection to a listening socket, of TCP or of Unix.
    static func accepted(from listener: Int32) -> Int32? {
        let descriptor = docgen_accept(listener)
        return descriptor < 0 ? nil : withoutDelay(descriptor)
    }

    /// Two sockets that are connected to each other.
    static func pair() -> (Int32, Int32)? {
        var ends: [Int32] = [0, 0]
        return docgen_socket_pair(&ends) == 0 ? (ends[0], ends[1]) : nil
    }

    /// A relay writes what it gets at once. TCP would otherwise hold each small piece back for 40 ms.
    private static func withoutDelay(_ descriptor: Int32) -> Int32 {
        var isOn = Int32(1)
        setsockopt(descriptor, Int32(IPPROTO_TCP), TCP_NODELAY, &isOn, socklen_t(MemoryLayout<Int32>.size))
        return descriptor
    }

    package static func url(of port: UInt16) -> String { "http://127.0.0.1:\(port)" }

    /// Whether a server would answer at `localhost`, which can mean 127.0.0.1 or ::1.
    package static func isTaken(_ port: UInt16) -> Bool {
        var address = sockaddr_in6()
        address.sin6_family = sa_family_t(AF_INET6)
        address.sin6_port = port.bigEndian
        address.sin6_addr = in6addr_loopback
        let socket = connected(to: port) ?? open(&address, family: AF_INET6) { connect($0, $1, $2) == 0 }
        return socket.map { close($0) } != nil
    }

    /// Whether a server cannot have the port, even one that asks to reuse it.
    package static func isLingering(_ port: UInt16) -> Bool {
        guard let free = listening(on: port) else { return errno == EADDRINUSE }
        close(free.socket)
        return false
    }

    private static func address(_ port: UInt16) -> sockaddr_in {
        var address = sockaddr_in()
        address.sin_family = sa_family_t(AF_INET)
        address.sin_port = port.bigEndian
        address.sin_addr.s_addr = UInt32(0x7F00_0001).bigEndian
        return address
    }

    private static func open<Address>(
        _ address: inout Address, family: Int32 = AF_INET,
        _ prepare: (Int32, UnsafeMutablePointer<sockaddr>, socklen_t) -> Bool
    ) -> Int32? {
        #if canImport(Darwin)
            let descriptor = socket(family, SOCK_STREAM, 0)
            _ = fcntl(descriptor, F_SETFD, FD_CLOEXEC)
        #else
            let descriptor = socket(family, Int32(SOCK_STREAM.rawValue | SOCK_CLOEXEC.rawValue), 0)
        #endif
        guard descriptor >= 0 else { return nil }
        let isReady = withUnsafeMutablePointer(to: &address) {
            $0.withMemoryRebound(to: sockaddr.self, capacity: 1) {
                prepare(descriptor, $0, socklen_t(MemoryLayout<Address>.size))
            }
        }
        if isReady { return descriptor }
        let code = errno
        close(descriptor)
        errno = code
        return nil
    }
}
