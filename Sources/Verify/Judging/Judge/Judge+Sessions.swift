import DocgenChecks
import DocgenContent
import DocgenDiagnostics
import DocgenPatterns
import DocgenPlatform
import DocgenText

extension Judge {
    private enum CommandOutcome {
        case passed, skipped
        /// It worked, but the page should show these lines.
        case outdated(OutputDiff, lines: [String])
        case failed(DiagnosticID, String, details: [String] = [], hint: String? = nil)
    }

    func finding(on results: [CommandResult], expecting session: TerminalSession) -> Finding {
        var failures: [Diagnostic] = []
        var updates: [(command: TerminalSession.Command, lines: [String])] = []
        var skipped = 0
        for (index, written) in session.commands.enumerated() {
            let result = results.dropFirst(index).first
            let command = session.command(written, thatPrinted: Array(result?.output ?? Data()))
            let place = example.code.location(ofShownLine: command.line) ?? example.location
            switch outcome(of: command, in: session, result) {
            case .passed: break
            case .skipped: skipped += 1
            case .outdated(let diff, let lines):
                updates.append((command, lines))
                failures.append(
                    .error(.outputMismatch, "the command prints something else", at: place, details: diff.report))
            case .failed(let id, let message, let details, let hint):
                // Failures of the later commands are probably caused by this one, so they are not reported.
                return .refuted(failures + [.error(id, message, at: place, details: Excerpt.of(details), hint: hint)])
            }
        }
        guard !failures.isEmpty else {
            let count = session.commands.count - skipped
            return .proved(.ranCommands(count: count, skipped: skipped, hasWildcards: session.hasWildcards))
        }
        let lines = session.replacingOutput(updates)
        let obstacle =
            example.code.reasonToKeep(example.options) ?? (lines == nil ? "the output would be read as a command" : nil)
        failures[0].hint = Self.updateHint(obstacle: obstacle)
        guard obstacle == nil, let lines else { return .refuted(failures) }
        return .refuted(failures, corrections: [Correction(fence: example.location, escaping: lines)])
    }

    private func outcome(of command: TerminalSession.Command, in session: TerminalSession, _ result: CommandResult?)
        -> CommandOutcome
    {
        guard let result else {
            return .failed(.exitedEarly, "this command never ran, because an earlier one ended the session")
        }
        let printed = String(bytes: result.output).lines
        if let report = result.reportedFailures.first?.lines {
            return .failed(.failureReported, Excerpt.of(report.first ?? ""), details: report.dropFirst() + printed)
        }
        if let readiness = check.readiness, command.line == session.commands.last?.line {
            guard !result.keepsRunning || !readiness.matches(Array(result.output)) else { return .passed }
            let message = reasonForNotBeingReady(result, readiness: readiness)
            return .failed(
                .notReady, message, details: printed, hint: result.ending == .timedOut ? Self.timeoutHint : nil)
        }
        switch result.ending {
        case .timedOut:
            return .failed(
                .timedOut, "the session timed out after \(timeLimit), in this command", details: printed,
                hint: Self.timeoutHint)
        case .printedTooMuch: return .failed(.limitExceeded, "the session printed more than the limit of 1 MiB")
        case .exited(let status) where session.kind == .python && !result.endedSession:
            return outcome(
                ofStatementShowing: session.output(of: command), status: status, output: Array(result.output))
        case _ where session.kind == .python:
            return .failed(.exitedEarly, "Python \(result.ending.phrase) in this statement", details: printed)
        case .exited, .signalled:
            return outcome(of: result, showing: session.showsOutput(of: command) ? session.output(of: command) : nil)
        }
    }

    private func outcome(of result: CommandResult, showing pattern: OutputPattern?) -> CommandOutcome {
        let output = Array(result.output)
        let printed = String(bytes: output).lines
        let unspoken = ShellFailure.all(in: result).first { failure in
            pattern?.lines.contains { $0.text.contains(failure.wording) } != true
        }
        if let unspoken {
            let id: DiagnosticID = result.ending.isSuccess ? .failureReported : .exampleFailed
            return .failed(id, Excerpt.of(unspoken.message), details: printed, hint: unspoken.hint)
        }
        let ended = "the command \(result.ending.phrase)"
        guard let pattern else {
            return result.ending.isSuccess ? .passed : .failed(.exampleFailed, ended, details: printed)
        }
        if pattern.matches(output) {
            guard !result.ending.isSuccess, !pattern.showsEnd(of: output) else { return .passed }
            return .failed(
                .exampleFailed, ended + ", and wildcards hide how its output ends", details: printed.suffix(10),
                hint: "if the page means to show a failure, spell out the last line that the command prints")
        }
        let diff = OutputDiff(pattern, output)
        guard result.ending.isSuccess else {
            return .failed(
                .outputMismatch, ended + ", and prints something else", details: diff.report,
                hint: Self.updateHint(obstacle: "the command failed"))
        }
        if !result.innerStatuses.isEmpty {
            return Self.outcome(of: diff, refusedBecause: "a part of the command failed")
        }
        if diff.losesLastParagraph { return Self.outcome(of: diff, refusedBecause: "its last lines may be a note") }
        return diff.obstacleToCorrecting.map { Self.outcome(of: diff, refusedBecause: $0) }
            ?? .outdated(diff, lines: diff.corrected.map(hidingUnwritable))
    }

    private static func outcome(of diff: OutputDiff, refusedBecause obstacle: String) -> CommandOutcome {
        .failed(
            .outputMismatch, "the command prints something else", details: diff.report,
            hint: updateHint(obstacle: obstacle))
    }

    private func outcome(ofStatementShowing pattern: OutputPattern, status: Int32, output: [UInt8]) -> CommandOutcome {
        let printed = String(bytes: output).lines
        switch CommandResult.Doctest(rawValue: status) {
        case .passed: return .passed
        case .skipped: return .skipped
        case .printedOther:
            // doctest has no wildcard for a secret, and it compares the spaces and the empty lines at the end too.
            let diff = OutputDiff(pattern, output)
            let lines = pattern.hasWildcards ? diff.corrected : printed
            let obstacle =
                obstacle(toWriting: lines) ?? (pattern.hasWildcards || lines.isEmpty ? diff.obstacleToCorrecting : nil)
            return obstacle.map { Self.outcome(of: diff, refusedBecause: $0) } ?? .outdated(diff, lines: lines)
        case .raised:
            return .failed(
                .exampleFailed, "the statement raises " + Excerpt.of(printed.last ?? "an exception"),
                details: printed.dropLast().isEmpty ? [] : printed)
        case .unreadable, nil: return .failed(.invalidSession, Excerpt.of(printed.joined(separator: " ")))
        }
    }
}
