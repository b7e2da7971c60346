import DocgenText
import Foundation

/// How a generator makes the id of a heading from its text. Links from other sites depend on it.
package enum HeadingIDStyle: Sendable {
    case github, mkdocs, docc, vitepress

    /// The separator before the number that makes a repeated id unique, as in `usage-1`.
    var repeatSeparator: String { self == .mkdocs ? "_" : "-" }

    package func id(for title: String) -> String {
        let id: String
        switch self {
        case .github:
            id = Self.joining(title.lowercased(), isKept: Self.isWordPart) { $0 == " " || $0 == "-" }
        case .mkdocs:
            let ascii = String(bytes: title.decomposedStringWithCompatibilityMapping.utf8.filter(\.isASCII))
            let kept = String(bytes: ascii.utf8.filter { $0.isWordPart || $0.isBlank || $0.is("-") })
            id = Self.withSingleHyphens(kept.trimmed.lowercased().replacing(" ", with: "-"))
        case .docc:
            let joined = Self.joining(title, isKept: { !Self.isPunctuation($0) && $0 != "`" }) {
                $0.properties.isWhitespace || "-–—".unicodeScalars.contains($0)
            }
            id = Self.withSingleHyphens(joined).trimmingCharacters(in: ["-"])
        case .vitepress:
            let plain = title.decomposedStringWithCompatibilityMapping.lowercased()
            let joined = Self.joining(plain, isKept: { !(0x300...0x36F).contains($0.value) }) {
                $0.isASCII
                    ? !$0.properties.isAlphabetic && !UInt8(ascii: $0).isDigit : "“”‘’".unicodeScalars.contains($0)
            }
            let words = Self.withSingleHyphens(joined).trimmingCharacters(in: ["-"])
            id = words.utf8.first?.isDigit == true ? "_" + words : words
        }
        return id.isEmpty ? "section" : id
    }

    private static func joining(
        _ text: String, isKept: (Unicode.Scalar) -> Bool, isSeparator: (Unicode.Scalar) -> Bool
    ) -> String {
        var result = String.UnicodeScalarView()
        for scalar in text.unicodeScalars {
            if isSeparator(scalar) {
                result.append("-")
            } else if isKept(scalar) {
                result.append(scalar)
            }
        }
        return String(result)
    }

    private static func withSingleHyphens(_ text: String) -> String {
        var bytes: [UInt8] = []
        for byte in text.utf8 where !byte.is("-") || bytes.last != byte { bytes.append(byte) }
        return String(bytes: bytes)
    }

    private static func isPunctuation(_ scalar: Unicode.Scalar) -> Bool {
        CharacterSet.punctuationCharacters.contains(scalar)
    }

    private static func isWordPart(_ scalar: Unicode.Scalar) -> Bool {
        guard !scalar.isASCII else { return UInt8(ascii: scalar).isWordPart }
        return switch scalar.properties.generalCategory {
        case .nonspacingMark, .spacingMark, .enclosingMark, .decimalNumber, .connectorPunctuation: true
        default: scalar.properties.isAlphabetic
        }
    }
}
