extension String {
    /// The text made safe for HTML or XML, between tags or in a double-quoted attribute.
    package var escapedForMarkup: String { escapedForMarkup(includingApostrophes: false) }

    /// With its apostrophes escaped, the text is also safe where an author has put it between single quotes.
    package func escapedForMarkup(includingApostrophes: Bool) -> String {
        var buffer = ByteBuffer(capacity: utf8.count)
        var text = self
        text.withUTF8 { buffer.append(escaping: $0, includingApostrophes: includingApostrophes) }
        return buffer.string
    }
}

extension ByteBuffer {
    /// Appends text so that it stays text in HTML or XML, between tags or in a double-quoted attribute.
    package mutating func append(escaping text: String) {
        var text = text
        text.withUTF8 { append(escaping: $0) }
    }

    package mutating func append(escaping text: ArraySlice<UInt8>) {
        text.withUnsafeBufferPointer { append(escaping: $0) }
    }

    package mutating func append(escaping text: UnsafeBufferPointer<UInt8>, includingApostrophes: Bool = false) {
        let needsEscape = { (bytes: EightBytes) in
            bytes.contains("&") || bytes.contains("<") || bytes.contains(">") || bytes.contains("\"")
                || (includingApostrophes && bytes.contains("'"))
        }
        var start = 0
        while let index = text.firstIndex(from: start, where: needsEscape) {
            bytes.append(contentsOf: UnsafeBufferPointer(rebasing: text[start..<index]))
            switch Unicode.Scalar(text[index]) {
            case "&": append("&amp;")
            case "<": append("&lt;")
            case ">": append("&gt;")
            case "\"": append("&quot;")
            default: append("&#39;")
            }
            start = index + 1
        }
        bytes.append(contentsOf: UnsafeBufferPointer(rebasing: text[start...]))
    }
}

extension Unicode.Scalar {
    private static let entities: [String: Unicode.Scalar] = [
        "amp": "&", "lt": "<", "gt": ">", "quot": "\"", "apos": "'", "num": "#", "semi": ";", "colon": ":",
        "nbsp": "\u{A0}", "hellip": "…", "ndash": "–", "mdash": "—", "larr": "←", "rarr": "→", "times": "×",
        "middot": "·", "copy": "©", "check": "✓", "hearts": "♥", "infin": "∞", "ne": "≠", "le": "≤", "ge": "≥",
    ]

    /// The character of a common entity such as `amp`, or of a decimal one such as `#39`.
    package init?(entity name: String) {
        let numbered = name.removingPrefix("#").flatMap { UInt32($0) }.flatMap(Unicode.Scalar.init)
        guard let scalar = Self.entities[name] ?? numbered else { return nil }
        self = scalar
    }
}
