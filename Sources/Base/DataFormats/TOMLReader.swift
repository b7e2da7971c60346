import DocgenDiagnostics
import DocgenText

extension Node {
    /// Reads these lines of a file, or all of it, as TOML. Numbers, dates and Booleans stay the text that was typed.
    package init(toml source: SourceFile, lines: Range<Int>? = nil) throws(Diagnostic) {
        var reader = TOMLReader(
            source: source, rest: source.bytes[lines.map(source.range(ofLines:)) ?? source.bytes.indices])
        self = try reader.readDocument().node
    }
}

/// A table or a value while it is read. Any later line can add to a table.
private final class Item {
    let location: Location
    var value: Node.Value?
    /// The tables of a `[[header]]`.
    var repeats: [Item] = []
    private var members: [(key: Located, item: Item)] = []
    private var indexes: [String: Int] = [:]

    init(_ value: Node.Value? = nil, at location: Location) {
        self.value = value
        self.location = location
    }

    var node: Node {
        let entries = members.map { Node.Entry(key: $0.key, value: $0.item.node) }
        return Node(
            value: value ?? (repeats.isEmpty ? .mapping(entries) : .list(repeats.map(\.node))), location: location)
    }

    /// The table at a dotted key, which is made if need be.
    func table(at keys: some Sequence<Located>) throws(Diagnostic) -> Item {
        var table = self
        for key in keys {
            table = table.repeats.last ?? table
            if table.indexes[key.text] == nil { try table.add(Item(at: key.location), at: key) }
            table = table.members[table.indexes[key.text, default: 0]].item
            guard table.value == nil else { throw Node.duplicate(key) }
        }
        return table
    }

    func add(_ item: Item, at key: Located) throws(Diagnostic) {
        if let last = repeats.last { return try last.add(item, at: key) }
        guard indexes.updateValue(members.count, forKey: key.text) == nil else { throw Node.duplicate(key) }
        members.append((key, item))
    }
}

private struct TOMLReader {
    let source: SourceFile
    var rest: ArraySlice<UInt8>

    private var here: Location { source.location(offset: rest.startIndex) }

    mutating func readDocument() throws(Diagnostic) -> Item {
        let root = Item(at: here)
        var table = root
        var depth = 0
        while skipToContent() {
            if take("[") {
                let isRepeated = take("[")
                let keys = try readKeys(depth: 0)
                try expect(isRepeated ? "]]" : "]")
                table = try root.table(at: keys)
                depth = keys.count
                if isRepeated { table.repeats.append(Item(at: keys[0].location)) }
            } else {
                try readPair(into: table, depth: depth)
            }
            rest = rest.drop(while: \.isBlank)
            guard rest.first.map({ $0 == .newline || $0.is("#") }) ?? true else { throw failure("the end of the line") }
        }
        return root
    }

    private mutating func readPair(into table: Item, depth: Int) throws(Diagnostic) {
        let keys = try readKeys(depth: depth)
        try expect("=")
        let value = try readValue(depth: depth + keys.count)
        try table.table(at: keys.dropLast()).add(Item(value.value, at: value.location), at: keys[keys.count - 1])
    }

    private mutating func readKeys(depth: Int) throws(Diagnostic) -> [Located] {
        var keys: [Located] = []
        repeat {
            rest = rest.drop(while: \.isBlank)
            let place = here
            guard depth + keys.count < Limits.nesting else { throw .tooDeep(at: place) }
            let bare = rest.prefix { $0.isASCII && $0.isNamePart }
            rest = rest[bare.endIndex...]
            guard let key = bare.isEmpty ? try readString() : String(bytes: bare) else { throw failure("a key") }
            keys.append(Located(text: key, location: place))
        } while take(".")
        return keys
    }

    private mutating func readValue(depth: Int) throws(Diagnostic) -> Node {
        rest = rest.drop(while: \.isBlank)
        let place = here
        guard depth <= Limits.nesting else { throw .tooDeep(at: place) }
        if let text = try readString() { return Node(value: .scalar(text, isQuoted: true), location: place) }
        if take("[") {
            var items: [Node] = []
            while try hasItem(before: "]", isFirst: items.isEmpty) { items.append(try readValue(depth: depth + 1)) }
            return Node(value: .list(items), location: place)
        }
        if take("{") {
            let table = Item(at: place)
            var isFirst = true
            while try hasItem(before: "}", isFirst: isFirst) {
                try readPair(into: table, depth: depth)
                isFirst = false
            }
            return table.node
        }
        let bare = rest.prefix { !",]}#\n".utf8.contains($0) }
        let text = String(bytes: bare).trimmedEnd
        let isNumeric = bare.drop { $0.is("+") || $0.is("-") }.first?.isDigit == true
        guard isNumeric || ["true", "false", "inf", "+inf", "-inf", "nan"].contains(text) else {
            throw failure("text in quotes, a number, a date, true or false")
        }
        rest = rest[bare.endIndex...]
        return Node(value: .scalar(text, isQuoted: false), location: place)
    }

    /// Moves to the next item of an array or an inline table, or past its end.
    private mutating func hasItem(before closer: String, isFirst: Bool) throws(Diagnostic) -> Bool {
        skipToContent()
        let mayGoOn = isFirst || take(",")
        if skipToContent(), mayGoOn, !rest.starts(with: closer.utf8) { return true }
        try expect(closer)
        return false
    }

    /// Nil if no quote stands here.
    private mutating func readString() throws(Diagnostic) -> String? {
        let start = here
        guard let quote = ["\"\"\"", "'''", "\"", "'"].first(where: { take($0) }) else { return nil }
        let isMultiline = quote.utf8.count == 3
        if isMultiline, rest.first == .newline { rest.removeFirst() }
        var text = ByteBuffer()
        // Quotes just before the closing three belong to the text.
        while !rest.starts(with: quote.utf8) || (isMultiline && rest.dropFirst().starts(with: quote.utf8)) {
            guard let byte = rest.popFirst(), isMultiline || byte != .newline else {
                throw .error(.invalidFrontMatter, "this is not valid TOML: the text is never closed", at: start)
            }
            if !byte.is("\\") || quote.hasPrefix("'") {
                text.append(byte)
            } else if isMultiline, rest.drop(while: \.isBlank).first == .newline {
                rest = rest.drop(while: \.isWhitespace)
            } else {
                text.append(String(try readEscape()))
            }
        }
        rest = rest.dropFirst(quote.utf8.count)
        return text.string
    }

    private mutating func readEscape() throws(Diagnostic) -> Unicode.Scalar {
        let letter = rest.popFirst().map(Unicode.Scalar.init) ?? " "
        let meanings = zip("\"\\befnrt".unicodeScalars, "\"\\\u{8}\u{1B}\u{C}\n\r\t".unicodeScalars)
        if let meaning = meanings.first(where: { $0.0 == letter })?.1 { return meaning }
        let lengths: [Unicode.Scalar: Int] = ["x": 2, "u": 4, "U": 8]
        guard let length = lengths[letter],
            let scalar = UInt32(String(bytes: rest.prefix(length)), radix: 16).flatMap(Unicode.Scalar.init)
        else { throw failure("an escape such as \\n or \\\\") }
        rest = rest.dropFirst(length)
        return scalar
    }

    /// Skips white space and comments, and says whether anything is left.
    @discardableResult private mutating func skipToContent() -> Bool {
        rest = rest.drop(while: \.isWhitespace)
        while rest.first?.is("#") == true { rest = rest.drop { $0 != .newline }.drop(while: \.isWhitespace) }
        return !rest.isEmpty
    }

    private mutating func take(_ sign: String) -> Bool {
        let next = rest.drop(while: \.isBlank)
        guard next.starts(with: sign.utf8) else { return false }
        rest = next.dropFirst(sign.utf8.count)
        return true
    }

    private mutating func expect(_ sign: String) throws(Diagnostic) {
        guard take(sign) else { throw failure("'\(sign)'") }
    }

    private func failure(_ expected: String) -> Diagnostic {
        .error(
            .invalidFrontMatter, "this is not valid TOML: expected \(expected)", at: here,
            hint: Node.pastingHint(near: here.line ?? 0, in: source))
    }
}
