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

    func covers(_ spot: Spot) -> Bool { names.contains(where: spot.isNamed) }

    mutating func collect(from text: String, at spot: Spot) {
        allKeys.insert(VariedValues.Key(text, at: spot))
        guard covers(spot) else {
            for part in Parts(of: text, at: spot)?.parts ?? [] { collect(from: part.text, at: part.spot) }
            return
        }
        found.formUnion(names.filter(spot.isNamed))
        if !text.hasWildcard { keys.insert(VariedValues.Key(text, at: spot)) }
    }

    mutating func collect(from json: JSONValue) {
        json.forEachValue { value, name in
            if let name, names.contains(name) { found.insert(name) }
            if let text = value.scalar { collect(from: text, at: Spot(.json, name: name)) }
        }
    }
}

extension String {
    var hasWildcard: Bool { contains("[..]") }
}
