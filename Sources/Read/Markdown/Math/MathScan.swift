import DocgenDiagnostics
import DocgenText

/// Math in a page's prose.
package struct Formula: Equatable, Sendable {
    /// Without its delimiters.
    package let text: String
    /// With them.
    package let written: String
    /// Whether it stands on lines of its own.
    package let isBlock: Bool
    package let line: Int
}

/// Finds the math of a page, so that it can be hidden from cmark.
///
/// Only Markdown knows whether a dollar sign is prose, code or part of a link. So a page that could have math is parsed
/// once with a token after each sign, and the signs that end up in the text of one block are paired.
struct MathScan {
    /// In the order of the source, each with the part that it takes of each of its lines.
    private(set) var found: [(formula: Formula, pieces: [Range<Int>])] = []

    init() {}

    init(_ source: SourceFile, firstLine: Int, substitutions: [Substitution], scan: LineScan) {
        let signs = source.bytes.ranges(of: "$", from: source.range(ofLine: firstLine).lowerBound).map(\.lowerBound)
        guard signs.count > 1, Self.mayHaveMath(source, signs: signs) else { return }
        let runs = Self.runsOfProse(in: source, signs: signs, firstLine: firstLine, scan: scan)
        var ranges: [(range: Range<Int>, isBlock: Bool)] = []
        for sign in runs.joined().sorted() where sign >= ranges.last?.range.upperBound ?? 0 {
            if let range = Self.block(from: sign, in: source) { ranges.append((range, true)) }
        }
        let blocks = ranges.map(\.range)
        let isInBlock = { (offset: Int) in
            blocks[blocks.partitionPoint { $0.upperBound > offset }...].first?.contains(offset) == true
        }
        ranges += runs.flatMap { Dollars.pairs(among: $0.filter { !isInBlock($0) }, in: source.bytes) }.map {
            ($0, false)
        }
        for (range, isBlock) in ranges.sorted(by: { $0.range.lowerBound < $1.range.lowerBound })
        where range.lowerBound >= found.last?.pieces.last?.upperBound ?? 0 {
            add(range, isBlock: isBlock, of: source, substitutions: substitutions)
        }
    }

    private mutating func add(_ range: Range<Int>, isBlock: Bool, of source: SourceFile, substitutions: [Substitution])
    {
        let line = source.line(at: range.lowerBound)
        let depth = source.line(line)[..<range.lowerBound].prefix { !$0.isLetter }.count { $0.is(">") }
        let pieces = source.bytes[range].split(separator: .newline).enumerated().map { index, piece in
            index == 0 ? piece.indices : Self.withoutMargin(piece, quotes: depth).indices
        }
        let written = pieces.map { piece in
            let first = substitutions.partitionPoint { $0.range.lowerBound >= piece.lowerBound }
            let values = substitutions[first...].prefix { $0.range.upperBound <= piece.upperBound }.map {
                ($0.range.lowerBound - piece.lowerBound..<$0.range.upperBound - piece.lowerBound, $0.text)
            }
            return String(bytes: source.bytes[piece]).splicing(values)
        }.joined(separator: "\n")
        let text =
            written.enclosed(by: "$$", "$$") ?? written.enclosed(by: "$`", "`$") ?? written.enclosed(by: "$", "$")
        found.append((Formula(text: (text ?? written).trimmed, written: written, isBlock: isBlock, line: line), pieces))
    }

    /// Most pages with dollar signs have them in shell code, where they do not pair up.
    private static func mayHaveMath(_ source: SourceFile, signs: [Int]) -> Bool {
        zip(signs, signs.dropFirst()).contains { first, second in
            !Dollars.pairs(among: [first, second], in: source.bytes).isEmpty || second == first + 1
        }
    }

    /// The signs in the text of each paragraph, heading, cell and link.
    private static func runsOfProse(in source: SourceFile, signs: [Int], firstLine: Int, scan: LineScan) -> [[Int]] {
        let tokens = signs.map { Substitution(range: $0 + 1..<$0 + 1, text: "") }
        let input = MaskedInput(source, firstLine: firstLine, substitutions: tokens, scan: scan)
        var runs: [[Int]] = []
        try? CMarkNode.withTree(of: input.bytes) { root in
            var pending = [(node: root, run: 0)]
            var isInRawCode = false
            while let (node, run) = pending.popLast() {
                if let next = node.next { pending.append((next, run)) }
                switch node.kind {

                case .inlineHTML:
                    let tag = String(bytes: node.literal).lowercased()
                    if ["<code", "</code"].contains(where: tag.hasPrefix) { isInRawCode = !tag.hasPrefix("</") }
                case .text where !isInRawCode:
                    runs[run] += input.substitutions(in: Array(node.literal)).map { $0.sourceOffset - 1 }
                // The text of such a link is its address.
                case .link where !input.substitutions(in: Array(node.destination)).isEmpty: break
                case .emphasis, .strong, .strikethrough: if let child = node.firstChild { pending.append((child, run)) }
                default:
                    guard let child = node.firstChild else { continue }
                    if node.kind != .link { isInRawCode = false }
                    pending.append((child, runs.count))
                    runs.append([])
                }
            }
        }
        return runs.filter { !$0.isEmpty }
    }

    /// A formula between `$$` that start and end their lines. Those between may look like a list or a heading.
    private static func block(from sign: Int, in source: SourceFile) -> Range<Int>? {
        guard source.bytes[sign...].starts(with: "$$".utf8) else { return nil }
        let first = source.line(at: sign)
        guard source.line(first)[..<sign].allSatisfy({ $0.isBlank || $0.isDigit || ">-+*.)".utf8.contains($0) }) else {
            return nil
        }
        for number in source.lineNumbers(from: first) {
            let line = source.line(number).dropLast(while: \.isBlank)
            let text = number == first ? line[(sign + 2)...] : line.drop { $0.isBlank || $0.is(">") }
            let string = String(bytes: text)
            // A code block must never be hidden.
            guard number == first || (!text.isEmpty && FenceLikeLine(text, number: number) == nil),
                !string.contains(CommentCandidate.opening)
            else { return nil }
            guard let end = string.offset(of: "$$") else { continue }
            return end + 2 == text.count && (number > first || end > 0) ? sign..<text.endIndex : nil
        }
        return nil
    }

    private static func withoutMargin(_ line: ArraySlice<UInt8>, quotes: Int) -> ArraySlice<UInt8> {
        (0..<quotes).reduce(line.drop(while: \.isBlank)) { rest, _ in
            rest.first?.is(">") == true ? rest.dropFirst().drop(while: \.isBlank) : rest
        }
    }
}

extension DocumentBuilder {
    /// Adds a text, in which tokens may stand for formulas.
    mutating func addText(_ node: CMarkNode) {
        guard !document.formulas.isEmpty else { return emit(.text(store(node.literal))) }
        let text = node.literal
        var position = 0
        func addText(upTo end: Int) {
            if position < end { emit(.text(store(UnsafeBufferPointer(rebasing: text[position..<end])))) }
        }
        for (range, formula) in input.formulas(in: Array(text)) {
            addText(upTo: range.lowerBound)
            position = range.upperBound
            if let formula {
                emit(.math(Int32(formula)))
            } else if document.events.last == .softBreak || document.events.last == .lineBreak {
                document.events.removeLast()
            }
        }
        addText(upTo: text.count)
    }
}
