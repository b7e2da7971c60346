import DocgenDataFormats
import DocgenDiagnostics
import DocgenPlatform
import DocgenText

/// Some JSON, as text and as values.
struct JSONText: Equatable, Sendable {
    let bytes: [UInt8]
    let root: JSONValue

    init(parsing bytes: [UInt8], allowingEllipses: Bool = false) throws(TextError) {
        self.bytes = bytes
        do {
            root = try JSONValue(parsing: SourceFile(path: Path("/"), bytes: bytes), allowingEllipses: allowingEllipses)
        } catch {
            throw TextError(error.message, line: max((error.location?.line ?? 1) - 1, 0), hint: error.hint)
        }
    }

    init?(_ text: String) { try? self.init(parsing: Array(text.utf8)) }

    var text: String { String(bytes: bytes) }

    func text(in range: Range<Int>) -> String { String(bytes: bytes[range]) }
}

extension JSONValue {
    /// With its article, for a message.
    var typeName: String {
        switch kind {
        case .string: "a string"
        case .number: "a number"
        case .boolean: "a Boolean"
        case .null: "null"
        case .array: "an array"
        case .object: "an object"
        case .ellipsis: "any value"
        }
    }
}

extension String {
    /// A JSON number in a form that is the same for `1`, `1.0` and `10e-1`. A `Double` would round long ids together.
    var asCanonicalNumber: String {
        let parts = lowercased().components("e")
        let (whole, fraction) = parts[0].cut(at: ".") ?? (parts[0], "")
        guard let exponent = parts.count > 1 ? Int32(parts[1]) : 0 else { return self }
        let digits = Array((whole + fraction).utf8.filter(\.isDigit).drop { $0.is("0") })
        guard !digits.isEmpty else { return "0" }
        let zeros = digits.suffix { $0.is("0") }.count
        let sign = hasPrefix("-") ? "-" : ""
        return "\(sign)\(String(bytes: digits.dropLast(zeros)))e\(Int(exponent) + zeros - fraction.utf8.count)"
    }
}
