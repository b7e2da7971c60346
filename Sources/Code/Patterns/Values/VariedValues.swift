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

        init(ofReal text: String, named name: String) { self.init(text: text, name: name.lowercased()) }

        package var isShort: Bool { text.count < Self.distinctLength }

        /// A short value as the segment that follows the path of the request that returned it.
        func asSegment(after path: String?) -> Key? {
            path.flatMap { isShort ? Key(text: text, name: String($0.dropLast { $0 == "/" })) : nil }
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
    /// The sample of each real value, under the name that varies.
    var samples: [Key: String] = [:]
    /// The path, as the page writes it, of the request whose response is being compared.
    package var requestPath: String?

    package init() {}

    subscript(key: Key) -> String? {
        get { real[key] }
        set { real[key] = newValue }
    }

    package var isEmpty: Bool { real.isEmpty }

    package mutating func merge(_ other: VariedValues) {
        real.merge(other.real) { $1 }
        samples.merge(other.samples) { $1 }
    }

    /// Only those whose samples are among some texts. Any other value that code sends is a real one already.
    package func keeping(samples texts: [String]) -> VariedValues {
        var values = VariedValues()
        values.real = real.filter { texts.contains($0.key.text) }
        return values
    }

    /// Without those whose real values a page spells out, as it may for a status that varies.
    package func without(realValuesIn text: @autoclosure () -> String) -> VariedValues {
        guard !isEmpty else { return self }
        let text = text()
        var values = VariedValues()
        values.real = real.filter { text.ranges(ofWord: $0.value).isEmpty }
        return values
    }

    /// What a program printed, with the sample in the place of each real value that cannot be there by chance.
    package func showingSamples(in text: String) -> String {
        real.filter { !$0.key.isShort && !Key(ofReal: $0.value, named: "").isShort }.sorted {
            $0.key.text < $1.key.text
        }.reduce(text) { text, pair in
            text.splicing(text.ranges(ofWord: pair.value).map { ($0, pair.key.text) })
        }
    }

    /// Whether a text has a real value that is not its own sample.
    package func occur(in text: String) -> Bool { real.contains { $0.text != $1 && !text.ranges(ofWord: $1).isEmpty } }

    package func replacing(inTarget target: String) -> String { replacing(in: target, at: ValuePlace(.word)) }

    package func replacing(in header: HTTPHeader) -> HTTPHeader {
        let place = ValuePlace(.header, name: header.name)
        let value = replacing(in: header.value, at: place)
        return value == header.value ? header : HTTPHeader(name: header.name, value: place.encoding(value))
    }

    /// Nil unless the body is JSON or a form, and has a sample in it. curl calls both a form unless it is told otherwise.
    package func replacing(inBody body: [UInt8], ofType type: MediaType?) -> [UInt8]? {
        let text = String(bytes: body)
        let changed =
            JSONText(text).map(replacing) ?? (type?.isForm == true ? replacing(in: text, at: ValuePlace(.form)) : text)
        return text.utf8.elementsEqual(body) && !changed.hasSameBytes(as: text) ? Array(changed.utf8) : nil
    }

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
