import DocgenDiagnostics
import DocgenPatterns
import DocgenText

/// Puts real values in the place of samples in the requests on one connection. Every other byte passes as it is.
package struct SampleRewriter {
    /// The bytes to send on, and the path that each request in them had before.
    package struct Output {
        package var bytes: [UInt8] = []
        package var writtenPaths: [String] = []
    }

    private var reader = MessageReader(readsResponses: false)
    /// What has come of a request that may yet be changed.
    private var held: [UInt8] = []
    private var head: MessageReader.Head?
    private var body: [UInt8] = []
    /// Whether the rest of the current request passes as it is.
    private var isReleased = false
    private var isForeign = false

    package init() {}

    /// Whether it holds bytes that may be all that a client of another protocol will send before it waits for an answer.
    package var isInDoubt: Bool { !held.isEmpty && reader.isInFirstLine }

    package mutating func pass(_ bytes: [UInt8], replacing values: VariedValues) -> Output {
        var output = Output()
        var input = bytes[...]
        while !isForeign {
            let before = input
            let event = reader.next(from: &input)
            held += before.dropLast(input.count)
            switch event {
            case .head(let found):
                head = found
                if values.isEmpty {
                    release(into: &output)
                } else if !found.hasBodyToHold {
                    releaseHead(replacing: values, into: &output)
                }
                // Frames of the next protocol could look like the start of a request.
                if found.headers.value(of: "Upgrade")?.lowercased() == "websocket" { isForeign = true }
            case .body(let part):
                if !isReleased { body += part }
                if body.count > Limits.outputBytes { releaseHead(replacing: values, into: &output) }
            case .end:
                rewrite(replacing: values, includingBody: true)
                release(into: &output)
                isReleased = false
            case .foreign: isForeign = true
            case nil:
                if isReleased || values.isEmpty, !held.isEmpty { release(into: &output) }
                return output
            }
        }
        held += input
        release(into: &output)
        return output
    }

    /// Gives up what it holds, as it came.
    package mutating func flush() -> Output {
        var output = Output()
        if !held.isEmpty { release(into: &output) }
        return output
    }

    private mutating func releaseHead(replacing values: VariedValues, into output: inout Output) {
        rewrite(replacing: values, includingBody: false)
        release(into: &output)
    }

    private mutating func release(into output: inout Output) {
        if let target = head?.words[1] { output.writtenPaths.append(target.cut(at: "?")?.before ?? target) }
        output.bytes += held
        (held, body, head, isReleased) = ([], [], nil, true)
    }

    private mutating func rewrite(replacing values: VariedValues, includingBody: Bool) {
        guard !isReleased, let head, let start = held.offset(of: head.bytes) else { return }
        var headers = head.headers.map {
            $0.isNamed("Content-Length") || $0.isNamed("Host") ? $0 : values.replacing(in: $0)
        }
        var rest = Array(held[(start + head.bytes.count)...])
        if includingBody, let changed = values.replacing(inBody: body, ofType: head.headers.mediaType) {
            rest =
                head.isChunked
                ? "\(String(changed.count, radix: 16))\r\n".utf8 + changed + "\r\n0\r\n\r\n".utf8 : changed
            for index in headers.indices where headers[index].isNamed("Content-Length") {
                headers[index].value = String(changed.count)
            }
        }
        let target = values.replacing(inTarget: head.words[1])
        let isSame = headers == head.headers && target == head.words[1]
        held =
            held[..<start] + (isSame ? head.bytes : headers.head(below: "\(head.words[0]) \(target) \(head.words[2])"))
            + rest
    }
}

extension MessageReader.Head {
    /// Whether the body may have samples in it, and its sender does not wait for the service meanwhile.
    fileprivate var hasBodyToHold: Bool {
        let type = headers.mediaType
        let isData = type.map { $0.isJSON || $0.isForm } == true
        guard headers.value(of: "Expect") == nil, headers.value(of: "Content-Encoding") == nil else { return false }
        guard !isChunked else { return isData }
        return (isData || type == nil || type?.name == "text/plain") && (1...Limits.outputBytes).contains(length ?? 0)
    }
}

extension [HTTPHeader] {
    func head(below firstLine: String) -> [UInt8] {
        [UInt8](([firstLine] + map { "\($0.name): \($0.value)" } + ["", ""]).joined(separator: "\r\n").utf8)
    }
}
