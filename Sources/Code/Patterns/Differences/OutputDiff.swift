import DocgenDiagnostics
import DocgenText

/// Lines up the output that a page shows with what was printed.
package struct OutputDiff {
    package static let legend = "- on the page, + printed"

    private let pattern: OutputPattern
    private let output: [UInt8]
    private let printed: [[UInt8]]
    private let steps: [Alignment.Step]

    package init(_ pattern: OutputPattern, _ output: [UInt8]) {
        let shown = pattern.lines
        let printed = OutputPattern.lines(of: output)
        let texts = shown.map { Array($0.text.utf8) }
        self.pattern = pattern
        self.output = output
        self.printed = printed
        steps = Alignment.steps(
            from: shown.indices, to: printed.indices, isWildcard: { shown[$0] == .anyLines },
            matches: { shown[$0].matches(printed[$1]) }, likeness: { Self.likeness(texts[$0], printed[$1]) })
    }

    /// The differences, each with two lines around it.
    package var report: [String] {
        var all: [String] = []
        var added: [String] = []
        for step in steps {
            switch step {
            case .matched(let line, _), .wildcard(let line):
                all += added + ["  " + pattern.lines[line].text]
                added = []
            case .changed(let line, let item):
                all.append("- " + pattern.lines[line].text)
                added.append("+ " + String(bytes: printed[item]))
            case .removed(let line): all.append("- " + pattern.lines[line].text)
            case .added(let item): added.append("+ " + String(bytes: printed[item]))
            }
        }
        all += added
        var lines: [String] = []
        for (index, line) in all.enumerated() {
            let isNear = all[max(index - 2, 0)...min(index + 2, all.count - 1)].contains { !$0.hasPrefix(" ") }
            if isNear || lines.last != "  ⋮" { lines.append(isNear ? line : "  ⋮") }
        }
        return [Self.legend] + Excerpt.of(lines)
    }

    package var firstMissingLine: String? {
        steps.lazy.compactMap { [pattern] step in
            switch step {
            case .changed(let line, _), .removed(let line): pattern.lines[line].text
            case .matched, .wildcard, .added: nil
            }
        }.first
    }

    /// The lines as they should be. Wildcards that still match are kept, since they hide what changes from run to run.
    package var corrected: [String] {
        steps.compactMap { step in
            switch step {
            case .matched(let line, _), .wildcard(let line): pattern.lines[line].text
            case .changed(let line, let item): pattern.lines[line].rewritten(as: printed[item])
            case .added(let item): String(bytes: printed[item])
            case .removed: nil
            }
        }
    }

    /// Why `corrected` would be wrong, or would check less than the page does now; nil if it can be written.
    package var obstacleToCorrecting: String? {
        let new = newLines
        if new.contains(where: { $0.contains("\0") }) { return "the output contains a NUL byte" }
        if OutputPattern(new).hasWildcards { return "a part of the output would be read as a wildcard" }
        if new.contains(where: Self.readsLikeCrash) { return "the output reads like a crash" }
        if printed.isEmpty { return "nothing is printed now" }
        if losesRemark { return "a comment in it would be lost" }
        let rewritten = OutputPattern(corrected)
        guard rewritten.matches(output) else { return "the output is not valid UTF-8" }
        return pattern.isSpecific && !rewritten.isSpecific ? "only wildcards would be left" : nil
    }

    /// A program can print these for an error that it has handled, and still exit with status 0.
    private static let signsOfCrash = [
        "Traceback (most recent call last)", "Exception in thread \"", "' panicked at ", ") panicked at ",
        "Fatal error: ", "Stack trace:", " [running]:",
    ]

    /// The second form is a frame of a stack trace in JavaScript or on the JVM.
    private static func readsLikeCrash(_ line: String) -> Bool {
        signsOfCrash.contains(where: line.contains)
            || (!line.indentation.isEmpty && line.trimmed.hasPrefix("at ")
                && line.components(":").dropFirst().last?.leadingNumber != nil)
    }

    /// Whether a line that would go has what looks like the author's comment, with nothing like it in its place.
    private var losesRemark: Bool {
        let hasRemark = { (line: String) in [" # ", " // ", " <- "].contains(where: (" " + line).contains) }
        return steps.contains { step in
            switch step {
            case .changed(let line, let item):
                hasRemark(pattern.lines[line].text) && !hasRemark(String(bytes: printed[item]))
            case .removed(let line): hasRemark(pattern.lines[line].text)
            case .matched, .wildcard, .added: false
            }
        }
    }

    /// Whether the last lines, from an empty one on, would go. In a session they may be a note on the next command.
    package var losesLastParagraph: Bool {
        steps.suffix { if case .removed = $0 { true } else { false } }.contains {
            if case .removed(let line) = $0 { pattern.lines[line].text.isEmpty } else { false }
        }
    }

    private var newLines: [String] {
        steps.compactMap { step in
            switch step {
            case .changed(_, let item), .added(let item): String(bytes: printed[item])
            case .matched, .wildcard, .removed: nil
            }
        }
    }

    /// The share of the longer text that both have at their starts and their ends.
    static func likeness(_ old: [UInt8], _ new: [UInt8]) -> Double {
        let shorter = min(old.count, new.count)
        var head = 0
        var tail = 0
        while head < shorter, old[head] == new[head] { head += 1 }
        while head + tail < shorter, old[old.count - 1 - tail] == new[new.count - 1 - tail] { tail += 1 }
        return (Double(head + tail) / Double(max(old.count, new.count, 1))).squareRoot()
    }
}
