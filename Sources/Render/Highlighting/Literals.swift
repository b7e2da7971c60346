import DocgenText

// Where comments, numbers, escapes and the like end, for all the languages that have them.

extension Scanner {
    func opens(_ span: Grammar.Span) -> Bool {
        guard has(span.opener, at: position) else { return false }
        guard span.isCharacter else { return true }
        return self[position + 1].is("\\") || self[index(from: position + 2, while: UTF8.isContinuation)] == current
    }

    mutating func takeComment(_ comment: Grammar.Span) {
        guard !comment.closer.isEmpty else { return take(.comment, to: lineEnd) }
        var index = position + comment.opener.count
        var depth = 1
        while index < end, depth > 0 {
            if has(comment.closer, at: index) {
                index += comment.closer.count
                depth -= 1
            } else if comment.nests, has(comment.opener, at: index) {
                index += comment.opener.count
                depth += 1
            } else {
                index += 1
            }
        }
        take(.comment, to: index)
    }

    /// Takes digits with their base, fraction, exponent and suffix, but not the dots of a range.
    mutating func takeNumber() {
        let exponents: StaticString = self[position + 1].isAny(of: "xX") ? "pP" : "eE"
        var stop = index(from: position, while: \.isWordPart)
        while self[stop + 1].isDigit,
            self[stop].is(".") || (self[stop].isAny(of: "+-") && self[stop - 1].isAny(of: exponents))
        {
            stop = index(from: stop + 1, while: \.isWordPart)
        }
        take(.number, to: stop)
    }

    /// The end of the string that starts here, if it is simple: one line, with no code in it.
    func endOfQuote(_ string: Grammar.Span) -> Int {
        var index = position + string.opener.count
        while self[index] != .newline {
            if has(string.closer, at: index) { return index + string.closer.count }
            index += !string.escape.isEmpty && has(string.escape, at: index) ? 2 : 1
        }
        return min(index, end)
    }

    /// The end of an escape, given the index after its backslash.
    func endOfEscape(from start: Int) -> Int {
        let isBraced = self[start].is("u") && self[start + 1].is("{")
        let digits = isBraced ? 8 : self[start].is("u") ? 4 : self[start].is("x") ? 2 : 0
        let first = start + (isBraced ? 2 : 1)
        let stop = (first..<first + digits).first { !self[$0].isAny(of: "0123456789abcdefABCDEF") } ?? first + digits
        return isBraced && self[stop].is("}") ? stop + 1 : stop
    }

    /// The end of the regular expression that starts here, with its flags, if it ends soon and on this line.
    func endOfRegex(within limit: Int) -> Int? {
        var index = position + 1
        var isInClass = false
        while index < position + limit, self[index] != .newline {
            let byte = self[index]
            if byte.is("/"), !isInClass { return self.index(from: index + 1, while: \.isLetter) }
            isInClass = byte.is("[") || (isInClass && !byte.is("]"))
            index += byte.is("\\") ? 2 : 1
        }
        return nil
    }
}
