import DocgenText

/// A file of the index. It is a script, since a page that is opened from disk may not fetch data.
struct IndexFile {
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
