import DocgenText

/// Commands with what they print, as a `console` or a `pycon` listing shows them.
package struct TerminalSession: Equatable, Encodable, Sendable {
    package enum Kind: Encodable, Sendable {
        case shell, python

        fileprivate var prompt: String { self == .shell ? "$" : ">>>" }
        fileprivate var continuation: String { self == .shell ? ">" : "..." }
    }

    package struct Command: Equatable, Encodable, Sendable {
        /// Without its prompts.
        package let text: String
        /// The index of its first line.
        package let line: Int
        /// The indexes of the lines that it prints, without the blank lines before the next command.
        package let outputLines: Range<Int>
        package let output: OutputPattern

        /// Whether the page says anything of what it prints.
        package var showsOutput: Bool { !output.lines.isEmpty && output.isSpecific }
    }

    package let kind: Kind
    package let lines: [String]
    package private(set) var commands: [Command] = []

    /// It has no commands if no line starts with a prompt.
    package init(parsing lines: [String], as kind: Kind) throws(TextError) {
        self.kind = kind
        self.lines = lines
        guard var index = lines.firstIndex(where: { text(of: $0, after: kind.prompt) != nil }) else { return }
        if let stray = lines[..<index].firstIndex(where: { !$0.trimmed.isEmpty && !$0.trimmed.hasPrefix("#") }) {
            throw TextError(
                "no command prints this line, so it cannot be checked", line: stray,
                hint: "start a command with '\(kind.prompt) ', or a comment with '#'")
        }
        while index < lines.count { readCommand(at: &index) }
    }

    /// Whether any of the output that it shows is compared.
    package var checksOutput: Bool { commands.contains { $0.showsOutput && !hasDoctestOption("SKIP", $0) } }

    /// Whether some of the output that it shows stands for any text.
    package var hasWildcards: Bool {
        commands.contains { command in
            guard kind == .python else { return command.output.hasWildcards }
            return hasDoctestOption("ELLIPSIS", command) && lines[command.outputLines].contains { $0.contains("...") }
        }
    }

    private func hasDoctestOption(_ name: String, _ command: Command) -> Bool {
        kind == .python && command.text.cut(at: "doctest:")?.after.contains("+" + name) == true
    }

    /// The lines of a command and of its output, as the page has them.
    package func lines(of command: Command) -> [String] { Array(lines[command.line..<command.outputLines.upperBound]) }

    /// Its lines with other output for some commands. Nil if that would be read as commands.
    package func replacingOutput(_ outputs: [(command: Command, lines: [String])]) -> [String]? {
        var changed = lines
        for (command, output) in outputs.reversed() { changed.replaceSubrange(command.outputLines, with: output) }
        let reread = try? TerminalSession(parsing: changed, as: kind)
        return reread?.commands.map(\.text) == commands.map(\.text) ? changed : nil
    }

    private mutating func readCommand(at index: inout Int) {
        let start = index
        var parts = [text(of: lines[start], after: kind.prompt) ?? ""]
        index += 1
        while index < lines.count {
            let backslashes = parts[parts.count - 1].utf8.suffix { $0.is("\\") }.count
            let goesOn = kind == .shell && !backslashes.isMultiple(of: 2)
            guard let next = text(of: lines[index], after: kind.continuation) ?? (goesOn ? lines[index] : nil) else {
                break
            }
            parts.append(next)
            index += 1
        }
        let printed = lines[index...].prefix { text(of: $0, after: kind.prompt) == nil }
        index = printed.endIndex
        let output = printed.dropLast(while: \.trimmed.isEmpty)
        // A last prompt with nothing after it only shows that the command has ended.
        guard parts != [""] || !output.isEmpty else { return }
        commands.append(
            Command(
                text: parts.joined(separator: "\n"), line: start, outputLines: output.indices,
                output: OutputPattern(Array(output))))
    }

    /// Nil unless the line starts with the prompt. doctest lets a prompt be indented.
    private func text(of line: String, after prompt: String) -> String? {
        let line = kind == .python ? line.removingPrefix(line.indentation) ?? line : line
        return line.trimmedEnd == prompt ? "" : line.removingPrefix(prompt + " ")
    }
}
