import DocgenLanguages
import DocgenText

/// Commands with what they print, as a `console` or a `pycon` listing shows them.
package struct TerminalSession: Equatable, Encodable, Sendable {
    package enum Kind: Encodable, Sendable {
        case shell, python

        /// Nil for a language that is not one of sessions.
        package init?(_ form: Language.Form) {
            guard form == .shellSession || form == .pythonSession else { return nil }
            self = form == .shellSession ? .shell : .python
        }
    }

    package struct Command: Equatable, Encodable, Sendable {
        /// Without its prompts.
        package let text: String
        /// The index of its first line.
        package let line: Int
        let margin: String
        /// The indexes of the lines that it prints.
        package fileprivate(set) var outputLines: Range<Int>
        /// Where the comments end that stand between its output and the next command.
        let commentsEnd: Int
    }

    package let kind: Kind
    package let lines: [String]
    package private(set) var commands: [Command] = []

    /// It has no commands if no line starts with a prompt.
    package init(parsing lines: [String], as kind: Kind) throws(TextError) {
        self.kind = kind
        self.lines = lines
        guard var index = lines.firstIndex(where: { Prompt(starting: $0, in: kind) != nil }),
            let prompt = Prompt(starting: lines[index], in: kind)
        else { return }
        if let stray = lines[..<index].firstIndex(where: { !$0.isBlankOrComment }) {
            throw TextError(
                "no command prints this line, so it cannot be checked", line: stray,
                hint: "start a command with '\(kind == .shell ? "$" : ">>>") ', or a comment with '#'")
        }
        while index < lines.count { readCommand(at: &index, after: prompt) }
    }

    /// Whether any of the output that it shows is compared.
    package var checksOutput: Bool { commands.contains { showsOutput(of: $0) && !hasDoctestOption("SKIP", $0) } }

    /// Whether some of the output that it shows stands for any text.
    package var hasWildcards: Bool { commands.contains { output(of: $0).hasWildcards } }

    /// Whether the page says anything of what a command prints.
    package func showsOutput(of command: Command) -> Bool {
        !command.outputLines.isEmpty && output(of: command).isSpecific
    }

    /// What a command may print. doctest makes its own comparison, of which this is only a likeness.
    package func output(of command: Command) -> OutputPattern {
        let shown = withoutMargin(command.outputLines, of: command)
        guard kind == .python else { return OutputPattern(shown) }
        let gap = hasDoctestOption("ELLIPSIS", command) ? "..." : nil
        return OutputPattern(shown.map { $0.trimmed == Self.blankLine ? "" : $0 }, gap: gap)
    }

    /// The command with those of the comments below it that turn out to be part of its output.
    package func command(_ command: Command, thatPrinted output: [UInt8]) -> Command {
        let printed = OutputPattern.lines(of: output).map { String(bytes: $0) }.suffix(while: \.isBlankOrComment)
        let below = lines[command.outputLines.upperBound..<command.commentsEnd]
        guard !printed.isEmpty, !below.isEmpty else { return command }
        var whole = command
        whole.outputLines = command.outputLines.lowerBound..<min(below.startIndex + printed.count, below.endIndex)
        // A comment that no blank line sets apart is more likely to be output that is out of date.
        return !below[below.startIndex].trimmed.isEmpty && !self.output(of: command).matches(output)
            || self.output(of: whole).matches(output) ? whole : command
    }

    /// What doctest is given for a statement: its lines, its output, and after an empty line the comments below that.
    package func doctestSource(of command: Command) -> String {
        let below = withoutMargin(command.outputLines.upperBound..<command.commentsEnd, of: command)
        let own = withoutMargin(command.line..<command.outputLines.upperBound, of: command)
        return (own + [""] + below.prefix { !$0.trimmed.isEmpty }).map { $0 + "\n" }.joined()
    }

    /// Its lines with other output for some commands. Nil if that would be read as something else.
    package func replacingOutput(_ outputs: [(command: Command, lines: [String])]) -> [String]? {
        var changed = lines
        for (command, output) in outputs.reversed() {
            let written =
                kind == .shell ? output : output.map { $0.isEmpty ? Self.blankLine : $0.replacing("[..]", with: "...") }
            changed.replaceSubrange(command.outputLines, with: written.map { $0.isEmpty ? $0 : command.margin + $0 })
        }
        let reread = try? TerminalSession(parsing: changed, as: kind)
        return reread?.commands.map(\.text) == commands.map(\.text) ? changed : nil
    }

    private static let blankLine = "<BLANKLINE>"

    private func withoutMargin(_ range: Range<Int>, of command: Command) -> [String] {
        lines[range].map { $0.removingPrefix(command.margin) ?? $0 }
    }

    private func hasDoctestOption(_ name: String, _ command: Command) -> Bool {
        kind == .python && command.text.cut(at: "doctest:")?.after.contains("+" + name) == true
    }

    private mutating func readCommand(at index: inout Int, after prompt: Prompt) {
        let start = index
        let first = prompt.command(in: lines[start]) ?? ""
        let below = lines[(start + 1)...]
        let parts =
            kind == .shell
            ? ShellCommandLines(after: prompt).all(from: first, in: below)
            : [first] + below.prefix { prompt.continuation(in: $0) != nil }.compactMap(prompt.continuation)
        let rest = lines[(start + parts.count)...].prefix { prompt.command(in: $0) == nil }
        index = rest.endIndex
        let filled = rest.dropLast(while: \.trimmed.isEmpty)
        let isAboveCommand = index < lines.count && filled.endIndex == index
        let comments = filled.suffix { isAboveCommand && $0.trimmed.hasPrefix("#") }
        let output = filled[..<comments.startIndex].dropLast(while: \.trimmed.isEmpty)
        // A last prompt with nothing after it only shows that the command has ended.
        guard parts != [""] || !output.isEmpty else { return }
        commands.append(
            Command(
                text: parts.joined(separator: "\n"), line: start, margin: lines[start].indentation,
                outputLines: output.indices, commentsEnd: filled.endIndex))
    }
}
