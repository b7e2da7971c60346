import DocgenLexing
import DocgenText

// A group is a string, a pair of brackets or a list of generic arguments, with all that it encloses.

extension SwiftSource {
    /// The first token of a range with this text that is inside no group of the range.
    package func first(_ text: String, in range: Range<Int>) -> Int? {
        outerTokens(in: range).first { tokens[$0].text == text }
    }

    /// The parts of a list that has commas between them.
    package func items(in range: Range<Int>) -> [Range<Int>] {
        let commas = outerTokens(in: range).filter { tokens[$0].text == "," }
        return zip([range.lowerBound] + commas.map { $0 + 1 }, commas + [range.upperBound]).map { $0..<$1 }
            .filter { !$0.isEmpty }
    }

    /// The tokens of a range, with only the first of each group.
    func outerTokens(in range: Range<Int>) -> some Sequence<Int> {
        sequence(state: range.lowerBound) { [groupEnds] index in
            guard index < range.upperBound else { return nil }
            defer { index = groupEnds[index] }
            return index
        }
    }

    /// What a group encloses. A bracket may lack its closer.
    func inside(groupAt open: Int) -> Range<Int> {
        let end = groupEnds[open]
        return open + 1..<(end > open + 1 && tokens[end - 1].depth == tokens[open].depth ? end - 1 : end)
    }

    static func groupEnds(in tokens: [CodeToken]) -> [Int] {
        var ends = tokens.indices.map { $0 + 1 }
        var brackets: [Int] = []
        // A `<` opens a group only if its `>` comes before anything that cannot be part of a type.
        var angles: [Int] = []
        for (index, token) in tokens.enumerated() {
            while let open = brackets.last, tokens[open].depth >= token.depth {
                ends[brackets.removeLast()] = token.kind == .close || token.kind == .stringEnd ? index + 1 : index
            }
            if token.kind == .open || token.kind == .stringStart { brackets.append(index) }

            while let open = angles.last, tokens[open].depth > token.depth { angles.removeLast() }
            if tokens.opensGenericList(at: index) {
                angles.append(index)
            } else if angles.isEmpty {
                continue
            } else if let count = tokens.genericListsClosed(at: index) {
                for _ in 0..<count where angles.last.map({ tokens[$0].depth }) == token.depth {
                    ends[angles.removeLast()] = index + 1
                }
            } else {
                angles.removeAll()
            }
        }
        for open in brackets { ends[open] = tokens.count }
        return ends
    }
}

extension [CodeToken] {
    fileprivate func opensGenericList(at index: Int) -> Bool {
        (self[index].text == "<" || self[index].text == "?<") && text(at: index - 1) != "func"
            && (touchesNext(index - 1) || touchesNext(index))
    }

    /// How many generic lists a token closes, as `>?>` closes two. Nil if it cannot stand in one.
    fileprivate func genericListsClosed(at index: Int) -> Int? {
        let token = self[index]
        switch token.kind {
        case .symbol where ["->", ",", ":", "&", "@", "~"].contains(token.text): return 0
        case .symbol where token.text.utf8.allSatisfy(">?!.".utf8.contains):
            return touchesNext(index - 1) || token.startsLine ? token.text.utf8.count { $0.is(">") } : nil
        case .word, .number, .open:
            let startsStatement =
                token.startsLine && !["<", ",", "(", "[", "&", "->", ":"].contains(text(at: index - 1))
            return startsStatement || token.text == "{" ? nil : 0
        case .close: return 0
        default: return nil
        }
    }
}

extension CodeToken {
    package var isAssignment: Bool {
        kind == .symbol && text.hasSuffix("=") && !["==", "!=", "<=", ">=", "===", "!==", "~="].contains(text)
    }
}
