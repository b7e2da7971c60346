import DocgenDataFormats
import DocgenDiagnostics
import DocgenMustache

extension Value {
    /// A value of front matter, where `false` and `null` without quotes close a section.
    init(_ node: Node) {
        switch node.value {
        case .scalar(let text, isQuoted: false) where ["false", "False", "FALSE"].contains(text): self = false
        case .scalar(let text, isQuoted: false) where ["null", "Null", "NULL", "~"].contains(text): self = .null
        case .scalar(let text, _): self = .text(text)
        case .list(let items): self = .list(items.map(Value.init))
        case .mapping(let entries): self = .object(entries.map { ($0.key.text, Value($0.value)) })
        }
    }
}
