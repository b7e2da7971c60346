import DocgenText

extension Scanner {
    mutating func scanShell() {
        var rules = ShellRules()
        while !isAtEnd { rules.scanLine(&self) }
    }

    /// A terminal session: commands after prompts, and what they print.
    mutating func scanConsole() {
        while !isAtEnd {
            guard let command = endOfPrompt(at: position) else {
                takeOutputLine()
                continue
            }
            take(.prompt, to: command)
            var next = lineEnd + 1
            while next < end, endOfPrompt(at: next) == nil { next = index(from: next) { $0 != .newline } + 1 }
            scan(to: next) { session in
                var rules = ShellRules()
                rules.scanLine(&session)
                while !session.isAtEnd { session.takeOutputLine() }
            }
        }
    }

    private mutating func takeOutputLine() { take(.output, to: lineEnd + 1) }

    /// Knows `$ `, `% `, `user@host:~$ ` and `root@host:~# `, each also after `(environment) `.
    private func endOfPrompt(at lineStart: Int) -> Int? {
        var start = lineStart
        if self[start].is("(") { start = index(from: start) { !$0.isWhitespace } + 1 }
        let stop = index(from: start) { !$0.isWhitespace }
        guard stop > start, self[start - 1] != .newline || start == lineStart else { return nil }
        let isPrompt =
            stop == start + 1
            ? self[start].isAny(of: "$%") : self[stop - 1].isAny(of: "$#") && self[start..<stop].contains { $0.is("@") }
        return isPrompt ? stop + (self[stop].isBlank ? 1 : 0) : nil
    }
}

private struct ShellRules {
    private enum Nest { case quotes, substitution, parentheses }

    /// What the next word is.
    private enum Place { case command, argument, assignedValue, loopVariable, loopIn }

    /// Each keyword, with the place that follows it.
    private static let keywords = WordTable<Place>([
        ("if then elif else while until do time function export local readonly declare ! {", .command),
        ("fi done esac return exit break continue", .argument), ("for select case", .loopVariable),
    ])

    private var nests: [Nest] = []
    private var place = Place.command
    private var hereDocumentEnd: ArraySlice<UInt8>?

    /// Scans a line, with the lines that a backslash, a quote, a pipe or a here-document joins to it.
    mutating func scanLine(_ code: inout Scanner) {
        while !code.isAtEnd {
            if nests.last == .quotes {
                stepInQuotes(&code)
            } else if code.current == .newline {
                let continues = code[code.position - 1].is("|") || code.has("&&".utf8, at: max(code.position - 2, 0))
                code.take(.plain)
                place = .command
                if let terminator = hereDocumentEnd.take() { takeHereDocument(until: terminator, &code) }
                if nests.isEmpty, !continues { return }
            } else {
                step(&code)
            }
        }
    }

    private mutating func step(_ code: inout Scanner) {
        let byte = code.current
        let startsWord = code[code.position - 1].isAny(of: " \t\n;|&(`")
        if byte.isBlank {
            code.take(.plain, while: \.isBlank)
            if place == .assignedValue { place = .command }
        } else if byte.is("#"), startsWord {
            code.take(.comment, to: code.lineEnd)
        } else if byte.is("\\") {
            code.take(code[code.position + 1] == .newline ? .plain : .escape, count: 2)
        } else if byte.isAny(of: "'\"$") {
            place = place == .command ? .argument : place == .loopVariable ? .loopIn : place
            if byte.is("$") { return takeExpansion(&code, otherwise: .plain) }
            code.take(.string)
            if byte.is("'") { code.take(.string, through: "'") } else { nests.append(.quotes) }
        } else if code.has("<<") {
            takeHereDocumentStart(&code)
        } else if byte.is(")") {
            let isSubstitution = nests.popLast() == .substitution
            code.take(isSubstitution ? .escape : .plain)
            place = isSubstitution ? .argument : .command
        } else if byte.isAny(of: ";|&(`<>") {
            if byte.is("(") { nests.append(.parentheses) }
            let redirects = byte.isAny(of: "<>") || code[code.position - 1].is(">")
            place = redirects || (byte.is("(") && code[code.position - 1].is("=")) ? .argument : .command
            code.take(.plain)
        } else {
            takeWord(&code, startsWord: startsWord)
        }
    }

    private mutating func takeWord(_ code: inout Scanner, startsWord: Bool) {
        let stop = code.index(from: code.position + 1) { !$0.isAny(of: " \t\n;|&()`<>'\"$\\") }
        let word = code[code.position..<stop]
        let nameEnd = code.index(from: code.position, while: \.isWordPart)
        switch place {
        case .command where nameEnd > code.position && code[nameEnd].is("="):
            code.take(.variable, to: nameEnd)
            code.take(.plain, to: stop)
            place = .assignedValue
        case .command where !code.current.is("-"):
            let next = Self.keywords[word]
            code.take(code.current.isAny(of: "[{}!*") ? .plain : next == nil ? .function : .keyword, to: stop)
            place = next ?? .argument
        case .loopVariable, .loopIn:
            code.take(place == .loopVariable ? .variable : word.elementsEqual("in".utf8) ? .keyword : .plain, to: stop)
            place = place == .loopVariable ? .loopIn : .argument
        default:
            if startsWord, code.current.is("-") { code.take(.constant, to: word.firstIndex { $0.is("=") } ?? stop) }
            code.take(startsWord && word.allSatisfy(\.isDigit) ? .number : .plain, to: stop)
        }
    }

    private mutating func stepInQuotes(_ code: inout Scanner) {
        code.take(.string) { !$0.isAny(of: "\"$\\") }
        if code.current.is("$") { return takeExpansion(&code, otherwise: .string) }
        if code.current.is("\\") {
            return code.take(code[code.position + 1].isAny(of: "\"$\\`") ? .escape : .string, count: 2)
        }
        code.take(.string)
        nests.removeLast()
    }

    private mutating func takeExpansion(_ code: inout Scanner, otherwise kind: Token.Kind) {
        let next = code[code.position + 1]
        if next.is("(") {
            let isArithmetic = code[code.position + 2].is("(")
            code.take(.escape, count: isArithmetic ? 3 : 2)
            nests += isArithmetic ? [.substitution, .substitution] : [.substitution]
            place = isArithmetic ? .argument : .command
        } else if next.is("{") {
            code.take(.variable, to: code.index(from: code.position) { !$0.isAny(of: "}\n") } + 1)
        } else if next.isDigit || next.isAny(of: "?@#*$!-") {
            code.take(.variable, count: 2)
        } else if next.isWordPart {
            code.take(.variable, to: code.index(from: code.position + 1, while: \.isWordPart))
        } else {
            code.take(kind)
        }
    }

    private mutating func takeHereDocumentStart(_ code: inout Scanner) {
        let isHereString = code.has("<<<")
        code.take(.plain) { $0.isAny(of: "<- ") }
        let start = code.index(from: code.position) { $0.isAny(of: "'\"\\") }
        guard !isHereString, code[start].isLetter else { return }
        let stop = code.index(from: start, while: \.isWordPart)
        hereDocumentEnd = code[start..<stop]
        code.take(.string, to: start > code.position && code[stop].isAny(of: "'\"") ? stop + 1 : stop)
    }

    private func takeHereDocument(until terminator: ArraySlice<UInt8>, _ code: inout Scanner) {
        while !code.isAtEnd {
            let line = code[code.position..<code.lineEnd]
            code.take(.string, count: line.count + 1)
            if line.drop(while: \.isBlank) == terminator { return }
        }
    }
}
