import DocgenText

extension Scanner {
    private static let methods = WordTable([("GET HEAD POST PUT PATCH DELETE OPTIONS CONNECT TRACE", true)])

    /// Requests and responses, also as documents print them: a long address broken over lines, or a part left out.
    mutating func scanHTTP() {
        var isInBody = false
        while !isAtEnd {
            let first = index(from: position, while: \.isBlank)
            if startsMessage(at: position) {
                isInBody = false
                scan(to: lineEnd) { $0.scanStartLine() }
            } else if self[first].isAny(of: "{[<") {
                var stop = lineEnd + 1
                while stop < end, !startsMessage(at: stop) { stop = index(from: stop) { $0 != .newline } + 1 }
                scan(to: stop) { $0[first].is("<") ? $0.scanMarkup() : $0.scanCode(.json) }
                continue
            } else if self[first].is("#") {
                take(.comment, to: lineEnd)
            } else if !isInBody, let name = endOfHeaderName() {
                take(.property, to: name)
                take(.plain, to: index(from: name + 1, while: \.isBlank))
                take(.string, to: lineEnd)
            } else {
                isInBody = isInBody || self[first] == .newline
                scan(to: lineEnd) { $0.scanAddress() }
            }
            take(.plain)
        }
    }

    private func startsMessage(at start: Int) -> Bool {
        let stop = index(from: start, while: \.isCapital)
        return has("HTTP/".utf8, at: start) || (self[stop].isBlank && Self.methods[self[start..<stop]] != nil)
    }

    private func endOfHeaderName() -> Int? {
        let stop = index(from: position) { $0.isWordPart || $0.is("-") }
        return stop > position && self[stop].is(":") && !self[stop + 1].is("/") ? stop : nil
    }

    private mutating func scanStartLine() {
        let isResponse = has("HTTP/")
        take(.keyword) { !$0.isBlank }
        guard isResponse else { return scanAddress() }
        take(.plain, while: \.isBlank)
        take(.number, while: \.isDigit)
    }

    /// An address or a form, with its names and values.
    private mutating func scanAddress() {
        while !isAtEnd {
            take(.plain) { $0.isAny(of: " \t?&#") }
            let stop = index(from: position) { !$0.isAny(of: " \t?&#=") }
            guard self[stop].is("=") else {
                take(has("HTTP/") ? .keyword : .plain, to: stop)
                continue
            }
            take(.property, to: stop)
            take(.plain)
            take(.string) { !$0.isAny(of: " \t&#") }
        }
    }
}
