import DocgenLanguages
import DocgenLexing

/// Tells the lines of a Kotlin program that do something from those that only declare or close something.
///
/// The compiler gives a line number to both kinds: a closing brace returns, and a class's header is its constructor.
struct KotlinLines {
    private static let declarations: Set<String> = ["class", "object", "interface", "fun", "constructor", "init"]
    private static let blockWords: Set<String> = ["try", "finally", "else", "do"]

    private var linesWithCode: Set<Int> = []

    init(of program: Program) {
        let text = program.text
        let tokens = Lexer(text, rules: .kotlin).tokens
        let lines = tokens.lineIndexes(in: text)
        for (line, indexes) in Dictionary(grouping: tokens.indices, by: { lines[$0] })
        where Self.hasCode(indexes.map { tokens[$0] }) {
            linesWithCode.insert(line + 1)
        }
    }

    func counts(_ line: Int) -> Bool { linesWithCode.contains(line) }

    private static func hasCode(_ line: [CodeToken]) -> Bool {
        let depth = line.map(\.depth).min()
        let outer = line.filter { $0.depth == depth }
        let head = outer.prefix { $0.text != "=" && $0.text != "{" }
        let isDeclaration =
            head.contains {
                declarations.contains($0.text) || $0.text == "val" || $0.text == "var" || $0.text == "catch"
            }
            && !head.contains { $0.text == "by" }
        let rest = isDeclaration ? line.drop { $0.offset <= head.last?.offset ?? 0 } : line[...]
        return rest.contains { [.word, .number, .stringStart].contains($0.kind) && !blockWords.contains($0.text) }
    }
}
