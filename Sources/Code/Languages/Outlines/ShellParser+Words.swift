import DocgenText

/// Words, quotes, redirections and the space between them.
extension ShellParser {
    private static let redirections = ["&>>", "&>", "<<<", "<<-", "<<", "<&", "<>", ">>", ">&", ">|", "<", ">"]

    var rest: ArraySlice<UInt8> { bytes[min(position, bytes.count)...] }

    func isAt(_ text: String) -> Bool { rest.starts(with: text.utf8) }

    func isAtWord(_ word: String) -> Bool {
        isAt(word) && rest.dropFirst(word.utf8.count).first.map(Self.endsWord) != false
    }

    mutating func take(_ text: String) -> Bool {
        skipBlanks()
        guard isAt(text) else { return false }
        position += text.utf8.count
        return true
    }

    mutating func takeWord(_ word: String) -> Bool {
        skipBlanks()
        return isAtWord(word) && take(word)
    }

    /// Skips a comment too, but not the end of its line.
    mutating func skipBlanks() {
        while rest.first?.isBlank == true || isAt("\\\n") { position += isAt("\\") ? 2 : 1 }
        if isAt("#"), position == 0 || bytes[position - 1].isWhitespace || ";&".utf8.contains(bytes[position - 1]) {
            let end = rest.firstIndex(of: .newline) ?? bytes.count
            outline.comments.append(position..<end)
            position = end
        }
    }

    mutating func skipLineBreaks() throws {
        while take("\n") {
            while !hereDocuments.isEmpty { try skipHereDocument() }
            if substitutionDepth == 0 { outline.lineEnds.append(position) }
        }
    }

    /// Nil if no word starts here.
    mutating func word() throws -> String? {
        skipBlanks()
        let start = position
        while let byte = rest.first {
            if isAt("<(") || isAt(">(") {
                try substitution()
            } else if byte.is("("), position > start, "=?*+@!".utf8.contains(bytes[position - 1]) {
                // An array, or an extended pattern.
                try skip(to: ")", allowingComments: bytes[position - 1].is("="))
            } else if Self.endsWord(byte) {
                break
            } else {
                try skipPiece()
            }
        }
        return position > start ? String(bytes: bytes[start..<position]) : nil
    }

    /// Returns whether there was one.
    mutating func redirection() throws -> Bool {
        skipBlanks()
        let sign = rest.drop(while: \.isDigit)
        guard !isAt("<("), !isAt(">("), let found = Self.redirections.first(where: { sign.starts(with: $0.utf8) })
        else { return false }
        position = sign.startIndex + found.utf8.count
        guard let target = try word() else { throw UnknownSyntax() }
        if found == "<<" || found == "<<-" {
            hereDocuments.append((ShellWords.split(target).first ?? "", dropsTabs: found == "<<-"))
        }
        return true
    }

    /// Bash also takes `((` for two subshells if it is not closed by `))`.
    mutating func arithmetic() throws {
        position += 1
        try skip(to: ")")
        guard isAt(")") else { throw UnknownSyntax() }
        position += 1
    }

    private static func endsWord(_ byte: UInt8) -> Bool { " \t\n;&|()<>".utf8.contains(byte) }

    private mutating func skipHereDocument() throws {
        let (delimiter, dropsTabs) = hereDocuments.removeFirst()
        while position < bytes.count {
            if dropsTabs { position += rest.prefix { $0.is("\t") }.count }
            // In a substitution, its bracket may follow at once.
            if isAt(delimiter + ")") { return position += delimiter.utf8.count }
            let isLast = isAt(delimiter + "\n")
            position = rest.firstIndex(of: .newline).map { $0 + 1 } ?? bytes.count
            if isLast { return }
        }
        throw OpenHereDocument(delimiter: delimiter)
    }

    private mutating func substitution() throws {
        position += 2
        substitutionDepth += 1
        try list()
        substitutionDepth -= 1
        guard take(")") else { throw UnknownSyntax() }
    }

    /// Skips one byte, or all that it quotes or substitutes.
    private mutating func skipPiece(inQuotes: Bool = false) throws {
        if isAt("$((") {
            position += 1
            try arithmetic()
        } else if isAt("$(") {
            try substitution()
        } else if isAt("${") {
            position += 1
            try skip(to: "}")
        } else if isAt("`") {
            try skipText(to: "`", hasEscapes: true)
        } else if isAt("\"") {
            try skip(to: "\"")
        } else if !inQuotes, isAt("$'") {
            position += 1
            try skipText(to: "'", hasEscapes: true)
        } else if !inQuotes, isAt("'") {
            try skipText(to: "'", hasEscapes: false)
        } else {
            position = min(position + (isAt("\\") || isAt("$$") ? 2 : 1), bytes.count)
        }
    }

    /// Skips from an opening bracket or quote to just after its closer.
    private mutating func skip(to closer: String, allowingComments: Bool = false) throws {
        try nested { parser in
            parser.position += 1
            while true {
                if allowingComments { parser.skipBlanks() }
                guard parser.position < parser.bytes.count else { throw UnknownSyntax() }
                if parser.isAt(closer) { return parser.position += 1 }
                if closer == ")", parser.isAt("(") {
                    try parser.skip(to: ")")
                } else {
                    try parser.skipPiece(inQuotes: closer == "\"")
                }
            }
        }
    }

    private mutating func skipText(to closer: String, hasEscapes: Bool) throws {
        position += 1
        while !isAt(closer) {
            guard position < bytes.count else { throw UnknownSyntax() }
            position += hasEscapes && isAt("\\") ? 2 : 1
        }
        position += 1
    }
}
