import DocgenText

/// The exact value of a JSON number, which is the same for `1`, `1.0` and `10e-1`. A `Double` would round long ids together.
package struct JSONNumber: Hashable, Comparable, Sendable {
    private let isNegative: Bool
    /// With no zero at either end, so zero itself has none.
    private let digits: [UInt8]
    /// The power of ten that the digits are multiplied by.
    private let exponent: Int

    /// Nil unless the text is a decimal number whose exponent fits in 32 bits.
    package init?(_ text: String) {
        let parts = (text.removingPrefix("-") ?? text).lowercased().components("e")
        let (whole, fraction) = parts[0].cut(at: ".") ?? (parts[0], "")
        let all = Array((whole + fraction).utf8)
        guard parts.count <= 2, !all.isEmpty, all.allSatisfy(\.isDigit),
            let power = parts.count > 1 ? Int32(parts[1]) : 0
        else { return nil }
        let significant = all.drop { $0.is("0") }
        digits = Array(significant.dropLast { $0.is("0") })
        isNegative = text.hasPrefix("-") && !digits.isEmpty
        exponent = digits.isEmpty ? 0 : Int(power) + significant.count - digits.count - fraction.utf8.count
    }

    package var isInteger: Bool { exponent >= 0 }
    package var isPositive: Bool { !isNegative && !digits.isEmpty }

    /// Nil unless it is a whole number that an `Int` can hold.
    package var integer: Int? {
        guard isInteger, digits.count + exponent < 20 else { return nil }
        return Int((isNegative ? "-0" : "0") + String(bytes: digits) + String(repeating: "0", count: exponent))
    }

    /// Nil if the divisor has more than 17 digits, or is zero.
    package func isMultiple(of divisor: JSONNumber) -> Bool? {
        guard divisor.digits.count <= 17, let modulus = Int(String(bytes: divisor.digits)) else { return nil }
        guard !digits.isEmpty else { return true }
        guard exponent >= divisor.exponent else { return false }
        // Each zero brings a factor 2 and a factor 5, and the modulus has fewer than 64 of either.
        let zeros = repeatElement(UInt8(ascii: "0"), count: min(exponent - divisor.exponent, 64))
        return (digits + zeros).reduce(0) { ($0 * 10 + Int($1 - UInt8(ascii: "0"))) % modulus } == 0
    }

    package static func < (left: JSONNumber, right: JSONNumber) -> Bool {
        guard left.isNegative == right.isNegative else { return left.isNegative }
        return left.isNegative ? right.isNearerToZero(than: left) : left.isNearerToZero(than: right)
    }

    private func isNearerToZero(than other: JSONNumber) -> Bool {
        guard !digits.isEmpty, !other.digits.isEmpty else { return !other.digits.isEmpty }
        let sizes = (digits.count + exponent, other.digits.count + other.exponent)
        return sizes.0 == sizes.1 ? digits.lexicographicallyPrecedes(other.digits) : sizes.0 < sizes.1
    }
}
