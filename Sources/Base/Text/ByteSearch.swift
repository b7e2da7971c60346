#if canImport(Darwin)
    private import Darwin
#else
    private import Glibc
#endif

extension [UInt8] {
    /// The index of the first occurrence of a part at or after `start`.
    package func offset(of part: [UInt8], from start: Int = 0) -> Int? {
        withUnsafeBufferPointer { text in part.withUnsafeBufferPointer { text.offset(of: $0, from: start) } }
    }

    package func offset(of part: String, from start: Int = 0) -> Int? {
        var part = part
        return withUnsafeBufferPointer { text in part.withUTF8 { text.offset(of: $0, from: start) } }
    }

    /// Every occurrence of a part at or after `start`. They do not overlap, and an empty part has none.
    package func ranges(of part: String, from start: Int = 0) -> [Range<Int>] {
        var ranges: [Range<Int>] = []
        while !part.isEmpty, let found = offset(of: part, from: ranges.last?.upperBound ?? start) {
            ranges.append(found..<found + part.utf8.count)
        }
        return ranges
    }
}

extension UnsafeBufferPointer<UInt8> {
    func offset(of byte: UInt8, from start: Int) -> Int? {
        guard let base = baseAddress, start < count else { return nil }
        return memchr(base + start, Int32(byte), count - start).map { UnsafeRawPointer($0) - UnsafeRawPointer(base) }
    }

    func offset(of part: Self, from start: Int) -> Int? {
        guard let first = part.first else { return start <= count ? start : nil }
        var next = start
        while let index = offset(of: first, from: next) {
            if self[index...].starts(with: part) { return index }
            next = index + 1
        }
        return nil
    }
}
