import DocgenText

/// A line of a shell script, with the lines that a backslash, a quote, a substitution or a here-document joins to it.
package struct ShellStatement: Sendable {
    private static let blockWords: Set<String> = [
        "then", "do", "else", "{", "}", "(", ")", "fi", "done", "esac", ";;", ";",
    ]

    /// Counted from 1.
    package let lines: Range<Int>
    package let text: String
    package private(set) var functionDepth = 0
    /// False for a line that only opens or closes a block, a function or a case.
    package private(set) var hasCommand = true

    /// If it has commands within a command, on more than one line, the text from where those start.
    package var nestedCommands: String? {
        guard lines.count > 1 else { return nil }
        return ["$(", "<(", "`", "eval", "trap"].compactMap { text.cut(at: $0)?.after }.max {
            $0.utf8.count < $1.utf8.count
        }
    }

    /// Nil if a quote or a bracket seems never to be closed.
    package static func all(in script: String) -> [ShellStatement]? {
        let lines = script.lines
        var scanner = ShellScanner()
        var statements: [ShellStatement] = []
        var start = 0
        // For each open brace or bracket, whether it is the body of a function.
        var blocks: [Bool] = []
        var awaitsBody = false
        for (index, line) in lines.enumerated() {
            guard let words = scanner.words(endingWith: line) else { continue }
            defer { start = index + 1 }
            guard !words.isEmpty else { continue }
            var statement = ShellStatement(
                lines: start + 1..<index + 2, text: lines[start...index].joined(separator: "\n"))
            let header = headerLength(of: words)
            statement.functionDepth = blocks.count { $0 } + (header > 0 ? 1 : 0)
            statement.hasCommand = hasCommand(words.dropFirst(header))
            statements.append(statement)
            if header > 0 { awaitsBody = true }
            for word in words.dropFirst(header) {
                if word == "{" || (word == "(" && awaitsBody) { blocks.append(awaitsBody) }
                if word == "}" || words == [")"] { _ = blocks.popLast() }
                awaitsBody = false
            }
        }
        return start == lines.count ? statements : nil
    }

    /// How many words `name()` or `function name` takes.
    private static func headerLength(of words: [String]) -> Int {
        let name = words.first == "function" ? 2 : 1
        return words.dropFirst(name).starts(with: ["(", ")"]) ? name + 2 : name == 2 ? 2 : 0
    }

    private static func hasCommand(_ words: ArraySlice<String>) -> Bool {
        // What follows the end of a block is most often a redirection.
        if ["done", "fi", "esac", "}", ")"].contains(words.first) {
            return words.contains { $0 == "|" || $0 == "&&" || $0 == "||" }
        }
        let pattern = words.firstIndex(of: ")").flatMap { words[..<$0].contains("(") ? nil : $0 + 1 }
        return words[(pattern ?? words.startIndex)...].contains { !blockWords.contains($0) }
    }
}

/// Cuts shell code into words and operators, one line at a time. What is quoted or substituted is one opaque piece.
private struct ShellScanner {
    /// What would close each open quote or substitution.
    private var closers: [UInt8] = []
    private var hereDocuments: [String] = []
    private var isInHereDocument = false
    private var words: [String] = []
    private var word: [UInt8] = []

    /// The words of the statement that this line ends; nil if it goes on.
    mutating func words(endingWith line: String) -> [String]? {
        if isInHereDocument {
            if line.trimmed == hereDocuments.first { hereDocuments.removeFirst() }
        } else if scan(Array(line.utf8)[...]) {
            return nil
        }
        isInHereDocument = !hereDocuments.isEmpty
        guard closers.isEmpty, !isInHereDocument else { return nil }
        endWord()
        defer { words = [] }
        return words
    }

    /// Returns whether the line ends with a backslash that joins the next one.
    private mutating func scan(_ line: ArraySlice<UInt8>) -> Bool {
        var rest = line
        var previous = UInt8.space
        while let byte = rest.popFirst() {
            defer { previous = byte }
            let isInCode = closers.last.map { $0.is(")") } ?? true
            if byte == closers.last {
                closers.removeLast()
            } else if closers.last?.is("'") == true {
                continue
            } else if byte.is("\\") {
                guard rest.popFirst() != nil else { return true }
            } else if byte.is("`") || (isInCode && (byte.is("\"") || byte.is("'"))) {
                closers.append(byte)
            } else if byte.is("("),
                previous.is("$") || (isInCode && (!closers.isEmpty || "=<>".utf8.contains(previous)))
            {
                closers.append(UInt8(ascii: ")"))
            } else if isInCode, byte.is("#"), previous.isBlank {
                break
            } else if isInCode, byte.is("<"), !previous.is("<"), let delimiter = Self.delimiter(after: rest) {
                hereDocuments.append(delimiter)
            } else if closers.isEmpty, byte.isBlank || ";()|&".utf8.contains(byte) {
                endWord()
                if byte == previous, ";|&".utf8.contains(byte), !words.isEmpty {
                    words[words.count - 1] += String(bytes: [byte])
                } else if !byte.isBlank {
                    words.append(String(bytes: [byte]))
                }
                continue
            }
            word.append(byte)
        }
        return false
    }

    /// The word that ends a here-document, if the rest of `<<WORD` follows.
    private static func delimiter(after rest: ArraySlice<UInt8>) -> String? {
        guard rest.first?.is("<") == true else { return nil }
        let start = rest.dropFirst().drop { $0.is("-") || $0.isBlank }.drop { "'\"\\".utf8.contains($0) }
        guard start.first?.isLetter == true || start.first?.is("_") == true else { return nil }
        return String(bytes: start.prefix(while: \.isNamePart))
    }

    private mutating func endWord() {
        if !word.isEmpty { words.append(String(bytes: word)) }
        word = []
    }
}
