import DocgenLanguages
import DocgenLexing
import DocgenPlatform
import DocgenText

/// A listing that is not meant to run as it stands.
enum Fragment: Equatable {
    case incomplete(reason: String)
    /// It can only be parsed, between these two texts.
    case parsed(reason: String, opening: String = "", closing: String = "")
    /// It shows declarations without their bodies.
    case signatures
    /// It compiles inside a type of this kind.
    case members(of: String)

    private static let manifestCalls: Set<String> = [
        "package", "target", "executableTarget", "testTarget", "binaryTarget", "systemLibrary", "product", "library",
        "executable", "plugin", "macro",
    ]
    private static let manifestLabels: Set<String> = [
        "dependencies", "targets", "products", "platforms", "swiftSettings", "plugins", "traits", "name",
    ]

    /// Nil for a whole program. `modules` are those of the package, which may have an Apple framework's name.
    init?(_ source: SwiftSource, modules: [String]) {
        if let reason = Self.gap(in: source) {
            self = .incomplete(reason: reason)
        } else if let (opening, closing) = Self.frame(ofManifestPiece: source.tokens) {
            self = .parsed(reason: "it is part of a Package.swift", opening: opening, closing: closing)
        } else if let framework = Self.missingFramework(in: source, modules: modules) {
            self = .parsed(reason: "it needs \(framework), which only Apple's platforms have")
        } else if source.items.contains(where: { Self.lacksBody($0, in: source) }) {
            self = .signatures
        } else if let kind = Self.typeAround(source) {
            self = .members(of: kind)
        } else {
            return nil
        }
    }

    private static func gap(in source: SwiftSource) -> String? {
        let tokens = source.tokens
        for comment in source.comments where String(bytes: source.bytes[comment.range]).contains("...") {
            let next = tokens.partitionPoint { $0.offset > comment.range.lowerBound }
            guard tokens.text(at: next - 1) == "=",
                source.line(ofToken: next - 1) == source.line(at: comment.range.lowerBound)
            else { continue }
            if next == tokens.count || tokens[next].startsLine { return "it has '...' in place of code" }
        }
        for (index, token) in tokens.enumerated() {
            if token.text.hasSuffix("<"), tokens.text(at: index + 1) == "#", tokens.touchesNext(index) {
                return "it has a placeholder"
            }
            guard token.text == "…" || token.text == "..." else { continue }
            // A range has an operand beside it, and `list[...]` is the whole of a list.
            let before = tokens.text(at: index - 1)
            let hasLeft =
                !token.startsLine && index > 0 && tokens[index - 1].kind != .open
                && ![",", "=", ":", "in", "return", "->"].contains(before)
            let hasRight =
                index + 1 < tokens.count && !tokens[index + 1].startsLine && tokens[index + 1].kind != .close
                && tokens[index + 1].text != ","
            let isWhole =
                before == "[" && tokens.touchesNext(index - 2) && [.word, .close].contains(tokens[index - 2].kind)
            if token.text == "…" || !(hasLeft || hasRight || isWhole) { return "it has '...' in place of code" }
        }
        return nil
    }

    private static func frame(ofManifestPiece tokens: [CodeToken]) -> (String, String)? {
        let words = tokens.map(\.text)
        if words.contains("PackageDescription")
            || zip(words, words.dropFirst()).contains(where: { $0 == ("Package", "(") }) && words.contains("name")
                && words.contains(where: ["targets", "dependencies"].contains)
        {
            return ("", "")
        }
        let hasCall = tokens.indices.contains {
            tokens.isMember(at: $0) && manifestCalls.contains(words[$0]) && tokens.text(at: $0 + 1) == "("
        }
        if words.first == ".", manifestCalls.contains(tokens.text(at: 1)) { return ("_ = [", "]") }
        return manifestLabels.contains(words.first ?? "") && tokens.text(at: 1) == ":"
            && (hasCall || tokens.text(at: 2) == "[") ? ("_ = Package(", ")") : nil
    }

    private static func missingFramework(in source: SwiftSource, modules: [String]) -> String? {
        guard !source.tokens.contains(where: { $0.text == "canImport" }) else { return nil }
        let imports = source.items.filter { source.keyword(of: $0) == "import" }
        return imports.flatMap { source.tokens[$0.tokens].map(\.text) }.first {
            AppleFrameworks.missingHere.contains($0) && !modules.contains($0)
        }
    }

    /// A body of nothing but comments counts as none, if there should be a result.
    private static func lacksBody(_ item: SwiftStatements.Item, in source: SwiftSource) -> Bool {
        let tokens = source.tokens
        let body = tokens.firstOuter("{", in: item.tokens)
        let inside = body.map { tokens[$0 + 1..<tokens.closer(of: $0)].map(\.text) }
        switch source.keyword(of: item) {
        case "func", "init", "subscript":
            guard let inside else { return true }
            let hasResult = tokens.firstOuter("->", in: item.tokens) != nil
            return (inside.isEmpty && hasResult) || isRequirement(inside)
        case "var":
            return tokens.firstOuter("=", in: item.tokens) == nil
                && inside.map { $0.isEmpty || isRequirement($0) } == true
        default: return false
        }
    }

    private static func isRequirement(_ body: [String]) -> Bool {
        body.contains("get") && body.allSatisfy(["get", "set", "async", "throws", "mutating", "nonmutating"].contains)
    }

    private static func typeAround(_ source: SwiftSource) -> String? {
        let items = source.items.filter {
            source.tokens[$0.tokens.lowerBound].depth == 0 && source.keyword(of: $0) != "import"
        }
        let keywords = items.map(source.keyword)
        let declarations: Set<String> = [
            "var", "let", "func", "init", "deinit", "subscript", "case", "struct", "class", "enum", "typealias", "",
        ]
        guard keywords.allSatisfy(declarations.contains) else { return nil }
        let modifiers = Set(
            items.flatMap { source.tokens[$0.tokens.lowerBound..<$0.head].filter { $0.depth == 0 }.map(\.text) })
        if keywords.contains("case") { return "enum" }
        if keywords.contains("deinit") || !modifiers.isDisjoint(with: ["convenience", "required", "class"]) {
            return "class"
        }
        // Top-level variables cannot have property wrappers.
        let isWrapped = items.indices.contains { index in
            let attributes = index > 0 && keywords[index - 1].isEmpty ? items[index - 1] : items[index]
            let name = source.tokens.text(at: attributes.tokens.lowerBound + 1)
            return keywords[index] == "var" && source.tokens[attributes.tokens.lowerBound].text == "@"
                && name.first?.isUppercase == true && name != "MainActor"
        }
        let isMember =
            !modifiers.isDisjoint(with: ["static", "mutating"]) || keywords.contains("init")
            || keywords.contains("subscript")
        let usesSelf = zip(items, keywords).contains { item, keyword in
            keyword == "func"
                && item.tokens.contains { source.tokens[$0].text == "self" && !source.tokens.isMember(at: $0) }
        }
        return isWrapped || isMember || usesSelf ? "struct" : nil
    }
}
