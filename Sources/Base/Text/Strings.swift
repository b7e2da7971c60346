// These work on bytes. `String`'s own operations go by grapheme and by canonical equivalence, so they are slow, miss
// a newline after a carriage return, and call two different spellings of "é" equal.

extension String {
    @inlinable package init(bytes: some Collection<UInt8>) { self.init(decoding: bytes, as: UTF8.self) }

    /// The lines, without their ends. A final newline starts no further line.
    package var lines: [String] {
        var parts = components(.newline)
        if parts.last?.isEmpty == true { parts.removeLast() }
        return parts
    }

    /// The text between each two occurrences of an ASCII byte, empty parts included.
    package func components(_ separator: UInt8) -> [String] {
        var text = self
        return text.withUTF8 { bytes in
            bytes.split(separator: separator, omittingEmptySubsequences: false).map {
                String(bytes: UnsafeBufferPointer(rebasing: $0))
            }
        }
    }

    package func components(_ separator: Unicode.Scalar) -> [String] { components(UInt8(ascii: separator)) }

    /// The text before and after the first occurrence of a separator.
    package func cut(at separator: String) -> (before: String, after: String)? {
        guard let offset = offset(of: separator) else { return nil }
        return (String(bytes: utf8.prefix(offset)), String(bytes: utf8.dropFirst(offset + separator.utf8.count)))
    }

    /// The text without ASCII white space at either end.
    package var trimmed: String { String(bytes: trimmedEnd.utf8.drop(while: \.isWhitespace)) }

    package var trimmedEnd: String {
        guard utf8.last?.isWhitespace == true else { return self }
        return String(bytes: utf8.dropLast(while: \.isWhitespace))
    }

    /// The spaces and tabs that the text starts with.
    package var indentation: String { String(bytes: utf8.prefix(while: \.isBlank)) }

    /// The text after a prefix, or nil if it starts otherwise.
    package func removingPrefix(_ prefix: String) -> String? {
        utf8.starts(with: prefix.utf8) ? String(bytes: utf8.dropFirst(prefix.utf8.count)) : nil
    }

    package func hasSameBytes(as other: String) -> Bool { utf8.elementsEqual(other.utf8) }

    package func contains(_ part: String) -> Bool { offset(of: part) != nil }

    /// The byte offset of the first occurrence of a part.
    package func offset(of part: String) -> Int? {
        var text = self
        var part = part
        return text.withUTF8 { text in part.withUTF8 { text.offset(of: $0, from: 0) } }
    }

    /// The bytes of each occurrence of a part that is not inside a longer word.
    package func ranges(ofWord word: String) -> [Range<Int>] {
        let bytes = Array(utf8)
        return bytes.ranges(of: word).filter {
            bytes[..<$0.lowerBound].last?.isWordPart != true && bytes[$0.upperBound...].first?.isWordPart != true
        }
    }

    /// The text with every occurrence of a part replaced.
    package func replacing(_ part: String, with replacement: String) -> String {
        guard !part.isEmpty, contains(part) else { return self }
        let text = Array(utf8)
        var result = ByteBuffer(capacity: text.count)
        var start = 0
        while let found = text.offset(of: part, from: start) {
            result.append(text[start..<found])
            result.append(replacement)
            start = found + part.utf8.count
        }
        result.append(text[start...])
        return result.string
    }

    /// The text in double quotes, with a backslash before each backslash and each double quote in it.
    package var doubleQuoted: String {
        let escaped = replacing("\\", with: "\\\\").replacing("\"", with: "\\\"")
        return "\"" + escaped + "\""
    }

    /// The text with its first letter in upper case.
    package var withCapital: String { prefix(1).uppercased() + dropFirst() }

    /// The number that the text starts with.
    package var leadingNumber: Int? { Int(String(bytes: utf8.prefix(while: \.isDigit))) }

    /// The number that directly follows the first occurrence of a part.
    package func number(after part: String) -> Int? { cut(at: part)?.after.leadingNumber }

    /// The text with other texts in the place of some ranges of its bytes, which must not overlap.
    package func splicing(_ changes: [(range: Range<Int>, text: String)]) -> String {
        guard !changes.isEmpty else { return self }
        let bytes = Array(utf8)
        var result = ByteBuffer(capacity: bytes.count)
        var position = 0
        for change in changes.sorted(by: { $0.range.lowerBound < $1.range.lowerBound }) {
            result.append(bytes[position..<change.range.lowerBound])
            result.append(change.text)
            position = change.range.upperBound
        }
        result.append(bytes[position...])
        return result.string
    }
}

extension Int {
    /// The number with its noun, as in "1 page" and "3 pages".
    package func counting(_ noun: String) -> String { "\(self) \(noun)\(self == 1 ? "" : "s")" }
}
