/// Eight bytes that are searched at once. Swift's `SIMD` types are many times slower at this.
struct EightBytes {
    private static let ones: UInt64 = 0x0101_0101_0101_0101

    fileprivate let bits: UInt64

    fileprivate init(_ bits: UInt64) { self.bits = bits }
    fileprivate init(repeating byte: UInt8) { bits = Self.ones &* UInt64(byte) }

    /// The limit must be ASCII. Only a byte that is below it has to borrow, and so gains its highest bit.
    func contains(below limit: UInt8) -> Bool {
        (bits &- EightBytes(repeating: limit).bits) & ~bits & (Self.ones << 7) != 0
    }

    func contains(_ character: Unicode.Scalar) -> Bool {
        EightBytes(bits ^ EightBytes(repeating: UInt8(truncatingIfNeeded: character.value)).bits).contains(below: 1)
    }
}

extension UnsafeBufferPointer<UInt8> {
    /// The first index from `start` on whose byte passes a test, which asks whether any of eight is of some kind.
    @inline(__always) func firstIndex(from start: Int, where isWanted: (EightBytes) -> Bool) -> Int? {
        var index = start
        while index + 8 <= count,
            !isWanted(EightBytes(UnsafeRawBufferPointer(self).loadUnaligned(fromByteOffset: index, as: UInt64.self)))
        {
            index += 8
        }
        return self[index...].firstIndex { isWanted(EightBytes(repeating: $0)) }
    }
}
