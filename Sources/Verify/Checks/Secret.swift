import DocgenPlatform
import DocgenText

/// Finds one secret value in what a program printed: whole, escaped, cut short, or encoded in Base64.
struct Secret: Sendable {
    /// For each character, the ways in which it can be written.
    private typealias Pattern = [[[UInt8]]]

    /// A shorter value would turn up by chance.
    static let shortest = 8
    /// A part of a key is masked from this length, which few ordinary words reach.
    private static let shortestPart = 12

    let name: String
    let value: String
    private let patterns: [Pattern]
    private let parts: [Parts]

    init(name: String, value: String) {
        self.name = name
        self.value = value.trimmed
        // A message shows a text line by line, and a URL part by part. A password such as `postgres` is no secret.
        let password = value.cut(at: "://")?.after.cut(at: "@")?.before.cut(at: ":")?.after
        let ownPassword = password.flatMap { value.cut(at: $0).map { $0 + $1 }?.contains($0) == false ? $0 : nil }
        let pieces = Set(([value] + value.lines + [ownPassword ?? ""]).map(\.trimmed))
        patterns = pieces.filter { $0.count >= Self.shortest }.map { $0.unicodeScalars.map(Self.spellings) }
        parts = [
            Parts(of: [value], length: Self.shortestPart),
            Parts(of: Self.base64Forms(of: self.value), length: Self.shortest),
        ]
    }

    /// They may overlap.
    func ranges(in text: [UInt8]) -> [Range<Int>] {
        let whole = patterns.flatMap { pattern in
            let firstBytes = pattern[0].map { $0[0] }
            return text.indices.compactMap { start in
                firstBytes.contains(text[start]) ? Self.end(of: pattern, in: text, from: start).map { start..<$0 } : nil
            }
        }
        return whole + parts.flatMap { $0.ranges(in: text) }
    }

    private static func end(of pattern: Pattern, in text: [UInt8], from start: Int) -> Int? {
        var ends: Set = [start]
        for spellings in pattern where !ends.isEmpty {
            ends = Set(ends.flatMap { end in spellings.filter(text[end...].starts).map { end + $0.count } })
        }
        return ends.max()
    }

    /// As it is, and as the string literals of each language, URLs, HTML and shells escape it.
    private static func spellings(of scalar: Unicode.Scalar) -> [[UInt8]] {
        let plain = String(scalar)
        guard !plain.utf8.allSatisfy({ $0.isLetter || $0.isDigit }) else { return [Array(plain.utf8)] }
        let numeric = [false, true].flatMap { isUppercase in
            let hex = { (number: UInt32, width: Int) in
                let digits = String(number, radix: 16, uppercase: isUppercase)
                return String(repeating: "0", count: max(width - digits.count, 0)) + digits
            }
            return ["%", "\\x"].map { sign in plain.utf8.map { sign + hex(UInt32($0), 2) }.joined() } + [
                plain.utf16.map { "\\u" + hex(UInt32($0), 4) }.joined(), "\\u{\(hex(scalar.value, 0))}",
                "&#x\(hex(scalar.value, 0));", "&#\(scalar.value);", "&#0\(scalar.value);",
            ]
        }
        let named: [Unicode.Scalar: [String]] = [
            " ": ["+"], "\n": ["\\n"], "\r": ["\\r"], "\t": ["\\t"], "'": ["&apos;", "'\\''", "'\"'\"'"],
        ]
        let all =
            [plain, "\\" + plain, "\\\\\\" + plain, plain.escapedForMarkup] + numeric + named[scalar, default: []]
        return Set(all).map { Array($0.utf8) }
    }

    /// In a `Basic` header, the value follows a name of any length. The characters at each end depend on the
    /// neighbouring bytes too, so they are left out.
    private static func base64Forms(of value: String) -> [String] {
        (0..<3).flatMap { padding in
            let bytes = [UInt8](repeating: 0, count: padding) + value.utf8
            let encoded = Data(bytes).base64EncodedString()
            let own = String(encoded.prefix(bytes.count * 8 / 6).dropFirst((padding * 8 + 5) / 6))
            return [own, own.replacing("+", with: "-").replacing("/", with: "_")]
        }
    }
}

/// Every stretch of one length in some texts, among the characters that keys are made of.
private struct Parts {
    private let length: Int
    private var all: Set<ArraySlice<UInt8>> = []

    init(of texts: [String], length: Int) {
        self.length = length
        for text in texts.map({ Array($0.utf8) }) { all.formUnion(stretches(in: text).map { text[$0] }) }
    }

    func ranges(in text: [UInt8]) -> [Range<Int>] { stretches(in: text).filter { all.contains(text[$0]) } }

    private func stretches(in text: [UInt8]) -> [Range<Int>] {
        text.split { !$0.isLetter && !$0.isDigit && !"+/_-".utf8.contains($0) }.flatMap { word in
            word.indices.dropLast(length - 1).map { $0..<$0 + length }
        }
    }
}
