import DocgenPatterns
import DocgenPlatform

/// The exchanges on one connection, read from the bytes that pass each way.
package struct Conversation {
    private struct Turn {
        /// Orders the requests of all connections.
        let time = ContinuousClock.now
        var request: SentRequest
        var requestBody = ReceivedBody()
        var responseHead: MessageReader.Head?
        var responseBody = ReceivedBody()
        /// Whether it was handed over before it had ended.
        var isTaken = false

        /// An event stream has no end to wait for.
        var isSettled: Bool {
            isTaken || responseBody.isFinished || responseHead?.headers.mediaType?.name == "text/event-stream"
        }

        var exchange: HTTPExchange {
            var request = request
            (request.body, request.bodyGap) = requestBody.decoded(by: request.headers)
            guard let head = responseHead, let status = head.status else { return HTTPExchange(request: request) }
            let (body, gap) = responseBody.decoded(by: head.headers)
            return HTTPExchange(
                request: request,
                response: HTTPResponse(status: status, headers: head.headers, body: body, bodyGap: gap))
        }
    }

    private var requests = MessageReader(readsResponses: false)
    private var responses = MessageReader(readsResponses: true)
    private var turns: [Turn] = []
    /// The index of the turn whose response comes next.
    private var answering = 0
    private var isInInterimResponse = false
    /// Whether the connection has gone on to another protocol, such as WebSocket.
    package private(set) var isUpgraded = false
    /// Whether either side sent something that is not HTTP/1.
    package private(set) var isForeign = false
    package private(set) var isClosed = false
    /// With this off, only the heads of messages are kept.
    package var keepsBodies = true

    package init() {}

    package var isSettled: Bool { isClosed || isForeign || turns.allSatisfy(\.isSettled) }
    /// Whether every request has had all of its response.
    package var isAnswered: Bool { answering == turns.count }
    package var isTooLarge: Bool { turns.last?.responseBody.isTooLarge == true }

    /// Takes bytes that go to the service. `writtenPaths` are those of the requests that start in them, if they were rewritten.
    package mutating func noteSent(_ bytes: [UInt8], writtenPaths: [String] = []) {
        var input = bytes[...]
        var writtenPaths = writtenPaths[...]
        while !isUpgraded, let event = requests.next(from: &input) {
            switch event {
            case .head(let head):
                turns.append(
                    Turn(request: SentRequest(method: head.words[0], target: head.words[1], headers: head.headers)))
                if let path = writtenPaths.popFirst() { turns[turns.count - 1].request.writtenPath = path }
            case .body(let part): turns[turns.count - 1].requestBody.append(part, keeping: keepsBodies)
            case .end: turns[turns.count - 1].requestBody.isFinished = true
            case .foreign: isForeign = true
            }
        }
    }

    package mutating func noteReceived(_ bytes: [UInt8]) {
        var input = bytes[...]
        while !isUpgraded, !isForeign, let event = responses.next(from: &input) {
            switch event {
            case .foreign: isForeign = true
            // A server may say 408 as it closes an idle connection.
            case _ where isAnswered: break
            case .head(let head):
                isInInterimResponse = head.status.map { $0 < 200 && $0 != 101 } == true
                if !isInInterimResponse { turns[answering].responseHead = head }
                if turns[answering].request.method == "HEAD" { responses.expectNoBody() }
            case .body(let part): turns[answering].responseBody.append(part, keeping: keepsBodies)
            case .end: if !isInInterimResponse { finishResponse() }
            }
        }
    }

    /// Notes that the service has closed the connection. If that was not clean, a body that ends with it is cut short.
    package mutating func close(isClean: Bool) {
        if isClean, responses.endsWithConnection, !isAnswered { finishResponse() }
        isClosed = true
    }

    /// The latest exchange, as far as it has come.
    package var last: HTTPExchange? { turns.last?.exchange }

    /// Each exchange that was not taken before, as far as it has come.
    package mutating func take() -> [(time: ContinuousClock.Instant, exchange: HTTPExchange)] {
        let taken = turns.filter { !$0.isTaken }.map { ($0.time, $0.exchange) }
        // The last one stays, since more of its request may come.
        let doneCount = min(answering, max(turns.count - 1, 0))
        turns.removeFirst(doneCount)
        answering -= doneCount
        for index in turns.indices { turns[index].isTaken = true }
        return taken
    }

    private mutating func finishResponse() {
        turns[answering].responseBody.isFinished = true
        isUpgraded = turns[answering].responseHead?.status == 101
        answering += 1
    }
}
