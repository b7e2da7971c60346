import DocgenLanguages
import DocgenText

/// Finds where a command of a terminal session ends, which is at the first line after which Bash would run it.
struct ShellCommandLines {
    private let prompt: Prompt

    init(after prompt: Prompt) { self.prompt = prompt }

    /// The lines of a command, without their prompts. If it never ends, they are those that look like a part of it.
    func all(from first: String, in below: ArraySlice<String>) -> [String] {
        let prompted = read(from: first, in: below) { line, above, _ in
            prompt.continuation(in: line) ?? (above.hasSuffix("\\") ? prompt.withoutMargin(line) : nil)
        }
        guard !prompted.isComplete else { return prompted.lines }
        let plain = read(from: first, in: below) { line, _, gap in
            guard gap == .restOfCommand else { return prompt.withoutMargin(line) }
            return prompt.command(in: line) == nil ? prompt.continuation(in: line) ?? prompt.withoutMargin(line) : nil
        }
        return plain.isComplete ? plain.lines : prompted.lines
    }

    private func read(
        from first: String, in below: ArraySlice<String>,
        text: (_ line: String, _ above: String, ShellOutline.Gap) -> String?
    ) -> (lines: [String], isComplete: Bool) {
        var lines = [first]
        var gap = ShellOutline.gap(after: first)
        for line in below {
            guard let open = gap, let next = text(line, lines[lines.count - 1], open) else { break }
            lines.append(next)
            // A long document would otherwise be parsed again for each of its lines.
            if case .hereDocument(let word) = open, !word.isEmpty, !next.contains(word) { continue }
            gap = ShellOutline.gap(after: lines.joined(separator: "\n"))
        }
        return (lines, gap == nil)
    }
}
