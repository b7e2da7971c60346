import DocgenChecks
import DocgenContent
import DocgenDiagnostics
import DocgenLanguages
import DocgenPatterns
import DocgenPlatform
import DocgenText

// The steps of a recipe.

extension Judge {
    func finding(onSaving evidence: Evidence) -> Finding {
        guard let result = evidence.commands?.first else { return neverStarted }
        return result.reportedFailures.first.map { refuted(.invalidProject, $0) } ?? .proved(.saved)
    }

    func reasonForNotBeingReady(_ result: CommandResult, readiness: OutputPattern) -> String {
        guard result.ending == .timedOut else {
            return "this command should keep running, but it \(result.ending.phrase)"
        }
        let ports = check.projectStep?.awaitedPorts?.map(String.init).joined(separator: " and ") ?? ""
        let lack =
            readiness.matches(Array(result.output))
            ? "nothing listens on port \(ports)" : "it has not printed the output shown"
        return "this command is not ready after \(timeLimit): \(lack)"
    }

    /// Moves a session's failure to the line of a saved file that its output names, and adds what servers printed.
    func explainInTermsOfProject(_ verdict: inout Verdict, on evidence: Evidence) {
        guard let project = check.projectStep?.project, check.savedPath == nil, verdict.status == .failed,
            var failure = verdict.failures.last
        else { return }
        let own = evidence.commands?.last { !$0.ending.isSuccess || !$0.reportedFailures.isEmpty }
        let ownLines = own.map { String(bytes: $0.output).lines + $0.reportedFailures.flatMap(\.lines) } ?? []
        let background = evidence.project?.backgroundOutput ?? []
        // The command that stopped has an error of its own.
        if evidence.project?.hasStoppedBackground == true, own?.reportedFailures.isEmpty != false {
            verdict.kind = .notReached
            verdict.corrections = []
            return verdict.failures = []
        }
        let mentions = FileMentions(in: project, at: example.position)
        if !background.isEmpty {
            failure.details +=
                ["meanwhile, a command in the background printed:"] + Excerpt.of(Array(background.suffix(15)))
        }
        failure.details = failure.details.map(mentions.withoutFolder)
        let place = mentions.place(ofErrorIn: ownLines) ?? mentions.place(ofErrorIn: background)
        if let place, let line = failure.location?.line {
            let command = failure.message.replacing("this command", with: "the command")
            failure.message =
                command.cut(at: "the command").map { "\($0.before)the command at line \(line)\($0.after)" } ?? command
            failure.location = place
        }
        verdict.failures[verdict.failures.count - 1] = failure
        if place != nil { verdict.withdrawCorrections(because: "a saved file has an error") }
    }
}

extension Evidence {
    /// What a session printed to say that a saved file does not compile, or uses an undefined name.
    package func typo(inFileOf saved: Example) -> String? {
        guard let version = saved.savedVersion else { return nil }
        let rules = Language.builtIn(named: version.language)?.errors
        let name = version.path.components("/").last ?? ""
        let lines =
            String(bytes: output).lines + (commands ?? []).flatMap(\.reportedFailures).flatMap(\.lines)
            + (project?.backgroundOutput ?? [])
        return lines.first { line in
            // Compilers write `main.go:3:7: message`.
            let place = line.cut(at: name + ":")?.after.cut(at: ": ")?.before.components(":")
            let isCompilers =
                place?.count == 2 && place?.allSatisfy { Int($0) != nil } == true && !line.contains("warning")
            return isCompilers || rules?.undefinedName(in: line) != nil
                || ["SyntaxError", "IndentationError", "could not compile", ": error: ", "): error TS"].contains(
                    where: line.contains)
        }
    }
}
