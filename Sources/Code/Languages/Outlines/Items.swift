import DocgenLexing

// The statements and declarations of a language with braces, as far as tokens can tell them apart.
extension [CodeToken] {
    /// The outermost items among some tokens. Each ends at a semicolon or a block, or if `endingAtLineBreaks`, also
    /// where the next line starts with a word.
    func items(in range: Range<Int>, endingAtLineBreaks: Bool = false) -> [Range<Int>] {
        var items: [Range<Int>] = []
        var start = range.lowerBound
        for index in range where self[index].depth == self[range.lowerBound].depth {
            let next = index + 1
            let isBeforeWord = next < range.upperBound && self[next].kind == .word
            let endsBlock =
                self[index].text == "}" && !["from", "else", "as"].contains(text(at: next))
                && (isBeforeWord || next == range.upperBound || self[next].startsLine)
            let endsLine = endingAtLineBreaks && isBeforeWord && self[next].startsLine && self[index].kind != .symbol
            guard self[index].text == ";" || endsBlock || endsLine || next == range.upperBound else { continue }
            if index > start || self[index].text != ";" { items.append(start..<next) }
            start = next
        }
        return items
    }

    /// The first token of an item after its `#[attributes]` and these modifiers.
    func head(of item: Range<Int>, after modifiers: Set<String>) -> Int {
        var index = item.lowerBound
        while index < item.upperBound {
            if self[index].text == "#",
                let open = (index + 1..<item.upperBound).prefix(2).first(where: { self[$0].text == "[" })
            {
                index = closer(of: open) + 1
            } else if modifiers.contains(self[index].text) {
                index = text(at: index + 1) == "(" ? closer(of: index + 1) + 1 : index + 1
            } else {
                break
            }
        }
        return index
    }

    /// The tokens inside each function of this name that a keyword declares, at any depth.
    func bodies(ofFunction name: String, after keyword: String) -> [Range<Int>] {
        indices.filter { self[$0].text == name && text(at: $0 - 1) == keyword }.compactMap { index in
            firstOuter("{", in: index..<count).map { $0 + 1..<Swift.max(closer(of: $0), $0 + 1) }
        }
    }

    /// The tokens of each of Python's logical lines.
    package var logicalLines: [Range<Int>] {
        let starts = indices.filter { index in
            let isNew = self[index].startsLine && self[index].depth == 0 && self[index].kind != .close
            return index == 0 || (isNew && self[index - 1].text != "\\")
        }
        return zip(starts, starts.dropFirst() + [count]).map { $0..<$1 }
    }
}
