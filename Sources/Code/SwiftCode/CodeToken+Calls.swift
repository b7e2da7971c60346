import DocgenLexing

extension [CodeToken] {
    /// Whether a token is a name or an operator that stands alone: no member, and no label of an argument.
    package func isFreeName(at index: Int) -> Bool {
        guard self[index].kind == .word || self[index].kind == .symbol, !isMember(at: index) else { return false }
        guard text(at: index + 1) == ":", ["(", ","].contains(text(at: index - 1)) else { return true }
        return opener(around: index).map { self[$0].text } != "("
    }

    /// Whether a name may mean a global: it stands alone and is not hidden, or follows the name of an example's module.
    package func isGlobalName(at index: Int, unless isHidden: (Int) -> Bool = { _ in false }) -> Bool {
        isMember(at: index)
            ? text(at: index - 2) == "main" && text(at: index - 1) == "." && !isMember(at: index - 2)
            : isFreeName(at: index) && !isHidden(index)
    }

    /// The labels of the arguments of a call; nil if the name is not called.
    package func labels(afterNameAt index: Int) -> [String]? {
        guard text(at: index + 1) == "(", touchesNext(index) else { return nil }
        let open = index + 1
        let starts = (open + 1..<Swift.max(closer(of: open), open + 1)).filter {
            $0 == open + 1 || (self[$0 - 1].text == "," && self[$0 - 1].depth == self[open].depth + 1)
        }
        return starts.map { self[$0].kind == .word && text(at: $0 + 1) == ":" ? self[$0].name : "_" }
    }

    /// The index after the members, calls and subscripts that follow a name, with a closure that trails one of them.
    package func endOfChain(afterNameAt index: Int) -> Int {
        var end = index + 1
        while end < count {
            if self[end].kind == .open, self[end].text != "\\(",
                touchesNext(end - 1) || (self[end].text == "{" && end > index + 1)
            {
                end = Swift.max(closer(of: end), end) + 1
            } else if end + 1 < count, isMember(at: end + 1) {
                end += 2
            } else if ["!", "?"].contains(self[end].text), touchesNext(end - 1) {
                end += 1
            } else {
                break
            }
        }
        return end
    }

    /// Whether a chain is assigned to, by itself or in a tuple, or is passed with `&`.
    package func isAssigned(_ chain: Range<Int>) -> Bool {
        var end = chain.upperBound
        while [",", ")"].contains(text(at: end)), let open = opener(around: text(at: end) == "," ? end : end - 1),
            self[open].text == "(", !isCall(at: open)
        {
            end = Swift.max(closer(of: open), end) + 1
        }
        return text(at: chain.lowerBound - 1) == "&" || (end < count && self[end].isAssignment)
    }

    private func isCall(at open: Int) -> Bool {
        touchesNext(open - 1) && [.word, .close].contains(self[open - 1].kind)
    }
}
