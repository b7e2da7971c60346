import DocgenDataFormats
import DocgenDiagnostics
import DocgenPlatform
import DocgenText

/// One schema of a `SchemaSet`, with its keywords read. It names other schemas by their ids, so it can refer to itself.
package struct Schema: Sendable {
    package struct ID: Hashable, Sendable { let index: Int }

    package enum ValueType: String, Sendable { case string, number, integer, boolean, null, array, object }

    package enum Bound: String, Sendable { case minimum, maximum, exclusiveMinimum, exclusiveMaximum }

    package enum SizeLimit: String, Sendable {
        case minLength, maxLength, minItems, maxItems, minProperties, maxProperties
    }

    package enum Rule: Sendable {
        /// The schema `false`.
        case never
        case types([ValueType])
        case oneOfValues([JSONValue])
        case bound(Bound, JSONNumber, written: String)
        case multiple(of: JSONNumber, written: String)
        case size(SizeLimit, Int)
        case pattern(Pattern)
        case format(String)

        case uniqueItems
        case items(leading: [ID], rest: ID?)
        case contains(ID, least: Int, most: Int?)
        case unevaluatedItems(ID)

        case properties(Properties)
        /// With `when`, only an object that has that key needs them.
        case required([String], when: String?)
        case propertyNames(ID)
        case dependent(ID, when: String)
        case unevaluatedProperties(ID)

        case reference(ID)
        case allOf([ID])
        case anyOf([ID])
        case oneOf([ID])
        case not(ID)
        case condition(ID, then: ID?, otherwise: ID?)
    }

    package struct Properties: Sendable {
        /// In the order in which they are written.
        package var names: [String] = []
        package var named: [String: ID] = [:]
        package var patterned: [(pattern: Pattern, schema: ID)] = []
        package var others: ID?
    }

    package let node: Node
    /// The last part of the reference that leads to it, such as `Order`.
    package internal(set) var name: String?
    /// Those on unevaluated members come last, since they need the results of all the others.
    package internal(set) var rules: [(rule: Rule, location: Location)] = []
    /// OpenAPI 3.0's `nullable`, in a schema that has no `type` to add null to.
    package internal(set) var acceptsNull = false
    package internal(set) var isReadOnly = false
    package internal(set) var isWriteOnly = false
}

/// A regular expression of a schema. It is compiled when a value first meets it.
package final class Pattern: Sendable {
    package let source: String
    private let regex = Locked<Regex<AnyRegexOutput>??>(nil)

    init(_ source: String) { self.source = source }

    /// Nil if Swift cannot read the expression.
    func occurs(in text: String) -> Bool? {
        regex.withLock { regex in
            if regex == nil {
                // These options make it mean what it does in JavaScript.
                regex = .some(
                    try? Regex(source).matchingSemantics(.unicodeScalar).asciiOnlyDigits().asciiOnlyWordCharacters()
                        .wordBoundaryKind(.simple))
            }
            guard let compiled = regex ?? nil else { return nil }
            do { return try compiled.firstMatch(in: text) != nil } catch { return nil }
        }
    }
}

/// The schemas of one description.
package struct SchemaSet: Sendable {
    var all: [Schema] = []

    package subscript(id: Schema.ID) -> Schema { all[id.index] }

    /// A schema and those that apply with it whatever the value, through `$ref` and `allOf`.
    package func parts(of id: Schema.ID) -> [Schema.ID] {
        var parts = [id]
        var seen: Set = [id]
        var index = 0
        while index < parts.count {
            for (rule, _) in self[parts[index]].rules {
                switch rule {
                case .reference(let target): parts += [target].filter { seen.insert($0).inserted }
                case .allOf(let targets): parts += targets.filter { seen.insert($0).inserted }
                default: break
                }
            }
            index += 1
        }
        return parts
    }

    package func rules(of id: Schema.ID) -> [Schema.Rule] { parts(of: id).flatMap { self[$0].rules.map(\.rule) } }

    /// The types that a schema or any of its alternatives names.
    package func types(of id: Schema.ID) -> [Schema.ValueType] {
        rules(of: id).flatMap { rule -> [Schema.Rule] in
            switch rule {
            case .anyOf(let choices), .oneOf(let choices): choices.flatMap(rules)
            default: [rule]
            }
        }.flatMap { rule -> [Schema.ValueType] in if case .types(let types) = rule { types } else { [] } }.uniqued()
    }
}
