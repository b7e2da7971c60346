import DocgenChecks
import DocgenLanguages
import DocgenPlatform
import DocgenText

/// Measures the lines of a shell script with Bash's `DEBUG` trap, which gives the line and the text of each command.
///
/// The line alone cannot be trusted. Inside a substitution or an `eval` of several lines, Bash counts on from the end
/// of the statement, into lines that may never run. So the text has to fit too.
struct ShellLines: Sendable {
    private let program: Program
    private let statements: [ShellStatement]

    /// Nil if the script would notice the trap, or has syntax that is not known.
    init?(of program: Program) {
        let text = program.text
        guard let outline = ShellOutline(text), !outline.commands.contains(where: Self.noticesTrap) else { return nil }
        let code = text.splicing(outline.comments.map { ($0, "") })
        guard !code.contains("$-"), !code.contains("BASH_COMMAND") else { return nil }
        self.program = program
        statements = ShellStatement.all(in: text, outline: outline)
    }

    private static func noticesTrap(_ command: ShellOutline.Command) -> Bool {
        let words = command.words.flatMap(ShellWords.split).drop { $0 == "builtin" || $0 == "command" }
        let letters = words.filter { $0.hasPrefix("-") && !$0.hasPrefix("--") }.joined()
        return switch words.first {
        case "set", "shopt":
            letters.contains(where: "xvT".contains)
                || words.contains(where: ["xtrace", "verbose", "functrace"].contains)
        case "trap": words.contains("DEBUG") || words.contains("RETURN")
        case "declare", "typeset": letters.contains("F")
        case "eval": words.contains { $0.contains("DEBUG") || $0.contains("set -") }
        default: words.first == "compgen"
        }
    }

    /// The trap records each command once. Its last argument restores `$_`. Bash 3.2 indexes arrays only by number.
    static func recorder(writingTo file: Path) -> String {
        """
        if [ -e \(file) ]; then
            __docgen_note() {
                [[ ${BASH_SOURCE[1]-} == */main.sh && ${__docgen_seen[$1]-} != *"<$2>"* ]] || return 0
                __docgen_seen[$1]="${__docgen_seen[$1]-}<$2>"
                builtin printf '%s %s\\036' "$1" "$2" 2>/dev/null >>\(file) || :
            }
            builtin printf 'measured\\036' >>\(file)
            set -T
            trap '__docgen_note "$LINENO" "$BASH_COMMAND" "$_"' DEBUG
        fi

        """
    }

    func coverage(recordedIn file: Path) -> LineCoverage? {
        let records = Workspace.records(in: file)
        guard records.first == "measured" else { return nil }
        let ran = Set(records.dropFirst().compactMap(statement))
        let runs = statements.indices.map {
            StatementRun(
                line: statements[$0].lines.lowerBound, functionDepth: statements[$0].functionDepth,
                didRun: ran.contains($0))
        }
        return LineCoverage(runs, of: program)
    }

    /// The index of the statement that a record is certain to come from.
    private func statement(of record: String) -> Int? {
        guard let line = record.leadingNumber, let index = statements.firstIndex(where: { $0.lines.contains(line) })
        else { return nil }
        // Bash prints a command anew, and spells quotes, brackets, redirections and a bare test in its own way.
        let command = record.cut(at: " ")?.after ?? ""
        let start = String(command.prefix { !"('<>".contains($0) && !$0.isWhitespace })
        let words = command.utf8.split(whereSeparator: \.isWhitespace)
            .filter { !$0.contains(where: "'`<>();\\".utf8.contains) }.map { String(bytes: $0) }.filter { $0 != "-n" }
        let isStray = statements[..<index].contains { earlier in
            guard line < earlier.lines.upperBound + earlier.lines.count, let nested = earlier.nestedCommands else {
                return false
            }
            return words.allSatisfy(nested.contains) && nested.contains(start)
        }
        return statements[index].text.contains(start) && !isStray ? index : nil
    }
}
