import DocgenDiagnostics
import DocgenText

/// The text that cmark gets: the page's body, line for line, with a token wherever Markdown must not look.
///
/// A token is a number between the noncharacters U+FDD0 and U+FDD1, which exist for such internal use.
struct MaskedInput {
    private static let tokenLead: UInt8 = 0xEF
    private static let tokenStart = String(bytes: [tokenLead, 0xB7, 0x90])
    private static let tokenEnd = String(bytes: [tokenLead, 0xB7, 0x91])

    /// What a token turns back into.
    enum Reading { case asWritten, text, markup }

    private enum Meaning: Equatable {
        case substitution
        /// With an index into `candidates`.
        case candidate(Int)
        case directive
        /// With the index of the formula on its first line, and nil on its others.
        case math(Int?)
    }

    private typealias Mask = (range: Range<Int>, text: String, meaning: Meaning)

    private(set) var bytes: [UInt8] = []
    let candidates: [CommentCandidate]
    let hasSubstitutions: Bool
    /// What to add to cmark's line numbers.
    let lineOffset: Int
    private let directiveLines: [Int: Int]
    private var masked: [(written: ArraySlice<UInt8>, text: String, meaning: Meaning)] = []

    init(
        _ source: SourceFile, firstLine: Int, substitutions: [Substitution], scan: LineScan, math: MathScan = MathScan()
    ) {
        let directives = DirectiveLayout(source, candidates: scan.directiveCandidates)
        lineOffset = firstLine - 1
        directiveLines = directives.ownLines
        candidates = CommentCandidate.all(in: source, from: source.range(ofLine: firstLine).lowerBound)
        hasSubstitutions = !substitutions.isEmpty
        guard hasSubstitutions || !directives.isEmpty || !candidates.isEmpty || !math.found.isEmpty else {
            bytes = firstLine == 1 ? source.bytes : Array(source.bytes[source.range(ofLine: firstLine).lowerBound...])
            return
        }
        var pending = masks(for: substitutions, math: math, in: source)[...]
        for number in source.lineNumbers(from: firstLine) {
            var line = source.line(number)
            pending = pending.drop { $0.range.lowerBound < line.startIndex }
            if let indent = directives.ownLines[number] {
                // A comment is a block of one line, which nothing continues and which can end a paragraph.
                bytes += Array(repeating: .space, count: indent) + "<!--".utf8
                appendToken(written: line, text: String(bytes: line).trimmed, meaning: .directive)
                bytes += "-->\n".utf8
                continue
            }
            line = line.dropFirst(line.prefix(directives.dedents[number] ?? 0).prefix(while: \.isBlank).count)
            while let next = pending.first, next.range.upperBound <= line.endIndex {
                bytes += line[..<next.range.lowerBound]
                appendToken(written: line[next.range], text: next.text, meaning: next.meaning)
                line = line[next.range.upperBound...]
                pending = pending.dropFirst().drop { $0.range.lowerBound < line.startIndex }
            }
            bytes += line
            bytes.append(.newline)
        }
    }

    func isDirective(line: Int) -> Bool { directiveLines[line] != nil }

    /// The substitutions in a piece of cmark's tree: where each starts there, and where it starts in the source.
    func substitutions(in piece: [UInt8]) -> [(position: Int, sourceOffset: Int)] {
        tokens(in: piece).filter { masked[$0.index].meaning == .substitution }.map {
            ($0.position, masked[$0.index].written.startIndex)
        }
    }

    /// The comment candidates in a piece of cmark's tree: where each one's token starts there, and its index.
    func candidates(in piece: [UInt8]) -> [(position: Int, index: Int)] {
        tokens(in: piece).compactMap {
            if case .candidate(let index) = masked[$0.index].meaning { ($0.position, index) } else { nil }
        }
    }

    /// The lines of formulas in a piece of cmark's tree: where each one's token is there, and the formula that it starts.
    func formulas(in piece: [UInt8]) -> [(range: Range<Int>, formula: Int?)] {
        tokens(in: piece).compactMap { position, end, index in
            guard case .math(let formula) = masked[index].meaning, piece[end...].starts(with: Self.tokenEnd.utf8) else {
                return nil
            }
            return (position..<end + Self.tokenEnd.utf8.count, formula)
        }
    }

    /// Where each token starts, where its number ends, and that number.
    private func tokens(in piece: [UInt8]) -> [(position: Int, end: Int, index: Int)] {
        piece.ranges(of: Self.tokenStart).compactMap { mark in
            let digits = piece[mark.upperBound...].prefix(while: \.isDigit)
            guard let index = Int(String(bytes: digits)), index < masked.count else { return nil }
            return (mark.lowerBound, digits.endIndex, index)
        }
    }

    /// In the order of the source.
    private func masks(for substitutions: [Substitution], math: MathScan, in source: SourceFile) -> [Mask] {
        let marks: [Mask] = candidates.enumerated().map { ($1.mark..<$1.mark, "", .candidate($0)) }
        let formulas = math.found.enumerated().flatMap { index, found in
            found.pieces.map {
                ($0, String(bytes: source.bytes[$0]), Meaning.math($0 == found.pieces[0] ? index : nil)) as Mask
            }
        }
        // A further line of a formula may start with a substitution, which the formula has already.
        let starts = Set(formulas.map(\.range.lowerBound))
        let values = substitutions.filter { $0.range.isEmpty || !starts.contains($0.range.lowerBound) }
        return (marks + formulas + values.map { ($0.range, $0.text, .substitution) }).sorted {
            ($0.range.lowerBound, $0.range.count) < ($1.range.lowerBound, $1.range.count)
        }
    }

    /// Appends a piece of cmark's tree with its tokens turned back.
    func unmask(_ piece: UnsafeBufferPointer<UInt8>, as reading: Reading, into result: inout [UInt8]) {
        guard !masked.isEmpty, piece.contains(Self.tokenLead) else { return result.append(contentsOf: piece) }
        let piece = Array(piece)
        var position = 0
        for (start, end, index) in tokens(in: piece) where piece[end...].starts(with: Self.tokenEnd.utf8) {
            result += piece[position..<start]
            switch reading {
            case .asWritten: result += masked[index].written
            case .text: result += masked[index].text.utf8
            case .markup: result += masked[index].text.escapedForMarkup(includingApostrophes: true).utf8
            }
            position = end + Self.tokenEnd.utf8.count
        }
        result += piece[position...]
    }

    func string(_ piece: UnsafeBufferPointer<UInt8>, as reading: Reading) -> String {
        guard !masked.isEmpty else { return String(bytes: piece) }
        var result: [UInt8] = []
        unmask(piece, as: reading, into: &result)
        return String(bytes: result)
    }

    private mutating func appendToken(written: ArraySlice<UInt8>, text: String, meaning: Meaning) {
        bytes += (Self.tokenStart + String(masked.count) + Self.tokenEnd).utf8
        masked.append((written, text, meaning))
    }
}
