/// Sees the bytes of one connection through a `Relay`, before they are passed on. Two threads call it.
package protocol RelayFilter: Sendable {
    /// Returns what to send to the server for these bytes of the client's. With none, it must give up all that it holds.
    func forward(_ bytes: [UInt8]) -> [UInt8]
    /// Whether it must be asked for what it holds, if the client sends no more for a moment.
    var isHoldingBack: Bool { get }
    func noteAnswer(_ bytes: [UInt8])
    /// Nothing more will be read from the server.
    func noteEnd(isClean: Bool)
}

/// Passes the bytes of each connection to a listening socket on to a connection of its own, and back.
package struct Relay: Sendable {
    private static let pauseMilliseconds: Int32 = 200

    private let listener: Int32
    /// Closing this wakes the acceptor. Closing or shutting down the listener does not, on macOS.
    private let alarm: Int32
    private let acceptor: Worker

    /// Takes over the listener, which is negative if it could not be opened.
    package init?(
        from listener: Int32, connecting connect: @escaping @Sendable () -> Int32?,
        filtering makeFilter: @escaping @Sendable () -> (any RelayFilter)? = { nil }
    ) {
        guard listener >= 0, let (bell, alarm) = Loopback.pair() else { return nil }
        let acceptor = Worker {
            defer { close(bell) }
            while let near = Self.accept(from: listener, unless: bell) {
                let filter = makeFilter()
                let worker = Worker { Self.serve(near, connecting: connect, through: filter) }
                if let worker { worker.detach() } else { close(near) }
            }
        }
        guard let acceptor else { return nil }
        self.listener = listener
        self.alarm = alarm
        self.acceptor = acceptor
    }

    /// Connections that are open go on until one side closes.
    package func stop() {
        shutdown(alarm, Int32(SHUT_RDWR))
        acceptor.join()
        close(alarm)
        close(listener)
    }

    /// Connections that are already waiting are served before it stops.
    private static func accept(from listener: Int32, unless bell: Int32) -> Int32? {
        while true {
            var wanted = [listener, bell].map { pollfd(fd: $0, events: Int16(POLLIN), revents: 0) }
            guard poll(&wanted, 2, -1) > 0 else { continue }
            if wanted[0].revents != 0, let near = Loopback.accepted(from: listener) { return near }
            if wanted[1].revents != 0 { return nil }
            // There are no descriptors left, until another connection ends.
            usleep(10_000)
        }
    }

    private static func serve(_ near: Int32, connecting connect: () -> Int32?, through filter: (any RelayFilter)?) {
        defer { close(near) }
        guard let far = connect() else { return filter?.noteEnd(isClean: false) ?? () }
        defer { close(far) }
        let back = Worker { passAnswers(from: far, to: near, through: filter) }
        var chunk = [UInt8](repeating: 0, count: 1 << 16)
        while back != nil {
            var wanted = pollfd(fd: near, events: Int16(POLLIN), revents: 0)
            let isPause = filter?.isHoldingBack == true && poll(&wanted, 1, pauseMilliseconds) == 0
            let bytes = isPause ? [] : receive(from: near, into: &chunk) ?? []
            guard Files.send(filter?.forward(bytes) ?? bytes, to: far) == nil, isPause || !bytes.isEmpty else { break }
        }
        shutdown(far, Int32(SHUT_WR))
        back?.join()
    }

    private static func passAnswers(from far: Int32, to near: Int32, through filter: (any RelayFilter)?) {
        var chunk = [UInt8](repeating: 0, count: 1 << 16)
        // The filter may still see the end of a response that the client did not wait for.
        var deadline: ContinuousClock.Instant?
        while deadline.map({ filter != nil && .now < $0 }) != false {
            guard let bytes = receive(from: far, into: &chunk) else {
                filter?.noteEnd(isClean: false)
                // The client must see a reset too, and no clean end.
                var abrupt = linger(l_onoff: 1, l_linger: 0)
                setsockopt(near, SOL_SOCKET, SO_LINGER, &abrupt, socklen_t(MemoryLayout<linger>.size))
                shutdown(near, Int32(SHUT_RD))
                return
            }
            guard !bytes.isEmpty else { break }
            filter?.noteAnswer(bytes)
            if deadline == nil, Files.send(bytes, to: near) != nil { deadline = .now + .seconds(1) }
        }
        filter?.noteEnd(isClean: deadline.map { .now < $0 } != false)
        shutdown(near, Int32(SHUT_WR))
    }

    /// Empty at the end, and nil if the connection broke.
    private static func receive(from socket: Int32, into chunk: inout [UInt8]) -> [UInt8]? {
        while true {
            let count = readBytes(socket, into: &chunk)
            if count >= 0 { return Array(chunk[..<count]) }
            if errno != EINTR { return nil }
        }
    }
}
