import DocgenChecks
import DocgenContent
import DocgenDiagnostics
import DocgenText

/// Reads a `breaks` diff, and finds the one place in an example that each of its hunks is about.
struct DiffReader {
    private struct Line {
        enum Kind { case context, removed, added }

        let kind: Kind
        let text: String
        let number: Int
    }

    let diff: Example
    let target: Example

    private var name: String { diff.options.breaks ?? "" }

    func patch() throws(Diagnostic) -> Patch {
        var hunks: [Patch.Hunk] = []
        for lines in try hunksOfDiff() where lines.contains(where: { $0.kind != .context }) {
            hunks.append(try place(lines))
        }
        hunks.sort { $0.lines.lowerBound < $1.lines.lowerBound }
        guard zip(hunks, hunks.dropFirst()).allSatisfy({ $0.lines.upperBound <= $1.lines.lowerBound }) else {
            throw .error(.invalidDiff, "two parts of this diff change the same lines", at: diff.location)
        }
        let patch = Patch(hunks)
        guard !patch.applied(to: target.code).text.hasSameBytes(as: target.code.text) else {
            let hint = "start each line to remove with '-', and each line to add with '+'"
            throw .error(.invalidDiff, "this diff changes nothing", at: diff.location, hint: hint)
        }
        return patch
    }

    /// A line of `@@` starts the next hunk. The header that `git diff` writes is passed over.
    private func hunksOfDiff() throws(Diagnostic) -> [[Line]] {
        var written = diff.code.lines[...]
        if let end = written.prefix(4).firstIndex(where: { $0.text.hasPrefix("+++ ") }), end > 0,
            written[end - 1].text.hasPrefix("--- ")
        {
            written = written[(end + 1)...]
        }
        var hunks: [[Line]] = [[]]
        for line in written where !line.text.trimmed.isEmpty && !line.text.hasPrefix("\\ ") {
            let kind: Line.Kind
            switch Unicode.Scalar(Array(line.text.utf8)[0]) {
            case " ", "\t": kind = .context
            case "-": kind = .removed
            case "+": kind = .added
            case "@" where line.text.hasPrefix("@@"):
                hunks.append([])
                continue
            default:
                throw .error(
                    .invalidDiff, "this line of the diff does not start with '-', '+' or a space",
                    at: line.location,
                    hint: "a line that stays as it is starts with a space")
            }
            hunks[hunks.count - 1].append(
                Line(kind: kind, text: String(bytes: line.text.utf8.dropFirst()), number: line.number))
        }
        return hunks
    }

    /// Indentation, blank lines and `snippet` markers play no part in matching.
    private func place(_ hunk: [Line]) throws(Diagnostic) -> Patch.Hunk {
        let code = target.code.lines
        let candidates = code.indices.filter { code[$0].visibility != .marker && !code[$0].text.trimmed.isEmpty }
        let old = hunk.filter { $0.kind != .added && !$0.text.trimmed.isEmpty }
        guard let first = old.first else {
            let hint = "add the line above it, starting with a space"
            throw .error(
                .invalidDiff, "this diff only adds lines, and does not say where", at: diff.location, hint: hint)
        }
        let texts = candidates.map { code[$0].text.trimmed }
        let wanted = old.map(\.text.trimmed)
        let starts = texts.indices.filter { texts[$0...].starts(with: wanted, by: { $0.hasSameBytes(as: $1) }) }
        guard starts.count == 1 else {
            let missing = old.first { !texts.contains($0.text.trimmed) } ?? first
            throw starts.isEmpty
                ? staleness(of: missing, among: texts) : ambiguity(at: starts.map { code[candidates[$0]].number })
        }
        let matched = Array(candidates[starts[0]...].prefix(old.count))
        return rewrite(matched, as: hunk.filter { $0.kind == .added || !$0.text.trimmed.isEmpty })
    }

    /// An added line is indented like the line that it replaces or follows, plus what the diff adds to that.
    private func rewrite(_ matched: [Int], as hunk: [Line]) -> Patch.Hunk {
        let code = target.code.lines
        var result: [String] = []
        var remaining = matched[...]
        var next = matched[0]
        var anchor = (inDiff: hunk.first { $0.kind != .added }?.text ?? "", inCode: code[next].text)
        var isRemoving = false
        for line in hunk {
            guard line.kind != .added else {
                result.append(Self.indent(line.text, like: anchor))
                continue
            }
            let index = remaining.removeFirst()
            result += code[next..<index].map(\.text) + (line.kind == .context ? [code[index].text] : [])
            next = index + 1
            if line.kind == .context || !isRemoving { anchor = (line.text, code[index].text) }
            isRemoving = line.kind == .removed
        }
        return Patch.Hunk(lines: matched[0]..<next, replacement: result)
    }

    private static func indent(_ text: String, like anchor: (inDiff: String, inCode: String)) -> String {
        let own = text.indentation
        let base = anchor.inDiff.indentation
        let margin = anchor.inCode.indentation.dropLast(max(base.count - own.count, 0)) + own.dropFirst(base.count)
        return String(margin) + text.dropFirst(own.count)
    }

    private func staleness(of line: Line, among texts: [String]) -> Diagnostic {
        let text = line.text.trimmed
        let nearest =
            text.utf8.count > 200 ? nil : Spelling.nearest(to: text, among: texts, within: text.utf8.count / 4)
        let hint =
            nearest == text
            ? "its lines are there, but not in this order" : nearest.map { "the nearest line is: " + $0 }
        return .error(
            .staleDiff, "this diff matches no place in '\(name)'", at: diff.location,
            details: ["not found: " + Excerpt.of(text)], hint: hint ?? "copy the lines from the example as it is now")
    }

    private func ambiguity(at lines: [Int]) -> Diagnostic {
        let numbers = lines.prefix(10).map(String.init).joined(separator: ", ")
        return .error(
            .staleDiff, "this diff matches \(lines.count) places in '\(name)', at lines \(numbers)", at: diff.location,
            hint: "add the line above or below, starting with a space")
    }
}
