import DocgenHighlighting
import DocgenText

/// Code as HTML: a `span` for each token that has a colour, and a `mark` around each marked line.
enum CodeHTML {
    private struct Look: Equatable {
        var isMarked = false
        var isGrey = false
    }

    private static let openingTags = Token.Kind.allCases.map { "<span class=\"\($0)\">" }

    /// Lines count from 1. The grey ones take the colour of a comment.
    static func highlighting(
        _ code: [UInt8], language: String, markedLines: [ClosedRange<Int>] = [], greyLines: Set<Int> = []
    ) -> [UInt8] {
        var html = ByteBuffer(capacity: code.count * 3)
        var tokens = Highlighter.tokens(in: code, language: language)[...]
        for (stretch, look) in stretches(of: code, markedLines: markedLines, greyLines: greyLines) {
            if look.isMarked { html.append("<mark>") }
            while let token = tokens.first, token.range.lowerBound < stretch.upperBound {
                let kind = look.isGrey ? .comment : token.kind
                if kind != .plain { html.append(openingTags[Int(kind.rawValue)]) }
                html.append(escaping: code[token.range.clamped(to: stretch)])
                if kind != .plain { html.append("</span>") }
                guard token.range.upperBound <= stretch.upperBound else { break }
                tokens.removeFirst()
            }
            if look.isMarked { html.append("</mark>") }
        }
        return html.bytes
    }

    /// The code cut wherever the look of its lines changes. No stretch is empty, unless the code is.
    private static func stretches(
        of code: [UInt8], markedLines: [ClosedRange<Int>], greyLines: Set<Int>
    ) -> [(Range<Int>, Look)] {
        guard !markedLines.isEmpty || !greyLines.isEmpty else { return [(code.indices, Look())] }
        var ranges = markedLines.sorted { $0.lowerBound < $1.lowerBound }[...]
        var stretches: [(Range<Int>, Look)] = []
        var start = 0
        var number = 1
        while start < code.count {
            let end = code[start...].firstIndex(of: .newline).map { $0 + 1 } ?? code.count
            ranges = ranges.drop { $0.upperBound < number }
            let look = Look(isMarked: ranges.first?.contains(number) == true, isGrey: greyLines.contains(number))
            if stretches.last?.1 == look { start = stretches.removeLast().0.lowerBound }
            stretches.append((start..<end, look))
            start = end
            number = number + 1
        }
        return stretches
    }
}
