import DocgenText

/// A line of a shell script that has a command, with the lines that a backslash, a quote, a substitution or a
/// here-document joins to it.
package struct ShellStatement: Sendable {
    /// Counted from 1.
    package let lines: Range<Int>
    package let text: String
    package let functionDepth: Int

    /// If it has commands within a command, on more than one line, the text from where those start.
    package var nestedCommands: String? {
        guard lines.count > 1 else { return nil }
        return ["$(", "<(", "`", "eval", "trap"].compactMap { text.cut(at: $0)?.after }.max {
            $0.utf8.count < $1.utf8.count
        }
    }

    /// The statements of the script that an outline was made from.
    package static func all(in script: String, outline: ShellOutline) -> [ShellStatement] {
        let bytes = Array((script + "\n").utf8)
        let lines = LineIndex(bytes)
        let commands = outline.commands
        let functions = commands.filter { $0.kind == .functionDefinition }.map(\.range)
        // Of the compound commands, only these do something before their first inner command.
        let starts = commands.filter { command in
            command.kind == .simple || command.kind == .test
                || (command.kind == .block
                    && ["for", "select", "case"].contains { bytes[command.range].starts(with: $0.utf8) })
        }.map(\.range.lowerBound).sorted()
        return zip([0] + outline.lineEnds, outline.lineEnds).compactMap { start, end in
            guard let first = starts.dropFirst(starts.partitionPoint { $0 >= start }).first, first < end else {
                return nil
            }
            return ShellStatement(
                lines: lines.line(at: start) + 1..<lines.line(at: end) + 1, text: String(bytes: bytes[start..<end - 1]),
                functionDepth: functions.count { $0.contains(first) })
        }
    }
}
