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
        for (index, command) in session.commands.enumerated() {
            let place = example.code.location(ofShownLine: command.line) ?? example.location
            switch outcome(of: command, in: session, results.dropFirst(index).first) {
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
        let output = Array(result.output)
        let printed = String(bytes: output).lines
        switch result.ending {
        case .timedOut:
            return .failed(
                .timedOut, "the session timed out after \(timeLimit), in this command", details: printed,
                hint: Self.timeoutHint)
        case .printedTooMuch: return .failed(.limitExceeded, "the session printed more than the limit of 1 MiB")
        case .exited(let status) where session.kind == .python && !result.endedSession:
            return outcome(
                ofStatement: command, status: status, output: output, margin: session.lines[command.line].indentation)
        case _ where session.kind == .python:
            return .failed(.exitedEarly, "Python \(result.ending.phrase) in this statement", details: printed)
        case .exited, .signalled: break
        }
        if command.showsOutput, command.output.matches(output) { return .passed }
        let diff = OutputDiff(command.output, output)
        guard result.ending.isSuccess else {
            guard command.showsOutput else {
                return .failed(.exampleFailed, "the command \(result.ending.phrase)", details: printed)
            }
            return .failed(
                .outputMismatch, "the command \(result.ending.phrase), and prints something else", details: diff.report,
                hint: Self.updateHint(obstacle: "the command failed"))
        }
        // In a pipeline or a substitution, these leave the status at 0.
        if let complaint = printed.first(where: {
            $0.hasPrefix("bash: ") && ($0.hasSuffix(": command not found") || $0.contains("here-document"))
        }) {
            let hint = complaint.contains("here-document") ? "start each further line of a command with '> '" : nil
            return .failed(.failureReported, "the shell says: " + Excerpt.of(complaint), hint: hint)
        }
        guard command.showsOutput else { return .passed }
        let corrected = withoutSecrets(diff.corrected)
        return Self.outcome(of: diff, writing: corrected, obstacle: Self.obstacleToWriting(corrected, for: output))
    }

    private static func outcome(of diff: OutputDiff, writing lines: [String], obstacle: String?) -> CommandOutcome {
        guard let obstacle else { return .outdated(diff, lines: lines) }
        return .failed(
            .outputMismatch, "the command prints something else", details: diff.report,
            hint: updateHint(obstacle: obstacle))
    }

    private func outcome(ofStatement command: TerminalSession.Command, status: Int32, output: [UInt8], margin: String)
        -> CommandOutcome
    {
        let printed = String(bytes: output).lines
        switch CommandResult.Doctest(rawValue: status) {
        case .passed: return .passed
        case .skipped: return .skipped
        case .printedOther:
            // doctest has no `[..]` to stand for a secret.
            return Self.outcome(
                of: OutputDiff(command.output, output),
                writing: printed.map { margin + ($0.isEmpty ? "<BLANKLINE>" : $0) },
                obstacle: printed.contains(where: secrets.occur) ? Self.secretObstacle : nil)
        case .raised:
            return .failed(
                .exampleFailed, "the statement raises " + Excerpt.of(printed.last ?? "an exception"),
                details: printed.dropLast().isEmpty ? [] : printed)
        case .unreadable, nil: return .failed(.invalidSession, Excerpt.of(printed.joined(separator: " ")))
        }
    }
}
