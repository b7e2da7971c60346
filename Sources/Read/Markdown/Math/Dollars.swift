import DocgenText

/// GitHub's rules for the dollar signs that enclose math.
package enum Dollars {
    /// The ranges of the formulas, with their delimiters, that some dollar signs of one paragraph make.
    ///
    /// A formula ends at the next sign, so a price such as $5 cannot reach the end of a later formula.
    package static func pairs(among signs: [Int], in text: [UInt8]) -> [Range<Int>] {
        var pairs: [Range<Int>] = []
        var rest = signs.filter { !isEscaped($0, in: text) }[...]
        while let start = rest.popFirst() {
            let width = rest.first == start + 1 ? 2 : 1
            let closing = rest.dropFirst(width - 1).prefix(width)
            guard closing.count == width, let first = closing.first, closing.last == first + width - 1,
                isFormula(start..<first + width, width: width, in: text)
            else {
                rest = rest.dropFirst(width - 1)
                continue
            }
            pairs.append(start..<first + width)
            rest = rest[closing.endIndex...]
        }
        return pairs
    }

    static func isEscaped(_ sign: Int, in text: [UInt8]) -> Bool {
        !text[..<sign].suffix { $0.is("\\") }.count.isMultiple(of: 2)
    }

    private static func isFormula(_ range: Range<Int>, width: Int, in text: [UInt8]) -> Bool {
        let inside = text[range].dropFirst(width).dropLast(width)
        guard let first = inside.first, let last = inside.last, !inside.allSatisfy(\.isWhitespace),
            !String(bytes: inside).contains(CommentCandidate.opening)
        else { return false }
        if inside.contains(where: { $0.is("`") }) {
            return width == 1 && inside.count > 2 && first.is("`") && last.is("`")
        }
        // What has a link or the end of a tag in it, or ends as a path does, is prose or shell code.
        guard !["](", "</"].contains(where: String(bytes: inside).contains), !"/(".utf8.contains(last) else {
            return false
        }
        let isPadded = first.isWhitespace || last.isWhitespace
        guard width == 1 else { return !isPadded || inside.contains(where: "\\^_={+".utf8.contains) }
        let before = text[..<range.lowerBound].last
        let after = text[range.upperBound...].first { !"*_~".utf8.contains($0) }
        return !isPadded && ![before, after].contains { $0?.isLetter == true || $0?.isDigit == true }
            && after.map("{(\\".utf8.contains) != true
    }
}
