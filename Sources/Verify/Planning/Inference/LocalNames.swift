import DocgenLanguages
import DocgenLexing

/// The names that some Swift declares for itself at any depth, as far as its tokens show. Scopes are not told apart.
struct LocalNames {
    private static let namingKeywords: Set<String> = [
        "func", "struct", "class", "enum", "actor", "typealias", "associatedtype",
    ]

    private(set) var names: Set<String> = []

    init(in range: Range<Int>, of tokens: [CodeToken]) {
        var alsoOuter: Set<String> = []
        for index in range where !tokens.isMember(at: index) {
            let word = tokens[index].text
            let rest = tokens[(index + 1)..<range.upperBound]
            if Self.namingKeywords.contains(word) { names.insert(tokens.text(at: index + 1)) }
            switch word {
            case "let", "var":
                let bound = Self.pattern(after: index, of: tokens)
                names.formUnion(bound)
                // `if let a {` and `let a = a + 1` need the outer `a` too.
                let line = rest.dropFirst().prefix { !$0.startsLine && $0.text != "{" }
                let isShorthand =
                    ["if", "guard", "while", ","].contains(tokens.text(at: index - 1))
                    && ["{", ",", "else"].contains(tokens.text(at: index + 2))
                let value = line.indices.drop { tokens[$0].text != "=" }.filter(tokens.isFreeName).map {
                    tokens[$0].text
                }
                alsoOuter.formUnion(isShorthand ? bound : bound.filter(value.contains))
            case "for", "{":
                // A loop's variables and a closure's parameters both end with `in`.
                let head = rest.prefix {
                    $0.text != "in" && $0.text != "for" && $0.text != "{" && $0.text != "}" && $0.text != "="
                }
                guard tokens.text(at: head.endIndex) == "in" else { continue }
                names.formUnion(
                    head.indices.filter { tokens[$0].kind == .word && tokens[$0].text.first?.isUppercase == false }.map
                    { tokens[$0].text })
            case "func", "init", "subscript":
                guard let open = rest.firstIndex(where: { $0.text == "(" }) else { continue }
                let colons = (open...tokens.closer(of: open)).filter {
                    tokens[$0].text == ":" && tokens[$0].depth == tokens[open].depth + 1
                }
                names.formUnion(colons.map { tokens[$0 - 1].text })
            default: break
            }
        }
        names.subtract(alsoOuter)
    }

    /// The names that a top-level `let`, `var` or `guard` binds.
    static func bound(in range: Range<Int>, of tokens: [CodeToken]) -> [String] {
        let isGuard = tokens[range.lowerBound].text == "guard"
        return range.filter { index in
            guard tokens[index].depth == 0 else { return false }
            let isNext = !isGuard && tokens[index].text == "," && [":", "=", ","].contains(tokens.text(at: index + 2))
            return ["let", "var"].contains(tokens[index].text) || isNext
        }.flatMap { pattern(after: $0, of: tokens) }
    }

    private static func pattern(after index: Int, of tokens: [CodeToken]) -> [String] {
        var start = index + 1
        // As in `case let .some(a)`.
        if tokens.text(at: start) == "." { start += 2 } else if tokens.text(at: start) == "`" { start += 1 }
        guard start < tokens.count else { return [] }
        let end = tokens[start].kind == .open ? tokens.closer(of: start) : start
        return tokens[start...end].filter { $0.kind == .word && $0.text != "_" }.map(\.text)
    }
}
