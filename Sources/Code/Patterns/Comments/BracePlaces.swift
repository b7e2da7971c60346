import DocgenLexing
import DocgenText

/// Finds where a statement can be added at a comment in a language with braces.
///
/// If that makes a program fail to compile, it is built again without. So this has to rule out only the places at which
/// a statement would change what a program means.
struct BracePlaces {
    private static let typeKeywords: Set = [
        "class", "interface", "enum", "struct", "impl", "trait", "object", "mod", "record",
    ]
    private static let furtherClauses: Set = ["else", "elseif", "catch", "finally", "in", "instanceof", "as"]

    let tokens: [CodeToken]
    let endsAtLineBreak: Bool
    let isScript: Bool
    let lastValueCounts: Bool

    func finding(at comment: CommentLine) -> PrintedClaimReader.Finding {
        let next = tokens.partitionPoint { $0.offset > comment.range.lowerBound }
        guard next > 0 else { return .init(place: .start) }
        let header = tokens[..<next].lastIndex { $0.depth < comment.depth }.map(header)
        let holdsStatements =
            header.map { $0.last == "{" && !$0.contains(where: Self.typeKeywords.contains) } ?? isScript
        let isInMain = !isScript && holdsStatements && header?.contains("main") == true
        // What `main` defers or drops is printed after its last statement.
        let isAtEnd =
            next == tokens.count || (isInMain && tokens[next].text == "}")
            || (!holdsStatements && !isScript && tokens[next...].allSatisfy { $0.kind == .close })
        guard !isAtEnd else { return .init(place: .end) }
        let isNested = !isInMain && (header != nil || !isScript)
        guard holdsStatements, isBetweenStatements(before: next) else {
            return .init(place: .unknown, isNested: isNested)
        }
        guard !comment.isTrailing else {
            return .init(place: .markable(offset: tokens[next - 1].end), isNested: isNested)
        }
        return .init(place: .markable(offset: comment.range.lowerBound, isAlone: true), isNested: isNested)
    }

    /// The texts of an opening bracket and of what leads up to it.
    private func header(endingAt open: Int) -> [String] {
        let depth = tokens[open].depth
        let before = tokens[..<open].suffix {
            $0.depth > depth || ($0.depth == depth && ![";", "}"].contains($0.text))
        }.filter { $0.depth == depth }
        let start = endsAtLineBreak ? before.lastIndex { $0.startsLine && $0.kind == .word } : nil
        return before[(start ?? 0)...].map(\.text) + [tokens[open].text]
    }

    private func isBetweenStatements(before next: Int) -> Bool {
        let last = tokens[next - 1]
        guard !Self.furtherClauses.contains(tokens[next].text) else { return false }
        if last.text == ";" { return true }
        let closesBlock = tokens[next].text == "}"
        guard tokens[next].kind == .word || closesBlock || tokens[next].text == "#" else { return false }
        guard endsAtLineBreak else { return last.text == "}" }
        guard last.kind != .open, last.kind != .symbol || ["++", "--"].contains(last.text),
            !["else", "do"].contains(last.text)
        else { return false }
        let callee =
            last.text == ")"
            ? tokens[..<(next - 1)].lastIndex { $0.depth == last.depth }.map { tokens.text(at: $0 - 1) } : nil
        if ["if", "for", "while", "await"].contains(callee) { return false }
        // In Kotlin, the last expression of a block can be its value. A call that prints has none.
        return !closesBlock || !lastValueCounts || callee?.hasPrefix("print") == true
    }
}
