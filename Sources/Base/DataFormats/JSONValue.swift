/// A piece of JSON text, with the bytes that it takes up there.
package struct JSONValue: Equatable, Sendable {
    package enum Kind: Equatable, Sendable {
        case string(String)
        /// As it is written.
        case number(String)
        case boolean(Bool)
        case null
        case array([JSONValue])
        case object([Member])
        /// `...`, which only a page may write: any value, any elements of an array, or any further members.
        case ellipsis
    }

    package struct Member: Equatable, Sendable {
        /// Nil for `...`.
        package let key: String?
        /// Where the key starts.
        package let start: Int
        package let value: JSONValue
    }

    package let kind: Kind
    package let range: Range<Int>

    /// The text of a string, or a number or a word as it is written. Nil for anything else.
    package var scalar: String? {
        switch kind {
        case .string(let text), .number(let text): text
        case .boolean(let value): String(value)
        case .null: "null"
        case .array, .object, .ellipsis: nil
        }
    }

    /// The members of an object, or the elements of an array as members with no key.
    package var members: [Member] {
        switch kind {
        case .object(let members): members
        case .array(let items): items.map { Member(key: nil, start: $0.range.lowerBound, value: $0) }
        default: []
        }
    }

    /// This value and all inside it, each with its key.
    package func allValues(named name: String? = nil) -> [(value: JSONValue, name: String?)] {
        [(self, name)] + members.flatMap { $0.value.allValues(named: $0.key) }
    }
}
