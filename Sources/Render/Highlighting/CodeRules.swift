import DocgenText

extension Scanner {
    mutating func scanCode(_ grammar: Grammar) {
        var rules = CodeRules(grammar: grammar)
        if has("#!") { take(.comment, to: lineEnd) }
        while !isAtEnd { rules.step(&self) }
    }
}

/// Scans the languages that a `Grammar` describes.
private struct CodeRules {
    /// A string that code has interrupted, and how many of that code's brackets are open.
    private struct Interpolation {
        let string: Grammar.Span
        var depth = 0
    }

    /// How far to look for the end of something that may prove not to be one, which keeps the time linear.
    private static let lookahead = 256

    let grammar: Grammar
    private var interpolations: [Interpolation] = []
    /// The last byte that was neither white space nor a comment.
    private var previous = UInt8.newline
    private var followsKeyword = false
    private var startsLine = true
    private var declared: Token.Kind?

    init(grammar: Grammar) { self.grammar = grammar }

    mutating func step(_ code: inout Scanner) {
        let byte = code.current
        if byte.isWhitespace {
            let stop = code.index(from: code.position, while: \.isWhitespace)
            startsLine = startsLine || code[code.position..<stop].contains(.newline)
            return code.take(.plain, to: stop)
        }
        let declaredKind = declared.take()
        if let span = grammar.spans[Int(byte)].first(where: { code.opens($0) }) {
            if span.kind == .comment { return code.takeComment(span) }
            let isKey = grammar.traits.contains(.quotedKeys) && isKey(endingAt: code.endOfQuote(span), in: code)
            code.take(isKey ? .property : span.kind, count: span.opener.count)
            continueString(span, as: isKey ? .property : span.kind, in: &code)
        } else if byte.isDigit {
            code.takeNumber()
        } else if let kind = grammar.sigils[Int(byte)], code[code.position + 1].isWordPart {
            code.take(kind, to: wordEnd(from: code.position + 1, in: code))
        } else if byte.isWordPart || (byte.is("-") && code[code.position + 1].is("-") && isHyphenated) {
            let stop = wordEnd(from: code.position, in: code)
            code.take(kindOfWord(endingAt: stop, declaredAs: declaredKind, in: code), to: stop)
        } else {
            takeSymbol(&code)
        }
        previous = code[code.position - 1]
        followsKeyword = code.tokens.last?.kind == .keyword
        startsLine = false
    }

    private var isHyphenated: Bool { grammar.traits.contains(.hyphenatedWords) }

    private func wordEnd(from start: Int, in code: Scanner) -> Int {
        code.index(from: start) { $0.isWordPart || (isHyphenated && $0.is("-")) }
    }

    private mutating func kindOfWord(endingAt stop: Int, declaredAs kind: Token.Kind?, in code: Scanner) -> Token.Kind {
        let word = code[code.position..<stop]
        let next = code[code.index(from: stop, while: \.isBlank)]
        let isMember = code[code.position - 1].is(".") && !code[code.position - 2].is(".")
        let role = isMember ? nil : grammar.words[word]
        if isKey(endingAt: stop, in: code), role == nil || !startsLine { return .property }
        switch role {
        case .always(let kind): return kind
        case .softKeyword where code[stop].isBlank && (next.isWordPart || next.isAny(of: "{\"'")): return .keyword
        case .declaring(let kind):
            declared = kind
            return .keyword
        default: break
        }
        if let kind, !next.is(".") { return kind }
        let isCall = code[stop].is("(")
        if code.current.isCapital {
            let isAllCapitals = word.count > 1 && word.allSatisfy { $0.isCapital || !$0.isLetter }
            if isAllCapitals, !isCall, !next.is("."), grammar.traits.contains(.capitalConstants) { return .constant }
            if grammar.traits.contains(.capitalizedTypes) { return .type }
        }
        return isCall ? .function : isMember ? .property : .plain
    }

    private func isKey(endingAt stop: Int, in code: Scanner) -> Bool {
        guard let (openers, separator) = grammar.keys else { return false }
        let next = code.index(from: stop, while: \.isBlank)
        return code[next].is(separator) && !code[next + 1].is(separator)
            && (previous.isAny(of: openers) || (startsLine && UInt8.newline.isAny(of: openers)))
    }

    private mutating func takeSymbol(_ code: inout Scanner) {
        let byte = code.current
        if let open = interpolations.last, let bracket = open.string.interpolation.last {
            let partner: Unicode.Scalar = bracket.is("(") ? ")" : "}"
            if byte.is(partner), open.depth == 0 {
                interpolations.removeLast()
                code.take(.escape)
                return continueString(open.string, as: .string, in: &code)
            }
            interpolations[interpolations.count - 1].depth += byte == bracket ? 1 : byte.is(partner) ? -1 : 0
        }
        if byte.is("/"), grammar.traits.contains(.regexLiterals),
            followsKeyword || previous.isAny(of: "\n(,=:[!&|?{;>~"),
            let stop = code.endOfRegex(within: Self.lookahead)
        {
            code.take(.string, to: stop)
        } else if byte.is("["), startsLine, grammar.traits.contains(.tableHeaders), !previous.isAny(of: "[,") {
            code.take(.type) { $0 != .newline && !$0.is("#") }
        } else {
            code.take(.plain)
        }
    }

    /// Takes a string's text, up to its end or to the next interpolation.
    private mutating func continueString(_ string: Grammar.Span, as kind: Token.Kind, in code: inout Scanner) {
        var index = code.position
        while index < code.end, string.spansLines || code[index] != .newline {
            if code.has(string.closer, at: index) { return code.take(kind, to: index + string.closer.count) }
            let interpolates = !string.interpolation.isEmpty && code.has(string.interpolation, at: index)
            if interpolates, code[index].is("{"), code[index + 1].is("{") {
                index += 2
            } else if interpolates {
                code.take(kind, to: index)
                code.take(.escape, count: string.interpolation.count)
                return interpolations.append(Interpolation(string: string))
            } else if !string.escape.isEmpty, code.has(string.escape, at: index) {
                code.take(kind, to: index)
                code.take(.escape, to: code.endOfEscape(from: index + string.escape.count))
                index = code.position
            } else if string.hasDollarNames, code[index].is("$"), code[index + 1].isLetter {
                code.take(kind, to: index)
                code.take(.variable, to: code.index(from: index + 1, while: \.isWordPart))
                index = code.position
            } else {
                index += 1
            }
        }
        code.take(kind, to: index)
    }
}
