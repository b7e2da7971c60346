import DocgenDiagnostics
import DocgenText

/// A code block's info string, cut into its language and its words.
///
/// In the language and the keys, escapes are resolved as Markdown says, and an invisible character counts as a space.
/// A value is often code, so it stays as it is typed.
package struct InfoString: Equatable, Sendable {
    package struct Word: Equatable, Sendable {
        package let key: String
        package let value: String?
        /// In bytes from the start of the text.
        package let offset: Int
    }

    /// A mistake in the quoting, after which nothing more is read.
    package struct Fault: Error, Equatable, Sendable {
        package let message: String
        package let offset: Int
    }

    package private(set) var language = ""
    package private(set) var words: [Word] = []
    package private(set) var fault: Fault?

    package init(_ text: String, startsWithLanguage: Bool = true) {
        var rest = Array(text.utf8)[...]
        do {
            if startsWithLanguage { language = try Self.takeLanguage(from: &rest) }
            while let word = try Self.takeWord(from: &rest) { words.append(word) }
        } catch {
            fault = error
        }
    }

    private static func takeLanguage(from rest: inout ArraySlice<UInt8>) throws(Fault) -> String {
        let name = name(at: rest.fromFirstVisible, endingAt: "{")
        guard !name.contains(where: { $0.is("=") }) else { return "" }
        if name.isEmpty, let language = takeClass(from: &rest) { return language }
        rest = rest[name.endIndex...]
        if let scalar = rest.leadingInvisible, !scalar.properties.isWhitespace,
            rest.dropFirst(UTF8.width(scalar)).first?.isLetter == true
        {
            throw Fault(message: "an invisible \(scalar.spelledOut) splits this word", offset: rest.startIndex)
        }
        return String(bytes: name).unescapedAsMarkdown.withoutInvisibles
    }

    /// Reads the language of `{.python}`. The braces are left if they hold more.
    private static func takeClass(from rest: inout ArraySlice<UInt8>) -> String? {
        let inside = rest.fromFirstVisible.dropFirst().fromFirstVisible
        guard rest.fromFirstVisible.first?.is("{") == true, inside.first?.is(".") == true else { return nil }
        let language = name(at: inside.dropFirst(), endingAt: "}")
        let after = rest[language.endIndex...].fromFirstVisible
        if after.first?.is("}") == true { rest = after.dropFirst() }
        return String(bytes: language)
    }

    private static func name(at text: ArraySlice<UInt8>, endingAt sign: Unicode.Scalar) -> ArraySlice<UInt8> {
        let word = text.prefix { !$0.isBlank && !$0.is(",") && !$0.is(sign) }
        return word[..<(word.indices.first { word[$0...].leadingInvisible != nil } ?? word.endIndex)]
    }

    private static func takeWord(from rest: inout ArraySlice<UInt8>) throws(Fault) -> Word? {
        rest = rest.fromFirstVisible
        while rest.first?.is(",") == true { rest = rest.dropFirst().fromFirstVisible }
        guard let first = rest.first else { return nil }
        let offset = rest.startIndex
        if first.is("{") {
            var isQuoted = false
            let closer = rest.firstIndex { byte in
                if byte.is("\"") { isQuoted.toggle() }
                return byte.is("}") && !isQuoted
            }
            let end = (closer ?? rest.firstIndex { $0.is("}") }).map { $0 + 1 } ?? rest.endIndex
            defer { rest = rest[end...] }
            return Word(key: String(bytes: rest[..<end]), value: nil, offset: offset)
        }
        let written = name(at: rest, endingAt: "=")
        let key = String(bytes: written).unescapedAsMarkdown
        rest = rest[written.endIndex...]
        let sign = rest.fromFirstVisible
        guard sign.first?.is("=") == true else { return Word(key: key, value: nil, offset: offset) }
        rest = sign.dropFirst()
        // In `title= hidden`, the value is missing. In `title = Text` and `title= "Text"`, it is only spaced out.
        let spaced = rest.drop(while: \.isBlank)
        if sign.startIndex > written.endIndex || spaced.first.map(isQuote) == true { rest = spaced }
        if let value = takeDocCValue(of: key, from: &rest) { return Word(key: key, value: value, offset: offset) }
        return Word(key: key, value: try takeValue(from: &rest), offset: offset)
    }

    /// DocC parts its options with commas, as in `highlight=[1, 2], wrap=80, nocopy`. Elsewhere a comma goes on with a list.
    private static func takeDocCValue(of key: String, from rest: inout ArraySlice<UInt8>) -> String? {
        var end: Int?
        if key == "wrap" || key == "showLineNumbers" { end = rest.prefix(while: \.isDigit).endIndex }
        if key == "highlight" || key == "strikeout", rest.first?.is("[") == true {
            end = rest.firstIndex { $0.is("]") }.map { $0 + 1 }
        }
        guard let end, end > rest.startIndex else { return nil }
        defer { rest = rest[end...] }
        return String(bytes: rest[..<end])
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
                guard name(at: rest, endingAt: "{").isEmpty else {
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

extension String {
    /// A word of an info string with its backslash escapes and its entities resolved.
    fileprivate var unescapedAsMarkdown: String {
        guard utf8.contains(where: { $0.is("\\") || $0.is("&") }) else { return self }
        var text = self
        // cmark does not export its table of entities, so the word is parsed as the info string of a code block.
        try? CMarkNode.withTree(of: Array("~~~ \(self)\n".utf8)) { root in
            if let fence = root.firstChild { text = String(bytes: fence.fenceInfo) }
        }
        return text
    }
}
