import DocgenLexing

/// The names that an example declares, or that the `call` of a vector check uses.
package struct Names: Sendable {
    /// The names that do not follow a dot.
    package var free: Set<String> = []
    /// The names that follow a dot. For declarations, these are the members that the code adds to an existing type.
    package var members: Set<String> = []

    package func overlaps(_ other: Names) -> Bool {
        !free.isDisjoint(with: other.free) || !members.isDisjoint(with: other.members)
    }
}

extension Names {
    /// The names and operators that an expression uses, without the labels of its arguments.
    init(usedBy tokens: [CodeToken]) {
        for (index, token) in tokens.enumerated() where token.kind == .word || token.kind == .symbol {
            let isLabel =
                ["(", ",", "{"].contains(tokens.text(at: index - 1)) && [":", "="].contains(tokens.text(at: index + 1))
            if tokens.isMember(at: index) {
                members.insert(token.name)
            } else if !isLabel {
                free.insert(token.name)
            }
        }
    }

    /// The names that follow these keywords at the top level, in a language with braces.
    init(declaredIn tokens: [CodeToken], by keywords: Set<String>) {
        var isListing = false
        for (index, token) in tokens.enumerated() where token.depth == 0 {
            if token.startsLine, tokens.text(at: index - 1) != "," { isListing = false }
            if keywords.contains(token.text), !tokens.isMember(at: index) {
                isListing = ["let", "var", "val", "const"].contains(token.text)
            } else if !(isListing && token.text == ",") {
                continue
            }
            guard index + 1 < tokens.count else { continue }
            // A bracket starts a pattern, such as `let (a, b)`.
            let end = tokens[index + 1].kind == .open ? tokens.closer(of: index + 1) : index + 1
            free.formUnion(tokens[(index + 1)...end].filter { $0.kind == .word }.map(\.text))
        }
    }

    /// The names that follow these keywords at any depth, or that a bracket after such a keyword lists.
    init(following keywords: Set<String>, in tokens: [CodeToken]) {
        for index in tokens.indices.dropLast() where keywords.contains(tokens[index].text) {
            let next = index + 1
            if tokens[next].kind == .word {
                free.insert(tokens[next].text)
            } else if tokens[next].kind == .open {
                free.formUnion(
                    tokens[next...tokens.closer(of: next)].filter { $0.kind == .word && $0.startsLine }.map(\.text))
            }
        }
        members = free
    }

    /// Adds the names that each statement starting with `import` or `from` brings in.
    mutating func addImports(in tokens: [CodeToken]) {
        var isImporting = false
        for (index, token) in tokens.enumerated() {
            if token.depth == 0, token.kind != .close, token.startsLine || token.text == ";" { isImporting = false }
            if token.text == "import", tokens.text(at: index + 1) != "(", !tokens.isMember(at: index) {
                isImporting = true
            } else if isImporting, token.kind == .word {
                free.insert(token.text)
            }
        }
    }
}
