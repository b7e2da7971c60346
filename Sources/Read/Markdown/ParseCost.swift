import DocgenDiagnostics
import DocgenText

/// Counts what takes cmark-gfm 0.29.0.gfm.6 quadratic time or memory, so that such a page is refused before it is
/// parsed, and by the same count on every machine.
struct ParseCost {
    private static let stepLimit = 200_000_000
    /// cmark allocates this much for each cell, even one that a short row leaves out.
    private static let stepsPerCell = 100

    /// What is known of the lines since the last blank one.
    private struct Paragraph {
        var length = 0
        var openers = 0
        var columns = 0
    }

    private var paragraph = Paragraph()
    private var steps = 0
    private var bracketCount = 0
    private var longestDefinition = 0

    /// Takes the next line, without its indentation, and returns the limit that it passes, if any.
    mutating func add(_ line: ArraySlice<UInt8>) -> String? {
        guard !line.isEmpty else {
            paragraph = Paragraph()
            return nil
        }
        if line.count > Limits.nesting, Self.containerCount(line) > Limits.nesting { return Limits.nestingMessage }
        let counts = line.withUnsafeBufferPointer(Counts.init)
        paragraph.length += line.count
        paragraph.openers += counts.openers
        let isDelimiterRow = line.allSatisfy { $0.isBlank || "|-:>".utf8.contains($0) } && line.contains { $0.is("|") }
        if isDelimiterRow { paragraph.columns = line.split { $0.is("|") }.count }
        if line.first?.is("[") == true, line.drop(while: { !$0.is("]") }).starts(with: "]:".utf8) {
            longestDefinition = max(longestDefinition, line.count)
        }
        bracketCount += counts.brackets

        // Each of these has cmark go over, or copy, the same text again.
        let costs = [
            (paragraph.openers * (counts.brackets + counts.openers), "unclosed '![', '<!' or '<?' in one paragraph"),
            (counts.addresses * line.count, "addresses, or parentheses after one, in one line"),
            (isDelimiterRow ? paragraph.length : 0, "delimiter rows in one paragraph"),
            (paragraph.columns * Self.stepsPerCell, "table cells"),
        ]
        steps += costs.reduce(0) { $0 + $1.0 }
        let references = (bracketCount * longestDefinition, "references to a long link definition")
        guard steps + references.0 > Self.stepLimit else { return nil }
        let cause = references.0 > steps ? references.1 : costs.max { $0.0 < $1.0 }?.1 ?? ""
        return "the page passes the limit of 200,000,000 parsing steps, with too many \(cause)"
    }

    private static func containerCount(_ line: ArraySlice<UInt8>) -> Int {
        let markers = line.prefix { $0.isBlank || $0.isDigit || ">-+*.)".utf8.contains($0) }
        let quotes = markers.count { $0.is(">") }
        // A line of nothing but bullets is a rule.
        guard markers.count < line.count else { return quotes }
        return quotes + zip(markers, markers.dropFirst()).count { "-+*.)".utf8.contains($0) && $1.isBlank }
    }
}

/// The costly things in one line.
private struct Counts {
    var openers = 0
    var brackets = 0
    var addresses = 0

    /// By byte, whether it can count. One lookup is quicker than the tests below, which prose would keep mispredicting.
    private static let marks = (0...UInt8.max).map("]@).[!?".utf8.contains)

    init(_ line: UnsafeBufferPointer<UInt8>) {
        let marks = Self.marks
        var before = UInt8.space
        for (index, byte) in line.enumerated() {
            defer { before = byte }
            guard marks[Int(byte)] else { continue }
            let rest = line[(index + 1)...]
            if byte.is("]") {
                brackets += 1
            } else if byte.is("@") || (byte.is(")") && before.is(")")) {
                addresses += 1
            } else if byte.is("."), before.is("w"), index >= 3, line[index - 2].is("w"), line[index - 3].is("w") {
                addresses += 1
            } else if byte.is("["), before.is("!") {
                if rest.first(where: { "[]`\\<".utf8.contains($0) })?.is("]") != true { openers += 1 }
            } else if before.is("<"), byte.is("!") || byte.is("?") {
                let end = rest.firstIndex { $0.is("<") || $0.is(">") }
                // Each is searched for its end through all the text that follows, which is worth many brackets.
                if end.map({ line[$0].is("<") || !"-?]".utf8.contains(line[$0 - 1]) }) ?? true { openers += 10 }
            }
        }
    }
}
