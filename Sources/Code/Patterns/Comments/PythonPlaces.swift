import DocgenLanguages
import DocgenLexing
import DocgenText

/// Finds where a statement can be added at a comment in Python.
struct PythonPlaces {
    private static let furtherClauses = ["else", "elif", "except", "finally", "case"]
    private static let keywords: Set = [
        "assert", "async", "await", "break", "class", "continue", "def", "del", "from", "global", "import", "nonlocal",
        "pass", "print", "raise", "return", "type", "yield",
    ]

    private let bytes: [UInt8]
    private let tokens: [CodeToken]
    private let statements: [Range<Int>]
    private let lines: LineIndex
    private let printers: Set<String>

    init(bytes: [UInt8], tokens: [CodeToken], printers: Set<String> = []) {
        self.printers = printers
        self.bytes = bytes
        self.tokens = tokens
        statements = tokens.logicalLines
        lines = LineIndex(bytes)
    }

    func finding(at comment: CommentLine) -> PrintedClaimReader.Finding {
        let start = comment.range.lowerBound
        let index = statements.partitionPoint { tokens[$0.lowerBound].offset > start } - 1
        guard index >= 0, tokens[statements[index].upperBound - 1].text != ":",
            tokens[statements[index].lowerBound].text != "@"
        else { return .init(place: .unknown, isNested: true) }
        let own = margin(of: index)
        let isBeside = comment.isTrailing || comment.depth > 0
        guard let margin = isBeside ? own : margin(ofCommentAt: start, below: index) else {
            return .init(place: .unknown, isNested: true)
        }
        var place = after(index)
        if margin.isEmpty, index == statements.count - 1 {
            place = .end
        } else if margin != own || tokens.firstOuter(":", in: statements[index]) != nil && !isBeside {
            place = .markable(offset: lines.start(ofLine: comment.line), before: margin, after: " ", isAlone: true)
        }
        return .init(
            place: place, isNested: !margin.isEmpty,
            expression: margin == own && comment.hasArrow ? expression(index) : nil,
            call: comment.isTrailing ? printingCall(index) : nil)
    }

    /// The strings that stand alone below a call of `print`, in which pytest-examples writes long output. It may have
    /// laid that out anew, so they never fail an example.
    var quotedOutputs: [(results: [StatedResult], finding: PrintedClaimReader.Finding)] {
        statements.indices.dropFirst().compactMap { index in
            let text = tokens[statements[index]]
            let margin = margin(of: index)
            guard text.map(\.text) == ["\"\"\"", "\"\"\""], let first = text.first, let last = text.last,
                tokens[statements[index - 1].lowerBound].text == "print", margin == self.margin(of: index - 1)
            else { return nil }
            let stated = String(bytes: bytes[first.end..<last.offset]).trimmedEnd.lines.dropFirst().map {
                $0.removingPrefix(margin) ?? $0
            }
            guard !stated.isEmpty else { return nil }
            var result = StatedResult(
                kind: .prints(PrintedClaim(lines: stated, form: .arrow)), line: lines.line(at: first.offset))
            result.isDoubtful = true
            return ([result], .init(place: after(index - 1), isNested: !margin.isEmpty))
        }
    }

    private func printingCall(_ index: Int) -> PrintedClaimReader.PrintingCall? {
        let (first, last) = (statements[index].lowerBound, statements[index].upperBound - 1)
        guard printers.contains(tokens[first].text), tokens.text(at: first + 1) == "(",
            tokens.closer(of: first + 1) == last
        else { return nil }
        return .init(range: tokens[first].offset..<tokens[last].end, opening: ("", "; "), closing: ("; ", ""))
    }

    private func after(_ index: Int) -> PrintedClaimReader.Place {
        let last = tokens[statements[index].upperBound - 1]
        return .markable(offset: last.end, before: last.text == ";" ? " " : "; ")
    }

    private func margin(of index: Int) -> String {
        let first = tokens[statements[index].lowerBound]
        return String(bytes: bytes[first.offset - (first.indent ?? 0)..<first.offset])
    }

    /// That of the block which the comment's own indentation points to, among those that the next line leaves open.
    private func margin(ofCommentAt offset: Int, below index: Int) -> String? {
        var open: [String] = []
        for above in (0...index).reversed() where open.last != "" {
            let margin = margin(of: above)
            if margin.count < open.last?.count ?? .max { open.append(margin) }
        }
        if index + 1 < statements.count {
            let goesOn = Self.furtherClauses.contains(tokens[statements[index + 1].lowerBound].text)
            let least = margin(of: index + 1).count + (goesOn ? 1 : 0)
            open.removeAll { $0.count < least }
        }
        let width = offset - lines.start(ofLine: lines.line(at: offset))
        return open.first { $0.count <= width } ?? open.last
    }

    private func expression(_ index: Int) -> Range<Int>? {
        let own = tokens[statements[index]]
        let isPlain = !own.contains {
            $0.depth == 0
                && ([":", ";"].contains($0.text)
                    || ($0.text.hasSuffix("=") && $0.kind == .symbol && !["==", "!=", "<=", ">="].contains($0.text))
                    || $0.text.hasPrefix("=-"))
        }
        guard isPlain, let first = own.first, let last = own.last, first.kind == .word,
            !Self.keywords.contains(first.text)
        else { return nil }
        return first.offset..<last.end
    }
}
