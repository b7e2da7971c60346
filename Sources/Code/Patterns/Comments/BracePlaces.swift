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
    private static let branches: Set = ["else", "elseif", "catch"]
    private static let furtherClauses = branches.union(["finally", "in", "instanceof", "as"])

    let tokens: [CodeToken]
    let endsAtLineBreak: Bool
    let isScript: Bool
    let lastValueCounts: Bool
    let printers: Set<String>

    func finding(at comment: CommentLine) -> PrintedClaimReader.Finding {
        let next = tokens.partitionPoint { $0.offset > comment.range.lowerBound }
        guard next > 0 else { return .init(place: .start) }
        guard comment.isTrailing else { return finding(at: comment, before: next) }
        var finding =
            isBesideBranch(before: next) ? .init(place: .unknown, isNested: true) : finding(at: comment, before: next)
        finding.call = printingCall(before: next)
        return finding
    }

    /// Whether a line is one branch of several, so that the program may get past it without running it.
    private func isBesideBranch(before next: Int) -> Bool {
        let start = tokens[..<next].lastIndex(where: \.startsLine) ?? 0
        let first = tokens.text(at: tokens[start].text == "}" ? start + 1 : start)
        return [first, tokens.text(at: next)].contains(where: Self.branches.contains)
    }

    /// The call that prints with which a line ends, apart from the braces around it.
    private func printingCall(before next: Int) -> PrintedClaimReader.PrintingCall? {
        guard let end = tokens[..<next].lastIndex(where: { !["}", ","].contains($0.text) }),
            !tokens[(end + 1)..<next].contains(where: \.startsLine)
        else { return nil }
        let depth = tokens[end].depth
        var start = end
        while !startsWithPrinter(start) || tokens[start].depth > depth {
            let isFirst = tokens[start].depth == depth && tokens[start].startsLine && tokens[start].kind != .close
            guard start > 0, !isFirst, tokens[start - 1].depth >= depth,
                tokens[start - 1].depth > depth || ![";", "}"].contains(tokens[start - 1].text)
            else { return nil }
            start -= 1
        }
        // A branch without braces gets them, since it has to take three statements.
        let previous = tokens.text(at: start - 1)
        let standsFree = start == 0 || ["{", "}"].contains(previous) || isBetweenStatements(before: start)
        guard standsFree || ["else", "=>", ")"].contains(previous) else { return nil }
        return .init(
            range: tokens[start].offset..<tokens[end].end, opening: (standsFree ? "" : "{ ", " "),
            closing: (tokens[end].text == ";" ? " " : "; ", standsFree ? "" : " }"))
    }

    private func startsWithPrinter(_ index: Int) -> Bool {
        tokens[index].kind == .word && !tokens.isMember(at: index)
            && (1...5).contains { printers.contains(tokens[index...].prefix($0).map(\.text).joined()) }
    }

    private func finding(at comment: CommentLine, before next: Int) -> PrintedClaimReader.Finding {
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
