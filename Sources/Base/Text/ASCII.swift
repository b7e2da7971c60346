extension UInt8 {
    @inlinable package static var newline: UInt8 { 0x0A }
    @inlinable package static var space: UInt8 { 0x20 }
    @inlinable package static var tab: UInt8 { 0x09 }

    @inlinable package var isDigit: Bool { self &- 0x30 < 10 }
    @inlinable package var isLetter: Bool { (self | 0x20) &- 0x61 < 26 }
    @inlinable package var isASCII: Bool { self < 0x80 }

    /// Whether this is a space or a tab.
    @inlinable package var isBlank: Bool { self == .space || self == .tab }

    /// Whether this is a space, a tab or a line end.
    @inlinable package var isWhitespace: Bool { isBlank || self == .newline || self == 0x0D }

    /// Whether this can be part of an identifier. Every byte of a non-ASCII character can.
    @inlinable package var isWordPart: Bool { isLetter || isDigit || self == 0x5F || !isASCII }

    /// Whether this can be part of a name in which hyphens are allowed, such as that of a tag or a region.
    @inlinable package var isNamePart: Bool { isWordPart || self.is("-") }

    /// The same letter in lower case. Any other byte stays as it is.
    @inlinable package var lowercased: UInt8 { isLetter ? self | 0x20 : self }

    /// Compares a byte with an ASCII character, as in `byte.is("#")`.
    @inlinable @inline(__always) package func `is`(_ character: Unicode.Scalar) -> Bool {
        UInt32(self) == character.value
    }
}
