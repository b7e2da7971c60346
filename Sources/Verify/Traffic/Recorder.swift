import DocgenDiagnostics
import DocgenPatterns
import DocgenPlatform

/// Stands between examples and one service, and records what passes. It listens on loopback, and connects to nothing else.
package final class Recorder: Sendable {
    /// What happened since the last one was taken.
    package struct Record: Sendable {
        package let exchanges: [(time: ContinuousClock.Instant, exchange: HTTPExchange)]
        /// Whether the service sent anything, in any protocol.
        package let hasAnswered: Bool
        /// Whether something passed that is not HTTP/1, and so is not among the exchanges.
        package let hasForeignBytes: Bool
    }

    private struct State {
        var conversations: [Int: Conversation] = [:]
        var connectionCount = 0
        var requestCount = 0
        var values = VariedValues()
        var hasAnswered = false
        var byteCount = 0
    }

    private struct Connection: RelayFilter {
        let recorder: Locked<State>
        let number: Int
        let rewriter = Locked(SampleRewriter())

        var isHoldingBack: Bool { rewriter.withLock { $0.isInDoubt } }

        func forward(_ bytes: [UInt8]) -> [UInt8] {
            let values = recorder.withLock { $0.values }
            let output = rewriter.withLock { bytes.isEmpty ? $0.flush() : $0.pass(bytes, replacing: values) }
            note(count: bytes.count) { $0.noteSent(output.bytes, writtenPaths: output.writtenPaths) }
            recorder.withLock { $0.requestCount += output.writtenPaths.count }
            return output.bytes
        }

        func noteAnswer(_ bytes: [UInt8]) {
            recorder.withLock { $0.hasAnswered = true }
            note(count: bytes.count) { $0.noteReceived(bytes) }
        }

        func noteEnd(isClean: Bool) { note(count: 0) { $0.close(isClean: isClean) } }

        private func note(count: Int, _ change: (inout Conversation) -> Void) {
            recorder.withLock { state in
                guard let index = state.conversations.index(forKey: number) else { return }
                state.byteCount += count
                state.conversations.values[index].keepsBodies = state.byteCount <= Limits.trafficBytes
                change(&state.conversations.values[index])
            }
        }
    }

    /// A client may leave before the end of a response that it does not read. The record waits this long for it.
    private static let settlingSeconds = 1

    package let port: UInt16
    private let state: Locked<State>
    private let relay: Relay

    /// Nil if the system has no port or no thread to give.
    package init?(on listener: (socket: Int32, port: UInt16), forwardingTo servicePort: UInt16) {
        let state = Locked(State())
        let relay = Relay(from: listener.socket, connecting: { Loopback.connected(to: servicePort) }) {
            state.withLock { recorded in
                recorded.connectionCount += 1
                recorded.conversations[recorded.connectionCount] = Conversation()
                return Connection(recorder: state, number: recorded.connectionCount)
            }
        }
        guard let relay else { return nil }
        port = listener.port
        self.state = state
        self.relay = relay
    }

    /// From now on, these real values take the place of their samples.
    package func replaceSamples(with values: VariedValues) { state.withLock { $0.values = values } }

    package var requestCount: Int { state.withLock { $0.requestCount } }

    package func take() -> Record {
        state.withLock(when: { $0.conversations.values.allSatisfy(\.isSettled) }, within: Self.settlingSeconds) {
            state in
            let taken = state.conversations.values.indices.flatMap { state.conversations.values[$0].take() }
            let record = Record(
                exchanges: taken.sorted { $0.time < $1.time }, hasAnswered: state.hasAnswered,
                hasForeignBytes: state.conversations.values.contains(where: \.isForeign))
            state = State(
                conversations: state.conversations.filter { !$0.value.isClosed },
                connectionCount: state.connectionCount, requestCount: state.requestCount)
            return record
        }
    }

    package func stop() { relay.stop() }
}
