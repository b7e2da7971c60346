import DocgenText

/// A file of the index. It is a script, since a page that is opened from disk may not fetch data.
struct Script {
    let path: String
    let bytes: [UInt8]

    init(named name: String, capacity: Int, value: (inout ByteBuffer) -> Void) {
        var output = ByteBuffer(capacity: capacity)
        // The byte order mark settles the encoding, whatever the server or the page says.
        output.append("\u{FEFF}docgenSearch.receive(\"\(name)\",")
        value(&output)
        output.append(")\n")
        path = "search/\(name).js"
        bytes = output.bytes
    }

    /// A quick hash of the content, to tell one version of the index from the next.
    var fingerprint: UInt64 {
        bytes.withUnsafeBytes { bytes in
            var hash = bytes.suffix(8).reduce(Word.emptyHash, Word.hash)
            for offset in stride(from: 0, through: bytes.count - 8, by: 8) {
                hash = Self.mix(hash, bytes.loadUnaligned(fromByteOffset: offset, as: UInt64.self).littleEndian)
            }
            return hash
        }
    }

    static func mix(_ hash: UInt64, _ more: UInt64) -> UInt64 { (hash ^ hash >> 32 ^ more) &* 0x9E37_79B9_7F4A_7C15 }
}

extension ByteBuffer {
    /// Appends a JSON string, in which line ends and other control characters become spaces.
    mutating func append(quoting text: UnsafeBufferPointer<UInt8>) {
        append(UInt8(ascii: "\""))
        var start = 0
        while case let index = text.nextSpecial(from: start), index < text.count {
            append(UnsafeBufferPointer(rebasing: text[start..<index]))
            append(text[index] < .space ? .space : UInt8(ascii: "\\"))
            if text[index] >= .space { append(text[index]) }
            start = index + 1
        }
        append(UnsafeBufferPointer(rebasing: text[start...]))
        append(UInt8(ascii: "\""))
    }
}

extension UnsafeBufferPointer<UInt8> {
    /// The index of the next byte that a JSON string cannot hold as it is, or the end.
    fileprivate func nextSpecial(from start: Int) -> Int {
        var index = start
        // Eight bytes at a time. A byte borrows if it is below a space, or if xor with `"` or `\` has made it zero.
        let ones: UInt64 = 0x0101_0101_0101_0101
        while index + 8 <= count {
            let block = UnsafeRawBufferPointer(self).loadUnaligned(fromByteOffset: index, as: UInt64.self)
            let borrows = (block &- ones * 0x20) | ((block ^ (ones * 0x22)) &- ones) | ((block ^ (ones * 0x5C)) &- ones)
            if borrows & ~block & (ones * 0x80) != 0 { break }
            index += 8
        }
        return self[index...].firstIndex { $0 < .space || $0.is("\"") || $0.is("\\") } ?? count
    }
}
