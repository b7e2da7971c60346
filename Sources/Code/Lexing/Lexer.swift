import DocgenText

/// How a language writes its strings and comments.
package enum LexicalRules: Sendable { case swift, python, javascript, kotlin, rust, java, go, php }

/// Cuts code into tokens, well enough to tell names from comments and strings. It does not parse.
package struct Lexer {
    package struct Comment: Sendable {
        /// In bytes, with its marks.
        package let range: Range<Int>
        /// How many brackets and strings enclose it.
        package let depth: Int

        package init(range: Range<Int>, depth: Int) {
            self.range = range
            self.depth = depth
        }
    }

    package private(set) var tokens: [CodeToken] = []
    package private(set) var comments: [Comment] = []
    /// Whether every bracket, string and comment was closed, and closed by its own kind.
    package private(set) var isBalanced = true

    private enum Context {
        case bracket(closer: UInt8)
        case string(closer: [UInt8], interpolation: [UInt8]?, escape: [UInt8]?, isMultiline: Bool)
    }

    private let bytes: [UInt8]
    private let rules: LexicalRules
    private var position = 0
    private var contexts: [Context] = []
    private var lineStart: Int? = 0

    package init(_ code: String, rules: LexicalRules) {
        bytes = Array(code.utf8)
        self.rules = rules
        if rules == .php, rest.drop(while: \.isWhitespace).first?.is("<") == true { skipToPHPTag() }
        while position < bytes.count {
            if case .string(let closer, let interpolation, let escape, let isMultiline) = contexts.last {
                readStringPart(closer: closer, interpolation: interpolation, escape: escape, isMultiline: isMultiline)
            } else {
                readCode()
            }
        }
        if !contexts.isEmpty { isBalanced = false }
    }

    private var rest: ArraySlice<UInt8> { bytes[position...] }

    private mutating func emit(_ kind: CodeToken.Kind, length: Int) {
        let text = String(bytes: rest.prefix(length))
        let indent = lineStart.map { position - $0 }
        tokens.append(CodeToken(kind: kind, text: text, offset: position, depth: contexts.count, indent: indent))
        lineStart = nil
        position += length
    }

    private mutating func readCode() {
        let start = position
        let byte = bytes[position]
        if byte.isWhitespace {
            position += 1
            if byte == .newline { lineStart = position }
        } else if readRawText() {
            return
        } else if byte.isDigit {
            emit(.number, length: rest.prefix(while: \.isWordPart).count)
        } else if byte.isWordPart || byte.is("$") {
            emit(.word, length: 1 + rest.dropFirst().prefix { $0.isWordPart || $0.is("$") }.count)
        } else if let index = Array("([{".utf8).firstIndex(of: byte) {
            emit(.open, length: 1)
            contexts.append(.bracket(closer: Array(")]}".utf8)[index]))
        } else if ")]}".utf8.contains(byte) {
            if case .bracket(let closer) = contexts.popLast(), closer == byte {} else { isBalanced = false }
            emit(.close, length: 1)
        } else if isAtLineComment {
            position = rest.firstIndex(of: .newline) ?? bytes.count
            comments.append(Comment(range: start..<position, depth: contexts.count))
        } else if rules != .python, rest.starts(with: "/*".utf8) {
            skipBlockComment()
            comments.append(Comment(range: start..<position, depth: contexts.count))
        } else if !openString(), !readPattern(), !readSwiftDelimited() {
            readSymbol()
        }
    }

    private var isAtLineComment: Bool {
        switch rules {
        case .python: bytes[position].is("#")
        case .php: rest.starts(with: "//".utf8) || (bytes[position].is("#") && !rest.starts(with: "#[".utf8))
        default: rest.starts(with: "//".utf8)
        }
    }

    /// PHP only prints what stands outside its tags.
    private mutating func skipToPHPTag() {
        let tag = ["<?php", "<?="].compactMap { tag in bytes.offset(of: tag, from: position).map { ($0, tag) } }.min {
            $0.0 < $1.0
        }
        position = tag.map { $0 + ($1 == "<?=" ? 2 : 5) } ?? bytes.count
    }

    /// Reads Rust's `r#"…"#`, Go's backticks, and PHP's here-documents and text outside its tags.
    private mutating func readRawText() -> Bool {
        var (opening, closer) = (0, [UInt8]())
        switch rules {
        case .go where bytes[position].is("`"): (opening, closer) = (1, Array("`".utf8))
        case .rust where rest.starts(with: "r".utf8) || rest.starts(with: "br".utf8):
            let hashes = rest.dropFirst(bytes[position].is("r") ? 1 : 2).prefix { $0.is("#") }
            guard bytes[hashes.endIndex...].first?.is("\"") == true else { return false }
            (opening, closer) = (hashes.endIndex + 1 - position, "\"".utf8 + Array(hashes))
        case .php where rest.starts(with: "<<<".utf8):
            let line = rest.prefix { $0 != .newline }
            (opening, closer) = (line.count, line.filter(\.isWordPart))
        case .php where rest.starts(with: "?>".utf8):
            emit(.symbol, length: 2)
            skipToPHPTag()
            return true
        default: return false
        }
        emit(.stringStart, length: opening)
        let end = closer.isEmpty ? nil : bytes.offset(of: closer, from: position)
        if end == nil { isBalanced = false }
        position = end ?? bytes.count
        emit(.stringEnd, length: end == nil ? 0 : closer.count)
        return true
    }

    private mutating func readSymbol() {
        let isOperator = { (byte: UInt8) in "=-+*/%<>!&|^~?.".utf8.contains(byte) }
        var end = position + 1
        while isOperator(bytes[position]), end < bytes.count, isOperator(bytes[end]),
            !bytes[end...].starts(with: "//".utf8), !bytes[end...].starts(with: "/*".utf8),
            // In JavaScript, a slash after an operator starts a pattern, as in `a=/b/`, unless it closes a tag.
            rules != .javascript || !bytes[end].is("/") || bytes[end - 1].is("<")
        {
            end += 1
        }
        emit(.symbol, length: end - position)
    }

    private mutating func skipBlockComment() {
        var depth = 0
        repeat {
            if rest.starts(with: "/*".utf8), depth == 0 || [.swift, .kotlin, .rust].contains(rules) {
                depth += 1
                position += 2
            } else if rest.starts(with: "*/".utf8) {
                depth -= 1
                position += 2
            } else {
                if bytes[position] == .newline { lineStart = position + 1 }
                position += 1
            }
        } while depth > 0 && position < bytes.count
        if depth > 0 { isBalanced = false }
    }

    /// Reads a regular expression between slashes, which can only stand where a value starts.
    private mutating func readPattern() -> Bool {
        guard bytes[position].is("/"), rules == .swift || rules == .javascript,
            rest.dropFirst().first?.isBlank == false || rules == .javascript
        else { return false }
        if let last = tokens.last, !precedesValue(last) { return false }
        var end = position + 1
        var isInClass = false
        while end < bytes.count, bytes[end] != .newline, isInClass || !bytes[end].is("/") {
            if bytes[end].is("[") || bytes[end].is("]") { isInClass = bytes[end].is("[") }
            end += bytes[end].is("\\") ? 2 : 1
        }
        guard end < bytes.count, bytes[end].is("/") else { return false }
        emit(.pattern, length: end + 1 - position)
        return true
    }

    /// Reads a name between backticks, or a regular expression such as `#/a b/#`.
    private mutating func readSwiftDelimited() -> Bool {
        guard rules == .swift else { return false }
        if bytes[position].is("`") {
            let name = rest.dropFirst().prefix { !$0.is("`") && $0 != .newline }
            guard bytes[name.endIndex...].first?.is("`") == true else { return false }
            emit(.word, length: name.count + 2)
            return true
        }
        let hashes = rest.prefix(16).prefix { $0.is("#") }
        guard !hashes.isEmpty, bytes[hashes.endIndex...].first?.is("/") == true else { return false }
        let closer = bytes.offset(of: Array("/".utf8) + hashes, from: hashes.endIndex + 1)
        if closer == nil { isBalanced = false }
        emit(.pattern, length: (closer.map { $0 + 1 + hashes.count } ?? bytes.count) - position)
        return true
    }

    private func precedesValue(_ token: CodeToken) -> Bool {
        if [.open, .symbol].contains(token.kind) { return token.text != "++" && token.text != "--" }
        return token.text == "return"
            || (rules == .javascript && ["case", "else", "typeof", "await", "yield", "throw"].contains(token.text))
    }

    /// In Rust, `'a` is a lifetime and `'a'` a character.
    private var isAtLifetime: Bool {
        guard rules == .rust, bytes[position].is("'") else { return false }
        let name = rest.dropFirst().prefix(while: \.isWordPart)
        return !name.isEmpty && bytes[name.endIndex...].first?.is("'") != true
    }

    private mutating func openString() -> Bool {
        let hashes = rules == .swift ? Array(rest.prefix(16).prefix { $0.is("#") }) : []
        let quotes = rules == .swift ? "\"" : rules == .javascript ? "\"'`" : "\"'"
        guard let quote = rest.dropFirst(hashes.count).first, quotes.utf8.contains(quote), !isAtLifetime else {
            return false
        }
        let isTriple =
            [.swift, .python, .kotlin, .java].contains(rules)
            && rest.dropFirst(hashes.count).starts(with: [quote, quote, quote])
        let delimiter = [UInt8](repeating: quote, count: isTriple ? 3 : 1)
        let interpolation: [UInt8]? =
            switch rules {
            case .swift: Array("\\".utf8) + hashes + "(".utf8
            case .python: position > 0 && "fF".utf8.contains(bytes[position - 1]) ? Array("{".utf8) : nil
            case .javascript: quote.is("`") ? Array("${".utf8) : nil
            case .kotlin: quote.is("\"") ? Array("${".utf8) : nil
            case .rust, .java, .go, .php: nil
            }
        emit(.stringStart, length: hashes.count + delimiter.count)
        contexts.append(
            .string(
                closer: delimiter + hashes, interpolation: interpolation,
                escape: rules == .kotlin && isTriple ? nil : "\\".utf8 + hashes,
                isMultiline: isTriple || quote.is("`") || rules == .rust || rules == .php))
        return true
    }

    private mutating func readStringPart(closer: [UInt8], interpolation: [UInt8]?, escape: [UInt8]?, isMultiline: Bool)
    {
        if rest.starts(with: closer) {
            // In Kotlin, a raw string may end with quotes of its own.
            if rules == .kotlin, isMultiline, rest.dropFirst().starts(with: closer) { return position += 1 }
            contexts.removeLast()
            emit(.stringEnd, length: closer.count)
        } else if rules == .python, rest.starts(with: "{{".utf8) {
            position += 2
        } else if let interpolation, rest.starts(with: interpolation) {
            emit(.open, length: interpolation.count)
            contexts.append(.bracket(closer: UInt8(ascii: rules == .swift ? ")" : "}")))
        } else if let escape, rest.starts(with: escape) {
            position = min(position + escape.count + 1, bytes.count)
        } else if rules == .kotlin, interpolation != nil, bytes[position].is("$"),
            rest.dropFirst().first?.isLetter == true
        {
            position += 1
            emit(.word, length: rest.prefix(while: \.isWordPart).count)
        } else if bytes[position] == .newline, !isMultiline {
            contexts.removeLast()
            isBalanced = false
        } else {
            position += 1
        }
    }
}
