import DocgenText

/// An opening tag in MDX, whose attributes may be JavaScript.
struct JSXTag {
    private static let voidElements: Set = [
        "area", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "track", "wbr",
    ]

    let name: String
    /// Each value as it is written, with its quotes or its braces; empty if there is none.
    private var attributes: [(name: String, value: String)] = []
    private(set) var isSelfClosing = false
    /// The offset after its `>`; nil if the text ends first.
    private(set) var end: Int?

    /// Nil unless the text starts with a tag.
    init?(_ text: ArraySlice<UInt8>) {
        let name = text.dropFirst().prefix { $0.isNamePart || $0.is(".") }
        var rest = text[name.endIndex...]
        guard text.first?.is("<") == true, name.first?.isLetter == true,
            rest.first.map({ $0.isBlank || "/>".utf8.contains($0) }) != false
        else { return nil }
        self.name = String(bytes: name)
        while let byte = rest.first {
            if byte.is(">") {
                end = rest.startIndex + 1
                return
            }
            isSelfClosing = byte.is("/") || (isSelfClosing && byte.isBlank)
            guard !byte.isBlank, !byte.is("/") else {
                rest.removeFirst()
                continue
            }
            let key = rest.prefix { $0.isNamePart || $0.is(":") }
            rest = rest[key.endIndex...]
            let hasValue = rest.first?.is("=") == true
            guard !key.isEmpty || byte.is("{") else { return nil }
            if hasValue { rest = rest.dropFirst().drop(while: \.isBlank) }
            let value = hasValue || key.isEmpty ? Self.value(startingAt: rest) : []
            rest = rest.dropFirst(value.count)
            attributes.append((String(bytes: key), String(bytes: value)))
        }
    }

    /// The value as it is written.
    subscript(written name: String) -> String? { attributes.first { $0.name == name }?.value }

    subscript(name: String) -> String? { self[written: name].flatMap(Self.constant) }

    /// The tag as a browser needs it, and whether an attribute had to be left out.
    var html: (text: String, isWhole: Bool) {
        var isWhole = true
        let written = attributes.map { name, value -> String in
            guard let text = value.isEmpty ? "" : name == "style" ? Self.style(value) : Self.constant(value) else {
                isWhole = false
                return ""
            }
            let key = ["className": "class", "htmlFor": "for"][name] ?? name
            return " " + key + (value.isEmpty ? "" : "=\"\(text.replacing("\"", with: "&quot;"))\"")
        }
        let closing = isSelfClosing && !Self.voidElements.contains(name) ? "</\(name)>" : ""
        return ("<\(name)\(written.joined())>\(closing)", isWhole)
    }

    /// The text of a string, a number, or a path that `require` or `useBaseUrl` is called with.
    static func constant(_ value: String) -> String? {
        guard var code = value.enclosed(by: "{", "}")?.trimmed else { return value.withoutQuotes }
        code = code.enclosed(by: "require(", ").default") ?? code.enclosed(by: "useBaseUrl(", ")") ?? code
        if Double(code) != nil || code == "true" { return code }
        return ["\"", "'", "`"].lazy.compactMap { quote in
            code.enclosed(by: quote, quote).flatMap { $0.contains(quote) || $0.contains("${") ? nil : $0 }
        }.first
    }

    /// The members of an object whose values are constants, as in `{label: 'A', width: 3}`.
    static func members(of object: String) -> [(key: String, value: String?)] {
        var rest = ArraySlice((object.enclosed(by: "{", "}") ?? "").utf8)
        var members: [(String, String?)] = []
        while let colon = rest.firstIndex(where: { $0.is(":") }) {
            let value = value(startingAt: rest[(colon + 1)...].drop(while: \.isBlank), isMember: true)
            members.append((String(bytes: rest[..<colon]).trimmed.withoutQuotes, constant("{\(String(bytes: value))}")))
            rest = rest[value.endIndex...].dropFirst()
        }
        return members
    }

    private static func style(_ value: String) -> String? {
        guard let object = value.enclosed(by: "{", "}")?.trimmed else { return value.withoutQuotes }
        let plainNumbers = ["opacity", "zIndex", "flex", "fontWeight", "lineHeight", "order"]
        let rules = members(of: object).map { key, value in
            let property = String(
                bytes: key.utf8.flatMap { $0 == $0.lowercased ? [$0] : [UInt8(ascii: "-"), $0.lowercased] })
            return value.map { "\(property): \($0)\(Double($0) == nil || plainNumbers.contains(key) ? "" : "px")" }
        }
        return rules.isEmpty || rules.contains(nil) ? nil : rules.compactMap(\.self).joined(separator: "; ")
    }

    /// Up to the blank or the `>` after it, or the comma after a member, outside quotes and brackets.
    private static func value(startingAt text: ArraySlice<UInt8>, isMember: Bool = false) -> ArraySlice<UInt8> {
        var depth = 0
        var quote: UInt8?
        var isClosed = false
        return text.prefix { byte in
            if quote == nil, depth == 0, isMember ? byte.is(",") : isClosed || byte.isBlank || byte.is(">") {
                return false
            }
            if let open = quote {
                quote = byte == open ? nil : open
            } else if "\"'`".utf8.contains(byte) {
                quote = byte
            } else {
                depth += "{([".utf8.contains(byte) ? 1 : "})]".utf8.contains(byte) ? -1 : 0
            }
            isClosed = "\"'`}".utf8.contains(byte)
            return true
        }
    }
}

extension ProseLine {
    /// The tags outside code spans, each with its start. The last may go on in the next line.
    var tags: [(start: Int, tag: JSXTag)] {
        let bytes = Array(text.utf8)
        var tags: [(start: Int, tag: JSXTag)] = []
        for start in ranges(from: "<", to: "").map(\.lowerBound)
        where start >= tags.last.map({ $0.tag.end ?? .max }) ?? 0 {
            if let tag = JSXTag(bytes[start...]) { tags.append((start, tag)) }
        }
        return tags
    }
}
