import DocgenChecks
import DocgenLanguages
import DocgenText

/// The failures that `-e` lets pass in an older Bash, and how a script is made to stop at them.
///
/// Every Bash stops at a simple command that fails. So a command of another kind is followed, on its own last line, by
/// a simple one that repeats its status. Bash itself then decides whether `-e` applies there.
struct BashLeniency: Sendable {
    /// Prints a line for each kind of failure that this Bash ignores.
    static let question = """
        (set -e; [[ a = b ]]; echo ignores tests) 2>/dev/null
        (set -e; { :; } </dev/null/none; echo ignores redirections) 2>/dev/null
        """

    /// These would show the added commands, or be changed by them.
    private static let introspection = ["PIPESTATUS", "BASH_COMMAND", "declare -f", "typeset -f"]

    /// Bash 3.2, which macOS has, also ignores a subshell, and a pipeline that ends in a compound command.
    private let ignoresTests: Bool
    /// As in `while read line; do …; done < missing`.
    private let ignoresRedirections: Bool
    private let name: String

    init(of bash: Tool) {
        // Another shell may go on after the question for reasons of its own.
        let answer = bash.release.isEmpty ? "" : bash.answer
        ignoresTests = answer.contains("ignores tests")
        ignoresRedirections = answer.contains("ignores redirections")
        name = bash.name
    }

    /// A command of a terminal session, after the warning that a new Bash would print for it and Bash 3.2 does not.
    func addingWarning(to command: String) -> String {
        guard ignoresTests, case .hereDocument = ShellOutline.gap(after: command) else { return command }
        return "builtin echo 'bash: warning: here-document delimited by end-of-file'; " + command
    }

    /// The text to run, which has the lines of the program. Where that cannot be made strict, it is as written.
    func strictScript(of program: Program) -> (text: String, blindSpot: ProgramRun.BlindSpot?) {
        let text = program.text
        guard ignoresTests || ignoresRedirections else { return (text, nil) }
        let lines = LineIndex(Array(text.utf8))
        let origin = { (offset: Int) in program.origin(ofLine: lines.line(at: offset) + 1) }
        let asWritten = { (obstacle: String, offset: Int?) -> (String, ProgramRun.BlindSpot?) in
            let spot = ProgramRun.BlindSpot(
                "\(name) ignores some failed commands, and docgen cannot watch for them \(obstacle)",
                at: offset.flatMap { origin($0).position }, remedy: "put a newer Bash on the PATH")
            return (text, spot)
        }
        guard let pipelines = ShellOutline(text)?.pipelines else { return asWritten("in this script", nil) }
        for command in pipelines.flatMap(\.commands) {
            if let name = Self.builtinThatRunsText(in: command) {
                return asWritten("in the code that '\(name)' runs", command.range.lowerBound)
            }
        }
        let guards = pipelines.filter(\.mustSucceed).map(insertions)
            .filter { $0.first.map { origin($0.offset) != .harness } == true }
        if !guards.isEmpty, let word = Self.introspection.first(where: text.contains) {
            return asWritten("in a script that uses '\(word)'", text.offset(of: word))
        }
        let changes = guards.joined().map { ($0.offset..<$0.offset, $0.text) }
        return (text.splicing(changes), nil)
    }

    private func insertions(around pipeline: ShellOutline.Pipeline) -> [(offset: Int, text: String)] {
        guard let first = pipeline.commands.first, let last = pipeline.commands.last,
            last.kind != .simple, last.kind != .functionDefinition
        else { return [] }
        let start = first.range.lowerBound
        let end = last.range.upperBound
        // `case` leaves `$?` and `$_` alone, and the redirections hide all this from `set -x`.
        if last.kind != .block || pipeline.commands.count > 1 {
            guard ignoresTests || (last.kind == .test && last.isRedirected) else { return [] }
            return [(start, "{ "), (end, "; case $? in (0) ;; (*) \(Self.failing(with: "$?"));; esac 2>/dev/null; }")]
        }
        guard ignoresRedirections, last.isRedirected else { return [] }
        // The status of a block that did run is no reason to stop, since it may come from `false && true`.
        let ending =
            "; case $?.${__docgen_left-} in (0.0) ;; (0.*) \(Self.failing(with: "$__docgen_left")) && :;; "
            + "(*) \(Self.failing(with: "$?"));; esac 2>/dev/null; }"
        return [(start, "{ { "), (last.bodyEnd, "; { __docgen_left=$?; } 2>/dev/null; }"), (end, ending)]
    }

    /// A simple command with this status. It is no function, since an example may export its own to another shell.
    private static func failing(with status: String) -> String { "builtin eval \"(exit \(status)) && :\"" }

    private static func builtinThatRunsText(in command: ShellOutline.Command) -> String? {
        let words = command.words.drop { $0.contains("=") || $0 == "builtin" || $0 == "command" }
        let name = words.first.flatMap { ShellWords.split($0).first }
        guard name == "trap" else { return ["eval", "source", ".", "alias"].contains(name) ? name : nil }
        // A plain action, such as removing a file, has nothing that is ignored.
        let action = words.joined().replacing("${", with: "")
        return action.utf8.contains(where: "[(|{".utf8.contains) ? name : nil
    }
}
