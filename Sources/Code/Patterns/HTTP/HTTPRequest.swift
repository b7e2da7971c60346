import DocgenPlatform
import DocgenText

/// A request as a page shows it.
package struct HTTPRequest: Equatable, Sendable {
    private enum Body: Equatable {
        case text(String)
        case form(String)
        case json(JSONText)
    }

    package let method: String
    /// The path and the query.
    package let target: String
    /// In lower case, and without the default port 80 or 443. Nil if the request names no host.
    package let host: String?
    /// All but `Host` and `Content-Length`, which the client writes.
    package let headers: [HTTPHeader]
    private let content: Body

    package init(parsing lines: [String]) throws(TextError) {
        let text = try HTTPText(parsing: lines)
        let written: String
        (method, written) = try Self.methodAndTarget(of: text)
        var host = text.headers.value(of: "Host")
        var target = written
        if let rest = written.removingPrefix("https://") ?? written.removingPrefix("http://") {
            let named = String(bytes: rest.utf8.prefix { !$0.is("/") && !$0.is("?") })
            let path = rest.removingPrefix(named) ?? ""
            target = path.hasPrefix("/") ? path : "/" + path
            guard Self.usualForm(of: host ?? named) == Self.usualForm(of: named) else {
                throw TextError("this address and the Host header name different hosts", line: text.startIndex)
            }
            host = named
        }
        if let second = text.headers.indices.filter({ text.headers[$0].isNamed("Host") }).dropFirst().first {
            throw TextError("a request can have only one Host header", line: text.headerLines[second].lowerBound)
        }
        self.target = target
        self.host = host.map(Self.usualForm)
        headers = text.headers.filter { !$0.isNamed("Host") && !$0.isNamed("Content-Length") }
        content = try Self.body(of: text)
        try requireLength(shownIn: text)
    }

    package var body: String {
        switch content {
        case .text(let text), .form(let text): text
        case .json(let json): json.text
        }
    }

    /// Every value in the request. Any of them may stand for a value that `varies` named in an earlier listing.
    package var allKeys: Set<VariedValues.Key> {
        var variation = Variation(names: [])
        variation.collect(from: target, at: ValuePlace(.word))
        for header in headers { variation.collect(from: header.value, at: ValuePlace(.header, name: header.name)) }
        if case .form(let form) = content { variation.collect(from: form, at: ValuePlace(.form)) }
        if case .json(let json) = content { variation.collect(from: json.root) }
        return variation.allKeys
    }

    /// The request that is really sent.
    package func replacing(_ values: VariedValues) -> SentRequest {
        var request = SentRequest(method: method, target: target, headers: headers.map(values.replacing))
        request.target = values.replacing(inTarget: target).percentEncoded { $0 > .space && $0.isASCII }
        let text =
            switch content {
            case .text(let text): text
            case .form(let form): values.replacing(in: form, at: ValuePlace(.form))
            case .json(let json): values.replacing(in: json)
            }
        request.body = Data(text.utf8)
        return request
    }

    /// Pages often leave the version out, and put it either on the first line or after the last parameter.
    private static func methodAndTarget(of text: HTTPText) throws(TextError) -> (String, String) {
        var words = text.startLines.flatMap { $0.utf8.split(whereSeparator: \.isBlank).map { String(bytes: $0) } }
        if let version = words.lastIndex(where: HTTPText.versions.contains), version >= 2 { words.remove(at: version) }
        let target = words.dropFirst().joined()
        guard words.count == text.startLines.count + 1, words[0].isHTTPToken, words[0] == words[0].uppercased(),
            ["/", "https://", "http://"].contains(where: target.hasPrefix) || target == "*"
        else {
            throw TextError(
                "this is not an HTTP request: expected a method, a path and a version", line: text.startIndex,
                hint: "write it as in 'GET /orders HTTP/1.1', with %20 for a space in the path")
        }
        guard !target.contains("#") else {
            throw TextError(
                "a client never sends '#' or what follows it", line: text.startIndex,
                hint: "write %23 for a '#' in a value")
        }
        return (words[0], target)
    }

    private static func body(of text: HTTPText) throws(TextError) -> Body {
        let whole = text.bodyLines.joined(separator: "\n")
        guard !whole.isEmpty else { return .text("") }
        switch text.bodyKind {
        case .text: return .text(whole)
        case .multipart: return .text(text.bodyLines.map { $0 + "\r\n" }.joined())
        case .form: return .form(try text.form())
        case .json:
            return .json(try text.readingBody { (_) throws(TextError) in try JSONText(parsing: Array(whole.utf8)) })
        }
    }

    /// The client counts the bytes itself, so a wrong length on the page would never be noticed by the service.
    private func requireLength(shownIn text: HTTPText) throws(TextError) {
        for (header, lines) in zip(text.headers, text.headerLines)
        where header.isNamed("Content-Length") && Int(header.value) != body.utf8.count {
            throw TextError(
                "the body has \(body.utf8.count.counting("byte")), not \(header.value)", line: lines.lowerBound,
                hint: "correct this header, or leave it out: it is sent anyway")
        }
    }

    private static func usualForm(of host: String) -> String {
        let parts = host.lowercased().components(":")
        return parts.count == 2 && ["80", "443"].contains(parts[1]) ? parts[0] : host.lowercased()
    }
}
