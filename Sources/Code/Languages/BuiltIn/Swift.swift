import DocgenLexing
import DocgenText

extension Language {
    package static let swift = Language(
        name: "swift", title: "Swift", abilities: [.parses, .compiles, .runs, .joins, .answersVectors, .measuresLines],
        source: SourceRules(
            declaredNames: SwiftText.declaredNames,
            usedNames: { Names(usedBy: Lexer($0, rules: .swift).tokens) },
            ownsEntryPoint: SwiftText.hasMainAttribute, onlyDeclares: SwiftText.onlyDeclares),
        errors: ErrorRules(
            filePrefix: "main/", endsWithInnermostFrame: true,
            undefinedNames: [
                .init(signs: ["cannot find ", "' in scope"], askedForBy: ["cannot find", "in scope"]),
                .init(signs: ["' ", "has no member "], askedForBy: ["no member"]),
                .init(signs: ["no such module '"], askedForBy: ["no such module"]),
            ],
            removingNoise: { Array($0.prefix { $0 != "Current stack trace:" }) },
            messages: { lines, _ in lines.map(SwiftText.message) }))
}

private enum SwiftText {
    private static let declarationKeywords: Set<String> = [
        "let", "var", "func", "struct", "class", "enum", "actor", "protocol", "typealias",
    ]
    private static let keywordsWithBody: Set<String> = [
        "func", "struct", "class", "enum", "actor", "protocol", "extension", "precedencegroup",
    ]
    private static let keywordsOfOneLine: Set<String> = ["import", "typealias", "operator"]
    private static let modifiers: Set<String> = [
        "public", "package", "internal", "fileprivate", "private", "open", "final", "indirect", "nonisolated",
        "distributed", "prefix", "infix", "postfix",
    ]

    static func hasMainAttribute(_ code: String) -> Bool {
        guard code.contains("@main") else { return false }
        let tokens = Lexer(code, rules: .swift).tokens
        return zip(tokens, tokens.dropFirst()).contains { $0.text == "@" && $1.text == "main" }
    }

    static func declaredNames(in code: String) -> Names {
        let tokens = Lexer(code, rules: .swift).tokens.filter { $0.text != "`" }
        var names = Names(declaredIn: tokens, by: declarationKeywords)
        names.addImports(in: tokens)
        var extended: String?
        for (index, token) in tokens.enumerated() {
            let next = tokens.text(at: index + 1)
            if token.depth == 0, token.text == "extension" || token.text == "}" {
                extended = token.text == "}" ? nil : next
            } else if token.text == "func", next.utf8.first?.isWordPart == false {
                names.free.insert(next)
            } else if let extended, token.depth == 1 {
                if declarationKeywords.contains(token.text) { names.members.insert(next) }
                if token.text == "init" { names.free.insert(extended) }
            }
        }
        return names
    }

    static func onlyDeclares(_ code: String) -> Bool {
        let lexer = Lexer(code, rules: .swift)
        var index = 0
        while index < lexer.tokens.count {
            guard let end = endOfDeclarationPart(at: index, in: lexer.tokens) else { return false }
            index = end
        }
        return lexer.isBalanced
    }

    /// The index after the attribute, modifier, directive or declaration that starts here; nil for anything else.
    private static func endOfDeclarationPart(at index: Int, in tokens: [CodeToken]) -> Int? {
        let word = tokens[index].text
        let next = tokens.text(at: index + 1)
        if word == ";" || (modifiers.contains(word) && index + 1 < tokens.count) { return index + 1 }
        if word == "@" { return tokens.text(at: index + 2) == "(" ? tokens.closer(of: index + 2) + 1 : index + 2 }
        // `actor` is an ordinary name too.
        if keywordsWithBody.contains(word), word == "func" || next.utf8.first?.isWordPart == true {
            let body = tokens[index...].firstIndex { $0.depth == 0 && $0.text == "{" }
            return body.map { tokens.closer(of: $0) + 1 }
        }
        let isDirective = word == "#" && ["if", "elseif", "else", "endif", "warning"].contains(next)
        guard isDirective || keywordsOfOneLine.contains(word) else { return nil }
        return tokens.indices.dropFirst(index + 1).first {
            let continues = word == "typealias" && ["=", "&", "->"].contains(tokens[$0 - 1].text)
            let startsLine = tokens[$0].startsLine && tokens[$0].kind != .close && !continues
            return tokens[$0].depth == 0 && (startsLine || tokens[$0].text == ";")
        } ?? tokens.count
    }

    /// A trap's message starts with its place.
    static func message(of line: String) -> String {
        guard let (place, message) = line.cut(at: ": "), place.contains(".swift:"), !place.contains(" ") else {
            return line
        }
        return message
    }
}
