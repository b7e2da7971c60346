import DocgenPlatform
import DocgenText

/// How a text file is stored.
package enum TextEncoding: CaseIterable, Sendable {
    case utf8WithMark, utf16LittleEndian, utf16BigEndian, utf8

    package init(detectedIn stored: [UInt8]) {
        self = Self.allCases.first { stored.starts(with: $0.mark) } ?? .utf8
    }

    /// The text as UTF-8, without the byte order mark and with its line ends as they are.
    package func decode(_ stored: [UInt8], of path: Path) throws(Diagnostic) -> [UInt8] {
        let body = mark.isEmpty ? stored : Array(stored.dropFirst(mark.count))
        var text: [UInt8] = []
        let isValid: Bool
        if isUTF16 {
            let units = stride(from: 0, to: body.count - 1, by: 2).lazy.map {
                let unit = UInt16(body[$0]) << 8 | UInt16(body[$0 + 1])
                return self == .utf16BigEndian ? unit : unit.byteSwapped
            }
            let failed = transcode(units.makeIterator(), from: UTF16.self, to: UTF8.self, stoppingOnError: true) {
                text.append($0)
            }
            isValid = !failed && body.count.isMultiple(of: 2)
        } else if body.reduce(0, |).isASCII {
            text = body
            isValid = true
        } else {
            text.reserveCapacity(body.count)
            isValid = !transcode(body.makeIterator(), from: UTF8.self, to: UTF8.self, stoppingOnError: true) {
                text.append($0)
            }
        }
        if !text.isEmpty, memchr(text, 0, text.count) != nil {
            throw .error(
                .invalidEncoding,
                "the file holds a NUL byte: it is not UTF-8 text, and may be UTF-16 without a byte order mark",
                at: Self.end(of: text.prefix { $0 != 0 }, in: path), hint: "save it as UTF-8")
        }
        guard isValid else {
            throw .error(
                .invalidEncoding,
                isUTF16 ? "the file is not valid UTF-16" : "the file is not valid UTF-8; it may be Windows-1252",
                at: Self.end(of: text[...], in: path), hint: "save it as UTF-8")
        }
        return text
    }

    /// UTF-8 text as it is stored in this encoding.
    package func encode(_ text: [UInt8]) -> [UInt8] {
        guard isUTF16 else { return mark + text }
        let units = String(bytes: text).utf16.map { self == .utf16BigEndian ? $0 : $0.byteSwapped }
        return mark + units.flatMap { [UInt8($0 >> 8), UInt8($0 & 0xFF)] }
    }

    private var isUTF16: Bool { self == .utf16LittleEndian || self == .utf16BigEndian }

    private var mark: [UInt8] {
        switch self {
        case .utf8: []
        case .utf8WithMark: [0xEF, 0xBB, 0xBF]
        case .utf16LittleEndian: [0xFF, 0xFE]
        case .utf16BigEndian: [0xFE, 0xFF]
        }
    }

    private static func end(of text: ArraySlice<UInt8>, in path: Path) -> Location {
        let lines = LineIndex(Array(text))
        let last = lines.line(at: text.count)
        return Location(path, line: last + 1, column: text.count - lines.start(ofLine: last) + 1)
    }
}
