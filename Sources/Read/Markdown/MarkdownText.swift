import DocgenText

extension String {
    /// The text on one line, with its markup escaped.
    package var escapedForMarkdown: String { oneLine.asMarkdownText() }

    package var oneLine: String { String(bytes: trimmed.utf8.map { $0.isWhitespace ? .space : $0 }) }

    /// Escapes only what could be markup where it stands, so that a token such as `a-b_c` can still be copied.
    package func asMarkdownText(startsBlock: Bool = false, alsoEscaping more: String = "") -> String {
        let bytes = Array(utf8)
        let isAlphanumeric = { (index: Int) in
            bytes.indices.contains(index) && (bytes[index].isLetter || bytes[index].isDigit)
        }
        let marker = startsBlock ? bytes.firstIndex { !$0.isDigit } : nil
        let hasSeveralDollars = bytes.count { $0.is("$") } > 1
        var escaped = ByteBuffer(capacity: bytes.count)
        for (index, byte) in bytes.enumerated() {
            let isLast = index == bytes.count - 1
            if byte.isWhitespace, byte != .space || index == 0 || isLast {
                escaped.append("&#\(byte);")
                continue
            }
            let isMarkup =
                switch Unicode.Scalar(byte) {
                case "\\", "`", "*", "[", "]", "<", "~", "|": true
                case "_": !isAlphanumeric(index - 1) || !isAlphanumeric(index + 1)
                case "&": bytes[(index + 1)...].first { !$0.isWordPart && !$0.is("#") }?.is(";") ?? true
                case "#": !isAlphanumeric(index - 1)
                case "$": hasSeveralDollars
                case ">", "+", "-", "=": index == 0 && startsBlock
                case ".", ")": index == marker && !isAlphanumeric(index + 1)
                default: false
                }
            if isMarkup, byte.is("&") {
                // In a link's title, cmark resolves an entity even after a backslash.
                escaped.append("&amp;")
                continue
            }
            if isMarkup || more.utf8.contains(byte) { escaped.append("\\") }
            escaped.append(byte)
        }
        // A bare URL would become a link, and inside one a backslash is no escape.
        return escaped.bytes.count == bytes.count ? self : escaped.string.replacing("://", with: "\\://")
    }
}
