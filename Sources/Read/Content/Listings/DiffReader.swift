import DocgenDiagnostics
import DocgenText

/// Reads a diff, and finds the one place in some code that each of its hunks is about.
package struct DiffReader {
    private typealias Hunk = (lines: Range<Int>, replacement: [Code.Line])

    private struct Line {
        enum Kind { case context, removed, added }

        let kind: Kind
        let text: String
        let written: Code.Line
    }

    private let diff: Code
    private let location: Location
    private let target: Code
    private let name: String

    /// `location` is that of the diff's code block, and `name` is what errors call the code that it changes.
    package init(_ diff: Code, at location: Location, changing target: Code, named name: String) {
        self.diff = diff
        self.location = location
        self.target = target
        self.name = name
    }

    package func patch() throws(Diagnostic) -> Patch {
        Patch(try hunks().map { Patch.Hunk(lines: $0.lines, replacement: $0.replacement.map(\.text)) })
    }

    /// The code with the diff applied. Each line keeps the place where it was written, in the code or in the diff.
    func changedCode() throws(Diagnostic) -> Code {
        var lines = target.lines
        let endsLinesWithReturn =
            !lines.isEmpty && lines.dropLast().allSatisfy { $0.text.utf8.last == 0x0D }
            && lines[0].text.utf8.last == 0x0D
        for hunk in try hunks().reversed() {
            let replacement = hunk.replacement.map {
                endsLinesWithReturn && $0.text.utf8.last != 0x0D ? $0.with(text: $0.text + "\r") : $0
            }
            lines.replaceSubrange(hunk.lines, with: replacement)
        }
        return Code(showing: lines)
    }

    private func hunks() throws(Diagnostic) -> [Hunk] {
        var hunks: [Hunk] = []
        for lines in try hunksOfDiff() where lines.contains(where: { $0.kind != .context }) {
            hunks.append(try place(lines))
        }
        hunks.sort { $0.lines.lowerBound < $1.lines.lowerBound }
        guard zip(hunks, hunks.dropFirst()).allSatisfy({ $0.lines.upperBound <= $1.lines.lowerBound }) else {
            throw .error(.invalidDiff, "two parts of this diff change the same lines", at: location)
        }
        guard
            hunks.contains(where: {
                !target.lines[$0.lines].elementsEqual($0.replacement) { $0.text.hasSameBytes(as: $1.text) }
            })
        else {
            let hint = "start each line to remove with '-', and each line to add with '+'"
            throw .error(.invalidDiff, "this diff changes nothing", at: location, hint: hint)
        }
        return hunks
    }

    /// A line of `@@` starts the next hunk. The header that `git diff` writes is passed over.
    private func hunksOfDiff() throws(Diagnostic) -> [[Line]] {
        var written = diff.lines[...]
        if let end = written.prefix(4).firstIndex(where: { $0.text.hasPrefix("+++ ") }), end > 0,
            written[end - 1].text.hasPrefix("--- ")
        {
            written = written[(end + 1)...]
        }
        var hunks: [[Line]] = [[]]
        for line in written where !line.text.hasPrefix("\\ ") {
            let kind: Line.Kind
            // Editors remove the space that starts a blank line.
            switch Unicode.Scalar(line.text.trimmed.isEmpty ? .space : Array(line.text.utf8)[0]) {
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
                Line(kind: kind, text: String(bytes: line.text.utf8.dropFirst()), written: line))
        }
        return hunks
    }

    /// Indentation, blank lines and `snippet` markers play no part in matching.
    private func place(_ hunk: [Line]) throws(Diagnostic) -> Hunk {
        let code = target.lines
        let candidates = code.indices.filter { code[$0].visibility != .marker && !code[$0].text.trimmed.isEmpty }
        let old = hunk.filter { $0.kind != .added && !$0.text.trimmed.isEmpty }
        guard let first = old.first else {
            let hint = "add the line above it, starting with a space"
            throw .error(
                .invalidDiff, "this diff only adds lines, and does not say where", at: location, hint: hint)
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
        return rewrite(matched, as: hunk)
    }

    /// An added line is indented like the line that it replaces or follows, plus what the diff adds to that.
    private func rewrite(_ matched: [Int], as hunk: [Line]) -> Hunk {
        let code = target.lines
        var result: [Code.Line] = []
        var remaining = matched[...]
        var next = matched[0]
        var anchor = (
            inDiff: hunk.first { $0.kind != .added && !$0.text.trimmed.isEmpty }?.text ?? "", inCode: code[next].text
        )
        var isRemoving = false
        let isBlank = { (index: Int) in code.indices.contains(index) && code[index].text.trimmed.isEmpty }
        for _ in hunk.filter({ $0.kind != .added }).prefix(while: { $0.text.trimmed.isEmpty }) where isBlank(next - 1) {
            next -= 1
        }
        let start = next
        for line in hunk {
            guard line.kind != .added else {
                result.append(line.written.with(text: Self.indent(line.text, like: anchor)))
                continue
            }
            guard !line.text.trimmed.isEmpty else {
                guard isBlank(next) else { continue }
                if line.kind == .context { result.append(code[next]) }
                next += 1
                continue
            }
            let index = remaining.removeFirst()
            result += code[next..<index] + (line.kind == .context ? [code[index]] : [])
            next = index + 1
            if line.kind == .context || !isRemoving { anchor = (line.text, code[index].text) }
            isRemoving = line.kind == .removed
        }
        return (start..<next, result)
    }

    private static func indent(_ text: String, like anchor: (inDiff: String, inCode: String)) -> String {
        guard !text.trimmed.isEmpty else { return "" }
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
            .staleDiff, "this diff matches no place in '\(name)'", at: location,
            details: ["not found: " + Excerpt.of(text)], hint: hint ?? "copy the lines from the code as it is now")
    }

    private func ambiguity(at lines: [Int]) -> Diagnostic {
        let numbers = lines.prefix(10).map(String.init).joined(separator: ", ")
        return .error(
            .staleDiff, "this diff matches \(lines.count) places in '\(name)', at lines \(numbers)", at: location,
            hint: "add the line above or below, starting with a space")
    }
}
