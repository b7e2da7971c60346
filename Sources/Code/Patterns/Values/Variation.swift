import DocgenDataFormats
import DocgenText

/// What the `varies` option says of one listing.
package struct Variation: Equatable, Sendable {
    package let names: [String]
    /// The values that the listing shows under those names.
    package private(set) var keys: Set<VariedValues.Key> = []
    /// Every value in the listing. Any of them may stand for a value that `varies` named in an earlier listing.
    package private(set) var allKeys: Set<VariedValues.Key> = []
    private var found: Set<String> = []

    init(names: [String]) { self.names = names }

    /// The names that the listing does not contain.
    package var missingNames: [String] { names.filter { !found.contains($0) } }

    func covers(_ place: ValuePlace) -> Bool { names.contains(where: place.isNamed) }

    mutating func collect(from text: String, at place: ValuePlace) {
        allKeys.insert(VariedValues.Key(text, at: place))
        guard covers(place) else {
            for part in ValueParts(of: text, at: place)?.parts ?? [] { collect(from: part.text, at: part.place) }
            return
        }
        found.formUnion(names.filter(place.isNamed))
        if !text.hasWildcard { keys.insert(VariedValues.Key(text, at: place)) }
    }

    mutating func collect(from json: JSONValue) {
        for (value, name) in json.allValues() {
            if let name, names.contains(name) { found.insert(name) }
            if let text = value.scalar { collect(from: text, at: ValuePlace(.json, name: name)) }
        }
    }
}

extension String {
    var hasWildcard: Bool { contains("[..]") }
}
