import DocgenChecks
import DocgenContent
import DocgenLanguages
import DocgenText

/// The mistakes that can be made in a shell script, found from the words between its spaces.
struct ShellMutations {
    private static let otherOperators: [String: [String]] = [
        "-eq": ["-ne"], "-ne": ["-eq"], "-lt": ["-le", "-ge"], "-le": ["-lt", "-gt"], "-gt": ["-ge", "-le"],
        "-ge": ["-gt", "-lt"], "=": ["!="], "==": ["!="], "!=": ["="], "&&": ["||"], "||": ["&&"], "true": ["false"],
        "false": ["true"],
    ]
    private static let quietCommands: Set<String> = ["echo", "printf", "sleep", "set", "exit"]
    private static let blockWords: Set<String> = [
        "if", "elif", "for", "while", "until", "case", "done", "local", "return",
    ]

    private(set) var hunks: [Patch.Hunk] = []

    init(of lines: [String]) {
        let script = lines.joined(separator: "\n")
        guard let outline = ShellOutline(script) else { return }
        for statement in ShellStatement.all(in: script, outline: outline) {
            let range = statement.lines.lowerBound - 1..<statement.lines.upperBound - 1
            let command = ShellWords.split(lines[range.lowerBound]).first ?? ""
            let isQuiet = Self.quietCommands.contains(command) && !statement.text.contains("|")
            guard !isQuiet, !statement.text.contains("<<") || statement.text.contains("<<<") else { continue }
            if !Self.blockWords.contains(command), !command.contains("="), !statement.text.contains("{"),
                !["|", "&&"].contains(where: lines[range.upperBound - 1].trimmedEnd.hasSuffix),
                range.lowerBound == 0 || !["|", "&&"].contains(where: lines[range.lowerBound - 1].trimmedEnd.hasSuffix)
            {
                hunks.append(Patch.Hunk(lines: range, replacement: [lines[range.lowerBound].indentation + ":"]))
            }
            for index in range {
                hunks += Self.variants(of: lines[index]).map { Patch.Hunk(lines: index..<index + 1, replacement: [$0]) }
            }
        }
    }

    private static func variants(of line: String) -> [String] {
        let words = line.components(" ")
        return words.indices.prefix { !words[$0].hasPrefix("#") }.flatMap { index in
            others(for: words[index], after: index > 0 ? words[index - 1] : "").map { other in
                (words[..<index] + [other] + words[(index + 1)...]).joined(separator: " ")
            }
        }
    }

    private static func others(for word: String, after before: String) -> [String] {
        if word == "if" || word == "elif" { return [word + " !"] }
        if let others = otherOperators[word] { return others }
        let core = String(word.dropLast(word.reversed().prefix { $0 == ";" || $0 == ")" }.count))
        let ending = word.dropFirst(core.count)
        if let number = Int(core), number >= 0,
            !["sleep", "exit", "return", "-lt", "-le", "-gt", "-ge"].contains(before)
        {
            return [String(Mutant.number(replacing: number)) + ending]
        }
        // A plain value, as in `method=S256`, `"yes"` or `name='x'`.
        let name = core.cut(at: "=").map { $0.before + "=" } ?? ""
        let value = String(core.dropFirst(name.count))
        let quote =
            value.count > 2 && value.first == value.last && "'\"".contains(value.prefix(1))
            ? String(value.prefix(1)) : ""
        let text = value.dropFirst(quote.count).dropLast(quote.count)
        guard !name.isEmpty || !quote.isEmpty, text.utf8.contains(where: \.isLetter) || Int(text) != nil,
            text.utf8.allSatisfy({ $0.isWordPart || $0.is("-") })
        else { return [] }
        return [name + quote + (Int(text).map { String(Mutant.number(replacing: $0)) } ?? text + "X") + quote + ending]
    }
}
