/// A ZIP file whose bytes depend only on its entries. They are stored as they are, since a compressor's output differs
/// between its versions, and all have the earliest date that the format knows.
struct ZipArchive {
    private static let crcTable: [UInt32] = (0..<256).map { byte in
        (0..<8).reduce(UInt32(byte)) { value, _ in value & 1 == 1 ? 0xEDB8_8320 ^ (value >> 1) : value >> 1 }
    }

    private var entries: [UInt8] = []
    private var directory: [UInt8] = []
    private var count = 0

    mutating func add(_ content: [UInt8], at path: String, isExecutable: Bool) {
        let checksum = ~content.reduce(UInt32.max) {
            Self.crcTable[Int(UInt8(truncatingIfNeeded: $0) ^ $1)] ^ ($0 >> 8)
        }
        let (version, namesAreUTF8, firstOfJanuary1980, madeOnUnix) = (10, 1 << 11, 0x21, 3 << 8)
        let shared =
            Self.shorts(version, namesAreUTF8, 0, 0, firstOfJanuary1980)
            + Self.longs(Int(checksum), content.count, content.count)
            + Self.shorts(path.utf8.count, 0)
        let mode = isExecutable ? 0o100755 : 0o100644
        directory += Self.longs(0x0201_4B50) + Self.shorts(madeOnUnix | version) + shared + Self.shorts(0, 0, 0)
        directory += Self.longs(mode << 16, entries.count) + path.utf8
        entries += Self.longs(0x0403_4B50) + shared + path.utf8
        entries += content
        count += 1
    }

    var bytes: [UInt8] {
        let end =
            Self.longs(0x0605_4B50) + Self.shorts(0, 0, count, count) + Self.longs(directory.count, entries.count)
            + Self.shorts(0)
        return entries + directory + end
    }

    private static func shorts(_ values: Int...) -> [UInt8] { littleEndian(values, width: 2) }

    private static func longs(_ values: Int...) -> [UInt8] { littleEndian(values, width: 4) }

    private static func littleEndian(_ values: [Int], width: Int) -> [UInt8] {
        values.flatMap { value in (0..<width).map { UInt8(truncatingIfNeeded: value >> (8 * $0)) } }
    }
}
