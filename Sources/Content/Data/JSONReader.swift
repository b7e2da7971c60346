import DocgenDiagnostics
import DocgenText

extension Node {
    /// Reads JSON as RFC 8259 defines it. libyaml would take much that is not JSON, and refuse some that is.
    package init(json source: SourceFile) throws(Diagnostic) {
        var reader = JSONReader(source: source)
        self = try reader.readValue(depth: 0)
        guard reader.peek() == nil else { throw reader.failure("expected nothing more after the value") }
    }
}

private struct JSONReader {
    let source: SourceFile
    var position = 0

    private var current: UInt8? { position < source.bytes.count ? source.bytes[position] : nil }

    func failure(_ message: String) -> Diagnostic {
        let place = source.location(offset: min(position, source.bytes.count - 1))
        var hint = Node.pastingHint(near: place.line ?? 0, in: source)
        if current?.is("/") == true {
            hint = "JSON has no comments"
        } else if current.map({ $0.is("]") || $0.is("}") }) == true,
            source.bytes[..<position].last(where: { !$0.isWhitespace })?.is(",") == true
        {
            hint = "JSON allows no comma after the last item"
        }
        return .error(.invalidJSON, "this is not valid JSON: \(message)", at: place, hint: hint)
    }

    /// The next byte that is not white space.
    mutating func peek() -> UInt8? {
        while current?.isWhitespace == true { position += 1 }
        return current
    }

    mutating func readValue(depth: Int) throws(Diagnostic) -> Node {
        guard let first = peek() else { throw failure("expected a value") }
        let location = source.location(offset: position)
        guard first.is("[") || first.is("{") else {
            let text = first.is("\"") ? try readString() : try readLiteral()
            return Node(value: .scalar(text, isQuoted: first.is("\"")), location: location)
        }
        guard depth < Limits.nesting else { throw Node.tooDeep(at: location) }
        position += 1
        let closer: Unicode.Scalar = first.is("[") ? "]" : "}"
        var items: [Node] = []
        var entries: [Node.Entry] = []
        if peek()?.is(closer) != true {
            repeat {
                if first.is("[") {
                    items.append(try readValue(depth: depth + 1))
                } else {
                    entries.append(Node.Entry(key: try readKey(), value: try readValue(depth: depth + 1)))
                }
            } while peek() != nil && take(",")
        }
        guard take(closer) else { throw failure("expected ',' or '\(closer)'") }
        return Node(value: first.is("[") ? .list(items) : .mapping(entries), location: location)
    }

    private mutating func take(_ character: Unicode.Scalar) -> Bool {
        guard current?.is(character) == true else { return false }
        position += 1
        return true
    }

    private mutating func readKey() throws(Diagnostic) -> Located {
        guard peek()?.is("\"") == true else { throw failure("expected a key in double quotes") }
        let location = source.location(offset: position)
        let key = try readString()
        guard peek() != nil, take(":") else { throw failure("expected ':'") }
        return Located(text: key, location: location)
    }

    private mutating func readLiteral() throws(Diagnostic) -> String {
        let start = position
        if let word = ["true", "false", "null"].first(where: { source.bytes[start...].starts(with: $0.utf8) }) {
            position += word.utf8.count
            return word
        }
        _ = take("-")
        guard take("0") || takeDigits() else { throw failure("expected a value") }
        if take("."), !takeDigits() { throw failure("expected a digit") }
        if take("e") || take("E") {
            _ = take("+") || take("-")
            guard takeDigits() else { throw failure("expected a digit") }
        }
        return String(bytes: source.bytes[start..<position])
    }

    private mutating func takeDigits() -> Bool {
        let start = position
        while current?.isDigit == true { position += 1 }
        return position > start
    }

    private mutating func readString() throws(Diagnostic) -> String {
        position += 1
        var text = ByteBuffer()
        while !take("\"") {
            guard let byte = current, byte != .newline else { throw failure("the string is never closed") }
            guard byte >= .space else { throw failure("a control character must be escaped") }
            if byte.is("\\") {
                var units: [UInt16] = []
                while take("\\") { units.append(try readEscape()) }
                text.append(String(decoding: units, as: UTF16.self))
            } else {
                text.append(byte)
                position += 1
            }
        }
        return text.string
    }

    private mutating func readEscape() throws(Diagnostic) -> UInt16 {
        if take("u") {
            let digits = source.bytes[position...].prefix(4).prefix { $0.isDigit || $0.isLetter }
            guard digits.count == 4, let unit = UInt16(String(bytes: digits), radix: 16) else {
                throw failure("expected four hexadecimal digits")
            }
            position += 4
            return unit
        }
        for (letter, meaning) in zip("\"\\/bfnrt".unicodeScalars, "\"\\/\u{8}\u{C}\n\r\t".utf16) where take(letter) {
            return meaning
        }
        throw failure("this escape is unknown")
    }
}
