import DocgenChecks
import DocgenContent
import DocgenLanguages
import DocgenLexing
import DocgenSwiftCode
import DocgenText

/// The mistakes that can be made in Swift, Python, JavaScript or Kotlin, found from tokens.
///
/// A mutant that survives must be worth a reader's time. So code that only prints, asserts or waits is left alone, as
/// are messages, addresses and paths.
struct CodeMutations {
    private static let rulesByLanguage: [String: LexicalRules] = [
        Language.swift.name: .swift, Language.python.name: .python, Language.javascript.name: .javascript,
        Language.kotlin.name: .kotlin,
    ]
    private static let otherOperators: [String: [String]] = [
        "<": ["<=", ">="], "<=": ["<", ">"], ">": [">=", "<="], ">=": [">", "<"], "==": ["!="], "!=": ["=="],
        "===": ["!=="], "!==": ["==="], "&&": ["||"], "||": ["&&"],
    ]
    private static let otherWords = [
        "true": "false", "false": "true", "True": "False", "False": "True", "and": "or", "or": "and",
    ]
    /// A statement that starts with one of these is left alone.
    private static let quietStarts: Set<String> = [
        "print", "println", "console", "assert", "precondition", "#", "import", "from", "package", "@", "def", "class",
    ]
    /// So is whatever follows one of these in its statement.
    private static let quietWords: Set<String> = [
        "throw", "raise", "fatalError", "error", "Error", "print", "println", "console",
    ]
    private static let wordsOfTime = ["timeout", "sleep", "interval", "delay"]
    private static let irremovableStarts: Set<String> = [
        "let", "var", "val", "const", "return", "func", "fun", "function", "export", "async", "for", "while", "with",
        "else", "elif", "switch", "when", "case", "default", "catch", "except", "yield", "continue", "private",
        "public", "static",
    ]

    private(set) var hunks: [Patch.Hunk] = []

    private let lines: [String]
    private let bytes: [UInt8]
    private let tokens: [CodeToken]
    private let lineOfToken: [Int]
    private let lineIndex: LineIndex
    private let rules: LexicalRules
    /// In Swift, every statement, outer ones first.
    private let swiftStatements: [SwiftStatement]

    /// `statementStarts` are the indexes of the lines with something to execute.
    init?(of lines: [String], in language: Language, statementStarts: Set<Int>) {
        guard let rules = Self.rulesByLanguage[language.name] else { return nil }
        let code = lines.joined(separator: "\n")
        self.lines = lines
        self.rules = rules
        let swift = rules == .swift ? SwiftSource(code) : nil
        tokens = swift?.tokens ?? Lexer(code, rules: rules).tokens
        swiftStatements = swift?.statements.withNested ?? []
        lineOfToken = tokens.lineIndexes(in: code)
        bytes = Array(code.utf8)
        lineIndex = LineIndex(bytes)

        let nearMisses = NearMisses(tokens: tokens, lineOfToken: lineOfToken, bytes: bytes, language: language)
        var quietUntil = 0
        for index in tokens.indices where index >= quietUntil {
            let word = tokens[index].text
            let startsStatement = tokens[index].startsLine && statementStarts.contains(lineOfToken[index])
            if tokens[index].startsLine, Self.quietStarts.contains(word) || word.hasPrefix("XCTAssert") {
                quietUntil = endOfStatement(from: index)
                // A declaration's first line is left alone, but not its body.
                if rules != .python, ["class", "@", "package"].contains(word) {
                    quietUntil = tokens.firstOuter("{", in: index..<quietUntil) ?? quietUntil
                }
                continue
            }
            if startsStatement { removeStatement(at: index) }
            if Self.quietWords.contains(word),
                word == "throw" || word == "raise" || [".", "("].contains(tokens.text(at: index + 1)),
                !tokens.isMember(at: index)
            {
                quietUntil = endOfStatement(from: index)
            } else {
                mutateToken(at: index)
                for change in nearMisses.changes(at: index) { replace(change.tokens, with: change.text) }
            }
        }
    }

    private func swiftStatement(around index: Int) -> SwiftStatement? {
        swiftStatements[..<swiftStatements.partitionPoint { $0.tokens.lowerBound > index }]
            .last { $0.tokens.contains(index) }
    }

    /// The first token after the statement of this one, or after the brackets around it. In a language other than Swift,
    /// a statement is a line with the lines that its brackets or a leading dot join to it.
    private func endOfStatement(from start: Int) -> Int {
        let depth = tokens[start].depth
        if let statement = swiftStatement(around: start) {
            let isAttributeAbove = start < statement.head && lineOfToken[start] < lineOfToken[statement.head]
            let end = isAttributeAbove ? statement.head : statement.tokens.upperBound
            return (start..<end).first { tokens[$0].depth < depth } ?? (tokens.text(at: end) == ";" ? end + 1 : end)
        }
        return tokens.indices.dropFirst(start + 1).first { index in
            let token = tokens[index]
            let goesOn =
                token.kind == .close || (token.kind == .symbol && token.text != "@")
                || [",", "=", "&&", "||"].contains(tokens[index - 1].text)
            return token.depth < depth
                || (token.depth == depth && token.startsLine && !goesOn && (rules == .python || token.text != "else"))
        } ?? tokens.count
    }

    private mutating func mutateToken(at index: Int) {
        let token = tokens[index]
        switch token.kind {
        // With no space beside it, `<` opens a generic list.
        case .symbol where !tokens.touchesNext(index) && !tokens.touchesNext(index - 1):
            for other in Self.otherOperators[token.text] ?? [] { replace(index...index, with: other) }
        case .word where !tokens.isMember(at: index):
            let isPythons = token.text == "and" || token.text == "or" || token.text.first?.isUppercase == true
            if let other = Self.otherWords[token.text], isPythons == (rules == .python) {
                replace(index...index, with: other)
            }
            if ["if", "elif", "guard"].contains(token.text) { negateCondition(after: index) }
        case .number where !isAboutTime(at: index) && !tokens.isMember(at: index): changeNumber(at: index)
        case .stringStart where token.text.utf8.count == 1 && tokens.closer(of: index) == index + 1:
            changeString(at: index)
        default: break
        }
    }

    private mutating func changeNumber(at index: Int) {
        let neighbours = [tokens.text(at: index - 1), tokens.text(at: index + 1)]
        // The operator's own mutant moves a boundary by one, and the numbers of a list are sample data.
        let isBoundary = neighbours.contains { ["<", "<=", ">", ">="].contains($0) }
        let isInList = neighbours.contains(",") && tokens.opener(around: index).map { tokens[$0].text } == "["
        guard !isBoundary, !isInList, let number = Int(tokens[index].text.replacing("_", with: "")) else { return }
        replace(index...index, with: String(Mutant.number(replacing: number)))
    }

    private mutating func changeString(at index: Int) {
        guard lineOfToken[index] == lineOfToken[index + 1] else { return }
        let value = String(bytes: bytes[tokens[index].end..<tokens[index + 1].offset])
        let isAddress =
            value.contains("/") || value.contains(".") || value.contains("&") || value.hasPrefix(":")
            || value == "localhost"
        let isMessage = value.trimmed.contains(" ") || value == "__main__"
        // A key's mutant would only repeat that of its value.
        let isKey = tokens.text(at: index + 2) == ":" && ["{", "[", ","].contains(tokens.text(at: index - 1))
        guard !isAddress, !isMessage, !isKey, !value.isEmpty, !value.contains("\\") else { return }
        let quote = tokens[index].text
        // One more character often changes nothing in a set of them, such as the "=" that is trimmed.
        let isName = value.utf8.contains { $0.isLetter || $0.isDigit }
        let new = rules == .kotlin && quote == "'" ? "X" : isName ? value + "X" : ""
        replace(index...index + 1, with: quote + new + quote)
    }

    /// Negates a condition, unless it is a single comparison, whose opposite is already a mutant of its operator.
    private mutating func negateCondition(after keyword: Int) {
        let hasBrackets = rules == .javascript || rules == .kotlin
        let start = keyword + (hasBrackets ? 2 : 1)
        let ending = hasBrackets ? ")" : rules == .python ? ":" : tokens[keyword].text == "guard" ? "else" : "{"
        let depth = tokens[keyword].depth
        guard start < tokens.count,
            let end = tokens[start...].firstIndex(where: { $0.depth == depth && $0.text == ending }),
            start < end, lineOfToken[start] == lineOfToken[end - 1], rules != .python || tokens[keyword].startsLine
        else { return }
        let outer = tokens[start..<end].filter { $0.depth == tokens[start].depth }.map(\.text)
        let comparisons = outer.filter {
            Self.otherOperators[$0] != nil || Self.otherWords[$0] == "or" || Self.otherWords[$0] == "and"
        }
        let isOneComparison = comparisons.count == 1 && !["&&", "||", "and", "or"].contains(comparisons[0])
        guard !isOneComparison, Set(outer).isDisjoint(with: ["let", "var", "case", ",", "#"]) else { return }
        let condition = String(bytes: bytes[tokens[start].offset..<tokens[end - 1].end])
        replace(start...end - 1, with: (rules == .python ? "not (" : "!(") + condition + ")")
    }

    /// Removes a guard, a call or a change to something that exists. Without a declaration, a name would be undefined.
    private mutating func removeStatement(at start: Int) {
        if let swift = swiftStatement(around: start), swift.kind.isDeclaration || swift.head != start { return }
        let end = endOfStatement(from: start)
        let statement = tokens[start..<end]
        let outer = statement.filter { $0.depth == tokens[start].depth }.map(\.text)
        let word = tokens[start].text
        let isWhole = tokens[start].kind == .word && ![",", ":"].contains(outer.last) && outer.dropFirst().first != ":"
        guard isWhole,
            !Self.irremovableStarts.contains(word), end == tokens.count || tokens[end].startsLine,
            !isAboutTime(at: start),
            !["(", "[", ",", "="].contains(tokens.text(at: start - 1))
        else { return }
        let isGuard =
            word == "guard"
            || (word == "if" && !outer.contains("else")
                && statement.contains { ["throw", "return", "raise"].contains($0.text) })
        let isAssignmentToName = rules == .python && outer.dropFirst().first.map { $0 == "=" || $0 == "," } == true
        guard isGuard || (word != "if" && !outer.contains("{") && !isAssignmentToName) else { return }
        let range = lineOfToken[start]..<lineOfToken[end - 1] + 1
        hunks.append(
            Patch.Hunk(
                lines: range, replacement: rules == .python ? [lines[range.lowerBound].indentation + "pass"] : []))
    }

    private func isAboutTime(at index: Int) -> Bool {
        Self.wordsOfTime.contains(where: lines[lineOfToken[index]].lowercased().contains)
    }

    /// The tokens must be on one line.
    private mutating func replace(_ range: ClosedRange<Int>, with new: String) {
        let line = lineOfToken[range.lowerBound]
        let start = lineIndex.start(ofLine: line)
        let columns = tokens[range.lowerBound].offset - start..<tokens[range.upperBound].end - start
        hunks.append(Patch.Hunk(lines: line..<line + 1, replacement: [lines[line].splicing([(columns, new)])]))
    }
}
