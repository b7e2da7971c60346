import DocgenText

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
            let kept = String(bytes: Self.decomposed(title).utf8.filter { $0.isASCII && ($0.isNamePart || $0.isBlank) })
            id = Self.withSingleHyphens(kept.trimmed.replacing(" ", with: "-"))
        case .docc:
            let joined = Self.joining(title, isKept: { !Self.isPunctuation($0) && $0 != "`" }) {
                $0.properties.isWhitespace || "-–—".unicodeScalars.contains($0)
            }
            id = Self.withInnerHyphens(joined)
        case .vitepress:
            let plain = Self.decomposed(title)
            let joined = Self.joining(plain, isKept: { !(0x300...0x36F).contains($0.value) }) {
                $0.isASCII
                    ? !$0.properties.isAlphabetic && !UInt8(ascii: $0).isDigit : "“”‘’".unicodeScalars.contains($0)
            }
            let words = Self.withInnerHyphens(joined)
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

    /// The text with no hyphen at either end, and never two in a row.
    private static func withInnerHyphens(_ text: String) -> String {
        text.components("-").filter { !$0.isEmpty }.joined(separator: "-")
    }

    private static func withSingleHyphens(_ text: String) -> String {
        var bytes: [UInt8] = []
        for byte in text.utf8 where !byte.is("-") || bytes.last != byte { bytes.append(byte) }
        return String(bytes: bytes)
    }

    private static func isPunctuation(_ scalar: Unicode.Scalar) -> Bool {
        switch scalar.properties.generalCategory {
        case .connectorPunctuation, .dashPunctuation, .openPunctuation, .closePunctuation, .initialPunctuation,
            .finalPunctuation, .otherPunctuation:
            true
        default: false
        }
    }

    /// The text in lower case, and as Unicode's form NFKD leaves it once accents are dropped.
    private static func decomposed(_ text: String) -> String {
        let signs: [Unicode.Scalar: String] = [
            "\u{A0}": " ", "\u{3000}": " ", "…": "...", "™": "tm", "²": "2", "³": "3",
        ]
        let unsplittable = "æðđħıłœøßþς".unicodeScalars
        return text.lowercased().unicodeScalars.map { scalar in
            // The wide forms of ASCII, which Chinese and Japanese punctuation uses.
            if (0xFF01...0xFF5E).contains(scalar.value) { return String(Unicode.Scalar(UInt8(scalar.value - 0xFEE0))) }
            let plain = unsplittable.contains(scalar) ? nil : PlainLetters.spelling(of: scalar)
            return plain ?? signs[scalar] ?? String(scalar)
        }.joined()
    }

    private static func isWordPart(_ scalar: Unicode.Scalar) -> Bool {
        guard !scalar.isASCII else { return UInt8(ascii: scalar).isWordPart }
        return switch scalar.properties.generalCategory {
        case .nonspacingMark, .spacingMark, .enclosingMark, .decimalNumber, .connectorPunctuation: true
        default: scalar.properties.isAlphabetic
        }
    }
}
