import DocgenPatterns
import DocgenText

/// Finds the HTTP/1 messages in one direction of a connection, however its bytes are cut up.
package struct MessageReader {
    package struct Head: Equatable, Sendable {
        /// The three parts of the first line. The last may be empty in a response.
        package let words: [String]
        package let headers: [HTTPHeader]
        /// As it was sent, with the empty line that ends it.
        package let bytes: [UInt8]

        package var status: Int? { words[0].hasPrefix("HTTP/") ? Int(words[1]) : nil }
        package var length: Int? {
            headers.value(of: "Content-Length").flatMap { $0.utf8.allSatisfy(\.isDigit) ? Int($0) : nil }
        }
        package var isChunked: Bool {
            headers.last { $0.isNamed("Transfer-Encoding") }?.value.lowercased().hasSuffix("chunked") == true
        }
    }

    package enum Event: Equatable, Sendable {
        case head(Head)
        /// Without the framing of chunks.
        case body([UInt8])
        case end
        /// The rest of the connection is not HTTP/1.
        case foreign
    }

    private enum State: Equatable {
        case head, chunkSize, chunkEnd, trailers, untilClosed, ended, foreign
        case body(left: Int, isChunk: Bool)
    }

    private static let longestHead = 256 << 10

    private let readsResponses: Bool
    private var state = State.head
    /// The unfinished line, after the finished ones of an unfinished head.
    private var text: [UInt8] = []
    private var lineStart = 0

    package init(readsResponses: Bool) { self.readsResponses = readsResponses }

    /// Whether it waits for the rest of a first line, and so cannot yet tell whether this is HTTP.
    package var isInFirstLine: Bool { state == .head && lineStart == 0 }

    /// Whether the end of the connection is what ends the body.
    package var endsWithConnection: Bool { state == .untilClosed }

    /// Says that the message whose head was just read has no body, whatever its headers say, as the answer to HEAD has none.
    package mutating func expectNoBody() { state = .ended }

    /// Takes bytes up to the next event. Nil if they run out first.
    package mutating func next(from input: inout ArraySlice<UInt8>) -> Event? {
        while !input.isEmpty || state == .ended {
            switch state {
            case .ended:
                state = .head
                return .end
            case .foreign: input = []
            case .untilClosed:
                defer { input = [] }
                return .body(Array(input))
            case .body(let left, let isChunk):
                let part = input.prefix(left)
                input = input[part.endIndex...]
                state =
                    part.count < left ? .body(left: left - part.count, isChunk: isChunk) : isChunk ? .chunkEnd : .ended
                return .body(Array(part))
            case .head, .chunkSize, .chunkEnd, .trailers:
                let end = input.firstIndex(of: .newline).map { $0 + 1 }
                text += input[..<(end ?? input.endIndex)]
                input = input[(end ?? input.endIndex)...]
                guard text.count <= Self.longestHead, !isInFirstLine || couldStartMessage else { return giveUp() }
                if end != nil, let event = takeLine() { return event }
            }
        }
        return nil
    }

    private var couldStartMessage: Bool {
        let start = text.prefix(24).drop(while: \.isWhitespace)
        guard !readsResponses else { return zip(start, "HTTP/1.".utf8).allSatisfy(==) }
        return start.prefix { $0 != .space }.allSatisfy { $0.isLetter || $0.is("-") || $0.is("_") }
    }

    private mutating func giveUp() -> Event {
        state = .foreign
        text = []
        return .foreign
    }

    private mutating func takeLine() -> Event? {
        let line = String(bytes: text[lineStart...]).trimmedEnd
        guard state != .head || line.isEmpty else {
            guard lineStart > 0 || words(of: line) != nil else { return giveUp() }
            lineStart = text.count
            return nil
        }
        let whole = text
        let hasHead = lineStart > 0
        text = []
        lineStart = 0
        switch state {
        case .head: return hasHead ? takeHead(whole) : nil
        case .chunkSize:
            guard let size = Int(line.components(";")[0].trimmed, radix: 16), size >= 0 else { return giveUp() }
            state = size == 0 ? .trailers : .body(left: size, isChunk: true)
        case .chunkEnd:
            guard line.isEmpty else { return giveUp() }
            state = .chunkSize
        default: if line.isEmpty { state = .ended }
        }
        return nil
    }

    private func words(of line: String) -> [String]? {
        let (first, rest) = line.firstWord
        let (second, third) = rest.firstWord
        let isValid = readsResponses ? second.utf8.count == 3 && Int(second).map { $0 >= 100 } == true : !second.isEmpty
        return isValid && ["HTTP/1.1", "HTTP/1.0"].contains(readsResponses ? first : third)
            ? [first, second, third] : nil
    }

    private mutating func takeHead(_ bytes: [UInt8]) -> Event {
        let lines = String(bytes: bytes).components(.newline).map(\.trimmedEnd)
        guard let words = words(of: lines[0]) else { return giveUp() }
        var headers: [HTTPHeader] = []
        for line in lines.dropFirst() where !line.isEmpty {
            if let last = headers.indices.last, !line.indentation.isEmpty {
                headers[last].value += " " + line.trimmed
            } else if let header = HTTPHeader(parsing: line) {
                headers.append(header)
            }
        }
        let head = Head(words: words, headers: headers, bytes: bytes)
        if let status = head.status, status < 200 || status == 204 || status == 304 {
            state = .ended
        } else if head.isChunked {
            state = .chunkSize
        } else if let length = head.length {
            state = length == 0 ? .ended : .body(left: length, isChunk: false)
        } else if headers.value(of: "Content-Length") != nil {
            return giveUp()
        } else {
            state = readsResponses ? .untilClosed : .ended
        }
        return .head(head)
    }
}
