import DocgenDataFormats
import DocgenDiagnostics
import DocgenText

/// Reads schemas of JSON Schema 2020-12, or of OpenAPI 3.0. It refuses a keyword that it could not enforce.
package struct SchemaReader {
    private static let refusedKeywords = ["$dynamicRef", "$recursiveRef"]

    package var references: References
    private let readsNullable: Bool
    private var set = SchemaSet()
    private var referenced: [String: Schema.ID] = [:]
    /// A list of work, since a chain of references can be longer than the stack is deep.
    private var unread: [(id: Schema.ID, hasOtherBase: Bool)] = []
    /// Whether the schema that is being read lies in one with an `$id`.
    private var hasOtherBase = false

    package init(_ references: References, readsNullable: Bool = false) {
        self.references = references
        self.readsNullable = readsNullable
    }

    /// Gives a schema its id. `finish` reads it.
    package mutating func add(_ node: Node) -> Schema.ID { add(node, hasOtherBase: hasOtherBase || node["$id"] != nil) }

    package mutating func finish() throws(Diagnostic) -> SchemaSet {
        var next = 0
        while next < unread.count {
            hasOtherBase = unread[next].hasOtherBase
            try read(unread[next].id)
            next += 1
        }
        return set
    }

    private mutating func add(_ node: Node, hasOtherBase: Bool) -> Schema.ID {
        let id = Schema.ID(index: set.all.count)
        set.all.append(Schema(node: node))
        unread.append((id, hasOtherBase))
        return id
    }

    private mutating func read(_ id: Schema.ID) throws(Diagnostic) {
        var schema = set[id]
        let node = schema.node
        guard let entries = node.entries else {
            guard let acceptsAll = node.flag else {
                throw .invalidDescription("a schema must be keys with values, true or false", at: node)
            }
            return set.all[id.index].rules = acceptsAll ? [] : [(.never, node.location)]
        }
        var last: [(rule: Schema.Rule, location: Location)] = []
        for entry in entries {
            let rules = try rules(of: entry, in: node).map { (rule: $0, location: entry.key.location) }
            if entry.key.text.hasPrefix("unevaluated") { last += rules } else { schema.rules += rules }
        }
        if let properties = try properties(of: node) { schema.rules.append((.properties(properties), node.location)) }
        if let items = try items(of: node) { schema.rules.append((items, node.location)) }
        schema.rules += last
        schema.acceptsNull = readsNullable && node["nullable"]?.flag == true && node["type"] == nil
        schema.isReadOnly = node["readOnly"]?.flag == true
        schema.isWriteOnly = node["writeOnly"]?.flag == true
        set.all[id.index] = schema
    }

    private mutating func rules(of entry: Node.Entry, in schema: Node) throws(Diagnostic) -> [Schema.Rule] {
        switch entry.key.text {
        case "type":
            return [.types(try entry.types() + (readsNullable && schema["nullable"]?.flag == true ? [.null] : []))]
        case "enum": return [.oneOfValues(try entry.items().map(JSONValue.init))]
        case "const": return [.oneOfValues([JSONValue(entry.value)])]
        case "pattern": return [.pattern(Pattern(try entry.text()))]
        case "format": return [.format(try entry.text())]
        case "multipleOf":
            guard case let number = try entry.number(), number.isPositive else {
                throw entry.mustBe("a number above 0")
            }
            return [.multiple(of: number, written: try entry.text())]
        case "uniqueItems": return try entry.flag() ? [.uniqueItems] : []
        case "contains":
            let limits = try ["minContains", "maxContains"].map { (key) throws(Diagnostic) in
                try schema.entry(key)?.count()
            }
            return [.contains(add(entry.value), least: limits[0] ?? 1, most: limits[1])]
        case "unevaluatedItems": return [.unevaluatedItems(add(entry.value))]
        case "required":
            return [
                .required(
                    try entry.names(hint: "list the names of the required properties in the object's own schema"),
                    when: nil)
            ]
        case "dependentRequired", "dependentSchemas", "dependencies":
            return try entry.entries().map { (member) throws(Diagnostic) in
                member.value.items == nil
                    ? .dependent(add(member.value), when: member.key.text)
                    : .required(try member.names(), when: member.key.text)
            }
        case "propertyNames": return [.propertyNames(add(entry.value))]
        case "unevaluatedProperties": return [.unevaluatedProperties(add(entry.value))]
        case "$ref": return [.reference(try target(of: entry.value, in: schema))]
        case "allOf": return [.allOf(try schemas(in: entry))]
        case "anyOf": return [.anyOf(try schemas(in: entry))]
        case "oneOf": return [.oneOf(try schemas(in: entry))]
        case "not": return [.not(add(entry.value))]
        case "if":
            return [
                .condition(
                    add(entry.value), then: schema["then"].map { add($0) }, otherwise: schema["else"].map { add($0) })
            ]
        case let key where Self.refusedKeywords.contains(key):
            throw .invalidDescription("docgen cannot check '\(key)'", at: entry.value, hint: "use '$ref'")
        case let key:
            if let limit = Schema.SizeLimit(rawValue: key) { return [.size(limit, try entry.count())] }
            return try Schema.Bound(rawValue: key).map { (bound) throws(Diagnostic) in
                try Self.rules(of: bound, entry, in: schema)
            } ?? []
        }
    }

    /// In OpenAPI 3.0, `exclusiveMinimum: true` changes the meaning of `minimum`.
    private static func rules(of bound: Schema.Bound, _ entry: Node.Entry, in schema: Node) throws(Diagnostic)
        -> [Schema.Rule]
    {
        let exclusive: Schema.Bound =
            bound == .minimum ? .exclusiveMinimum : bound == .maximum ? .exclusiveMaximum : bound
        guard bound != exclusive || entry.value.flag == nil else { return [] }
        let meant = schema[exclusive.rawValue]?.flag == true ? exclusive : bound
        return [.bound(meant, try entry.number(), written: try entry.text())]
    }

    private mutating func properties(of schema: Node) throws(Diagnostic) -> Schema.Properties? {
        var properties = Schema.Properties()
        for member in try schema.entry("properties")?.entries() ?? [] {
            guard properties.named.updateValue(add(member.value), forKey: member.key.text) == nil else {
                throw Node.duplicate(member.key)
            }
            properties.names.append(member.key.text)
        }
        for member in try schema.entry("patternProperties")?.entries() ?? [] {
            properties.patterned.append((Pattern(member.key.text), add(member.value)))
        }
        properties.others = schema["additionalProperties"].map { add($0) }
        return properties.names.isEmpty && properties.patterned.isEmpty && properties.others == nil ? nil : properties
    }

    private mutating func items(of schema: Node) throws(Diagnostic) -> Schema.Rule? {
        // Older drafts write the leading items as a list under `items`.
        let keys = schema["items"]?.items == nil ? ("prefixItems", "items") : ("items", "additionalItems")
        let leading = try schema.entry(keys.0)?.items().map { add($0) } ?? []
        let rest = schema[keys.1].map { add($0) }
        return leading.isEmpty && rest == nil ? nil : .items(leading: leading, rest: rest)
    }

    private mutating func schemas(in entry: Node.Entry) throws(Diagnostic) -> [Schema.ID] {
        guard let items = entry.value.items, !items.isEmpty else { throw entry.mustBe("a list of schemas") }
        return items.map { add($0) }
    }

    private mutating func target(of reference: Node, in schema: Node) throws(Diagnostic) -> Schema.ID {
        guard !hasOtherBase else {
            throw .invalidDescription(
                "docgen does not follow references inside a schema that has an '$id'", at: reference,
                hint: "remove the '$id'")
        }
        let target = try references.target(of: reference)
        if let known = referenced[target.address] { return known }
        _ = try references.following(schema)
        let id = add(target.node, hasOtherBase: target.hasOtherBase)
        set.all[id.index].name = target.name
        referenced[target.address] = id
        return id
    }
}
