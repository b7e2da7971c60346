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

    /// Appends text so that it stays text in HTML or XML, between tags or in a double-quoted attribute.
    @inlinable package mutating func append(escaping text: String) {
        var text = text
        text.withUTF8 { append(escaping: $0) }
    }

    package mutating func append(escaping text: ArraySlice<UInt8>) {
        text.withUnsafeBufferPointer { append(escaping: $0) }
    }

    @usableFromInline package mutating func append(escaping text: UnsafeBufferPointer<UInt8>) {
        var start = 0
        for (index, byte) in text.enumerated() where byte.is("&") || byte.is("<") || byte.is(">") || byte.is("\"") {
            bytes.append(contentsOf: UnsafeBufferPointer(rebasing: text[start..<index]))
            append(byte.is("&") ? "&amp;" : byte.is("<") ? "&lt;" : byte.is(">") ? "&gt;" : "&quot;")
            start = index + 1
        }
        bytes.append(contentsOf: UnsafeBufferPointer(rebasing: text[start...]))
    }
}
