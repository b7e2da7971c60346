import DocgenText

/// Text in a diagram, with its `<br>` tags and entity codes decoded.
struct Label: Sendable {
    private(set) var lines: [String]

    init(_ source: String) {
        var text = source.trimmed
        text = text.removingPrefix("wrap:") ?? text.removingPrefix("nowrap:") ?? text
        for tag in ["<br>", "<br/>", "<br />", "<BR>", "<BR/>"] { text = text.replacing(tag, with: "\n") }
        lines = text.lines.map { Self.decode($0.trimmed) }
    }

    var text: String { lines.joined(separator: " ") }

    /// The label as a block shows its condition.
    var bracketed: Label {
        guard !lines.isEmpty else { return self }
        var label = self
        label.lines[0] = "[" + lines[0]
        label.lines[lines.count - 1] += "]"
        return label
    }

    /// Whether a semicolon after this text would end an entity code.
    static func endsInEntity(_ text: String) -> Bool { finalEntity(of: text) != nil }

    /// Reads Mermaid's `#59;` and `#amp;`, and HTML's spelling of the same, without the semicolon.
    private static func finalEntity(of text: String) -> (length: Int, scalar: Unicode.Scalar)? {
        let name = String(bytes: text.utf8.reversed().prefix { $0.isLetter || $0.isDigit }.reversed())
        let before = text.utf8.dropLast(name.utf8.count)
        guard let mark = before.last, mark.is("#") || mark.is("&"),
            let scalar = Unicode.Scalar(entity: name) ?? (mark.is("#") ? Unicode.Scalar(entity: "#" + name) : nil)
        else { return nil }
        return (name.utf8.count + (before.suffix(2).elementsEqual("&#".utf8) ? 2 : 1), scalar)
    }

    private static func decode(_ line: String) -> String {
        let parts = line.components(";")
        let decoded = parts.dropLast().map { part in
            finalEntity(of: part).map { String(bytes: part.utf8.dropLast($0.length)) + String($0.scalar) } ?? part + ";"
        }
        // XML has no way to write these.
        let scalars = (decoded + parts.suffix(1)).joined().unicodeScalars.map {
            $0.value < 0x20 || $0.value == 0xFFFE || $0.value == 0xFFFF ? " " : $0
        }
        return String(String.UnicodeScalarView(scalars))
    }
}
