/// Commands as a POSIX shell writes them.
package enum ShellWords {
    /// Splits at blanks, and honours quotes and backslashes. Nothing is expanded.
    package static func split(_ text: String) -> [String] {
        var words: [String] = []
        var word: [UInt8]?
        var quote: UInt8?
        var rest = text.utf8[...]
        while let byte = rest.popFirst() {
            if byte == quote {
                quote = nil
            } else if byte.is("\\"), quote?.is("'") != true, let next = rest.popFirst() {
                word = (word ?? []) + [next]
            } else if quote == nil, byte.is("'") || byte.is("\"") {
                quote = byte
                word = word ?? []
            } else if quote == nil, byte.isWhitespace {
                if let word { words.append(String(bytes: word)) }
                word = nil
            } else {
                word = (word ?? []) + [byte]
            }
        }
        return words + (word.map { [String(bytes: $0)] } ?? [])
    }

    package static func quoted(_ text: String) -> String { "'" + text.replacing("'", with: "'\\''") + "'" }
}
