import DocgenPlatform

/// The top level of a Swift program, as far as tokens show it.
struct SwiftOutline {
    /// A top-level statement or declaration.
    struct Statement {
        var tokens: [CodeToken]

        /// Its first word, modifiers aside.
        var keyword: String { tokens.text(at: start) }
        var declaredName: String? {
            SwiftLanguage.declarationKeywords.contains(keyword) ? tokens.text(at: start + 1) : nil
        }
        var isVariable: Bool { keyword == "let" || keyword == "var" }

        /// How often it names something at the top level; a member of the same name is something else.
        func mentions(of name: String) -> Int {
            tokens.indices.count { tokens[$0].text == name && !tokens.isMember(at: $0) }
        }

        private var start: Int {
            tokens.prefix { ["final", "indirect", "@", "discardableResult"].contains($0.text) }.count
        }
    }

    let tokens: [CodeToken]
    let words: Set<String>
    let isBalanced: Bool
    private(set) var statements: [Statement] = []

    /// The names of the top level.
    var names: [String] { statements.compactMap(\.declaredName).filter { $0 != "_" } }

    init(_ code: String) {
        let lexer = Lexer(code, dialect: .swift)
        tokens = lexer.tokens
        isBalanced = lexer.isBalanced
        words = Set(tokens.filter { $0.kind == .word }.map(\.text))
        for index in tokens.indices {
            if index == 0 || startsStatement(at: index) { statements.append(Statement(tokens: [])) }
            statements[statements.count - 1].tokens.append(tokens[index])
        }
    }

    private func startsStatement(at index: Int) -> Bool {
        let token = tokens[index]
        let before = tokens[index - 1]
        guard token.depth == 0, token.kind != .close, token.kind != .stringEnd else { return false }
        guard token.startsLine else { return before.text == ";" }
        if SwiftLanguage.declarationKeywords.contains(token.text) || token.text == "@" { return true }
        // In doubt, two lines are one statement: that only sends more programs to be compiled alone.
        let isContinued = before.kind == .symbol && !["!", "?", ";"].contains(before.text)
        let isKeyword = ["defer", "guard", "final", "indirect", "for", "while", "switch", "do"].contains(token.text)
        return isKeyword
            || (token.kind != .symbol && !isContinued && !["else", "catch", "as", "is"].contains(token.text))
    }
}
