import DocgenDiagnostics
import DocgenText

/// Parses the text of a `Literal`.
struct LiteralReader {
    var rest: ArraySlice<UInt8>
    /// Whether a reporter wrote the text, which has `Set([…])` and `Other("…")` too.
    let isReported: Bool

    mutating func readValue(depth: Int) -> Literal? {
        guard depth < Limits.nesting else { return nil }
        if take("[") { return take(":") ? (take("]") ? .dictionary([]) : nil) : readCollection(depth: depth + 1) }
        if take("(") || take("Optional(") { return readTuple(depth: depth + 1) }
        if isReported, take("Set("), case .array(let items) = readTuple(depth: depth + 1) { return .set(items) }
        if isReported, take("Other("), case .string(let text) = readTuple(depth: depth + 1) { return .other(text) }
        if take("\"") { return readString().map(Literal.string) }
        if take("true") { return .boolean(true) }
        if take("false") { return .boolean(false) }
        return take("nil") ? Literal.none : readNumber()
    }

    private mutating func take(_ text: String) -> Bool {
        rest = rest.drop(while: \.isWhitespace)
        guard rest.starts(with: text.utf8) else { return false }
        rest = rest.dropFirst(text.utf8.count)
        return true
    }

    private mutating func readCollection(depth: Int) -> Literal? {
        var items: [Literal] = []
        var isDictionary: Bool?
        while !take("]") {
            guard let item = readValue(depth: depth) else { return nil }
            let isKey = take(":")
            guard isKey == isDictionary ?? isKey,
                let entry = isKey ? readValue(depth: depth).map({ [item, $0] }) : [item],
                take(",") || rest.first?.is("]") == true
            else { return nil }
            isDictionary = isKey
            items += entry
        }
        return isDictionary == true ? .dictionary(items) : .array(items)
    }

    /// One value in parentheses is that value.
    private mutating func readTuple(depth: Int) -> Literal? {
        var items: [Literal] = []
        repeat {
            let start = rest.drop(while: \.isWhitespace)
            let label = start.prefix(while: \.isWordPart)
            if label.first?.isDigit == false, start[label.endIndex...].first?.is(":") == true {
                rest = start[(label.endIndex + 1)...]
            }
            guard let item = readValue(depth: depth) else { return nil }
            items.append(item)
        } while take(",")
        guard take(")") else { return nil }
        return items.count == 1 ? items[0] : .tuple(items)
    }

    private mutating func readString() -> String? {
        var text = ByteBuffer()
        while let byte = rest.popFirst() {
            if byte.is("\"") { return text.string }
            guard byte.is("\\") else {
                text.append(byte)
                continue
            }
            guard let escape = rest.popFirst() else { return nil }
            if let index = Array("\\\"'nrt0".utf8).firstIndex(of: escape) {
                text.append(Array("\\\"'\n\r\t\0".utf8)[index])
                continue
            }
            let digits = rest.dropFirst().prefix { !$0.is("}") }
            guard escape.is("u"), rest.first?.is("{") == true,
                let scalar = UInt32(String(bytes: digits), radix: 16).flatMap(Unicode.Scalar.init)
            else { return nil }
            text.append(String(scalar))
            rest = rest[digits.endIndex...].dropFirst()
        }
        return nil
    }

    private mutating func readNumber() -> Literal? {
        let written = rest.prefix { $0.isWordPart || "+-.".utf8.contains($0) }
        let text = String(bytes: written.filter { !$0.is("_") })
        let magnitude = text.removingPrefix("-") ?? text
        let isInOtherBase = ["0b", "0o"].contains { magnitude.removingPrefix($0).flatMap { UInt64($0) } != nil }
        guard magnitude.utf8.first?.isDigit == true, !text.hasSuffix("."), Double(text) != nil || isInOtherBase else {
            return nil
        }
        rest = rest[written.endIndex...]
        return .number(text)
    }
}
