/// The data that fills a template.
package enum Value: Sendable {
    /// A name and its value. Without labels, a literal's own array can be kept as it is.
    package typealias Field = (String, Value)

    case null
    case bool(Bool)
    case text(String)
    /// Text as UTF-8, for what is too large to be worth converting.
    case bytes([UInt8])
    case list([Value])
    /// Objects are small and short-lived, so a list of fields is quicker than a dictionary. The first of a name wins.
    case object([Field])

    package init(_ text: String?) { self = text.map(Value.text) ?? .null }
    package init(_ flag: Bool) { self = .bool(flag) }
    package init(_ number: Int) { self = .text(String(number)) }
    package init(_ list: [Value]) { self = .list(list) }

    /// Whether a section on this value is shown.
    var isTruthy: Bool {
        switch self {
        case .null: false
        case .bool(let flag): flag
        case .text(let text): !text.isEmpty
        case .bytes(let bytes): !bytes.isEmpty
        case .list(let items): !items.isEmpty
        case .object: true
        }
    }

    subscript(name: String) -> Value? {
        guard case .object(let fields) = self else { return nil }
        let length = name.utf8.count
        for index in fields.indices where fields[index].0.utf8.count == length && fields[index].0 == name {
            return fields[index].1
        }
        return nil
    }

    /// Roughly the bytes that this value takes.
    var size: Int {
        let overhead = 64
        return switch self {
        case .null, .bool: overhead
        case .text(let text): overhead + text.utf8.count
        case .bytes(let bytes): overhead + bytes.count
        case .list(let items): items.reduce(overhead) { $0 + $1.size }
        case .object(let fields): fields.reduce(overhead) { $0 + $1.1.size }
        }
    }
}

extension Value: ExpressibleByStringInterpolation, ExpressibleByBooleanLiteral {
    package init(stringLiteral text: String) { self = .text(text) }
    package init(booleanLiteral flag: Bool) { self = .bool(flag) }
}

extension Value: ExpressibleByArrayLiteral, ExpressibleByDictionaryLiteral {
    package init(arrayLiteral items: Value...) { self = .list(items) }
    package init(dictionaryLiteral fields: Field...) { self = .object(fields) }
}
