import DocgenText

/// A fence's info string, cut into its language and its words.
package struct InfoString: Equatable, Sendable {
    package struct Word: Equatable, Sendable {
        package let key: String
        package let value: String?
        /// In bytes from the start of the text.
        let offset: Int
    }

    /// A mistake in the quoting, after which nothing more is read.
    package struct Fault: Error, Equatable, Sendable {
        let message: String
        let offset: Int
    }

    package private(set) var language = ""
    package private(set) var words: [Word] = []
    package private(set) var fault: Fault?

    package init(_ text: String, startsWithLanguage: Bool = true) {
        var rest = Array(text.utf8)[...]
        if startsWithLanguage {
            let name = rest.prefix { !$0.isBlank && !$0.is(",") && !$0.is("{") }
            if !name.contains(where: { $0.is("=") }) {
                language = String(bytes: name)
                rest = rest[name.endIndex...]
            }
        }
        do {
            while let word = try Self.takeWord(from: &rest) { words.append(word) }
        } catch {
            fault = error
        }
    }

    private static func takeWord(from rest: inout ArraySlice<UInt8>) throws(Fault) -> Word? {
        rest = rest.drop { $0.isBlank || $0.is(",") }
        guard let first = rest.first else { return nil }
        let offset = rest.startIndex
        if first.is("{") {
            let end = rest.firstIndex { $0.is("}") }.map { $0 + 1 } ?? rest.endIndex
            defer { rest = rest[end...] }
            return Word(key: String(bytes: rest[..<end]), value: nil, offset: offset)
        }
        let key = rest.prefix { !$0.isBlank && !$0.is(",") && !$0.is("=") }
        rest = rest[key.endIndex...]
        let sign = rest.drop(while: \.isBlank)
        guard sign.first?.is("=") == true else { return Word(key: String(bytes: key), value: nil, offset: offset) }
        rest = sign.dropFirst()
        // In `title= hidden`, the value is missing. In `title = Text` and `title= "Text"`, it is only spaced out.
        let spaced = rest.drop(while: \.isBlank)
        if sign.startIndex > key.endIndex || spaced.first.map(isQuote) == true { rest = spaced }
        return Word(key: String(bytes: key), value: try takeValue(from: &rest), offset: offset)
    }

    private static func takeValue(from rest: inout ArraySlice<UInt8>) throws(Fault) -> String {
        let start = rest.startIndex
        guard let quote = rest.first, isQuote(quote) else {
            if "“”‘’„«".contains(where: { rest.starts(with: $0.utf8) }) {
                throw Fault(message: "this is a curly quote; type a straight one, \"", offset: start)
            }
            var value: [UInt8] = []
            repeat {
                let piece = (value.isEmpty ? rest : rest.drop(while: \.isBlank)).prefix { !$0.isBlank }
                value += piece
                rest = rest[piece.endIndex...]
            } while value.last?.is(",") == true && !rest.isEmpty
            return String(bytes: value)
        }
        var value: [UInt8] = []
        rest.removeFirst()
        while let byte = rest.popFirst() {
            if byte == quote {
                guard rest.first.map({ $0.isBlank || $0.is(",") || $0.is("{") }) ?? true else {
                    throw Fault(message: "a quote inside a quoted value needs a backslash", offset: rest.startIndex - 1)
                }
                return String(bytes: value)
            }
            let isEscape = byte.is("\\") && rest.first.map { $0 == quote || $0.is("\\") || $0.is("\"") } == true
            value.append(isEscape ? rest.removeFirst() : byte)
        }
        let curly =
            "”’".contains { String(bytes: value).contains(String($0)) } ? "; a curly quote does not close it" : ""
        throw Fault(message: "this quote is never closed" + curly, offset: start)
    }

    private static func isQuote(_ byte: UInt8) -> Bool { byte.is("\"") || byte.is("'") }
}
