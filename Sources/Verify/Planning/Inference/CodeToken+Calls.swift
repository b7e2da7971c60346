import DocgenLexing

extension [CodeToken] {
    /// Whether a token is a name or an operator that stands alone: no member, and no label of an argument.
    func isFreeName(at index: Int) -> Bool {
        guard self[index].kind == .word || self[index].kind == .symbol, !isMember(at: index) else { return false }
        guard text(at: index + 1) == ":", ["(", ","].contains(text(at: index - 1)) else { return true }
        return opener(around: index).map { self[$0].text } != "("
    }

    /// The labels of the arguments of a call; nil if the name is not called.
    func labels(afterNameAt index: Int) -> [String]? {
        guard text(at: index + 1) == "(", touchesNext(index) else { return nil }
        let open = index + 1
        let starts = (open + 1..<Swift.max(closer(of: open), open + 1)).filter {
            $0 == open + 1 || (self[$0 - 1].text == "," && self[$0 - 1].depth == self[open].depth + 1)
        }
        return starts.map { self[$0].kind == .word && text(at: $0 + 1) == ":" ? self[$0].name : "_" }
    }

    /// A function's header without the names that its parameters have inside it.
    func signature(ofHeader header: Range<Int>) -> String {
        header.filter {
            !(text(at: $0 + 1) == ":" && $0 > 0 && self[$0 - 1].kind == .word) && self[$0].text != "throws"
        }.map { self[$0].text }.joined()
    }
}
