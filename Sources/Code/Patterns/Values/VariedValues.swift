import DocgenDataFormats
import DocgenText

/// The real values that a page's made-up ones stand for, such as the token that a service gave on this run.
package struct VariedValues: Equatable, Codable, Sendable {
    /// A value as a page shows it.
    package struct Key: Hashable, Codable, Sendable {
        /// A value below this length could appear again by chance, so it counts only under the same name.
        private static let distinctLength = 6

        package let text: String
        private let name: String?

        init(_ text: String, at place: ValuePlace) {
            self.text = text
            let name = place.kind == .header ? place.name?.lowercased() : place.name
            self.name = text.count < Self.distinctLength ? name ?? "" : nil
        }

        private init(text: String, name: String?) {
            self.text = text
            self.name = name
        }

        fileprivate func with(text: String) -> Key {
            Key(text: text, name: text.count < Self.distinctLength ? name : nil)
        }
    }

    private var real: [Key: String] = [:]

    package init() {}

    subscript(key: Key) -> String? {
        get { real[key] }
        set { real[key] = newValue }
    }

    package mutating func merge(_ other: VariedValues) { real.merge(other.real) { $1 } }

    /// From each real value to the one that is shown.
    var reversed: VariedValues {
        var reversed = VariedValues()
        for (key, value) in real.sorted(by: { $0.key.text < $1.key.text }) {
            reversed[key.with(text: value)] = key.text
        }
        return reversed
    }

    /// A text with the real value in the place of each shown one.
    func replacing(in text: String, at place: ValuePlace) -> String {
        if let value = self[Key(text, at: place)] { return value }
        guard !real.isEmpty, let parts = ValueParts(of: text, at: place)?.parts else { return text }
        return text.splicing(
            parts.compactMap { part in
                let value = replacing(in: part.text, at: part.place)
                return value.hasSameBytes(as: part.text) ? nil : (part.range, part.place.encoding(value))
            })
    }

    /// The same for JSON, whose layout is kept.
    func replacing(in json: JSONText) -> String {
        let changes = json.root.allValues().compactMap { value, name -> (Range<Int>, String)? in
            guard let text = value.scalar else { return nil }
            let real = replacing(in: text, at: ValuePlace(.json, name: name))
            guard !real.hasSameBytes(as: text) else { return nil }
            let isBare = value.kind != .string(text) && JSONText(real)?.root.typeName == value.typeName
            return (value.range, isBare ? real : real.asJSONString)
        }
        return json.text.splicing(changes)
    }
}
