import DocgenChecks
import DocgenLexing
import DocgenSwiftCode
import DocgenText

/// The places where a listing has `...` instead of code.
struct Gaps {
    private enum Surrounding { case code, members, cases, list, parameters }

    private static let typeKeywords: Set<String> = ["struct", "class", "enum", "actor", "protocol", "extension"]
    private static let beforeOperand: Set<String> = [",", "=", ":", "in", "return", "->", "if", "guard", "while"]

    private let source: SwiftSource
    private let indexes: [Int]
    /// The opening braces of the bodies that have only a comment, though they should give a result.
    private let hollowBodies: [Int]

    /// Nil if it has none.
    init?(in source: SwiftSource) {
        self.source = source
        indexes = source.tokens.indices.filter { Self.isGap(at: $0, in: source.tokens) }
        hollowBodies = source.statements.withNested.filter { $0.lacksResult(in: source) }.compactMap(\.body?.tokens)
            .filter { braces in
                source.comments.contains { source.span(of: braces).contains($0.range.lowerBound) }
            }.map(\.lowerBound)
        guard !indexes.isEmpty || !hollowBodies.isEmpty else { return nil }
    }

    /// The code with a name that nothing declares in each gap, or a comment where no name can stand. Nil if a gap takes
    /// the place of something else, such as a function's parameters.
    var filled: String? {
        let changes = indexes.compactMap { index in filling(at: index).map { (source.span(of: index..<index + 1), $0) }
        }
        let insertions = hollowBodies.map { (source.tokens[$0].end..<source.tokens[$0].end, Check.Inference.gap + " ") }
        return changes.count == indexes.count ? String(bytes: source.bytes).splicing(changes + insertions) : nil
    }

    /// Whether it has a `...`, and not only comments in the place of code.
    var areWritten: Bool { !indexes.isEmpty }

    private static func isGap(at index: Int, in tokens: [CodeToken]) -> Bool {
        let token = tokens[index]
        guard token.text == "..." else { return token.text == "…" }
        // A range has an operand beside it, and `list[...]` is the whole of a list.
        let before = tokens.text(at: index - 1)
        let hasLeft =
            !token.startsLine && index > 0 && tokens[index - 1].kind != .open && !beforeOperand.contains(before)
        let isWhole =
            before == "[" && tokens.touchesNext(index - 2) && [.word, .close].contains(tokens[index - 2].kind)
        return !(hasLeft || isWhole)
            && (!tokens.touchesNext(index) || tokens[index + 1].kind == .close
                || [",", ";"].contains(tokens[index + 1].text))
    }

    private func filling(at index: Int) -> String? {
        let tokens = source.tokens
        let name = Check.Inference.gap
        let before = tokens.text(at: index - 1)
        let after = tokens.text(at: index + 1)
        let isLast = index + 1 == tokens.count || tokens[index + 1].kind == .close
        let endsLine = isLast || after == ";" || tokens[index + 1].startsLine
        guard endsLine || [",", "{", "else"].contains(after) else { return nil }
        if before != ",", Self.beforeOperand.contains(before) { return name }
        let standsAlone = endsLine && (tokens[index].startsLine || before == "{" || before == ";")
        return switch surrounding(of: index) {
        case .code: standsAlone ? name : nil
        case .members: standsAlone ? "/*\(name)*/" : nil
        case .cases: standsAlone && before != "{" ? name : nil
        case .list where before == "," && after == "]": "/*\(name)*/"
        case .list: ["(", "[", ","].contains(before) && (isLast || after == ",") ? name : nil
        case .parameters: nil
        }
    }

    /// It goes by tokens, since a gap makes the statements around it look like one.
    private func surrounding(of index: Int) -> Surrounding {
        let tokens = source.tokens
        guard let open = tokens.opener(around: index) else { return .code }
        let header = tokens[..<open].reversed().prefix {
            $0.depth > tokens[open].depth || ($0.depth == tokens[open].depth && $0.text != "}")
        }
        let words = header.lazy.filter { $0.depth == tokens[open].depth }.map(\.text)
        let declaring: Set = ["func", "init", "subscript", "macro"]
        let stops = Self.typeKeywords.union(declaring).union(["let", "var", "=", "switch", "import"])
        // After a dot, `init(...)` is a call.
        let keyword =
            tokens.isMember(at: open - 1) && tokens[open].text != "{" ? "" : words.first(where: stops.contains) ?? ""
        guard tokens[open].text == "{" else { return declaring.contains(keyword) ? .parameters : .list }
        return Self.typeKeywords.contains(keyword) ? .members : keyword == "switch" ? .cases : .code
    }
}

extension SwiftStatement {
    /// Whether it should give a result, and has no statement in its body.
    func lacksResult(in source: SwiftSource) -> Bool {
        guard let body, body.kind == .function, body.statements.isEmpty else { return false }
        return kind == .variable || SwiftSignature(of: self, in: source).hasResult
    }
}
