import DocgenText

/// Which characters count as the same. The index carries these tables to the browser, so that both sides agree.
enum Folding {
    /// Left out of words: the soft hyphen, accents, Hebrew and Arabic vowel signs, joiners and variation selectors.
    static let ignored: [ClosedRange<UInt32>] = [
        0xAD...0xAD, 0x300...0x36F, 0x591...0x5BD, 0x5C1...0x5C2, 0x640...0x640, 0x64B...0x65F, 0x200C...0x200D,
        0xFE00...0xFE0F,
    ]

    /// Scripts whose words are not set apart by spaces, or not reliably: Thai, Lao, Myanmar, Khmer and CJK.
    static let unspaced: [ClosedRange<UInt32>] = [
        0xE00...0xEFF, 0x1000...0x109F, 0x1780...0x17FF, 0x3005...0x9FFF, 0xAC00...0xD7AF, 0xF900...0xFAFF,
        0xFF66...0xFF9F, 0x20000...0x3FFFF,
    ]

    /// A character in lower case and without accents.
    static func plainSpelling(of scalar: Unicode.Scalar) -> String {
        let properties = scalar.properties
        let lower =
            properties.changesWhenLowercased ? properties.lowercaseMapping.unicodeScalars.first ?? scalar : scalar
        return PlainLetters.spelling(of: lower) ?? String(lower)
    }
}
