extension String {
    package var asJSONString: String {
        var buffer = ByteBuffer(capacity: utf8.count + 2)
        buffer.append(jsonString: self)
        return buffer.string
    }
}

extension Unicode.Scalar {
    /// The escape that stands for this character in a JSON string.
    package var jsonEscape: String {
        zip("\u{8}\u{C}\n\r\t".unicodeScalars, "bfnrt").first { $0.0 == self }.map { "\\\($0.1)" }
            ?? utf16.map { "\\u" + String(0x10000 + Int($0), radix: 16).dropFirst() }.joined()
    }
}

extension ByteBuffer {
    package mutating func append(jsonString text: String, controlsAsSpaces: Bool = false) {
        var text = text
        text.withUTF8 { append(jsonString: $0, controlsAsSpaces: controlsAsSpaces) }
    }

    package mutating func append(jsonString text: UnsafeBufferPointer<UInt8>, controlsAsSpaces: Bool = false) {
        append(UInt8(ascii: "\""))
        var start = 0
        while case let index = text.nextSpecial(from: start), index < text.count {
            append(UnsafeBufferPointer(rebasing: text[start..<index]))
            if text[index] >= .space {
                append(UInt8(ascii: "\\"))
                append(text[index])
            } else if controlsAsSpaces {
                append(UInt8.space)
            } else {
                append(Unicode.Scalar(text[index]).jsonEscape)
            }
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
