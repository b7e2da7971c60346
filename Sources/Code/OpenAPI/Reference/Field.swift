import DocgenDataFormats
import DocgenDiagnostics
import DocgenJSONSchema
import DocgenPatterns
import DocgenText

/// A value as a reference describes it, with the values inside it.
package struct Field: Equatable, Sendable {
    /// Nil for a whole body, and for one of several alternatives.
    package internal(set) var name: String?
    /// Such as `array of string or null`.
    package private(set) var type = "any value"
    /// The named objects that its type mentions, and whose fields are not among its children.
    package private(set) var objects: [Schema.ID] = []
    package internal(set) var isRequired = false
    package internal(set) var isDeprecated = false
    package internal(set) var description: String?
    /// Such as `at most 9`.
    package internal(set) var limits: [String] = []
    /// The only values that it can have.
    package private(set) var values: [String] = []
    package private(set) var children: [Field] = []
    /// Whether its children are its possible forms, and not its members.
    package private(set) var hasAlternatives = false

    init() {}

    /// A nested field only names a large object, so that a reference does not grow with the paths between objects.
    package init(
        describing id: Schema.ID, in schemas: SchemaSet, travelling direction: Validator.Direction? = nil,
        isNested: Bool = false
    ) {
        self.init([id], Context(schemas: schemas, direction: direction, reach: isNested ? .smallObjects : .allObjects))
    }

    var linkedObjects: [Schema.ID] { objects + children.flatMap(\.linkedObjects) }

    private struct Context {
        /// Which named objects have their fields shown in place.
        enum Reach { case allObjects, smallObjects, none }

        let schemas: SchemaSet
        let direction: Validator.Direction?
        var reach: Reach
        /// The schemas that are being described, to end a cycle.
        var open: [Schema.ID] = []
    }

    private static let mostFieldsInPlace = 12

    /// A property can have a schema in several parts of an `allOf`, and all of them apply.
    private init(_ ids: [Schema.ID], _ context: Context) {
        let schemas = context.schemas
        let found = ids.map { Self.parts(of: $0, in: schemas) }
        let parts = found.flatMap(\.parts).uniqued()
        let rules = parts.flatMap { schemas[$0].rules.map(\.rule) }
        let nodes = parts.map { schemas[$0].node }
        description = nodes.lazy.compactMap { $0.prose("description") }.first
        isDeprecated = nodes.contains { $0["deprecated"]?.flag == true }
        noteLimits(rules, of: parts.map { schemas[$0] }, in: schemas)
        let named = parts.filter { schemas[$0].name != nil && schemas.rules(of: $0).contains(where: \.hasMembers) }
        let types =
            rules.lazy.compactMap { rule -> [Schema.ValueType]? in
                if case .types(let types) = rule { types } else { nil }
            }.first ?? []
        var inner = context
        inner.open += parts
        let isCycle =
            (ids + named).contains(where: context.open.contains) || context.open.count > 60
        if !named.isEmpty, context.reach == .smallObjects { inner.reach = .none }
        let isShownInPlace = !isCycle && (named.isEmpty || context.reach != .none)
        let innerType = isShownInPlace ? addChildren(by: rules, inner) : nil
        let format =
            rules.lazy.compactMap { rule -> String? in if case .format(let name) = rule { " (\(name))" } else { nil } }
            .first ?? ""
        let plain = types.filter { $0 != .null }.map(\.rawValue).joined(separator: " or ")
        type =
            innerType
            ?? (plain.isEmpty ? (types == [.null] ? "null" : !children.isEmpty ? "object" : type) : plain + format)
        if let first = named.first {
            // With members of its own beside those of a named object, it is only like that object.
            let isNamed = !parts.prefix { $0 != first }.contains {
                schemas[$0].rules.contains(where: \.rule.hasMembers)
            }
            if isNamed { type = schemas[first].name ?? type }
            if !isShownInPlace
                || (context.reach == .smallObjects && isNamed
                    && (children.count > Self.mostFieldsInPlace || !linkedObjects.isEmpty))
            {
                (children, objects) = ([], [first])
            }
        }
        let isListed = rules.allSatisfy {
            if case .oneOfValues(let allowed) = $0 { allowed.contains { $0.kind == .null } } else { true }
        }
        if found.contains(where: \.isNullable) || (types.contains(.null) && types.count > 1 && isListed) {
            type += " or null"
        }
    }

    /// The schemas that always apply. An alternative to null alone counts as one of them.
    private static func parts(of id: Schema.ID, in schemas: SchemaSet) -> (parts: [Schema.ID], isNullable: Bool) {
        var parts = schemas.parts(of: id)
        var isNullable = parts.contains { schemas[$0].acceptsNull }
        for choices in schemas.rules(of: id).compactMap(\.choices) {
            let others = choices.filter { schemas.types(of: $0) != [.null] }
            isNullable = isNullable || others.count < choices.count
            if others.count == 1 { parts += schemas.parts(of: others[0]) }
        }
        return (parts.uniqued(), isNullable)
    }

    /// Returns its type if that depends on them.
    private mutating func addChildren(by rules: [Schema.Rule], _ context: Context) -> String? {
        var nested = context
        if nested.reach == .allObjects { nested.reach = .smallObjects }
        addMembers(by: rules, nested)
        for rule in rules {
            if case .items(let leading, let rest) = rule, children.isEmpty {
                guard leading.isEmpty, let rest else {
                    for (index, id) in leading.enumerated() { add(Field([id], nested), named: "[\(index)]") }
                    return "array"
                }
                let item = Field([rest], context)
                (children, objects, hasAlternatives) = (item.children, item.objects, item.hasAlternatives)
                values += item.values
                limits += item.limits.map { "each " + $0 }
                return "array of " + (item.type.contains(" or ") ? "(\(item.type))" : item.type)
            }
            guard let choices = rule.choices?.filter({ context.schemas.types(of: $0) != [.null] }), choices.count > 1
            else { continue }
            let forms = choices.map { Field([$0], context.open.count > 6 ? nested : context) }
            guard children.isEmpty else {
                let telling = forms.filter { !$0.linkedObjects.isEmpty || !$0.children.isEmpty }
                var others = Field()
                (others.type, others.children, others.hasAlternatives) = ("one of these, too", telling, true)
                if !telling.isEmpty { children.append(others) }
                continue
            }
            hasAlternatives = forms.contains { !$0.children.isEmpty || !$0.values.isEmpty || !$0.limits.isEmpty }
            if hasAlternatives { children = forms } else { objects = forms.flatMap(\.objects).uniqued() }
            let types = forms.map(\.type).uniqued()
            return types.count > 4 ? "one of \(forms.count) types" : types.joined(separator: " or ")
        }
        return nil
    }

    private mutating func addMembers(by rules: [Schema.Rule], _ context: Context) {
        let required = Set(
            rules.flatMap { rule -> [String] in if case .required(let keys, when: nil) = rule { keys } else { [] } })
        let all = rules.compactMap { rule -> Schema.Properties? in
            if case .properties(let properties) = rule { properties } else { nil }
        }
        for name in all.flatMap(\.names).uniqued() {
            let ids = all.compactMap { $0.named[name] }
            if let direction = context.direction, ids.contains(where: { context.schemas.isLeftOut($0, of: direction) })
            {
                continue
            }
            add(Field(ids, context), named: name, isRequired: required.contains(name))
        }
        for properties in all {
            for (pattern, id) in properties.patterned { add(Field([id], context), named: "/\(pattern.source)/") }
            if let id = properties.others, context.schemas[id].node.entries?.isEmpty == false {
                add(Field([id], context), named: "{key}")
            }
        }
    }

    private mutating func add(_ field: Field, named name: String, isRequired: Bool = false) {
        var field = field
        field.name = name
        field.isRequired = isRequired
        children.append(field)
    }

    private mutating func noteLimits(_ rules: [Schema.Rule], of schemas: [Schema], in set: SchemaSet) {
        for rule in rules {
            switch rule {
            case .oneOfValues(let allowed):
                // A string needs quotes only if it could be taken for something else.
                let texts = allowed.map { value in
                    value.scalar.flatMap { $0.isEmpty || JSONValue(Array($0.utf8)) != nil ? nil : $0 }
                        ?? value.compactText
                }
                values = values.isEmpty ? texts : values.filter(texts.contains)
            case .bound(let bound, _, let written):
                limits.append("\(bound.phrase) \(written.enclosed(by: "", ".0") ?? written)")
            case .multiple(_, let written): limits.append("a multiple of " + written)
            case .size(let limit, let count):
                limits.append("at \(limit.isLower ? "least" : "most") \(count.counting(limit.unit))")
            case .pattern(let pattern): limits.append("matches " + pattern.source)
            case .uniqueItems: limits.append("no element twice")
            case .properties(let properties):
                if properties.others.map({ set[$0].node.flag }) == false { limits.append("no other keys") }
            case .required(let keys, when: let key?):
                limits.append("with \(key), it needs " + keys.joined(separator: " and "))
            case .not(let id): limits.append("not " + Excerpt.of(JSONValue(set[id].node).compactText))
            case .anyOf(let ids), .oneOf(let ids):
                let needs = ids.map { set[$0].node }.compactMap {
                    $0.entries?.count == 1 ? $0["required"]?.texts.joined(separator: " and ") : nil
                }
                if needs.count == ids.count { limits.append("needs " + needs.joined(separator: ", or ")) }
            case .condition, .dependent, .contains, .propertyNames: limits.append("further conditions apply")
            default: break
            }
        }
        if let value = schemas.lazy.compactMap({ $0.node["default"] }).first {
            limits.append("default " + JSONValue(value).compactText)
        }
        limits = limits.uniqued()
        if schemas.contains(where: \.isReadOnly) { limits.append("only in responses") }
        if schemas.contains(where: \.isWriteOnly) { limits.append("only in requests") }
    }
}

extension Schema.Rule {
    fileprivate var choices: [Schema.ID]? {
        switch self {
        case .anyOf(let ids), .oneOf(let ids): ids
        default: nil
        }
    }

    fileprivate var hasMembers: Bool {
        if case .properties(let properties) = self {
            !properties.names.isEmpty
        } else {
            choices.map { $0.count > 1 } == true
        }
    }
}
