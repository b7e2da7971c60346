import DocgenText

/// Compares claims that stand together with the lines that were printed at their place. Other lines may come between.
package struct PrintedComparison {
    /// A line of a claim that was not printed.
    package struct Miss: Hashable, Sendable {
        package let line: Int
        /// The printed line that is most like it; nil if there are too few.
        package let actual: String?
        /// Whether the two differ only as people and consoles write the same thing.
        package let isCosmetic: Bool
        /// Whether it is certain that `actual` is the line which the claim is about.
        let isPaired: Bool
    }

    private struct Line {
        let claim: Int
        let index: Int
        let text: String
    }

    /// For each claim. It is true if it has none.
    package private(set) var misses: [[Miss]]
    /// How many lines the claims spell out.
    package let statedCount: Int

    private let claims: [PrintedClaim]
    private let readsLiterals: Bool

    package init(of claims: [PrintedClaim], with printed: [String], readsLiterals: Bool) {
        self.claims = claims
        self.readsLiterals = readsLiterals
        misses = claims.map { _ in [] }
        let stated = claims.indices.flatMap { claim in
            claims[claim].lines.enumerated().flatMap { index, text in
                Self.lines(statedBy: text, in: claims[claim]).map { Line(claim: claim, index: index, text: $0) }
            }
        }
        statedCount = stated.count
        var rest = printed[...]
        let areAllPrinted = stated.allSatisfy { line in
            rest = rest.drop { !matches($0, line) }
            return rest.popFirst() != nil
        }
        guard !areAllPrinted else { return }
        // From the end, so that a line which is like none is paired with the last. Every other part is a wildcard.
        let line = { (part: Int) in stated[stated.count - 1 - part / 2] }
        let item = { (index: Int) in printed[printed.count - 1 - index] }
        let steps = Alignment.steps(
            from: 0..<2 * stated.count + 1, to: printed.indices, isWildcard: { $0.isMultiple(of: 2) },
            matches: { [self] in matches(item($1), line($0)) },
            likeness: { Self.likeness(of: line($0), to: item($1)) })
        let removedCount = steps.count { if case .removed(let part) = $0 { !part.isMultiple(of: 2) } else { false } }
        for step in steps.reversed() {
            switch step {
            case .changed(let part, let index):
                let isPaired = stated.count == printed.count || Self.likeness(of: line(part), to: item(index)) > 0
                note(line(part), actual: item(index), isPaired: isPaired)
            case .removed(let part) where !part.isMultiple(of: 2):
                // It is known to be gone only if no printed line could take its place.
                note(line(part), actual: nil, isPaired: printed.count <= statedCount - removedCount)
            default: break
            }
        }
    }

    /// The lines of a claim as they should be, without their indentation, and nil for one that is no longer printed. The
    /// whole is nil if that is not clear.
    package func corrected(claim index: Int) -> [String?]? {
        let claim = claims[index]
        guard claim.lines.allSatisfy({ Self.lines(statedBy: $0, in: claim).count <= 1 }) else { return nil }
        var texts: [String?] = []
        for (number, written) in claim.lines.enumerated() {
            guard let miss = misses[index].first(where: { $0.line == number }) else {
                texts.append(written.trimmed)
                continue
            }
            // A line of several words may be a remark of the author's.
            let isWordy = Literal(written.trimmed) == nil && written.trimmed.contains(" ")
            if claim.form != .arrow, isWordy, misses[index].contains(where: { $0.actual == nil }) { return nil }
            guard let actual = miss.actual else {
                guard miss.isPaired else { return nil }
                texts.append(nil)
                continue
            }
            guard miss.isPaired || claim.form == .arrow || claim.isBlock, !OutputPattern([actual]).hasWildcards,
                !Self.remarkSigns(in: claim.form).contains(where: {
                    written.trimmed.contains(" " + $0) && !actual.contains($0) && written.trimmed.unquoted == nil
                })
            else { return nil }
            let old = claim.form == .arrow ? nil : written.trimmed.unquoted
            let new = (old ?? written.trimmed).rewritten(as: actual)
            let needsQuotes =
                claim.form != .arrow
                && (new.isEmpty || (claim.form == .prints && !claim.isBlock && Literal(new) == nil))
            let quote = old != nil ? written.trimmed.hasPrefix("'") ? "'" : "\"" : needsQuotes ? "\"" : ""
            texts.append(quote + new + quote)
        }
        let kept = texts.compactMap(\.self)
        return !kept.isEmpty && OutputPattern(kept).isSpecific ? texts : nil
    }

    private mutating func note(_ line: Line, actual: String?, isPaired: Bool) {
        let claim = claims[line.claim]
        let isCosmetic =
            actual.map {
                !readsLiterals && Self.differsCosmetically(line.text.trimmed, from: $0.trimmed, in: claim.form)
            }
            ?? Self.mayBeRemark(lineAt: line.index, of: claim)
        misses[line.claim].append(Miss(line: line.index, actual: actual, isCosmetic: isCosmetic, isPaired: isPaired))
    }

    private static func likeness(of line: Line, to printed: String) -> Double {
        let likeness = OutputDiff.likeness(
            Array((line.text.trimmed.unquoted ?? line.text.trimmed).utf8), Array(printed.utf8))
        return likeness < 0.6 ? 0 : likeness
    }

    /// Whether a line ends a block, stands right on more code and reads like a sentence.
    private static func mayBeRemark(lineAt index: Int, of claim: PrintedClaim) -> Bool {
        let words = claim.lines[index].trimmed.components(" ")
        return claim.form != .arrow && claim.precedesCode && index > 0 && index == claim.lines.count - 1
            && words.count > 2 && words[0].first?.isUppercase == true
    }

    /// What starts a remark after a result.
    private static func remarkSigns(in form: PrintedClaim.Form) -> [String] {
        form == .arrow ? ["#"] : ["(", "#", "//", "<-", "- ", "—"]
    }

    /// A string with `\n` in it states several lines, and `...` states none.
    private static func lines(statedBy text: String, in claim: PrintedClaim) -> [String] {
        guard (text.trimmed.unquoted ?? text.trimmed) != "..." else { return [] }
        guard claim.form != .arrow, case .string(let value) = Literal(text.trimmed), value.contains("\n") else {
            return [text]
        }
        return value.lines.map { "\"\($0)\"" }
    }

    /// The margin of a comment is not known, so a line may be printed with less indentation than it shows, but not more.
    private func matches(_ printed: String, _ line: Line) -> Bool {
        let claim = claims[line.claim]
        let stated = line.text.trimmed
        var pairs = [(stated, printed.indentation.count <= line.text.indentation.count ? printed.trimmed : printed)]
        if claim.form != .arrow, let quoted = stated.unquoted {
            pairs.append((quoted.trimmedEnd, printed))
            if case .string(let text) = Literal(stated) { pairs.append((text.trimmedEnd, printed)) }
        }
        return pairs.contains { stated, printed in
            let pattern = claim.isBlock && claim.form != .arrow ? stated.replacing("...", with: "[..]") : stated
            return stated == printed
                || (pattern.hasWildcard && OutputPattern.Line(pattern).matches(Array(printed.utf8)))
        } || (readsLiterals && Literal(printed).flatMap { Literal(stated)?.describes($0) } == true)
    }

    /// As `[1, 2]` does from `[ 1, 2 ]`, and `3 (rounded)` from `3`.
    private static func differsCosmetically(_ stated: String, from printed: String, in form: PrintedClaim.Form) -> Bool
    {
        // A space between two words is part of a value.
        let bare = { (text: String) in
            (text.filter { !" \"'".contains($0) }, text.utf8.split { !$0.isWordPart }.count)
        }
        if stated == printed || (stated.contains(where: "[{(".contains) && bare(stated) == bare(printed)) {
            return true
        }
        if stated.contains("..."),
            OutputPattern.Line(stated.replacing("...", with: "[..]")).matches(Array(printed.utf8))
        {
            return true
        }
        guard !printed.isEmpty, let rest = stated.removingPrefix(printed) else { return false }
        return rest.hasPrefix(" ")
            && remarkSigns(in: form).contains(where: rest.trimmed.hasPrefix)
    }
}
