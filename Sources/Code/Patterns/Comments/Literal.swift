import DocgenDataFormats
import DocgenText

/// A value as Swift writes it: in a comment, in printed output, or in what a reporter reports.
package indirect enum Literal: Equatable, Sendable {
    case number(String)
    case string(String)
    case boolean(Bool)
    case none
    case array([Literal])
    /// Its keys and values, in turn.
    case dictionary([Literal])
    case tuple([Literal])
    case set([Literal])
    /// A value that has no literal, by its description. Only a reporter reports one.
    case other(String)

    /// Nil unless the whole text is one literal.
    package init?(_ text: String, isReported: Bool = false) {
        var reader = LiteralReader(rest: Array(text.utf8)[...], isReported: isReported)
        guard let value = reader.readValue(depth: 0), reader.rest.allSatisfy(\.isWhitespace) else { return nil }
        self = value
    }

    /// Whether a real value is what a reader would take this to say. Nil if the two are of such different kinds that
    /// the comment must be about something else.
    package func describes(_ actual: Literal) -> Bool? {
        switch (self, actual) {
        case (.none, _), (_, .none): self == actual
        case (.number(let shown), .number(let real)):
            Self.number(shown, describes: real) ? true : Self.bitPattern(shown, describes: real)
        case (.string(let shown), .string(let real)): shown == real
        case (.boolean(let shown), .boolean(let real)): shown == real
        case (.array(let shown), .array(let real)): Self.inOrder(shown, real)
        case (.tuple(let shown), .tuple(let real)) where shown.count == real.count: Self.inOrder(shown, real)
        case (.array(let shown), .set(let real)): Self.inAnyOrder(shown, real)
        case (.dictionary(let shown), .dictionary(let real)): Self.inAnyOrder(Self.pairs(shown), Self.pairs(real))
        case (.array(let shown), .dictionary(let real)): Self.inAnyOrder(shown, Self.pairs(real))
        case (.array, .string(let real)): describes(.array(real.map { .string(String($0)) })) == true ? true : nil
        case (.string(let shown), .array(let real)):
            Self.inOrder(shown.map { .string(String($0)) }, real) == true ? true : nil
        case (.string(let shown), .other(let description)) where shown == description: true
        case (_, .other(let description)): Literal(description).flatMap(describes) == true ? true : nil
        default: nil
        }
    }

    /// As a comment would have it. Nil if it cannot be written as a literal.
    package var text: String? {
        func list(_ items: [Literal]) -> [String]? {
            items.contains { $0.text == nil } ? nil : items.compactMap(\.text)
        }
        switch self {
        case .number(let text): return text
        case .string(let text): return text.debugDescription.replacing("\\'", with: "'")
        case .boolean(let value): return String(value)
        case .none: return "nil"
        case .array(let items): return list(items).map { "[\($0.joined(separator: ", "))]" }
        case .set(let items): return list(items).map { "[\($0.sorted().joined(separator: ", "))]" }
        case .tuple(let items): return list(items).map { "(\($0.joined(separator: ", ")))" }
        case .dictionary(let items):
            guard let texts = list(items) else { return nil }
            let entries = stride(from: 0, to: texts.count, by: 2).map { "\(texts[$0]): \(texts[$0 + 1])" }
            return entries.isEmpty ? "[:]" : "[\(entries.sorted().joined(separator: ", "))]"
        case .other: return nil
        }
    }

    private static func inOrder(_ shown: [Literal], _ real: [Literal]) -> Bool? {
        let results = zip(shown, real).map { $0.describes($1) }
        return results.contains(nil) ? nil : shown.count == real.count && !results.contains(false)
    }

    private static func inAnyOrder(_ shown: [Literal], _ real: [Literal]) -> Bool? {
        var rest = real
        for item in shown {
            guard let index = rest.firstIndex(where: { item.describes($0) == true }) else {
                return real.contains { item.describes($0) == nil } ? nil : false
            }
            rest.remove(at: index)
        }
        return rest.isEmpty
    }

    private static func pairs(_ items: [Literal]) -> [Literal] {
        stride(from: 0, to: items.count, by: 2).map { .tuple([items[$0], items[$0 + 1]]) }
    }

    /// A decimal matches if the digits that are shown are right, whether they were rounded or cut off.
    private static func number(_ shown: String, describes real: String) -> Bool {
        let shown = integer(shown) ?? shown
        if let number = JSONNumber(shown), number == JSONNumber(real) { return true }
        // A `Float` is printed with as few digits as identify it, and an author may give more.
        if real.utf8.count(where: \.isDigit) >= 7, let single = Float(real), String(single) == real, real.contains("."),
            Float(shown) == single
        {
            return true
        }
        let parts = shown.lowercased().components("e")
        guard let digits = parts[0].cut(at: ".")?.after.count ?? (parts.count > 1 ? 0 : nil), let value = Double(shown),
            let actual = Double(real),
            let unit = Double("1e\((parts.count > 1 ? Int32(parts[1]).map(Int.init) ?? 0 : 0) - digits)")
        else { return false }
        let excess = value < 0 ? value - actual : actual - value
        return excess >= -unit * 0.500001 && excess < unit * 0.999999
    }

    /// Digits count as bits if they fill whole bytes or start with a zero. Nil where the author's meaning is open:
    /// `1000` for 8 may be a mistake, and `0042` may be a code or a time.
    private static func bitPattern(_ shown: String, describes real: String) -> Bool? {
        let hasLeadingZero = shown.hasPrefix("0") && shown.utf8.dropFirst().first?.isDigit == true
        guard shown.count >= 4, UInt64(shown, radix: 2).map(String.init) == real else {
            let areBytes = shown.count.isMultiple(of: 8) && UInt64(shown, radix: 2) != nil
            return hasLeadingZero && !areBytes ? nil : false
        }
        return hasLeadingZero || shown.count.isMultiple(of: 8) ? true : nil
    }

    /// In decimal, if it is written in another base.
    private static func integer(_ text: String) -> String? {
        let magnitude = text.removingPrefix("-") ?? text
        for (prefix, radix) in [("0x", 16), ("0o", 8), ("0b", 2)] {
            if let value = magnitude.removingPrefix(prefix).flatMap({ UInt64($0, radix: radix) }) {
                return (magnitude == text ? "" : "-") + String(value)
            }
        }
        return nil
    }
}
