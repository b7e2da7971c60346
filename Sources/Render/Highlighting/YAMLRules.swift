import DocgenText

extension Scanner {
    mutating func scanYAML() {
        var rules = YAMLRules()
        scanLines { rules.scanLine(&$0) }
    }
}

private struct YAMLRules {
    private static let constants = WordTable([
        ("true false null True False Null TRUE FALSE NULL ~", Token.Kind.constant)
    ])
    private static let quotes: [Grammar.Span] = [.string("\""), .verbatim(.string, "'", "'")]

    /// Within a block of text, the column that its lines lie beyond.
    private var blockColumn: Int?
    private var flowDepth = 0

    mutating func scanLine(_ line: inout Scanner) {
        let start = line.position
        line.take(.plain, while: \.isBlank)
        if let blockColumn, line.isAtEnd || line.position - start > blockColumn {
            return line.take(.string, to: line.end)
        }
        blockColumn = nil
        if line.position == start, line.has("---") || line.has("...") { line.take(.comment, count: 3) }
        var ownerColumn = line.position - start
        while !line.isAtEnd {
            let byte = line.current
            let column = line.position - start
            if byte.is("#") {
                line.take(.comment, to: line.end)
            } else if byte.isAny(of: "[]{},") {
                flowDepth = max(0, flowDepth + (byte.isAny(of: "[{") ? 1 : byte.is(",") ? 0 : -1))
                line.take(.plain)
            } else if byte.isAny(of: "-?:"), line[line.position + 1].isWhitespace {
                line.take(.plain)
            } else if byte.isAny(of: "&*!") {
                line.take(byte.is("!") ? .type : .variable) { !$0.isAny(of: " \t,]}") }
            } else if byte.isAny(of: "|>"), flowDepth == 0 {
                line.take(.keyword) { !$0.isBlank }
                blockColumn = ownerColumn
            } else if takeScalar(&line) == .property {
                ownerColumn = column
            }
            line.take(.plain, while: \.isBlank)
        }
    }

    private func takeScalar(_ line: inout Scanner) -> Token.Kind {
        var stop = Self.quotes.first(where: line.opens).map(line.endOfQuote) ?? endOfPlain(line)
        let isKey = line[stop].is(":")
        while stop > line.position + 1, line[stop - 1].isBlank { stop -= 1 }
        let text = line[line.position..<stop]
        let kind = isKey ? .property : Self.constants[text] ?? (isNumber(text) ? .number : .string)
        line.take(kind, to: stop)
        if line.current.is(":") { line.take(.plain) }
        return kind
    }

    private func endOfPlain(_ line: Scanner) -> Int {
        (line.position + 1..<line.end).first { index in
            (line[index].is(":") && line[index + 1].isWhitespace) || (line[index].is("#") && line[index - 1].isBlank)
                || (flowDepth > 0 && line[index].isAny(of: ",]}"))
        } ?? line.end
    }

    private func isNumber(_ text: ArraySlice<UInt8>) -> Bool {
        let digits = text.first?.isAny(of: "+-") == true ? text.dropFirst() : text
        return digits.first?.isDigit == true && digits.count { !$0.isDigit } == (digits.contains { $0.is(".") } ? 1 : 0)
    }
}
