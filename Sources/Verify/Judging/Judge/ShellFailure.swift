import DocgenChecks
import DocgenPlatform
import DocgenText

/// A failure of a session's command that no wildcard may stand for: it was not found, or a signal ended it.
struct ShellFailure {
    /// What the page has to spell out if it means to show this.
    let wording: String
    let message: String

    var hint: String { "if the page means to show this, its output must spell out '\(wording)'" }

    static func all(in result: CommandResult) -> [ShellFailure] {
        let printed = String(bytes: result.output).lines
        // In a substitution, these leave the status at 0.
        var failures = ["command not found", "here-document"].compactMap { wording in
            printed.first { $0.contains("bash: ") && $0.contains(wording) }.map {
                ShellFailure(wording: wording, message: "the shell says: " + $0)
            }
        }
        var statuses = result.innerStatuses
        if case .exited(let status) = result.ending { statuses.append(status) }
        if case .signalled(let signal) = result.ending { statuses.append(128 + signal) }
        if statuses.contains(127) {
            let wording = printed.contains { $0.contains("not found") } ? "not found" : "No such file"
            failures.append(ShellFailure(wording: wording, message: "a command was not found"))
        }
        for (signal, name) in ProcessEnding.signalNames.sorted(by: { $0.key < $1.key })
        where statuses.contains(128 + signal) {
            // Git exits with this status when it prints its usage.
            if signal == SIGHUP, !printed.contains(name) { continue }
            failures.append(ShellFailure(wording: name, message: "a signal ended the command: \(name)"))
        }
        return failures
    }
}
