import DocgenChecks
import DocgenLanguages
import DocgenPlatform
import DocgenProcesses
import DocgenText

/// Finds the commands that a shell reported as not found. `set -e` lets those pass in a list or a substitution.
///
/// It goes by what the shell printed, so a script that tries a command with `2>/dev/null` has reported nothing.
enum MissingCommands {
    static func reported(by result: ProcessResult, of program: Program, folder: Path) -> [ProgramRun.ReportedFailure] {
        // After `2>&1` the report is on standard output, where only the script's own path tells it from other text.
        let redirected = String(bytes: result.output).lines.filter { $0.contains("\(folder)/main.sh: ") }
        return (String(bytes: result.errors).lines + redirected).compactMap { line in
            guard isMissingCommand(line, program: program) else { return nil }
            let number = line.cut(at: "main.sh: line ")?.after.leadingNumber
            let message = line.cut(at: ": line ")?.after.cut(at: ": ")?.after ?? line
            return ProgramRun.ReportedFailure("the shell says: " + message, at: program.origin(ofLine: number).position)
        }
    }

    private static func isMissingCommand(_ line: String, program: Program) -> Bool {
        let parts = line.replacing(": ", with: "\n").lines
        guard parts.count >= 4, !line.hasPrefix("+") else { return false }
        let script = parts[parts.count - 4]
        let place = parts[parts.count - 3]
        let name = parts[parts.count - 2]
        let number = Int(place.removingPrefix("line ") ?? place)
        switch parts[parts.count - 1] {
        case "command not found", "not found":
            return number != nil
        case "No such file or directory":
            // Bash says the same of a file that it was to read or write.
            guard script.hasSuffix("main.sh"), name.contains("/"), let number,
                program.lines.indices.contains(number - 1)
            else { return false }
            let words = ShellWords.split(program.lines[number - 1].text)
            return !zip(words, words.dropFirst() + [""]).contains { word, next in
                let opensFile = word.contains("<") || word.contains(">") || word == "." || word == "source"
                return opensFile && ["$", name].contains(where: (word + next).contains)
            }
        default:
            return false
        }
    }
}
