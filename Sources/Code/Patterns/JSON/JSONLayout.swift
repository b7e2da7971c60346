import DocgenDataFormats
import DocgenText

/// Writes JSON that is new to a page. `JSONEncoder` would lose the order of keys and the spelling of numbers.
struct JSONLayout {
    /// From real values to the ones that the page shows for them.
    let values: VariedValues
    /// That of the line on which the value starts; nil to write it all on that line.
    let indentation: String?

    func text(of member: JSONValue.Member) -> String {
        (member.key.map { $0.asJSONString + ": " } ?? "") + text(of: member.value, name: member.key)
    }

    func text(of value: JSONValue, name: String? = nil) -> String {
        if case .string(let text) = value.kind {
            return values.replacing(in: text, at: ValuePlace(.json, name: name)).asJSONString
        }
        if let scalar = value.scalar { return scalar }
        let (opener, closer) = if case .object = value.kind { ("{", "}") } else { ("[", "]") }
        let inner = JSONLayout(values: values, indentation: indentation.map { $0 + "  " })
        let items = value.members.map(inner.text)
        guard let indentation, opener == "{" || value.members.contains(where: { $0.value.scalar == nil }),
            !items.isEmpty
        else { return opener + items.joined(separator: ", ") + closer }
        return opener + items.map { "\n\(indentation)  \($0)" }.joined(separator: ",") + "\n" + indentation + closer
    }
}
