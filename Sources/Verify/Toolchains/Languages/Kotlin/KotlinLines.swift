import DocgenLanguages
import DocgenLexing

/// Tells the lines of a Kotlin program that do something from those that only declare or close something.
///
/// The compiler gives a line number to both kinds: a closing brace returns, and a class's header is its constructor.
enum KotlinLines {
    private static let declarations: Set<String> = [
        "class", "object", "interface", "fun", "constructor", "init", "val", "var", "catch",
    ]
    private static let blockWords: Set<String> = ["try", "finally", "else", "do"]

    /// Counted from 1.
    static func withCode(in program: Program) -> Set<Int> {
        let text = program.text
        let tokens = Lexer(text, rules: .kotlin).tokens
        let byLine = Dictionary(grouping: zip(tokens.lineIndexes(in: text), tokens)) { $0.0 + 1 }
        return Set(byLine.filter { hasCode($0.value.map(\.1)) }.keys)
    }

    private static func hasCode(_ line: [CodeToken]) -> Bool {
        let depth = line.map(\.depth).min()
        let outer = line.filter { $0.depth == depth }
        let head = outer.prefix { $0.text != "=" && $0.text != "{" }
        let isDeclaration = head.contains { declarations.contains($0.text) } && !head.contains { $0.text == "by" }
        let rest = isDeclaration ? line.drop { $0.offset <= head.last?.offset ?? 0 } : line[...]
        return rest.contains { [.word, .number, .stringStart].contains($0.kind) && !blockWords.contains($0.text) }
    }
}
