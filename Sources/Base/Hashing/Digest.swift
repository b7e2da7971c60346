import DocgenCCrypto
import DocgenPlatform
import DocgenText

/// A SHA-256 digest, in hexadecimal.
package struct Digest: Hashable, Sendable {
    package let text: String

    package init(of bytes: [UInt8]) {
        self.init { update in
            bytes.withUnsafeBytes(update)
            return false
        }
    }

    /// Nil if the file cannot be read. It goes through a small buffer, since inputs can be large.
    package init?(ofFile path: Path) {
        let descriptor = open(path.string, O_RDONLY | O_CLOEXEC | O_NONBLOCK)
        guard descriptor >= 0 else { return nil }
        defer { close(descriptor) }
        let buffer = UnsafeMutableRawBufferPointer.allocate(byteCount: 1 << 16, alignment: 1)
        defer { buffer.deallocate() }
        var count = 0
        self.init { update in
            count = read(descriptor, buffer.baseAddress, buffer.count)
            if count > 0 { update(UnsafeRawBufferPointer(rebasing: buffer[..<count])) }
            return count > 0
        }
        if count < 0 { return nil }
    }

    /// Calls `feed` until it returns false.
    private init(feed: (_ update: (UnsafeRawBufferPointer) -> Void) -> Bool) {
        var context = SHA256_CTX()
        var works = SHA256_Init(&context) == 1
        while works, feed({ works = SHA256_Update(&context, $0.baseAddress, $0.count) == 1 }) {}
        var digest = [UInt8](repeating: 0, count: 32)
        // With no digest, every key would be the same, and one example's pass would stand for all.
        precondition(works && SHA256_Final(&digest, &context) == 1, "libcrypto has no SHA-256")
        text = Self.hexadecimal(digest)
    }

    /// Each part is hashed with its length, so that no two lists give the same bytes.
    package init(of parts: [String]) {
        var buffer = ByteBuffer()
        for part in parts {
            buffer.append("\(part.utf8.count):")
            buffer.append(part)
        }
        self.init(of: buffer.bytes)
    }

    /// The digest of every property that a value encodes. If it cannot be encoded, the digest matches no other.
    package init(encoding value: some Encodable) {
        let encoder = JSONEncoder()
        encoder.outputFormatting = .sortedKeys
        self.init(of: Array((try? encoder.encode(value)) ?? Data(UUID().uuidString.utf8)))
    }

    package static func hexadecimal(_ bytes: [UInt8]) -> String {
        let digits = Array("0123456789abcdef".utf8)
        var text = ByteBuffer(capacity: 2 * bytes.count)
        for byte in bytes {
            text.append(digits[Int(byte >> 4)])
            text.append(digits[Int(byte & 15)])
        }
        return text.string
    }
}
