import DocgenText

package struct HTTPHeader: Equatable, Codable, Sendable {
    package let name: String
    package var value: String

    package init(name: String, value: String) {
        self.name = name
        self.value = value
    }

    /// Nil unless the line is a name, a colon and a value.
    package init?(parsing line: String) {
        guard let (name, value) = line.cut(at: ":"), name.isHTTPToken else { return nil }
        self.init(name: name, value: value.trimmed)
    }

    package func isNamed(_ other: String) -> Bool { name.lowercased() == other.lowercased() }
}

extension [HTTPHeader] {
    package func value(of name: String) -> String? { first { $0.isNamed(name) }?.value }
}
