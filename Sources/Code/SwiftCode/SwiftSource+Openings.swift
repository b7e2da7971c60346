import DocgenLexing

// How a statement starts: its attributes, its modifiers and its keyword.

extension SwiftSource {
    private static let modifiers: Set<String> = [
        "public", "package", "internal", "fileprivate", "private", "open", "final", "static", "class", "override",
        "mutating", "nonmutating", "lazy", "weak", "unowned", "required", "optional", "convenience", "indirect",
        "nonisolated", "isolated", "dynamic", "async", "prefix", "postfix", "infix", "consuming", "borrowing",
        "distributed", "__consuming",
    ]
    private static let accessors: Set<String> = [
        "get", "set", "willSet", "didSet", "init", "_read", "_modify", "unsafeAddress", "unsafeMutableAddress",
    ]
    static let kinds: [String: SwiftStatement.Kind] = [
        "import": .importing, "struct": .type, "class": .type, "enum": .type, "actor": .type, "protocol": .type,
        "extension": .extending, "typealias": .alias, "associatedtype": .alias, "let": .variable, "var": .variable,
        "case": .enumCase, "macro": .macro, "operator": .operatorDeclaration, "precedencegroup": .operatorDeclaration,
        "func": .function, "init": .function, "deinit": .function, "subscript": .function,
        "if": .control, "guard": .control, "switch": .control, "do": .control, "defer": .control, "for": .control,
        "while": .control, "repeat": .control,
        "return": .jump, "throw": .jump, "break": .jump, "continue": .jump, "fallthrough": .jump,
    ]

    /// The statement that starts a range, as far as its first tokens show. It has the whole range for now.
    func opening(of range: Range<Int>, in block: SwiftStatement.Block.Kind?) -> SwiftStatement {
        var attributes: [SwiftStatement.Attribute] = []
        var modifiers: [String] = []
        var head = range.lowerBound
        // The limit keeps reading linear where many such words lead to no declaration.
        while head < range.upperBound, attributes.count + modifiers.count < 32 {
            if modifiers.isEmpty, let end = endOfAttribute(at: head) {
                attributes.append(.init(name: tokens[head + 1].text, tokens: head..<end))
                head = end
            } else if let end = endOfModifier(at: head) {
                modifiers.append(tokens[head].text)
                head = end
            } else {
                break
            }
        }
        // A modifier is an ordinary name too, as in `open(file)`.
        if head >= range.upperBound || !(modifiers.isEmpty || kind(at: head, in: block).isDeclaration) {
            (attributes, modifiers, head) = ([], [], range.lowerBound)
        }
        let isLabel = kind(at: head, in: block) == .expression && tokens.text(at: head + 1) == ":"
        if isLabel, head + 2 < range.upperBound, kind(at: head + 2, in: block) == .control { head += 2 }
        return SwiftStatement(
            tokens: range, kind: kind(at: head, in: block), head: head,
            keyword: directive(at: head) ?? tokens[head].text, isMember: block == .members, attributes: attributes,
            modifiers: modifiers)
    }

    func directive(at index: Int) -> String? {
        guard tokens[index].text == "#" else { return nil }
        let word = tokens.text(at: index + 1)
        return ["if", "elseif", "else", "endif", "warning"].contains(word) ? "#" + word : nil
    }

    func endOfAttribute(at index: Int) -> Int? {
        guard tokens[index].text == "@", index + 1 < tokens.count, tokens[index + 1].kind == .word else { return nil }
        var end = index + 2
        // Its name may have dots and generic arguments, and no space stands before its parentheses.
        while tokens.touchesNext(end - 1),
            ["(", "<", "."].contains(tokens[end].text)
                || (tokens[end].kind == .word && tokens[end - 1].text.hasSuffix("."))
        {
            end = groupEnds[end]
        }
        return end
    }

    private func endOfModifier(at index: Int) -> Int? {
        guard Self.modifiers.contains(tokens[index].text) else { return nil }
        let next = tokens.text(at: index + 1)
        if tokens[index].text == "class" {
            let isBeforeModifier = Self.modifiers.contains(next) && !["{", ":"].contains(tokens.text(at: index + 2))
            return isBeforeModifier || [.function, .variable].contains(Self.kinds[next]) ? index + 1 : nil
        }
        let hasDetail = next == "(" && ["set", "safe", "unsafe", "nonsending"].contains(tokens.text(at: index + 2))
        return hasDetail ? groupEnds[index + 1] : index + 1
    }

    private func kind(at index: Int, in block: SwiftStatement.Block.Kind?) -> SwiftStatement.Kind {
        let word = tokens[index].text
        if directive(at: index) != nil { return .directive }
        if block == .accessors, Self.accessors.contains(word) { return .accessor }
        if block == .cases, word == "case" || word == "default" { return .caseLabel }
        if word == "actor" || word == "macro" {
            // These are keywords only before a name.
            guard index + 1 < tokens.count, tokens[index + 1].kind == .word, !tokens[index + 1].startsLine,
                !["as", "is"].contains(tokens[index + 1].text)
            else { return .expression }
        }
        return Self.kinds[word] ?? .expression
    }
}
