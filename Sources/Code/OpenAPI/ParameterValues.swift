import DocgenDataFormats
import DocgenDiagnostics
import DocgenJSONSchema
import DocgenPatterns
import DocgenText

// Turns the text of URLs, headers and forms into values that a schema can be applied to.

extension APIOperation.Parameter {
    /// Whether a field of a query is this parameter, or a part of it.
    func includes(_ field: String, in schemas: SchemaSet) -> Bool {
        guard field != name, !field.hasPrefix(name + "[") else { return true }
        guard isSpreadOverFields(in: schemas), let schema else { return false }
        let names = schemas.rules(of: schema).flatMap { rule -> [String] in
            if case .properties(let properties) = rule { properties.names } else { [] }
        }
        return names.isEmpty || names.contains(field)
    }

    /// Its value among the fields of its place; nil if it is not there.
    func value(among fields: [FormField], in schemas: SchemaSet) -> JSONValue? {
        let own = fields.filter {
            place == .header ? $0.name.lowercased() == name.lowercased() : includes($0.name, in: schemas)
        }
        guard let first = own.first else { return nil }
        if isJSON { return JSONValue(first.value) ?? JSONValue(.string(first.text)) }
        if own.contains(where: { $0.name.lowercased() != name.lowercased() }) {
            let object = JSONValue(fields: own)
            return object.members.first { $0.key == name }?.value ?? object
        }
        let types = schema.map(schemas.types) ?? []
        let texts = own.map { withoutStylePrefix($0.text) }
        let isList = types.contains(.array) || (types == [.object] && !isSpreadOverFields(in: schemas))
        guard isList else {
            return texts.count == 1
                ? JSONValue(.string(texts[0])) : JSONValue(.array(texts.map { JSONValue(.string($0)) }))
        }
        let items =
            delimiter.map { delimiter in texts.filter { !$0.isEmpty }.flatMap { $0.components(delimiter) } } ?? texts
        let words = items.map { place == .header ? $0.trimmed : $0.removingPrefix(name + "=") ?? $0 }
        guard !types.contains(.array) else { return JSONValue(.array(words.map { JSONValue(.string($0)) })) }
        let flat =
            isExploded
            ? words.flatMap { word in word.cut(at: "=").map { [$0.before, $0.after] } ?? [word, ""] } : words
        return JSONValue(
            members: stride(from: 0, to: flat.count - 1, by: 2).map { (flat[$0], JSONValue(.string(flat[$0 + 1]))) })
    }

    /// How a caller writes a value of these types in it; nil if that is plain.
    func spelling(of types: [Schema.ValueType]) -> String? {
        if isJSON { return "written as JSON" }
        if types.contains(.object) {
            return style == "deepObject"
                ? "written as \(name)[key]=value"
                : style == "form" && isExploded ? "each field is a parameter of its own" : nil
        }
        guard types.contains(.array) else { return nil }
        let key = style == "deepObject" ? name + "[]" : name
        return delimiter.map { "written as a\($0 == " " ? "%20" : String($0))b" } ?? "written as \(key)=a&\(key)=b"
    }

    /// An object in a query is by default written as its members alone.
    private func isSpreadOverFields(in schemas: SchemaSet) -> Bool {
        !isJSON && style == "form" && isExploded && schema.map(schemas.types)?.contains(.object) == true
    }

    /// Nil if each element is a field of its own.
    private var delimiter: Unicode.Scalar? {
        switch (style, isExploded) {
        case ("label", true): "."
        case ("matrix", true): ";"
        case ("simple", _): ","
        case (_, true), ("deepObject", _): nil
        case ("spaceDelimited", _): " "
        case ("pipeDelimited", _): "|"
        default: ","
        }
    }

    private func withoutStylePrefix(_ text: String) -> String {
        (style == "label" ? text.removingPrefix(".") : style == "matrix" ? text.removingPrefix(";\(name)=") : nil)
            ?? text
    }
}

extension JSONValue {
    private typealias Leaf = (keys: ArraySlice<String>, value: JSONValue)

    /// A form as an object. `a[b]=1` is a member of `a`; `a[]=1`, `a[0]=1` and a repeated name are elements.
    init(fields: [FormField]) {
        let leaves = fields.map { field -> Leaf in
            let keys = field.name.hasSuffix("]") ? field.name.replacing("]", with: "").components("[") : [field.name]
            let json = field.mediaType?.isJSON == true && field.fileName == nil ? JSONValue(field.value) : nil
            return (keys.prefix(Limits.nesting), json ?? JSONValue(.string(field.text)))
        }
        self = Self.joining(leaves, isRoot: true)
    }

    private static func joining(_ leaves: [Leaf], isRoot: Bool = false) -> JSONValue {
        if !isRoot, leaves.contains(where: \.keys.isEmpty) {
            return leaves.count == 1 ? leaves[0].value : JSONValue(.array(leaves.map(\.value)))
        }
        let byKey = Dictionary(grouping: leaves) { $0.keys.first ?? "" }
        let keys = leaves.compactMap(\.keys.first).uniqued()
        let inner = { (key: String) in byKey[key, default: []].map { Leaf($0.keys.dropFirst(), $0.value) } }
        guard !isRoot, keys.allSatisfy({ $0.isEmpty || Int($0) != nil }) else {
            return JSONValue(members: keys.map { ($0, joining(inner($0))) })
        }
        let groups = keys.flatMap { key in
            key.isEmpty && inner(key).allSatisfy(\.keys.isEmpty) ? inner(key).map { [$0] } : [inner(key)]
        }
        return JSONValue(.array(groups.map { joining($0) }))
    }
}
