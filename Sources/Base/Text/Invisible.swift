extension Unicode.Scalar {
    /// Whether this looks like a space or like nothing, and yet is no space, tab or line end to a parser.
    fileprivate var isInvisible: Bool {
        guard !isASCII else { return self == "\u{B}" || self == "\u{C}" }
        return properties.isWhitespace || properties.isDefaultIgnorableCodePoint || self == "\u{2800}"
    }

    /// As in "U+00A0 (no-break space)".
    package var spelledOut: String {
        let digits = String(value, radix: 16, uppercase: true)
        let code = "U+" + String(repeating: "0", count: max(4 - digits.count, 0)) + digits
        return properties.name.map { "\(code) (\($0.lowercased()))" } ?? code
    }
}

extension ArraySlice<UInt8> {
    /// The invisible character that these bytes start with.
    package var leadingInvisible: Unicode.Scalar? {
        guard let first, first < .space || first >= 0xC0 else { return nil }
        return String(bytes: prefix(4)).unicodeScalars.first.flatMap { $0.isInvisible ? $0 : nil }
    }

    /// The bytes from the first that can be seen.
    package var fromFirstVisible: Self {
        var rest = drop(while: \.isBlank)
        while let scalar = rest.leadingInvisible { rest = rest.dropFirst(UTF8.width(scalar)).drop(while: \.isBlank) }
        return rest
    }
}

extension String {
    package var firstInvisible: Unicode.Scalar? { unicodeScalars.first(where: \.isInvisible) }

    package var withoutInvisibles: String {
        firstInvisible == nil ? self : String(UnicodeScalarView(unicodeScalars.filter { !$0.isInvisible }))
    }
}
