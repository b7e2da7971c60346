import DocgenText

/// Where in a message a value stands. That decides how it is encoded, and which smaller values it is made of.
struct ValuePlace {
    enum Kind { case header, word, form, parameter, segment, json }

    let kind: Kind
    /// The JSON key, the parameter or the header. For a segment, it is the path before it.
    let name: String?

    init(_ kind: Kind, name: String? = nil) {
        self.kind = kind
        self.name = name
    }

    func isNamed(_ other: String) -> Bool {
        kind == .header ? name?.lowercased() == other.lowercased() : name == other
    }

    func decoding(_ written: String) -> String {
        switch kind {
        case .parameter: written.replacing("+", with: " ").percentDecoded
        case .segment: written.percentDecoded
        case .header, .word, .form, .json: written
        }
    }

    func encoding(_ value: String) -> String {
        switch kind {
        case .parameter, .segment: value.asURLComponent
        // A line break would start another header.
        case .header, .word: value.percentEncoded { $0 >= .space }
        case .form, .json: value
        }
    }
}
