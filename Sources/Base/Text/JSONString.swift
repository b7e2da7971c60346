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
        let needsEscape = { (bytes: EightBytes) in
            bytes.contains(below: .space) || bytes.contains("\"") || bytes.contains("\\")
        }
        while let index = text.firstIndex(from: start, where: needsEscape) {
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
