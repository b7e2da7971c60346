/// UTF-8 text under construction, for the paths where `String` is too slow.
@usableFromInline package struct ByteBuffer: Sendable {
    @usableFromInline package var bytes: [UInt8] = []

    @inlinable package init() {}

    @inlinable package init(capacity: Int) { bytes.reserveCapacity(capacity) }

    package var string: String { String(decoding: bytes, as: UTF8.self) }

    @inlinable package mutating func append(_ byte: UInt8) { bytes.append(byte) }

    @inlinable package mutating func append(_ more: some Sequence<UInt8>) { bytes.append(contentsOf: more) }

    @inlinable package mutating func append(_ text: String) {
        var text = text
        text.withUTF8 { bytes.append(contentsOf: $0) }
    }
}
