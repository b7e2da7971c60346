import DocgenDiagnostics
import DocgenText

extension JSONValue {
    /// What a value means, whatever the order of its keys and the spelling of its numbers.
    package indirect enum Meaning: Hashable, Sendable {
        /// Bytes, since `String` would call two spellings of one letter equal.
        case string([UInt8])
        case number(JSONNumber)
        case word(String)
        case array([Meaning])
        case object([[UInt8]: Meaning])
    }

    /// A value that stands in no text.
    package init(_ kind: Kind) { self.init(kind: kind, range: 0..<0) }

    package init(members: [(key: String?, value: JSONValue)]) {
        self.init(.object(members.map { Member(key: $0.key, start: 0, value: $0.value) }))
    }

    /// Gives the scalars of a YAML or JSON file their types, as YAML 1.2 does.
    package init(_ node: Node) {
        switch node.value {
        case .list(let items): self.init(.array(items.map(JSONValue.init)))
        case .mapping(let entries): self.init(members: entries.map { ($0.key.text, JSONValue($0.value)) })
        case .scalar(let text, isQuoted: true): self.init(.string(text))
        case .scalar(let text, _):
            switch text {
            case "", "~", "null", "Null", "NULL": self.init(.null)
            case "true", "True", "TRUE": self.init(.boolean(true))
            case "false", "False", "FALSE": self.init(.boolean(false))
            default: self.init(JSONNumber(text) == nil ? .string(text) : .number(text))
            }
        }
    }

    package var meaning: Meaning {
        switch kind {
        case .string(let text): .string(Array(text.utf8))
        case .number(let text): JSONNumber(text).map(Meaning.number) ?? .word(text)
        case .array(let items): .array(items.map(\.meaning))
        case .object(let members):
            .object(Dictionary(members.map { (Array(($0.key ?? "").utf8), $0.value.meaning) }) { $1 })
        case .boolean, .null, .ellipsis: .word(scalar ?? "...")
        }
    }

    /// With its article, for a message.
    package var typeName: String {
        switch kind {
        case .string: "a string"
        case .number: "a number"
        case .boolean: "a Boolean"
        case .null: "null"
        case .array: "an array"
        case .object: "an object"
        case .ellipsis: "any value"
        }
    }

    /// As JSON on one line.
    package var compactText: String {
        switch kind {
        case .string(let text): text.asJSONString
        case .array(let items): "[" + items.map(\.compactText).joined(separator: ", ") + "]"
        case .object(let members):
            "{"
                + members.map { ($0.key.map { $0.asJSONString + ": " } ?? "") + $0.value.compactText }.joined(
                    separator: ", ") + "}"
        default: scalar ?? "..."
        }
    }

    /// A scalar as it is written, or else its type, for a message.
    package var summary: String { scalar == nil ? typeName : Excerpt.of(compactText) }

    /// The path of a member, as in `$.items[2].id`.
    package static func path(_ parent: String, _ key: String) -> String {
        !key.isEmpty && key.utf8.allSatisfy(\.isWordPart)
            ? "\(parent).\(key)" : "\(parent)[\(Excerpt.of(key.asJSONString))]"
    }
}
