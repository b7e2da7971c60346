import DocgenPlatform
import DocgenText

/// Commands as a POSIX shell writes them.
enum ShellWords {
    /// Splits at blanks, and honours quotes and backslashes. Nothing is expanded.
    static func split(_ text: String) -> [String] {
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

    static func quoted(_ text: String) -> String { "'" + text.replacing("'", with: "'\\''") + "'" }

    /// The words, with each that is a path from the root made absolute.
    static func anchoring(_ words: [String], at root: Path) -> [String] {
        zip(words, paths(among: words, from: root)).map { $1?.string ?? $0 }
    }

    /// For each word, the file or folder that it names from the root, if it reads as a path and that exists.
    static func paths(among words: [String], from root: Path) -> [Path?] {
        zip([""] + words, words).map { before, word in
            let readsAsPath = word.contains("/") || word.contains(".") || ["-I", "-L", "-F"].contains(before)
            guard readsAsPath, !word.hasPrefix("-"), !word.hasPrefix("/"), word != ".", word != ".." else { return nil }
            let path = Path(word, from: root)
            return Files.status(of: path) == nil ? nil : path
        }
    }
}
