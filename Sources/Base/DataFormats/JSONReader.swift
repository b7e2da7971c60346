import DocgenDiagnostics
import DocgenText

extension JSONValue {
    /// Reads JSON as RFC 8259 defines it. libyaml would take much that is not JSON, and refuse some that is.
    package init(parsing source: SourceFile, allowingEllipses: Bool = false) throws(Diagnostic) {
        var reader = JSONReader(source: source, allowsEllipses: allowingEllipses)
        self = try reader.readValue(depth: 0)
        guard reader.peek() == nil else { throw reader.failure("expected nothing more after the value") }
    }
}

extension Node {
    package init(json source: SourceFile) throws(Diagnostic) { self.init(try JSONValue(parsing: source), in: source) }

    /// Reads the value that starts at an offset, and says where it ends.
    package static func json(in source: SourceFile, at offset: Int) throws(Diagnostic) -> (node: Node, end: Int) {
        var reader = JSONReader(source: source, allowsEllipses: false, position: offset)
        let value = try reader.readValue(depth: 0)
        return (Node(value, in: source), value.range.upperBound)
    }

    private init(_ json: JSONValue, in source: SourceFile) {
        let value: Value =
            switch json.kind {
            case .string(let text): .scalar(text, isQuoted: true)
            case .array(let items): .list(items.map { Node($0, in: source) })
            case .object(let members):
                .mapping(
                    members.map { member in
                        let key = Located(text: member.key ?? "", location: source.location(offset: member.start))
                        return Entry(key: key, value: Node(member.value, in: source))
                    })
            default: .scalar(json.scalar ?? "", isQuoted: false)
            }
        self.init(value: value, location: source.location(offset: json.range.lowerBound))
    }
}

private struct JSONReader {
    let source: SourceFile
    let allowsEllipses: Bool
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

    mutating func readValue(depth: Int) throws(Diagnostic) -> JSONValue {
        guard let first = peek() else { throw failure("expected a value") }
        let start = position
        let kind: JSONValue.Kind
        if allowsEllipses, take(word: "...") || take(word: "[..]") {
            kind = .ellipsis
        } else if first.is("[") || first.is("{") {
            guard depth < Limits.nesting else { throw .tooDeep(at: source.location(offset: start)) }
            let members = try readMembers(areNamed: first.is("{"), depth: depth + 1)
            kind = first.is("{") ? .object(members) : .array(members.map(\.value))
        } else {
            kind = first.is("\"") ? .string(try readString()) : try readLiteral()
        }
        return JSONValue(kind: kind, range: start..<position)
    }

    private var isAtEllipsis: Bool { allowsEllipses && source.bytes[position...].starts(with: "...".utf8) }

    private mutating func readMembers(areNamed: Bool, depth: Int) throws(Diagnostic) -> [JSONValue.Member] {
        position += 1
        let closer: Unicode.Scalar = areNamed ? "}" : "]"
        var members: [JSONValue.Member] = []
        var hasMore = peek()?.is(closer) != true
        while hasMore {
            _ = peek()
            let start = position
            let isEllipsis = isAtEllipsis
            let key = areNamed && !isEllipsis ? try readKey() : nil
            members.append(JSONValue.Member(key: key, start: start, value: try readValue(depth: depth)))
            // People write `...` on a line of its own, with or without commas.
            hasMore = peek() != nil && (take(",") || isAtEllipsis || (isEllipsis && current?.is(closer) == false))
        }
        guard take(closer) else { throw failure("expected ',' or '\(closer)'") }
        return members
    }

    private mutating func take(word: String) -> Bool {
        guard source.bytes[position...].starts(with: word.utf8) else { return false }
        position += word.utf8.count
        return true
    }

    private mutating func take(_ character: Unicode.Scalar) -> Bool {
        guard current?.is(character) == true else { return false }
        position += 1
        return true
    }

    private mutating func readKey() throws(Diagnostic) -> String {
        guard peek()?.is("\"") == true else { throw failure("expected a key in double quotes") }
        let key = try readString()
        guard peek() != nil, take(":") else { throw failure("expected ':'") }
        return key
    }

    private mutating func readLiteral() throws(Diagnostic) -> JSONValue.Kind {
        let start = position
        if take(word: "true") { return .boolean(true) }
        if take(word: "false") { return .boolean(false) }
        if take(word: "null") { return .null }
        _ = take("-")
        guard take("0") || takeDigits() else { throw failure("expected a value") }
        if take("."), !takeDigits() { throw failure("expected a digit") }
        if take("e") || take("E") {
            _ = take("+") || take("-")
            guard takeDigits() else { throw failure("expected a digit") }
        }
        return .number(String(bytes: source.bytes[start..<position]))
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
