import DocgenDiagnostics
import DocgenText

/// Takes values of the expected kind from nodes, and notes each that is of another kind.
///
/// A key that is left without a value counts as absent.
package struct NodeReader {
    package var problems: [Diagnostic] = []

    package init() {}

    package mutating func entries(of node: Node?, named name: String) -> [Node.Entry] {
        guard let node, !node.isNothing else { return [] }
        guard let entries = node.entries else { return reject(node, name, "keys with values") ?? [] }
        var seen: Set<String> = []
        return entries.filter { entry in
            let isNew = seen.insert(entry.key.text).inserted
            if !isNew { problems.append(Node.duplicate(entry.key)) }
            return isNew
        }
    }

    /// The values of a mapping that may hold only these keys, and the user's own `x-` keys.
    package mutating func fields(of node: Node?, named name: String, known: [String]) -> [String: Node.Entry] {
        var fields: [String: Node.Entry] = [:]
        for entry in entries(of: node, named: name) where !entry.key.text.hasPrefix("x-") {
            if known.contains(entry.key.text) {
                fields[entry.key.text] = entry
            } else {
                let hint = Spelling.hint(for: entry.key.text, among: known)
                problems.append(
                    .error(
                        .unknownSetting, "unknown setting '\(entry.key.text)'", at: entry.key.location,
                        hint: hint ?? "the settings here are " + known.joined(separator: ", ")))
            }
        }
        return fields
    }

    package mutating func text(_ entry: Node.Entry?) -> String? {
        convert(entry, to: "text") { $0 }
    }

    package mutating func number(_ entry: Node.Entry?) -> Double? {
        convert(entry, to: "a number") { Double($0).flatMap { $0.isFinite ? $0 : nil } }
    }

    package mutating func flag(_ entry: Node.Entry?) -> Bool? {
        convert(entry, to: "true or false") {
            ["true": true, "yes": true, "false": false, "no": false][$0.lowercased()]
        }
    }

    package mutating func list(_ entry: Node.Entry?) -> [Located]? {
        guard let entry, !entry.value.isNothing else { return nil }
        return list(of: entry.value, named: entry.key.text)
    }

    package mutating func list(of node: Node, named name: String) -> [Located]? {
        guard let items = node.items else {
            return reject(node, name, "a list", hint: node.text.map { "write [\($0)]" })
        }
        return items.compactMap { item in
            item.text.map { Located(text: $0, location: item.location) } ?? reject(item, name, "a list of text")
        }
    }

    package mutating func convert<Value>(_ entry: Node.Entry?, to kind: String, _ parse: (String) -> Value?) -> Value? {
        guard let entry, !entry.value.isNothing else { return nil }
        return entry.value.text.flatMap(parse) ?? reject(entry.value, entry.key.text, kind)
    }

    private mutating func reject<Value>(_ node: Node, _ name: String, _ kind: String, hint: String? = nil) -> Value? {
        let found = node.text.map { "'\($0.prefix(60))'" } ?? (node.items == nil ? "keys with values" : "a list")
        let quoting = kind == "text" ? "put the value in quotes" : nil
        problems.append(
            .error(.invalidValue, "'\(name)' must be \(kind), not \(found)", at: node.location, hint: hint ?? quoting))
        return nil
    }
}
